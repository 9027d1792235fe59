"""Carrying out one deed."""

from msgspec.structs import replace

from frontier.chance.odds import Outcome, Pool
from frontier.rules import fear
from frontier.rules.gunfight import deeds
from frontier.rules.gunfight.attacks import attack
from frontier.rules.gunfight.blow import Harm
from frontier.rules.gunfight.chances import RELIC_COURAGE, paces, throw_for
from frontier.rules.gunfight.fight import Action
from frontier.rules.gunfight.fighter import CAPACITY
from frontier.rules.gunfight.happenings import Befell, Bout, Caught, Did, Moved, Quit
from frontier.rules.gunfight.injury import leave, let_go, suffer, throw_rider

RELOADS = 3  # rounds an action
SMITING = Pool("Relic", 4, 6)
OVER = Action(moved=True, spent=True)


def do(bout: Bout, deed: deeds.Deed) -> None:
    fight = bout.fight
    who, action = fight.actor, fight.action or Action()
    if fight.retort is not None:
        if isinstance(deed, deeds.Shoot):
            attack(bout, who, deed, action)
        fight.retort = None
    elif isinstance(deed, deeds.Hold):
        fight.action = OVER
    elif isinstance(deed, deeds.Violence):
        fight.action = attack(bout, who, deed, action)
    elif isinstance(deed, deeds.Move):
        _move(bout, who, deed)
        fight.action = Action(True, action.spent or action.attacks > 0)
    else:
        outcome = _attempt(bout, who, deed)
        bout.note(Did(who, deed, outcome.success, rolls=outcome.rolls))
        if outcome.success:
            _achieve(bout, who, deed)
        fight.action = _pay(bout, who, deed, action)


def _attempt(bout: Bout, who: int, deed: deeds.Deed) -> Outcome:
    throw = throw_for(bout.fight, who, deed)
    if throw is None:
        return Outcome(True, 0, ())
    theirs = deed == deeds.Talk(slick=True)
    return throw.roll(bout.dice.house if theirs else bout.fighters[who].own(bout.dice))


def _move(bout: Bout, who: int, deed: deeds.Move) -> None:
    fighter, outcome = bout.fighters[who], _attempt(bout, who, deed)
    forward = (deed.to - fighter.at) * (1 if fighter.side == "party" else -1)
    to_cover = deed.to in bout.fight.ground.cover
    fighter.at, fighter.pace = deed.to, deed.pace
    let_go(bout, who)
    bout.note(Moved(who, forward, to_cover, rolls=outcome.rolls if outcome.success else ()))
    if not outcome.success:
        throw_rider(bout, who, outcome.rolls)
    elif to_cover:
        fighter.mounted = False


def _achieve(bout: Bout, who: int, deed: deeds.Deed) -> None:
    fighter = bout.fighters[who]
    kit = fighter.kit
    match deed:
        case deeds.Draw(kind):
            guns = sorted(kit.guns, key=lambda gun: gun.kind != kind)
            fighter.kit = replace(kit, guns=tuple(guns))
            fighter.one_handed = False
        case deeds.Reload():
            gun, *others = kit.guns
            rounds = min(RELOADS, kit.spare, CAPACITY[gun.kind] - gun.loaded)
            gun = replace(gun, loaded=gun.loaded + rounds)
            fighter.kit = replace(kit, guns=(gun, *others), spare=kit.spare - rounds)
        case deeds.Ward():
            fighter.warded = bout.fight.turn
        case deeds.Shun(target):
            _dismay(bout, target)
        case deeds.Invoke():
            _invoke(bout, who, deed)
        case deeds.Stabilise(target):
            bout.fighters[target].status = "out"
        case deeds.Talk():
            bout.fight.ending = "talked"
        case deeds.Surrender():
            leave(bout, who, "surrendered")
        case deeds.Flee():
            leave(bout, who, "fled")


def _pay(bout: Bout, who: int, deed: deeds.Deed, action: Action) -> Action:
    """What a deed costs whether or not it worked."""
    fighter = bout.fighters[who]
    match deed:
        case deeds.Draw():
            return replace(action, moved=True)
        case deeds.Flee():
            fighter.pace = list(paces(bout.fight, who))[-1]
            return OVER
        case deeds.Talk():
            bout.fight.pleas += 1
        case deeds.Invoke(relic=number):
            relics = list(fighter.kit.relics)
            relics[number] = replace(relics[number], charges=relics[number].charges - 1)
            fighter.kit = replace(fighter.kit, relics=tuple(relics))
            if not relics[number].charges:
                bout.note(Befell(who, "burnt-out"))
    return replace(action, spent=True) if isinstance(deed, deeds.Reload | deeds.Ward) else OVER


def _invoke(bout: Bout, who: int, deed: deeds.Invoke) -> None:
    fighter = bout.fighters[who]
    match fighter.kit.relics[deed.relic].power:
        case "shun":
            _dismay(bout, deed.target)
        case "steady":
            fighter.nerve = fighter.nerve.after_scene().recover(RELIC_COURAGE)
        case "smite":
            roll = SMITING.roll(fighter.own(bout.dice))
            bout.fighters[deed.target].might = 0
            result, harm = suffer(bout, deed.target, True, lambda: Harm(roll.total))
            bout.note(Caught(deed.target, "relic", result, harm, rolls=(roll,)))


def _dismay(bout: Bout, who: int) -> None:
    horror = bout.fighters[who]
    horror.nerve = horror.nerve.lose(fear.SHUNNED)
    bout.fight.lull = 0
    if horror.nerve.broken:
        leave(bout, who, "fled")
        bout.note(Quit(who, "faded"))
