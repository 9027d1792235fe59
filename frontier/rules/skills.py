"""The seventeen skills and their checks: a d6 a rank, totalling more than the target."""

from typing import Literal, get_args

from frontier.chance.dice import Modifier
from frontier.chance.odds import Pool, Throw

Skill = Literal[
    "ride",
    "brawl",
    "firearms",
    "dodge",
    "channeling",
    "abjuration",
    "nature-magic",
    "wrangle",
    "innuendo",
    "perception",
    "stealth",
    "intuition",
    "persuasion",
    "deal",
    "medicine",
    "larceny",
    "gambling",
]
SKILLS: tuple[Skill, ...] = get_args(Skill)
SOCIAL: tuple[Skill, ...] = ("innuendo", "persuasion", "deal")

MOST_DICE = 100
BEST_CONDITION = 3
HOPELESS = -6
UNTRAINED = -2

STAY_MOUNTED = 3  # plus the damage taken
GALLOP = 7
SEE_OR_HEAR = 4
SMELL_OR_TASTE = 8


def title(name: str) -> str:
    """A skill, class or field as it is written on a sheet."""
    return name.replace("-", " ").title()


def pool(label: str, ranks: int, condition: int = 0, modifiers: tuple[Modifier, ...] = ()) -> Pool:
    """The dice for so many ranks. The condition changes each die; modifiers change the total."""
    each = min(condition, BEST_CONDITION) + (0 if ranks else UNTRAINED)
    return Pool(label, min(max(ranks, 1), MOST_DICE), 6, modifiers, max(each, HOPELESS))


def check(dice: Pool, target: int) -> Throw:
    return Throw(dice, ">", target)


def opposed(attacker: Pool, *defenders: Pool) -> Throw:
    """The attacker must beat every defender: a tie goes to them."""
    return Throw(attacker, ">", defenders)


def resisted(defender: Pool, attacker: Pool) -> Throw:
    """An opposed check from the defender's side."""
    return Throw(defender, ">=", (attacker,))
