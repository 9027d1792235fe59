"""What the acting fighter may do, and the exact chance of each thing."""

from collections.abc import Iterator

from msgspec import Struct

from frontier.rules import magic
from frontier.rules.gunfight import deeds
from frontier.rules.gunfight.blow import ARMS_LENGTH
from frontier.rules.gunfight.chances import STICK, paces, throw_for
from frontier.rules.gunfight.deeds import Deed
from frontier.rules.gunfight.fight import PLAYER, Action, Fight
from frontier.rules.gunfight.fighter import CAPACITY, Fighter, Load
from frontier.rules.profile import Attack, Gun

MOST_PLEAS = 2
AID_REACH = 12  # yards that can be crossed to reach the dying while the fight goes on
NEVER_QUITS = 12


class Option(Struct, frozen=True):
    deed: Deed
    chance: float | None = None  # None where nothing is rolled


def options(fight: Fight) -> list[Option]:
    """Every legal deed that has any chance at all."""
    found = (option(fight, deed) for deed in legal(fight))
    return [each for each in found if each.chance != 0]


def option(fight: Fight, deed: Deed) -> Option:
    who = fight.actor
    if isinstance(deed, deeds.Cast) and raises_earth(fight.fighters[who], deed):
        return Option(deed)
    if throw := throw_for(fight, who, deed):
        return Option(deed, throw.chance)
    return Option(deed, 0.0 if isinstance(deed, deeds.Violence) else None)


def legal(fight: Fight) -> Iterator[Deed]:
    who, action = fight.actor, fight.action or Action()
    fighter = fight.fighters[who]
    if fight.retort is not None:
        yield from _shots(fight, who, [fight.beat[0]])
    elif not fighter.standing or not fight.enemies(who):
        yield from first_aid(fight, who)
    elif fighter.held_by is not None:
        if not action.spent:
            yield deeds.Grapple(fighter.held_by)
            yield from _will(fight, who)
            yield from _parley(fight, who)
    else:
        if not action.spent:
            yield from _deeds(fight, who, action)
        if may_move(fight, action):
            yield from moves(fight, who)
        if action == Action():
            yield from (deeds.Draw(gun.kind) for gun in fighter.kit.guns if gun != fighter.gun)
            yield deeds.Flee()
    yield deeds.Hold()


def may_move(fight: Fight, action: Action) -> bool:
    begun = action.spent or action.attacks
    return not action.moved and (fight.book.moves_and_attacks or not begun)


def moves(fight: Fight, who: int) -> list[deeds.Move]:
    """To the nearest cover each way, and forward and back at each pace. Nobody passes an enemy."""
    fighter, ground = fight.fighters[who], fight.ground
    low, high = ground.ends
    enemies = [fight.fighters[enemy].at for enemy in fight.enemies(who)]
    if fighter.side == "party":
        high = max(fighter.at, min(enemies) - 1)
    else:
        low = min(fighter.at, max(enemies) + 1)
    points = [point for point in ground.cover if low <= point <= high]
    shelters = (
        max((point for point in points if point < fighter.at), default=None),
        min((point for point in points if point > fighter.at), default=None),
    )
    found: dict[int, deeds.Move] = {}
    if fighter.mounted and fighter.at in ground.cover:
        found[fighter.at] = deeds.Move(fighter.at, "still")
    for pace, yards in paces(fight, who).items():
        ends = [to for to in shelters if to is not None and abs(to - fighter.at) <= yards]
        if pace != "crawl":
            ends += [min(high, fighter.at + yards), max(low, fighter.at - yards)]
        for to in ends:
            if to != fighter.at and to not in found:
                found[to] = deeds.Move(to, pace)
    return list(found.values())


def first_aid(fight: Fight, who: int) -> Iterator[deeds.Stabilise]:
    fighter = fight.fighters[who]
    for other, patient in enumerate(fight.fighters):
        if patient.side != fighter.side or patient.status not in ("sinking", "dying"):
            continue
        near = fight.yards(who, other) <= AID_REACH or not fight.enemies(who)
        if (fighter.standing and near) or (other == who and patient.status == "sinking"):
            yield deeds.Stabilise(other)


def can_shoot(fight: Fight, who: int, target: int) -> bool:
    gun = fight.fighters[who].gun
    return bool(gun and gun.loaded and fight.yards(who, target) <= fight.book.reach(gun.kind))


def once_a_turn(attack: Attack) -> bool:
    return attack.kind == "terror" or attack.breath > 0


