"""Experience, and what each new level brings."""

from msgspec import Struct
from msgspec.structs import replace

from frontier.chance.dice import Dice, Roll
from frontier.chance.odds import Pool
from frontier.errors import FrontierError
from frontier.rules.character import WEAPONS, Character, Weapon
from frontier.rules.classes import CLASSES, TOP_LEVEL
from frontier.rules.creation import Offer
from frontier.rules.skills import Skill, title

SKILL_POINTS_A_LEVEL = 2


class Advance(Struct, frozen=True):
    character: Character
    levels: int
    rolls: tuple[Roll, ...]


def gain_xp(character: Character, xp: int, offer: Offer, dice: Dice) -> Advance:
    """Add experience and take every level it earns, rolling only hit dice the rulebook reads."""
    row = CLASSES[character.class_name]
    after = replace(character, xp=character.xp + xp)
    rolls = []
    for level in range(character.level + 1, row.level_at(after.xp) + 1):
        after = replace(after, level=level, skill_points=after.skill_points + SKILL_POINTS_A_LEVEL)
        if offer.class_hit_dice and level <= row.last_hit_die:
            rolls.append(Pool("Hit die", 1, row.hit_die).roll(dice))
            after = replace(after, class_rolls=(*after.class_rolls, rolls[-1].total))
        if offer.health_die and level % 5 == 0:
            rolls.append(Pool("Health die", 1, after.profession.health_die).roll(dice))
            after = replace(after, health_rolls=(*after.health_rolls, rolls[-1].total))
    return Advance(after, after.level - character.level, tuple(rolls))


def next_level_xp(character: Character) -> int | None:
    if character.level >= TOP_LEVEL:
        return None
    return CLASSES[character.class_name].xp_for(character.level + 1)


def train(character: Character, skill: Skill, offer: Offer) -> Character:
    """Spend a skill point on a rank."""
    if character.skill_points < 1:
        raise FrontierError("There are no skill points to spend.")
    if skill not in offer.skills:
        raise FrontierError(f"This rulebook has no use for {title(skill)}.")
    skills = {**character.skills, skill: character.ranks(skill) + 1}
    return replace(character, skills=skills, skill_points=character.skill_points - 1)


def weapons_to_learn(character: Character) -> tuple[Weapon, ...]:
    """The choice before a Thinker who is due another familiar weapon; otherwise none."""
    due = (
        character.class_name == "thinker" and len(character.familiar) <= (character.level - 1) // 3
    )
    return tuple(each for each in WEAPONS if due and each not in (*character.familiar, "fists"))


def learn_weapon(character: Character, weapon: Weapon) -> Character:
    if weapon not in weapons_to_learn(character):
        raise FrontierError(f"{character.name} cannot take up the {weapon} now.")
    return replace(character, familiar=(*character.familiar, weapon))
