"""The `hat` rulebook: slips drawn from a hat, 2d6 to hit, and everyone shoots back."""

from collections.abc import Mapping

from msgspec.structs import replace

from frontier.chance.dice import Dice, Roll
from frontier.chance.odds import Outcome, Pool, Throw, named, net
from frontier.rules.bands import band
from frontier.rules.character import Character
from frontier.rules.creation import Offer
from frontier.rules.gunfight import body
from frontier.rules.gunfight.blow import (
    HIT_OR_MISS,
    Beats,
    Blow,
    Figures,
    Harm,
    arms,
    gunless_harm,
    roll_damage,
    scaled,
)
from frontier.rules.gunfight.body import Body
from frontier.rules.gunfight.fighter import Fighter, Pace, Status
from frontier.rules.profile import Attack, Gun, Profile
from frontier.rules.skills import SKILLS

health_name = "Health"
offer = Offer(tuple(skill for skill in SKILLS if skill != "dodge"))
returns_fire = True
moves_and_attacks = True
hipshots = False
blind_order = True

TRACK = 15
SLIPS = 3
SPEED_A_SLIP = 8
TARGET_NUMBERS = {1: 9, 3: 8, 5: 7, 6: 6}  # by ranks
PACES: dict[Pace, int] = {"crawl": 2, "walk": 6, "trot": 12, "run": 24}
PACE_PENALTIES: dict[Pace, int] = {"trot": -1, "run": -2}
COVER = -2
DAMAGE_DIE: dict[Gun, int] = {"derringer": 3, "pistol": 6, "rifle": 6, "shotgun": 6, "sawed-off": 6}
# Up to so many yards: to hit, damage.
RANGES: dict[Gun, dict[int, tuple[int, int]]] = {
    "derringer": {2: (1, 1), 4: (0, 0), 6: (-1, -1), 8: (-2, -2)},
    "pistol": {2: (3, 2), 6: (1, 1), 12: (0, 1), 18: (-1, 1), 26: (-3, 0)},
    "rifle": {2: (0, 2), 12: (1, 2), 36: (2, 2), 72: (0, 1), 144: (-1, 0)},
    "shotgun": {2: (2, 4), 6: (2, 3), 12: (1, 2), 24: (-1, 0)},
    "sawed-off": {2: (3, 4), 6: (2, 2), 12: (-1, 0)},
}


def max_health(character: Character) -> int:
    return TRACK


def creature_health(profile: Profile) -> int:
    return 12 + 3 * profile.hit_dice


wounded = body.wounded


def heart(character: Character, body: Body) -> int:
    return character.abilities.constitution


def sheet(character: Character) -> Figures:
    return (
        ("Shoots on", f"{band(TARGET_NUMBERS, character.ranks('firearms'))}+"),
        ("Brawls on", f"{band(TARGET_NUMBERS, character.ranks('brawl'))}+"),
    )


def stat_block(profile: Profile) -> Figures:
    track = creature_health(profile)
    hurt, badly = (-(-track * step // TRACK) for step in (6, 11))
    guns = {gun: f"1d{sides}, {reach(gun)} yards" for gun, sides in DAMAGE_DIE.items()}
    return (
        ("Target number", str(_target_number(profile, profile.skill))),
        (health_name, f"{track} (-1 at {hurt} damage, -2 at {badly})"),
        *arms(profile, guns),
    )


def order(
    fighters: Mapping[int, Fighter], alert: bool, dice: Dice
) -> tuple[Beats, tuple[Roll, ...]]:
    if any(fighter.surprised for fighter in fighters.values()):
        slips = [(who,) for who, fighter in fighters.items() if not fighter.surprised]
    else:
        slips = [(who,) for who, fighter in fighters.items() for _ in range(_slips(fighter))]
    dice.house.random.shuffle(slips)
    return tuple(slips), ()


def paces(fighter: Fighter) -> dict[Pace, int]:
    sixths = (6, 4, 3)[_hurt(fighter)]
    return {pace: yards * sixths // 6 for pace, yards in PACES.items()}


def reach(gun: Gun) -> int:
    return max(RANGES[gun])


def rate(fighter: Fighter, arm: Gun | Attack, turn: int) -> int:
    return 1  # three slips are already three attacks a turn


def to_hit(blow: Blow) -> Throw:
    attacker = blow.attacker
    modifiers = named(
        ("range", band(RANGES[blow.gun], blow.yards)[0] if blow.gun else 0),
        (f"target at a {blow.target.pace}", PACE_PENALTIES.get(blow.target.pace, 0)),
        (f"at a {attacker.pace}", PACE_PENALTIES.get(attacker.pace, 0)),
        ("cover", COVER * blow.covered),
        ("wounds", -_hurt(attacker)),
    )
    needed = _target_number(attacker.profile, attacker.ranks("brawl" if blow.melee else "firearms"))
    pool = Pool(blow.label, 2, 6, modifiers + scaled(blow.accuracy, 10))
    return Throw(pool, ">=", needed, words=HIT_OR_MISS)


def harm(blow: Blow, hit: Outcome, dice: Dice) -> Harm:
    if not blow.gun:
        return gunless_harm(blow, dice)
    bonus = band(RANGES[blow.gun], blow.yards)[1]
    rolled = roll_damage(blow, dice, 1, DAMAGE_DIE[blow.gun], ("range", bonus))
    return replace(rolled, damage=max(1, rolled.damage))


def fate(fighter: Fighter) -> Status:
    return "standing" if fighter.left > 0 else "dead"


def bleed(fighter: Fighter) -> Body:
    return fighter.body


def _target_number(profile: Profile, ranks: int) -> int:
    return profile.overrides.target_number or band(TARGET_NUMBERS, ranks)


def _slips(fighter: Fighter) -> int:
    return max(1, SLIPS - max(0, -net(fighter.speed_modifiers)) // SPEED_A_SLIP)


def _hurt(fighter: Fighter) -> int:
    """0, 1 or 2 steps down the track."""
    along = fighter.body.damage * TRACK // fighter.health
    return (along >= 6) + (along >= 11)
