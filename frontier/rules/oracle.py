"""Yes-or-no answers to whatever the rules leave open."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from frontier.chance.dice import Dice, Roll
from frontier.chance.odds import Pool, Throw

Likelihood = Literal["certain", "likely", "even", "unlikely", "remote"]
Shade = Literal["and", "but"]

LIKELIHOODS: dict[Likelihood, int] = {
    "certain": 90,
    "likely": 75,
    "even": 50,
    "unlikely": 25,
    "remote": 10,
}
_SHADES: dict[int, Shade] = {1: "but", 6: "and"}


class Answer(Struct, frozen=True):
    yes: bool
    shade: Shade | None
    twist: bool  # something unlooked-for comes into it
    rolls: tuple[Roll, ...]

    @property
    def verdict(self) -> str:
        return ("Yes" if self.yes else "No") + (f", {self.shade}" if self.shade else "")


def question(likelihood: Likelihood) -> Throw:
    return Throw(Pool("Oracle", 1, 100), "<=", LIKELIHOODS[likelihood], words=("yes", "no"))


def ask(likelihood: Likelihood, dice: Dice) -> Answer:
    """A d100 answers, with a twist on doubles, and a d6 shades the answer."""
    outcome = question(likelihood).roll(dice)
    face = outcome.rolls[0].total
    shading = Pool("And or but", 1, 6).roll(dice)
    shade = _SHADES.get(shading.total)
    rolls = (*outcome.rolls, replace(shading, result=shade or "neither"))
    return Answer(outcome.success, shade, face % 11 == 0 or face == 100, rolls)
