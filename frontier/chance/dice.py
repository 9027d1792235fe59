"""Sources of die faces, and the record of a roll."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct

from frontier.errors import FrontierError


class Modifier(Struct, frozen=True):
    name: str
    value: int


class Roll(Struct, frozen=True, omit_defaults=True):
    """A roll that can explain itself: dice, each named modifier, the target, what came of it."""

    label: str
    dice: str
    faces: tuple[int, ...]
    total: int
    modifiers: tuple[Modifier, ...] = ()
    target: str = ""  # in words: "8 or more"
    result: str = ""  # in a word or two: "hit"

    def explain(self) -> str:
        faces = " ".join(map(str, self.faces))
        modifiers = "".join(f", {each.name} {each.value:+}" for each in self.modifiers)
        target = f", needing {self.target}" if self.target else ""
        result = f": {self.result}" if self.result else ""
        return f"{self.label}, {self.dice} ({faces}){modifiers} = {self.total}{target}{result}"


class Dice:
    """Seeded dice. Rules take every face from one of these and from nowhere else."""

    def __init__(self, random: Random) -> None:
        self.random = random

    def faces(self, count: int, sides: int, label: str = "") -> tuple[int, ...]:
        return tuple(self.random.randint(1, sides) for _ in range(count))

    def total(self, count: int, sides: int, label: str = "") -> int:
        return sum(self.faces(count, sides, label))

    @property
    def house(self) -> "Dice":
        """The dice for rolls that are not the player's own, such as a foe's shot."""
        return self


def check_faces(faces: Sequence[int], sides: int) -> None:
    for face in faces:
        if not 1 <= face <= sides:
            raise FrontierError(f"A d{sides} cannot show {face}.")


class TypedDice(Dice):
    """Faces rolled by hand, used in order. Any that are missing are rolled."""

    def __init__(self, random: Random, typed: Sequence[int]) -> None:
        super().__init__(random)
        self.typed = list(typed)

    def faces(self, count: int, sides: int, label: str = "") -> tuple[int, ...]:
        taken, self.typed = self.typed[:count], self.typed[count:]
        check_faces(taken, sides)
        return (*taken, *super().faces(count - len(taken), sides))


class DiceWanted(Exception):
    """The player must roll these before the turn can go on."""

    def __init__(self, count: int, sides: int, label: str) -> None:
        self.count, self.sides, self.label = count, sides, label


class HandDice(TypedDice):
    """The player rolls their own dice, and the game rolls everyone else's."""

    def faces(self, count: int, sides: int, label: str = "") -> tuple[int, ...]:
        if len(self.typed) < count:
            raise DiceWanted(count, sides, label)
        return super().faces(count, sides)

    @property
    def house(self) -> Dice:
        return Dice(self.random)
