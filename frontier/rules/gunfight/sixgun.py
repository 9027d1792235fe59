"""The `sixgun` rulebook: a d20 against armour class, hit points, and the kill shot."""

from collections.abc import Mapping
from typing import NamedTuple

from msgspec.structs import replace

from frontier.chance.dice import Dice, Modifier, Roll
from frontier.chance.odds import Outcome, Pool, Throw, named, net
from frontier.rules.bands import band
from frontier.rules.character import Character
from frontier.rules.classes import CLASSES, SAVES, ClassName
from frontier.rules.creation import Offer
from frontier.rules.gunfight import body
from frontier.rules.gunfight.blow import (
    HIT_OR_MISS,
    Beats,
    Blow,
    Figures,
    Harm,
    arms,
    brawl_training,
    gunless_harm,
    ranked,
    roll_damage,
    scaled,
)
from frontier.rules.gunfight.body import Body, hurt
from frontier.rules.gunfight.fighter import Fighter, Pace, Status
from frontier.rules.profile import Attack, Gun, Profile
from frontier.rules.skills import SKILLS

health_name = "Hit points"
offer = Offer(tuple(s for s in SKILLS if s not in ("firearms", "dodge")), class_hit_dice=True)
returns_fire = False
moves_and_attacks = False
hipshots = False
blind_order = False


class Weapon(NamedTuple):
    dice: int
    sides: int
    ranges: tuple[int, int, int]
    to_hit: tuple[int, int, int]


WEAPONS: dict[Gun, Weapon] = {
    "derringer": Weapon(1, 4, (7, 10, 15), (0, 1, 0)),
    "pistol": Weapon(1, 8, (7, 25, 50), (0, 1, 0)),
    "shotgun": Weapon(1, 10, (7, 25, 50), (0, 2, 0)),
    "sawed-off": Weapon(1, 8, (7, 12, 20), (1, 0, 0)),
    "rifle": Weapon(2, 8, (7, 100, 300), (0, 2, 1)),
}
RANGE_NAMES = ("short range", "medium range", "long range")
NON_FIGHTER = (0, -2, -5)
# Up to a level or so many hit dice: the number that hits armour class 0.
BASES: dict[ClassName, dict[int, int]] = {
    "fighter": {0: 21, 2: 20, 4: 18, 6: 16, 8: 14, 10: 12, 12: 10, 14: 8},
    "thinker": {5: 21, 10: 19, 14: 16},
    "manipulator": {3: 20, 6: 18, 9: 16, 12: 14, 14: 12},
    "no-account": {4: 21, 8: 19, 12: 16, 14: 14},
}
CREATURE_BASES = {0: 20, 1: 19, 3: 16, 5: 15, 7: 13, 9: 12, 11: 10, 13: 9, 15: 8, 16: 7}
MOVE = 12
DEAD_AT = -10
SAVES_ABOVE = 3  # the level past which a kill shot can be saved against
TOO_BIG = 11  # the level at which it cannot happen


def max_health(character: Character) -> int:
    return character.class_hit_points


def creature_health(profile: Profile) -> int:
    return (9 * profile.hit_dice + 1) // 2  # the average of as many d8s


wounded = body.wounded


def heart(character: Character, body: Body) -> int:
    return character.abilities.constitution


def sheet(character: Character) -> Figures:
    return (
        ("Armour class", str(character.armour_class)),
        ("Hits AC 0 on", str(band(BASES[character.class_name], character.level))),
        ("Dexterity to hit", f"{character.abilities.aim:+}"),
    )


def stat_block(profile: Profile) -> Figures:
    saves = band(CLASSES["fighter"].saves, profile.hit_dice)
    guns = {
        gun: f"{each.dice}d{each.sides}, {'/'.join(map(str, each.ranges))} yards"
        for gun, each in WEAPONS.items()
    }
    return (
        ("Hit dice", str(profile.hit_dice)),
        (health_name, str(creature_health(profile))),
        ("Armour class", str(_natural_armour(profile))),
        ("Hits AC 0 on", str(band(CREATURE_BASES, profile.hit_dice))),
        ("Saves", ", ".join(f"{name} {save}" for name, save in zip(SAVES, saves, strict=True))),
        *arms(profile, guns),
    )


