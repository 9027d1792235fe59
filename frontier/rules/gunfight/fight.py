"""A fight as it stands between two decisions."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from frontier.rules.character import Character
from frontier.rules.fear import Circumstance
from frontier.rules.gunfight.blow import ARMS_LENGTH, Beats, Harm
from frontier.rules.gunfight.fighter import Fighter, Kit, Side, might, usual_kit
from frontier.rules.gunfight.rulebook import RULEBOOKS, Rulebook, RulesName
from frontier.rules.nerve import Nerve
from frontier.rules.profile import Profile

# In a fight that is "parted", neither side could finish it and both drew off.
Ending = Literal["won", "lost", "fled", "surrendered", "talked", "broken", "parted"]

PLAYER = 0  # the first fighter is the one whose story it is
ORDINARY_BRAVERY = 50


class Ground(Struct, frozen=True, omit_defaults=True):
    cover: tuple[int, ...] = ()  # the points along it where there is some
    ends: tuple[int, int] = (-500, 500)
    close: bool = False  # indoors or underground, where wild shots come back
    lantern: bool = False  # one hangs where a called shot could drop it on a foe


class Action(Struct, frozen=True, omit_defaults=True):
    """How much of the present action is used. It holds a move and one other deed."""

    moved: bool = False
    spent: bool = False  # the other deed is done
    attacks: int = 0  # made so far, by an arm that allows several
    arm: str = ""


class Due(Struct, frozen=True):
    """Harm that has been rolled, and lands when the action ends."""

    who: int
    harm: Harm


class Fight(Struct, omit_defaults=True):
    rules: RulesName
    fighters: list[Fighter]
    ground: Ground = Ground()
    alert: bool = True  # the party is together and expects trouble
    circumstances: tuple[Circumstance, ...] = ()  # for fear checks; wounds are counted here
    killer: bool = False  # the character has killed before
    bitten: bool = False  # these foes have fallen for slick talk before

    turn: int = 0
    queue: Beats = ()  # the rest of the turn
    beat: tuple[int, ...] = ()  # the first of these is acting, or is about to
    together: bool = False  # the beat has fighters of both sides, so its harm lands at its end
    action: Action | None = None
    retort: int | None = None  # who may fire back before the action goes on
    due: tuple[Due, ...] = ()
    pleas: int = 0
    lull: int = 0  # turns in which nobody has attacked or come closer than before
    closest: int = 10_000
    ending: Ending | None = None

    @property
    def book(self) -> Rulebook:
        return RULEBOOKS[self.rules]

    @property
    def actor(self) -> int:
        """Whose decision it is."""
        return self.beat[0] if self.retort is None else self.retort

    def copy(self) -> "Fight":
        return replace(self, fighters=[replace(fighter) for fighter in self.fighters])

    def standing(self, side: Side) -> list[int]:
        return [n for n, f in enumerate(self.fighters) if f.side == side and f.status == "standing"]

    def enemies(self, who: int) -> list[int]:
        return self.standing("foes" if self.fighters[who].side == "party" else "party")

    def yards(self, one: int, other: int) -> int:
        return abs(self.fighters[one].at - self.fighters[other].at)

    def nearest(self, who: int) -> int | None:
        return min(self.enemies(who), key=lambda enemy: self.yards(who, enemy), default=None)

    def in_cover(self, who: int) -> bool:
        fighter = self.fighters[who]
        return fighter.at in self.ground.cover and not fighter.mounted

    def covered(self, who: int, against: int) -> bool:
        return self.in_cover(who) and self.yards(who, against) > ARMS_LENGTH


def player(rules: RulesName, character: Character, nerve: Nerve, kit: Kit) -> Fighter:
    """The player's character, unhurt and at 0 yards until told otherwise."""
    health = RULEBOOKS[rules].max_health(character)
    return Fighter(character.name, "party", health, nerve, character=character, kit=kit)


def creature(
    rules: RulesName, name: str, profile: Profile, at: int, side: Side = "foes", kind: str = ""
) -> Fighter:
    """Anyone else: a foe, a sidekick or a hired hand."""
    return Fighter(
        name,
        side,
        RULEBOOKS[rules].creature_health(profile),
        Nerve(ORDINARY_BRAVERY, profile.courage),
        profile,
        kind=kind,
        kit=usual_kit(profile),
        might=might(profile),
        listens=not profile.attacks and "supernatural" not in profile.traits,
        at=at,
    )
