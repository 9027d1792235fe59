"""Wounds, Medicine and the slow business of mending."""

from frontier.chance.odds import Pool, Throw
from frontier.rules import skills

LIGHT_WOUND = 3
SERIOUS_WOUND = 7

RESTED = 1  # health a day
NURSED = 5
DAYS_TO_MEND_WHOLLY = 28


def is_wounded(damage: int, health: int) -> bool:
    """Down a third of full health or more."""
    return damage * 3 >= health


def stabilising(medicine: Pool) -> Throw:
    return skills.check(medicine, 10)


def treatment(medicine: Pool, damage: int) -> Throw:
    """Treating mends nothing itself, but only a treated patient gains by care."""
    return skills.check(medicine, 10 if damage <= 5 else 15)


def care(medicine: Pool) -> Throw:
    """One day's nursing."""
    return skills.check(medicine, 5)
