"""The six abilities, the d100 scores, and what they are worth."""

from msgspec import Struct

from frontier.rules.bands import band

_AIM = {3: -3, 4: -2, 5: -1, 15: 0, 16: 1, 17: 2, 18: 3}
_DEFENCE = {3: 4, 4: 3, 5: 2, 6: 1, 14: 0, 15: -1, 16: -2, 17: -3, 18: -4}
_HARDINESS = {3: -2, 6: -1, 14: 0, 15: 1, 16: 2, 17: 3, 18: 4}
_WILL = {3: -3, 4: -2, 7: -1, 14: 0, 15: 1, 16: 2, 17: 3, 18: 4}
_MELEE_HIT = {3: -3, 5: -2, 7: -1, 16: 0, 18: 1}
_MELEE_DAMAGE = {5: -1, 15: 0, 17: 1, 18: 2}

_RATING = dict(zip((2, 5, 10, 17, 25, 40, 60, 75, 83, 90, 95, 98, 100), range(8, 21), strict=True))
_HEAD_START = {25: 25, 50: 15, 70: 10, 90: 5, 100: 0}
_HARDENING = {50: 3, 70: 2, 90: 1, 100: 0}


class Abilities(Struct, frozen=True):
    strength: int = 10
    intelligence: int = 10
    wisdom: int = 10
    dexterity: int = 10
    constitution: int = 10
    charisma: int = 10

    @property
    def aim(self) -> int:
        """Dexterity's part in missiles and initiative, on a d20."""
        return band(_AIM, self.dexterity)

    @property
    def defence(self) -> int:
        """Dexterity's part in armour class: lower is better."""
        return band(_DEFENCE, self.dexterity)

    @property
    def will(self) -> int:
        """Wisdom's part in mental saves."""
        return will(self.wisdom)

    @property
    def melee_hit(self) -> int:
        return band(_MELEE_HIT, self.strength)

    @property
    def melee_damage(self) -> int:
        return band(_MELEE_DAMAGE, self.strength)

    def hardiness(self, fighter: bool) -> int:
        """Constitution's part in each hit die. Only a fighter gets more than 2."""
        bonus = band(_HARDINESS, self.constitution)
        return bonus if fighter else min(bonus, 2)


class PercentileRolls(Struct, frozen=True):
    """The d100s that `percentile` reads besides Bravery, any head start included."""

    speed: int = 50
    gun: int = 50
    throwing: int = 50
    strength: int = 50
    experience: int = 1


def will(wisdom: int) -> int:
    return band(_WILL, wisdom)


def modifier(score: int) -> int:
    """An ability's modifier in duels and in talk."""
    return (score - 10) // 2


def rating(roll: int) -> int:
    """Courage from a Bravery roll, or `percentile` Strength from a Strength roll."""
    return band(_RATING, roll)


def head_start(roll: int) -> int:
    """A d100 as it stands for a player's character."""
    return roll + band(_HEAD_START, roll)


def hardened(roll: int, gunfights: int) -> int:
    """A Speed or Bravery roll after so many gunfights survived."""
    for _ in range(gunfights):
        roll += band(_HARDENING, roll)
    return roll