def order(
    fighters: Mapping[int, Fighter], alert: bool, dice: Dice
) -> tuple[Beats, tuple[Roll, ...]]:
    ready = {who: fighter for who, fighter in fighters.items() if not fighter.surprised}
    if not alert:
        rolls = {who: _own_initiative(fighter, dice) for who, fighter in ready.items()}
        return ranked({who: roll.total for who, roll in rolls.items()}), tuple(rolls.values())
    sides = {
        side: _side_initiative([each for each in ready.values() if each.side == side], dice)
        for side in dict.fromkeys(fighter.side for fighter in ready.values())
    }
    beats = ranked({who: sides[fighter.side].total for who, fighter in ready.items()})
    return beats, tuple(sides.values())


def paces(fighter: Fighter) -> dict[Pace, int]:
    return {"run": MOVE}


def reach(gun: Gun) -> int:
    return WEAPONS[gun].ranges[-1]


def rate(fighter: Fighter, arm: Gun | Attack, turn: int) -> int:
    if isinstance(arm, Attack):
        return arm.per_turn
    if not fighter.character or fighter.character.class_name != "fighter" or fighter.level < 7:
        return 1
    return 2 if fighter.level >= 13 or turn % 2 else 1


def to_hit(blow: Blow) -> Throw:
    character, target = blow.attacker.character, blow.target
    bases = BASES[character.class_name] if character else CREATURE_BASES
    armour = target.character.armour_class if target.character else _natural_armour(target.profile)
    needed = band(bases, blow.attacker.level) - armour
    if needed > 20:
        needed = max(20, needed - 5)
    modifiers = _range(blow, blow.gun) if blow.gun else ()
    if character and blow.melee:
        modifiers += named(("Strength", character.abilities.melee_hit)) + brawl_training(blow)
    elif character:
        modifiers += named(("Dexterity", character.abilities.aim))
    pool = Pool(blow.label, 1, 20, modifiers + scaled(blow.cover + blow.accuracy, 5))
    return Throw(pool, ">=", needed, words=HIT_OR_MISS)


def harm(blow: Blow, hit: Outcome, dice: Dice) -> Harm:
    if not blow.gun:
        character = blow.attacker.character
        return gunless_harm(
            blow, dice, ("Strength", character.abilities.melee_damage if character else 0)
        )
    weapon, target = WEAPONS[blow.gun], blow.target
    rolled = roll_damage(blow, dice, weapon.dice, weapon.sides)
    spared = target.level >= TOO_BIG or target.has("no-kill-shot")
    if spared or rolled.damage < weapon.dice * weapon.sides:
        return rolled
    if target.level <= SAVES_ABOVE:
        return replace(rolled, kills=True)
    save = target.save("death").roll(target.own(dice))
    return replace(rolled, kills=not save.success, rolls=rolled.rolls + save.rolls)


def fate(fighter: Fighter) -> Status:
    return "standing" if fighter.left > 0 else "dying" if fighter.left > DEAD_AT else "dead"


def bleed(fighter: Fighter) -> Body:
    return hurt(fighter.body, 1)


def _natural_armour(profile: Profile) -> int:
    given = profile.overrides.armour_class
    return 10 - profile.hit_dice // 2 if given is None else given


def _range(blow: Blow, gun: Gun) -> tuple[Modifier, ...]:
    weapon, character = WEAPONS[gun], blow.attacker.character
    step = sum(blow.yards > bound for bound in weapon.ranges[:2])
    untrained = character is not None and character.class_name != "fighter"
    return named(
        (RANGE_NAMES[step], weapon.to_hit[step]), ("not a fighter", NON_FIGHTER[step] * untrained)
    )


def _own_initiative(fighter: Fighter, dice: Dice) -> Roll:
    dexterity = named(("Dexterity", fighter.character.abilities.aim if fighter.character else 0))
    modifiers = dexterity + scaled(fighter.speed_modifiers, 2)
    return Pool(f"{fighter.name}: initiative", 1, 20, modifiers).roll(fighter.own(dice))


def _side_initiative(side: list[Fighter], dice: Dice) -> Roll:
    """A side moves at the speed of its slowest."""
    slowest = min((fighter.speed_modifiers for fighter in side), key=net)
    pool = Pool(f"Initiative for the {side[0].side}", 1, 6, scaled(slowest, 2))
    return pool.roll(side[0].own(dice))
