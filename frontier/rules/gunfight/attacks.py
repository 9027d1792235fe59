"""Carrying out an attack: guns, fists, claws, spells and dynamite."""

from functools import partial

from msgspec.structs import replace

from frontier.chance.odds import Outcome, Pool
from frontier.rules import magic
from frontier.rules.gunfight import deeds
from frontier.rules.gunfight.blow import Blow, Harm, as_stun, dice_of, roll_damage
from frontier.rules.gunfight.chances import STICK, bane_of, blow_for, throw_for
from frontier.rules.gunfight.fight import Action
from frontier.rules.gunfight.happenings import Attacked, Befell, Bout, Caught, Result
from frontier.rules.gunfight.injury import let_go, suffer
from frontier.rules.gunfight.options import can_shoot, once_a_turn, raises_earth
from frontier.rules.gunfight.panic import terrify

FULL_BLAST = 3  # yards: under ten feet
BLAST = 8
OVERTHROW = 6  # yards past its mark that a badly thrown stick lands
LANTERN = (1, 6)


def attack(bout: Bout, who: int, deed: deeds.Violence, action: Action) -> Action:
    """Make the attack, and say what it leaves of the action."""
    fighter = bout.fighters[who]
    spent = replace(action, spent=True)
    match deed:
        case deeds.Shoot():
            return _shoot(bout, who, deed, action)
        case deeds.Unleash():
            return _unleash(bout, who, deed, action)
        case deeds.Dynamite():
            _throw_stick(bout, who, deed)
        case deeds.Cast():
            _cast(bout, who, deed)
        case deeds.Grapple() if fighter.held_by is not None:
            outcome = _aim(bout, who, deed)
            if outcome.success:
                fighter.held_by = None
                bout.note(Befell(who, "broke-free", rolls=outcome.rolls))
            else:
                bout.note(Attacked(who, deed, "grapple", "miss", rolls=outcome.rolls))
            return replace(spent, moved=True)
        case _:
            if _strike(bout, who, deed)[1].holds:
                let_go(bout, who)
                bout.fighters[deed.target].held_by = who
    return spent


def _aim(bout: Bout, who: int, deed: deeds.Violence) -> Outcome:
    throw = throw_for(bout.fight, who, deed)
    if throw is None:
        return Outcome(False, 0, ())
    return throw.roll(bout.fighters[who].own(bout.dice), bout.fighters[deed.target].own(bout.dice))


def _strike(bout: Bout, who: int, deed: deeds.Violence) -> tuple[Result, Harm]:
    blow, outcome = blow_for(bout.fight, who, deed), _aim(bout, who, deed)
    terror = blow.attack is not None and blow.attack.kind == "terror"
    bane = bane_of(blow.attacker, deed)
    is_bane = bane is not None and bane == blow.target.profile.bane
    result: Result = "hit" if outcome.success else "miss"
    harm = Harm()
    if outcome.success and not terror:
        result, harm = suffer(bout, deed.target, is_bane, partial(_harm, bout, blow, deed, outcome))
    if is_bane or not blow.target.has("immune"):
        bout.fight.lull = 0
    arm = deed.element if isinstance(deed, deeds.Cast) else blow.arm
    retort = bout.fight.retort is not None
    rolls = outcome.rolls + harm.rolls
    bout.note(Attacked(who, deed, arm, result, harm, retort, _narrowly(outcome), rolls=rolls))
    if outcome.success and terror:
        terrify(bout, deed.target, who)
    return result, harm


