"""A character's Courage, and the marks that fear has left."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from frontier.chance.dice import Modifier
from frontier.chance.odds import named
from frontier.rules.abilities import rating

Derangement = Literal[
    "frantic-shooting",
    "jumping-at-shadows",
    "traumatic",
    "flee",
    "freeze",
    "mania",
    "fits",
    "heart-attack",
]
CURABLE: tuple[Derangement, ...] = ("freeze", "mania", "traumatic")

SAFE_CAMP = 1
NIGHT_IN_TOWN = 3
TRIUMPH = 3
OBSESSION_DEFIED = 7
TRAUMA_BRAVERY = 10
HESITANCE = -5
JUMPINESS = 2


class Affliction(Struct, frozen=True, omit_defaults=True):
    """A derangement that lasts. A trauma or a mania is about one kind of horror."""

    kind: Derangement
    about: str = ""


class Nerve(Struct, frozen=True, omit_defaults=True):
    sound_bravery: int  # before any trauma
    courage: int
    accuracy: int = 0  # lost to frights until the scene ends
    speed: int = 0
    afflictions: tuple[Affliction, ...] = ()
    lost_for_good: int = 0
    white_hair: bool = False
    cracked: bool = False  # the latest loss of Courage came with a major derangement

    @classmethod
    def fresh(cls, bravery: int) -> "Nerve":
        return cls(bravery, rating(bravery))

    @property
    def bravery(self) -> int:
        traumas = sum(each.kind == "traumatic" for each in self.afflictions)
        return max(1, self.sound_bravery - TRAUMA_BRAVERY * traumas)

    @property
    def maximum(self) -> int:
        return max(1, rating(self.bravery) - self.lost_for_good)

    @property
    def broken(self) -> bool:
        return self.courage <= 0

    @property
    def accuracy_modifiers(self) -> tuple[Modifier, ...]:
        """On the percentile scale, as is Speed."""
        return named(("fright", self.accuracy), ("unsteady hand", HESITANCE * self.has("freeze")))

    @property
    def speed_modifiers(self) -> tuple[Modifier, ...]:
        return named(
            ("fright", self.speed),
            ("hesitant", HESITANCE * self.has("freeze")),
            ("jumpy", JUMPINESS * self.has("jumping-at-shadows")),
        )

    @property
    def curable(self) -> tuple[Affliction, ...]:
        """What an alienist can mend."""
        return tuple(each for each in self.afflictions if each.kind in CURABLE)

    def has(self, kind: Derangement) -> bool:
        return any(each.kind == kind for each in self.afflictions)

    def lose(self, courage: int) -> "Nerve":
        return replace(self, courage=max(0, self.courage - courage), cracked=False)

    def recover(self, courage: int) -> "Nerve":
        return replace(self, courage=min(self.maximum, self.courage + courage))

    def afflict(self, affliction: Affliction) -> "Nerve":
        if affliction in self.afflictions:
            return self
        return replace(self, afflictions=(*self.afflictions, affliction)).recover(0)

    def cure(self, affliction: Affliction) -> "Nerve":
        return replace(self, afflictions=tuple(a for a in self.afflictions if a != affliction))

    def after_scene(self) -> "Nerve":
        return replace(self, accuracy=0, speed=0)

    def after_night_in_town(self) -> "Nerve":
        """The outing ends, and with it the jumping at shadows."""
        return self.after_scene().cure(Affliction("jumping-at-shadows")).recover(NIGHT_IN_TOWN)
