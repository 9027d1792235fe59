"""Fear checks, frights and derangements, breaking, and setting one's will against a horror."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from frontier.chance.dice import Dice, Modifier, Roll
from frontier.chance.odds import Pool, Throw, named, net
from frontier.rules.bands import band
from frontier.rules.healing import SERIOUS_WOUND
from frontier.rules.nerve import Affliction, Derangement, Nerve

Circumstance = Literal[
    "wounded",
    "named",
    "night",
    "companion-died",
    "gore",
    "known-corpse",
    "wilderness",
    "sudden",
    "own-tradition",
    "warned",
    "triumphed",
    "devout",
]
Effect = Literal["frightened", "shocked", "disturbed", "terrified"]

CIRCUMSTANCES: dict[Circumstance, int] = {
    "wounded": 3,
    "named": 3,
    "night": 2,
    "companion-died": 2,
    "gore": 1,
    "known-corpse": 1,
    "wilderness": 1,
    "sudden": 1,
    "own-tradition": 1,
    "warned": -1,
    "triumphed": -1,
    "devout": -1,
}
MINOR: dict[int, Derangement] = {
    20: "frantic-shooting",
    40: "jumping-at-shadows",
    80: "traumatic",
    100: "flee",
}
MAJOR: dict[int, Derangement] = {20: "freeze", 40: "mania", 80: "fits", 100: "heart-attack"}

TRAUMA = 2
WEAK_HEART = 7  # Courage lost for good by one who survives a heart attack
SHUNNED = 7  # Courage a creature loses

# What each adds to Courage for shunning, and against a resistant creature.
FAITH = 2
EACH_TRUTH = 2
RIGHT_AMMUNITION = 5


class Toll(NamedTuple):
    courage: int
    accuracy: int
    speed: int
    derangements: dict[int, Derangement] | None


EFFECTS: dict[int, Effect] = {20: "frightened", 40: "shocked", 80: "disturbed", 100: "terrified"}
TOLLS: dict[Effect, Toll] = {
    "frightened": Toll(3, -5, -2, None),
    "shocked": Toll(3, -10, -5, MINOR),
    "disturbed": Toll(7, -15, -8, MAJOR),
    "terrified": Toll(15, -15, -8, MAJOR),
}


class Fright(Struct, frozen=True, omit_defaults=True):
    """What fear did. With no effect, the character held steady or is coming round."""

    nerve: Nerve  # as it now stands
    rolls: tuple[Roll, ...] = ()
    effect: Effect | None = None
    derangement: Derangement | None = None
    helpless_rounds: int = 0  # frozen, or in a fit
    running_rounds: int = 0  # before the first try to rally
    damage: int = 0
    days_out: int = 0
    dead: bool = False

    @property
    def courage_lost(self) -> int:
        """The effect's own figure, whether or not there was so much to lose."""
        return TOLLS[self.effect].courage if self.effect else 0


def fear_check(nerve: Nerve, circumstances: Iterable[Circumstance] = (), about: str = "") -> Throw:
    """Succeeds if the character holds steady. `about` is the kind of horror faced."""
    modifiers = named(
        *((each, CIRCUMSTANCES[each]) for each in dict.fromkeys(circumstances)),
        ("trauma", TRAUMA * (Affliction("traumatic", about) in nerve.afflictions)),
    )
    return Throw(Pool("Fear", 2, 10, modifiers), "<=", nerve.courage, words=("steady", "a fright"))


def face_fear(
    nerve: Nerve, circumstances: Iterable[Circumstance], strength: int, about: str, dice: Dice
) -> Fright:
    """A fear check, and the fright if it fails. `strength` is what the heart can stand."""
    check = fear_check(nerve, circumstances, about).roll(dice)
    result = Fright(nerve) if check.success else fright(nerve, strength, about, dice)
    return replace(result, rolls=check.rolls + result.rolls)