def _narrowly(outcome: Outcome) -> bool:
    """Within a point, or a tenth of the total on bigger dice."""
    return any(abs(outcome.margin) <= max(1, roll.total // 10) for roll in outcome.rolls[:1])


def _harm(bout: Bout, blow: Blow, deed: deeds.Violence, hit: Outcome) -> Harm:
    if isinstance(deed, deeds.Cast):
        pool = magic.spell_damage(deed.element, blow.yards)
        harm = roll_damage(blow, bout.dice, pool.count, pool.sides, each=pool.each)
        return as_stun(harm) if magic.SPELLS[deed.element].stuns else harm
    if not isinstance(deed, deeds.Shoot):
        return bout.book.harm(blow, hit, bout.dice)
    made = next((made for kind, made in magic.CARTRIDGES.items() if kind == deed.load), None)
    if made and made.instead:
        return roll_damage(blow, bout.dice, *made.instead)
    harm = bout.book.harm(blow, hit, bout.dice)
    if made and made.stuns:
        return as_stun(replace(harm, stun=blow.target.health * harm.kills + harm.kills))
    if flames := LANTERN if deed.aim == "lantern" else made and made.adds:
        burn = Pool("Flames", *flames).roll(blow.attacker.own(bout.dice))
        return replace(harm, damage=harm.damage + burn.total, rolls=(*harm.rolls, burn))
    return harm


def _shoot(bout: Bout, who: int, deed: deeds.Shoot, action: Action) -> Action:
    fight, fighter, target = bout.fight, bout.fighters[who], bout.fighters[deed.target]
    result, _ = _strike(bout, who, deed)
    kit = fighter.kit
    gun = kit.guns[0]
    if deed.load:
        fighter.kit = replace(kit, loads=kit.loads | {deed.load: kit.loads[deed.load] - 1})
    else:
        gun = replace(gun, loaded=gun.loaded - 1)
        fighter.kit = replace(kit, guns=(gun, *kit.guns[1:]))
    if fight.retort is not None:
        return action
    fighter.aiming_at = deed.target
    fighter.hipshot |= deed.hip
    let_go(bout, who)
    if deed.aim == "lantern" and result != "miss":
        fight.ground = replace(fight.ground, lantern=False)
    elif deed.aim == "leg" and result == "hit":
        target.lamed = True
        bout.note(Befell(deed.target, "lamed"))
    elif deed.aim == "gun hand" and result == "hit":
        target.kit = replace(target.kit, guns=target.kit.guns[1:])
        bout.note(Befell(deed.target, "disarmed"))
    able = not target.helpless and target.fleeing is None and target.held_by is None
    if bout.book.returns_fire and able and can_shoot(fight, deed.target, who):
        fight.retort = deed.target
    shots = action.attacks + 1
    more = shots < bout.book.rate(fighter, gun.kind, fight.turn) and gun.loaded > 0
    return replace(action, attacks=shots, arm=gun.kind, spent=not more or deed.load is not None)


def _unleash(bout: Bout, who: int, deed: deeds.Unleash, action: Action) -> Action:
    fight, fighter = bout.fight, bout.fighters[who]
    natural = fighter.profile.attacks[deed.attack]
    in_range = [each for each in fight.enemies(who) if fight.yards(who, each) <= natural.reach]
    for target in in_range if natural.everyone else [deed.target]:
        _strike(bout, who, replace(deed, target=target))
    if once_a_turn(natural):
        fighter.strained = True
        fighter.winded += natural.breath > 0
    made = action.attacks + 1
    spent = once_a_turn(natural) or made >= bout.book.rate(fighter, natural, fight.turn)
    return replace(action, attacks=made, arm=natural.name, spent=spent)


def _cast(bout: Bout, who: int, deed: deeds.Cast) -> None:
    fighter, spell = bout.fighters[who], magic.SPELLS[deed.element]
    fighter.strained |= spell.attacks > 1
    if raises_earth(fighter, deed) or spell.attacks == 1:
        fighter.kit = replace(fighter.kit, mana=fighter.kit.mana - 1)
    if raises_earth(fighter, deed):
        fighter.earth = spell.turns_to_raise + spell.attacks
        bout.note(Befell(who, "raised-earth"))
    else:
        _strike(bout, who, deed)


def _throw_stick(bout: Bout, who: int, deed: deeds.Dynamite) -> None:
    thrower, outcome = bout.fighters[who], _aim(bout, who, deed)
    thrower.kit = replace(thrower.kit, dynamite=thrower.kit.dynamite - 1)
    blast = Pool("Dynamite", *dice_of(STICK.damage)).roll(thrower.own(bout.dice))
    result: Result = "hit" if outcome.success else "miss"
    bout.note(Attacked(who, deed, STICK.name, result, rolls=(*outcome.rolls, blast)))
    bout.fight.lull = 0
    beyond = 0 if outcome.success else OVERTHROW if thrower.side == "party" else -OVERTHROW
    spot = bout.fighters[deed.target].at + beyond
    for caught, fighter in enumerate(bout.fighters):
        yards = abs(fighter.at - spot)
        if yards <= BLAST and fighter.status not in ("dead", "fled"):
            roll = partial(_blast, bout, caught, blast.total, yards)
            result, harm = suffer(bout, caught, fighter.profile.bane == "fire", roll)
            bout.note(Caught(caught, "blast", result, harm, rolls=harm.rolls))


def _blast(bout: Bout, who: int, damage: int, yards: int) -> Harm:
    if yards <= FULL_BLAST:
        return Harm(damage)
    fighter = bout.fighters[who]
    save = fighter.save("breath").roll(fighter.own(bout.dice))
    return Harm(damage // 2 if save.success else damage, rolls=save.rolls)
