"""What a rulebook must say, and the four that say it."""

from collections.abc import Mapping
from typing import Literal, Protocol

from frontier.chance.dice import Dice, Roll
from frontier.chance.odds import Outcome, Throw
from frontier.errors import FrontierError
from frontier.rules.character import Character
from frontier.rules.creation import Offer
from frontier.rules.gunfight import hat, percentile, pools, sixgun
from frontier.rules.gunfight.blow import Beats, Blow, Figures, Harm
from frontier.rules.gunfight.body import Body
from frontier.rules.gunfight.fighter import HUMAN_STRENGTH, Fighter, Pace, Status, might
from frontier.rules.profile import Attack, Gun, Profile

RulesName = Literal["hat", "sixgun", "percentile", "pools"]


class Rulebook(Protocol):
    health_name: str
    offer: Offer  # the parts of a character that it reads
    returns_fire: bool  # anyone shot at may fire back, and damage waits for the action's end
    moves_and_attacks: bool  # in one action
    hipshots: bool
    blind_order: bool  # nobody knows who acts next

    def max_health(self, character: Character) -> int: ...

    def creature_health(self, profile: Profile) -> int: ...

    def wounded(self, body: Body, maximum: int) -> bool:
        """As a fear check means it."""

    def heart(self, character: Character, body: Body) -> int:
        """The Strength that a heart attack is rolled against."""

    def sheet(self, character: Character) -> Figures:
        """This book's own figures, apart from health."""

    def stat_block(self, profile: Profile) -> Figures: ...

    def order(
        self, fighters: Mapping[int, Fighter], alert: bool, dice: Dice
    ) -> tuple[Beats, tuple[Roll, ...]]:
        """Every action of one turn."""

    def paces(self, fighter: Fighter) -> dict[Pace, int]:
        """Yards on foot at each pace, the slowest first."""

    def reach(self, gun: Gun) -> int: ...

    def rate(self, fighter: Fighter, arm: Gun | Attack, turn: int) -> int:
        """Attacks in one action."""

    def to_hit(self, blow: Blow) -> Throw | None:
        """The throw for a blow within reach, or None if it must miss."""

    def harm(self, blow: Blow, hit: Outcome, dice: Dice) -> Harm: ...

    def fate(self, fighter: Fighter) -> Status:
        """What a fighter's damage has come to."""

    def bleed(self, fighter: Fighter) -> Body:
        """A dying fighter's body a turn later."""


RULEBOOKS: dict[RulesName, Rulebook] = {
    "hat": hat,
    "sixgun": sixgun,
    "percentile": percentile,
    "pools": pools,
}


def rules_named(name: str) -> RulesName:
    for known in RULEBOOKS:
        if known == name:
            return known
    raise FrontierError(f"There is no rulebook '{name[:40]}'. Use {', '.join(RULEBOOKS)}.")


def rulebook(name: str) -> Rulebook:
    return RULEBOOKS[rules_named(name)]


def stat_block(book: Rulebook, profile: Profile) -> Figures:
    """The book's figures for a creature, then those that hold under every book."""
    lines = [*book.stat_block(profile), ("Courage", str(profile.courage))]
    lines.append(("Morale", "never quits" if profile.morale == 12 else str(profile.morale)))
    if strength := might(profile):
        shrugs = f"{strength}; each hit only takes 3 from it while it is above {HUMAN_STRENGTH}"
        lines.append(("Supernatural strength", shrugs))
    if profile.traits:
        lines.append(("Traits", ", ".join(trait.replace("-", " ") for trait in profile.traits)))
    if profile.bane:
        lines.append(("Bane", profile.bane))
    return tuple(lines)
