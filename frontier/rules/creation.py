"""Making a character: the rolls, the profession's points and the skill points."""

from collections import Counter
from random import Random
from unicodedata import category

from msgspec import Struct
from msgspec.structs import replace

from frontier.chance.dice import Dice
from frontier.errors import FrontierError, did_you_mean
from frontier.rules.abilities import Abilities, PercentileRolls, head_start
from frontier.rules.character import (
    FIELDS,
    THIEF_SKILLS,
    Character,
    Field,
    Profession,
    ThiefSkill,
    Weapon,
)
from frontier.rules.classes import CLASSES, ClassName
from frontier.rules.skills import SKILLS, Skill, title

HEALTH_DIE_COSTS = {6: 1, 8: 2, 10: 4, 12: 8}
RANK_COST = 2
PURSE_COST = 5
SKILL_POINTS = 14
MOST_RANKS = 6
MANIPULATOR_WISDOM = 10
LONGEST_NAME = 60

PURSE = 500  # cents
GRUBSTAKE = 1000
SPARE_POINT = 100


class Offer(Struct, frozen=True):
    """The parts of a character that a rulebook reads, and so all that a player is offered."""

    skills: tuple[Skill, ...] = SKILLS
    health_die: bool = False
    class_hit_dice: bool = False

    @property
    def points(self) -> int:
        return 30 if self.health_die else 26


class Scores(Struct, frozen=True):
    """All that chance decides about a character, whichever class they then take."""

    abilities: Abilities
    bravery: int
    percentile: PercentileRolls
    minor_fields: int
    thief_skills: tuple[ThiefSkill, ...]

    @property
    def classes(self) -> tuple[ClassName, ...]:
        wise = self.abilities.wisdom >= MANIPULATOR_WISDOM
        return tuple(name for name in CLASSES if wise or name != "manipulator")

    @property
    def fields(self) -> int:
        """How many fields a Thinker would know, the major one among them."""
        return 1 + self.minor_fields + max(0, self.abilities.intelligence - 14)


class Plan(Struct, frozen=True):
    """All that the player decides."""

    name: str
    class_name: ClassName
    profession: Profession
    ranks: dict[Skill, int] = {}  # bought with skill points; any left over are kept
    weapon: Weapon = "pistol"  # a Fighter's talent, or the one a Thinker knows
    fields: tuple[Field, ...] = ()  # a Thinker's, the major one first


def roll_scores(dice: Dice) -> Scores:
    abilities = Abilities(
        *(sum(sorted(dice.faces(4, 6, title(name)))[1:]) for name in Abilities.__struct_fields__)
    )
    bravery = head_start(dice.total(1, 100, "Bravery"))
    house = dice.house
    speed, gun, throwing, strength = map(head_start, house.faces(4, 100))
    percentile = PercentileRolls(speed, gun, throwing, strength, house.total(1, 100))
    known = house.random.sample(THIEF_SKILLS, house.total(1, 8))
    thief_skills = tuple(each for each in THIEF_SKILLS if each in known)
    return Scores(abilities, bravery, percentile, house.total(1, 2), thief_skills)


def points_left(profession: Profession, offer: Offer) -> int:
    """Below 0 if the profession overspends."""
    spent = RANK_COST * sum(profession.ranks.values()) + PURSE_COST * profession.purses
    return offer.points - spent - HEALTH_DIE_COSTS.get(profession.health_die, 0)


def starting_cents(profession: Profession, offer: Offer) -> int:
    spare = 0 if offer.health_die else points_left(profession, offer)
    return GRUBSTAKE + PURSE * profession.purses + SPARE_POINT * spare


def adapted(profession: Profession, offer: Offer) -> Profession:
    """A ready-made profession without what this rulebook never reads, and within its points."""
    ranks = {skill: count for skill, count in profession.ranks.items() if skill in offer.skills}
    die = (profession.health_die or 10) if offer.health_die else 0
    fitted = replace(profession, ranks=ranks, health_die=die)
    while points_left(fitted, offer) < 0 and any(ranks.values()):
        ranks[max(ranks, key=ranks.__getitem__)] -= 1
    return fitted


