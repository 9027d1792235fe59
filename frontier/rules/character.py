"""A player's character, and the figures that follow from the sheet."""

from typing import Literal, get_args

from msgspec import Struct

from frontier.chance.dice import Modifier
from frontier.chance.odds import Pool, Throw, named
from frontier.rules import skills
from frontier.rules.abilities import Abilities, PercentileRolls, modifier
from frontier.rules.classes import CLASSES, ClassName, Save, saving_throw
from frontier.rules.profile import Gun, HandWeapon
from frontier.rules.skills import Skill

Weapon = Literal[Gun, HandWeapon]
Field = Literal[
    "beasts", "the-dead", "geology", "law", "medicine", "folklore", "languages", "weather"
]
ThiefSkill = Literal[
    "pick-pockets",
    "open-locks",
    "traps",
    "move-silently",
    "hide",
    "hear-noise",
    "climb",
    "read-languages",
]
GUNS: tuple[Gun, ...] = get_args(Gun)
WEAPONS: tuple[Weapon, ...] = get_args(Weapon)
FIELDS: tuple[Field, ...] = get_args(Field)
THIEF_SKILLS: tuple[ThiefSkill, ...] = get_args(ThiefSkill)


class Profession(Struct, frozen=True, omit_defaults=True):
    """What the profession points bought."""

    name: str
    ranks: dict[Skill, int] = {}
    health_die: int = 0  # its sides; 0 where the rulebook has none
    purses: int = 0  # of $5 each


class Character(Struct, frozen=True):
    name: str
    class_name: ClassName = "fighter"
    abilities: Abilities = Abilities()
    bravery: int = 50  # the d100, head start included
    percentile: PercentileRolls = PercentileRolls()
    profession: Profession = Profession("drifter")
    skills: dict[Skill, int] = {}  # every rank, the profession's among them
    level: int = 1
    xp: int = 0
    skill_points: int = 0  # unspent
    class_rolls: tuple[int, ...] = ()  # hit dice after the first, which is at its maximum
    health_rolls: tuple[int, ...] = ()  # the same for the profession's health die
    spare_hit_points: int = 0  # profession points left over
    talent: Weapon | None = None
    familiar: tuple[Weapon, ...] = ()
    major_field: Field | None = None
    minor_fields: tuple[Field, ...] = ()
    thief_skills: tuple[ThiefSkill, ...] = ()
    gunfights: int = 0  # survived in play, on top of the experience roll
    duels_won: int = 0

    def ranks(self, skill: Skill) -> int:
        return self.skills.get(skill, 0)

    def pool(self, skill: Skill, condition: int = 0, modifiers: tuple[Modifier, ...] = ()) -> Pool:
        if skill in skills.SOCIAL:
            modifiers += named(("Charisma", modifier(self.abilities.charisma)))
        return skills.pool(skills.title(skill), self.ranks(skill), condition, modifiers)

    def save(self, against: Save, mental: bool = False) -> Throw:
        will = named(("Wisdom", self.abilities.will if mental else 0))
        return saving_throw(against, self.level, self.class_name, will)

    def weapon_modifiers(self, weapon: Weapon) -> tuple[Modifier, ...]:
        """What class does to an attack with this weapon, on a d20."""
        if weapon == self.talent:
            return named(("talent", 1))
        unfamiliar = {
            "thinker": weapon not in (*self.familiar, "fists"),
            "manipulator": weapon in ("rifle", "shotgun", "sawed-off"),
        }
        return named(("unfamiliar weapon", -3)) if unfamiliar.get(self.class_name) else ()

    @property
    def armour_class(self) -> int:
        return CLASSES[self.class_name].armour_class(self.level) + self.abilities.defence

    @property
    def class_hit_points(self) -> int:
        """Health in `sixgun`."""
        row = CLASSES[self.class_name]
        bonus = self.abilities.hardiness(self.class_name == "fighter")
        rolled = sum(max(1, face + bonus) for face in (row.hit_die, *self.class_rolls))
        return rolled + row.flat_hit_points * max(0, self.level - row.last_hit_die)

    @property
    def profession_hit_points(self) -> int:
        """Health in `pools`."""
        return self.profession.health_die + sum(self.health_rolls) + self.spare_hit_points

    @property
    def grit(self) -> int:
        """What comes off each hit's damage, though never off a kill shot."""
        return max(0, self.abilities.hardiness(True)) if self.class_name == "fighter" else 0

    @property
    def calls_shots(self) -> bool:
        return self.class_name == "fighter" and self.level >= 3
