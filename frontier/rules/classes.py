"""The four classes: hit dice, armour class, experience and saves."""

from bisect import bisect_right
from typing import Literal

from msgspec import Struct

from frontier.chance.dice import Modifier
from frontier.chance.odds import Pool, Throw
from frontier.rules.bands import band

ClassName = Literal["fighter", "thinker", "manipulator", "no-account"]
Save = Literal["death", "spell", "breath"]
SAVES: tuple[Save, ...] = ("death", "spell", "breath")

TOP_LEVEL = 14
XP_PER_HIT_DIE = 100


class CharacterClass(Struct, frozen=True):
    hit_die: int
    last_hit_die: int  # the last level that rolls one
    flat_hit_points: int  # for each level after that
    first_armour_class: int
    quick_through: int  # armour class improves every level to here, then every other
    thresholds: tuple[float, ...]  # thousands of XP for levels 2 and up
    saves: dict[int, tuple[int, int, int]]  # up to level: death, spell, breath

    def armour_class(self, level: int) -> int:
        quick = min(level, self.quick_through)
        return self.first_armour_class - (quick - 1) - (level - quick) // 2

    def level_at(self, xp: int) -> int:
        return 1 + bisect_right(self.thresholds, xp / 1000)

    def xp_for(self, level: int) -> int:
        return round(self.thresholds[level - 2] * 1000) if level > 1 else 0


CLASSES: dict[ClassName, CharacterClass] = {
    "fighter": CharacterClass(
        hit_die=10,
        last_hit_die=9,
        flat_hit_points=3,
        first_armour_class=8,
        quick_through=6,
        thresholds=(2, 4, 8, 18, 35, 70, 125, 250, 500, 750, 1000, 1250, 1500),
        saves={
            0: (16, 19, 20),
            2: (14, 17, 17),
            4: (13, 16, 16),
            6: (11, 14, 13),
            8: (10, 13, 12),
            10: (8, 11, 9),
            12: (7, 10, 8),
            14: (5, 8, 5),
        },
    ),
    "thinker": CharacterClass(
        hit_die=6,
        last_hit_die=11,
        flat_hit_points=1,
        first_armour_class=10,
        quick_through=5,
        thresholds=(2.5, 5, 10, 22.5, 40, 60, 90, 135, 250, 375, 750, 1125, 1500),
        saves={5: (14, 12, 15), 10: (13, 10, 13), 14: (11, 8, 11)},
    ),
    "manipulator": CharacterClass(
        hit_die=8,
        last_hit_die=9,
        flat_hit_points=2,
        first_armour_class=9,
        quick_through=5,
        thresholds=(1.5, 3, 6, 13, 27.5, 55, 110, 225, 450, 675, 900, 1125, 1350),
        saves={3: (10, 15, 16), 6: (9, 14, 15), 9: (7, 12, 13), 12: (6, 11, 12), 14: (5, 10, 11)},
    ),
    "no-account": CharacterClass(
        hit_die=6,
        last_hit_die=10,
        flat_hit_points=2,
        first_armour_class=9,
        quick_through=5,
        thresholds=(1.25, 2.5, 5, 10, 20, 42.5, 70, 110, 160, 220, 440, 660, 880),
        saves={4: (13, 15, 16), 8: (12, 13, 15), 12: (11, 11, 14), 14: (10, 9, 13)},
    ),
}


def saving_throw(
    against: Save, level: int, name: ClassName = "fighter", modifiers: tuple[Modifier, ...] = ()
) -> Throw:
    """A creature saves as a fighter whose level is its hit dice."""
    target = band(CLASSES[name].saves, level)[SAVES.index(against)]
    pool = Pool(f"Save against {against}", 1, 20, modifiers)
    return Throw(pool, ">=", target, words=("saved", "failed"))