def check_name(name: str) -> None:
    if not name.strip():
        raise FrontierError("A character needs a name.")
    if len(name) > LONGEST_NAME:
        raise FrontierError(f"A name is at most {LONGEST_NAME} characters, not {len(name)}.")
    if any(category(letter) in ("Cc", "Cs", "Zl", "Zp") for letter in name):
        raise FrontierError("A name must be one line of printable text.")


def check_profession(profession: Profession, offer: Offer) -> None:
    _check_ranks(profession.ranks, offer)
    if offer.health_die and profession.health_die not in HEALTH_DIE_COSTS:
        raise FrontierError("A profession needs a health die: d6, d8, d10 or d12.")
    if profession.health_die and not offer.health_die:
        raise FrontierError("This rulebook has no health die.")
    if profession.purses < 0:
        raise FrontierError("A profession cannot start in debt.")
    if (left := points_left(profession, offer)) < 0:
        raise FrontierError(
            f"That profession costs {offer.points - left} of {offer.points} points."
        )


def build(plan: Plan, scores: Scores, offer: Offer) -> Character:
    """The character, or a FrontierError that says what the plan gets wrong."""
    check_name(plan.name)
    if plan.class_name not in scores.classes:
        raise FrontierError(f"A Manipulator needs Wisdom {MANIPULATOR_WISDOM}.")
    check_profession(plan.profession, offer)
    _check_ranks(plan.ranks, offer)
    spent = sum(plan.ranks.values())
    if spent > SKILL_POINTS:
        raise FrontierError(f"That spends {spent} of {SKILL_POINTS} skill points.")
    ranks = Counter(plan.profession.ranks) + Counter(plan.ranks)
    _check_ranks(ranks, offer)
    character = Character(
        plan.name.strip(),
        plan.class_name,
        scores.abilities,
        scores.bravery,
        scores.percentile,
        plan.profession,
        skills={skill: ranks[skill] for skill in SKILLS if ranks[skill]},
        skill_points=SKILL_POINTS - spent,
        spare_hit_points=points_left(plan.profession, offer) if offer.health_die else 0,
    )
    return _with_class_traits(character, plan, scores)


def filled_in(plan: Plan, scores: Scores, offer: Offer, random: Random) -> Plan:
    """The plan with ranks and fields drawn by lot, leaning to its trade and to staying alive."""
    profession = plan.profession
    favoured = [*profession.ranks, *("firearms", "firearms", "dodge", "perception") * 2]
    common = [skill for skill in offer.skills if skill not in ("channeling", "nature-magic")]
    lots = [*common, *(skill for each in favoured for skill in offer.skills if skill == each)]
    ranks: Counter[Skill] = Counter()
    for _ in range(SKILL_POINTS):
        room = [each for each in lots if ranks[each] + profession.ranks.get(each, 0) < MOST_RANKS]
        ranks[random.choice(room)] += 1
    fields = tuple(random.sample(FIELDS, scores.fields))
    return replace(plan, ranks=dict(ranks), fields=fields)


def _check_ranks(ranks: dict[Skill, int], offer: Offer) -> None:
    for skill, count in ranks.items():
        if skill not in SKILLS:
            raise FrontierError(f"There is no skill '{skill}'.{did_you_mean(skill, SKILLS)}")
        if count and skill not in offer.skills:
            raise FrontierError(f"This rulebook has no use for {title(skill)}.")
        if not 0 <= count <= MOST_RANKS:
            raise FrontierError(f"{title(skill)} starts at 0 to {MOST_RANKS} ranks, not {count}.")


def _with_class_traits(character: Character, plan: Plan, scores: Scores) -> Character:
    match plan.class_name:
        case "fighter":
            return replace(character, talent=plan.weapon)
        case "thinker":
            if not len(plan.fields) == len(set(plan.fields)) == scores.fields:
                raise FrontierError(f"This Thinker knows {scores.fields} different fields.")
            major, *minor = plan.fields
            return replace(
                character, familiar=(plan.weapon,), major_field=major, minor_fields=tuple(minor)
            )
        case "no-account":
            return replace(character, thief_skills=scores.thief_skills)
        case "manipulator":
            return character