def natural_attacks(fight: Fight, who: int, target: int) -> Iterator[deeds.Unleash]:
    fighter, arm = fight.fighters[who], fight.action.arm if fight.action else ""
    for number, attack in enumerate(fighter.profile.attacks):
        rested = not fighter.strained and not 0 < attack.breath <= fighter.winded
        ready = arm in ("", attack.name) and (rested or not once_a_turn(attack))
        if ready and fight.yards(who, target) <= attack.reach:
            yield deeds.Unleash(target, number)


def spells(fighter: Fighter, target: int) -> Iterator[deeds.Cast]:
    for element in fighter.kit.spells:
        raised = element == "earth" and fighter.earth
        if not fighter.strained if raised else fighter.kit.mana:
            yield deeds.Cast(target, element)


def raises_earth(fighter: Fighter, deed: deeds.Cast) -> bool:
    return magic.SPELLS[deed.element].turns_to_raise > 0 and not fighter.earth


def fits(load: Load, gun: Gun) -> bool:
    return all(gun in made.prices for kind, made in magic.CARTRIDGES.items() if kind == load)


def _deeds(fight: Fight, who: int, action: Action) -> Iterator[Deed]:
    fighter, enemies = fight.fighters[who], fight.enemies(who)
    gun = fighter.gun
    if gun and action.arm in ("", gun.kind):
        yield from _shots(fight, who, enemies)
    for target in enemies:
        yield from natural_attacks(fight, who, target)
    if action.attacks:
        return
    if gun and fighter.kit.spare and gun.loaded < CAPACITY[gun.kind]:
        yield deeds.Reload()
    for target in enemies:
        yards, foe = fight.yards(who, target), fight.fighters[target]
        if yards <= ARMS_LENGTH:
            yield deeds.Strike(target)
            if fighter.kit.weapon != "fists":
                yield deeds.Strike(target, fists=True)
            if foe.held_by is None and not foe.has("supernatural"):
                yield deeds.Grapple(target)
        if fighter.kit.dynamite and yards <= STICK.reach:
            yield deeds.Dynamite(target)
        yield from spells(fighter, target)
    if fighter.warded < fight.turn and any(fight.fighters[each].kit.spells for each in enemies):
        yield deeds.Ward()
    yield from first_aid(fight, who)
    yield from _will(fight, who)
    yield from _parley(fight, who)


def _shots(fight: Fight, who: int, targets: list[int]) -> Iterator[deeds.Shoot]:
    fighter, action = fight.fighters[who], fight.action or Action()
    gun = fighter.gun
    if gun is None:
        return
    first = fight.retort is None and not action.attacks
    loads = [load for load, count in fighter.kit.loads.items() if count and fits(load, gun.kind)]
    for target in targets:
        if first and fight.yards(who, target) <= fight.book.reach(gun.kind):
            yield from (deeds.Shoot(target, load) for load in loads)
        if not can_shoot(fight, who, target):
            continue
        yield deeds.Shoot(target)
        if first and fight.book.hipshots:
            yield deeds.Shoot(target, hip=True)
        if first and not action.moved:
            yield from (deeds.Shoot(target, aim=aim) for aim in _aims(fight, who, target))


def _aims(fight: Fight, who: int, target: int) -> Iterator[deeds.Aim]:
    character, foe = fight.fighters[who].character, fight.fighters[target]
    if not character or not character.calls_shots:
        return
    if any(fight.yards(who, enemy) <= ARMS_LENGTH for enemy in fight.enemies(who)):
        return
    if foe.gun:
        yield "gun hand"
    if not foe.lamed:
        yield "leg"
    if fight.ground.lantern:
        yield "lantern"


def _will(fight: Fight, who: int) -> Iterator[Deed]:
    fighter = fight.fighters[who]
    horrors = [each for each in fight.enemies(who) if fight.fighters[each].has("supernatural")]
    yield from map(deeds.Shun, horrors)
    for number, relic in enumerate(fighter.kit.relics):
        shaken = [who] if fighter.nerve.courage < fighter.nerve.maximum else []
        if relic.charges:
            targets = shaken if relic.power == "steady" else horrors
            yield from (deeds.Invoke(target, number) for target in targets)


def _parley(fight: Fight, who: int) -> Iterator[Deed]:
    foes = [fight.fighters[each] for each in fight.enemies(who)]
    if who != PLAYER or not all(foe.listens for foe in foes):
        return
    character = fight.fighters[who].character
    if fight.pleas < MOST_PLEAS and all(foe.profile.morale < NEVER_QUITS for foe in foes):
        yield deeds.Talk()
        if character and character.class_name == "manipulator":
            yield deeds.Talk(slick=True)
    yield deeds.Surrender()