def fright(nerve: Nerve, strength: int, about: str, dice: Dice) -> Fright:
    """A failed fear check, or a terror attack that hit."""
    roll = Pool("Fright", 1, 100).roll(dice)
    effect = band(EFFECTS, roll.total)
    toll = TOLLS[effect]
    shaken = replace(
        nerve.lose(toll.courage),
        accuracy=nerve.accuracy + toll.accuracy,
        speed=nerve.speed + toll.speed,
        cracked=toll.derangements is MAJOR,
    )
    result = Fright(shaken, (replace(roll, result=effect),), effect)
    if toll.derangements:
        result = _derange(result, toll.derangements, strength, about, dice)
    if result.nerve.has("fits") and not result.dead:
        result, total = _rolled(result, Pool("Length of the fit, halved", 2, 10), dice)
        result = replace(result, helpless_rounds=max(result.helpless_rounds, _half(total)))
    return result


def come_round(nerve: Nerve, strength: int, about: str, dice: Dice) -> Fright:
    """A broken character wakes elsewhere, with a major derangement if the fright gave none."""
    result = Fright(nerve)
    if not nerve.cracked:
        result = _derange(result, MAJOR, strength, about, dice)
    woken = replace(result.nerve.after_scene(), courage=1, cracked=False)
    return replace(result, nerve=woken, helpless_rounds=0)


def rally(nerve: Nerve) -> Throw:
    """For one who is fleeing to stop."""
    return Throw(Pool("Rally", 2, 10), "<", nerve.courage, words=("rallies", "runs on"))


def hold_fire(nerve: Nerve) -> Throw:
    """For one who is jumping at shadows not to shoot at a stranger or a movement."""
    return Throw(Pool("Hold fire", 2, 10), "<=", nerve.courage, words=("holds", "fires"))


def shunning(courage: int, against: int, aids: tuple[Modifier, ...] = ()) -> Throw:
    """Success costs the creature `SHUNNED` Courage; at 0 it flees or fades."""
    return Throw(Pool("Shunning", 2, 10), "<", courage - against, aids, ("shunned", "unmoved"))


def shortfall(courage: int, against: int, aids: tuple[Modifier, ...] = ()) -> int:
    """The points by which a shooter's Courage falls short of a resistant creature's."""
    return max(0, against - courage - net(aids))


def _derange(
    result: Fright, table: dict[int, Derangement], strength: int, about: str, dice: Dice
) -> Fright:
    roll = Pool("Major derangement" if table is MAJOR else "Minor derangement", 1, 100).roll(dice)
    kind = band(table, roll.total)
    result = replace(result, derangement=kind, rolls=(*result.rolls, replace(roll, result=kind)))
    nerve = result.nerve
    match kind:
        case "jumping-at-shadows":
            return replace(result, nerve=nerve.afflict(Affliction(kind)))
        case "traumatic" | "mania":
            return replace(result, nerve=nerve.afflict(Affliction(kind, about)))
        case "fits":
            return replace(result, nerve=replace(nerve.afflict(Affliction(kind)), white_hair=True))
        case "freeze":
            result, rounds = _rolled(result, Pool("Rounds frozen", 2, 10), dice)
            return replace(result, nerve=nerve.afflict(Affliction(kind)), helpless_rounds=rounds)
        case "flee":
            result, total = _rolled(result, Pool("Rounds of flight, halved", 1, 10), dice)
            return replace(result, running_rounds=_half(total))
        case "heart-attack":
            return _heart_attack(result, strength, dice)
        case "frantic-shooting":
            return result


def _heart_attack(result: Fright, strength: int, dice: Dice) -> Fright:
    heart = Throw(Pool("Heart attack", 3, 10), "<=", strength, words=("lives", "dies")).roll(dice)
    result = replace(result, rolls=result.rolls + heart.rolls)
    if not heart.success:
        return replace(result, dead=True)
    result, days = _rolled(result, Pool("Days out", 1, 6), dice)
    nerve = replace(
        result.nerve.lose(WEAK_HEART),
        lost_for_good=result.nerve.lost_for_good + WEAK_HEART,
        white_hair=True,
        cracked=True,
    )
    return replace(result, nerve=nerve, damage=SERIOUS_WOUND, days_out=days)


def _rolled(result: Fright, pool: Pool, dice: Dice) -> tuple[Fright, int]:
    roll = pool.roll(dice)
    return replace(result, rolls=(*result.rolls, roll)), roll.total


def _half(total: int) -> int:
    return (total + 1) // 2
