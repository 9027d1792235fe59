from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from frontier.chance.dice import Dice, TypedDice
from frontier.errors import FrontierError
from frontier.rules import creation, levels
from frontier.rules.abilities import Abilities, hardened, head_start, rating
from frontier.rules.character import Character, Profession
from frontier.rules.classes import CLASSES, SAVES, saving_throw
from frontier.rules.creation import Offer, Plan
from frontier.rules.skills import SKILLS

PLAIN = Offer(tuple(each for each in SKILLS if each not in ("firearms", "dodge")))
POOLS = Offer(health_die=True)
WRANGLER = Profession("wrangler", {"ride": 3, "wrangle": 2}, purses=1)
SCORES = replace(creation.roll_scores(Dice(Random(1))), abilities=Abilities(), minor_fields=1)


def test_the_ability_table():
    rows = [Abilities(*[score] * 6) for score in (3, 4, 5, 6, 7, 8, 14, 15, 16, 17, 18)]
    assert [row.aim for row in rows] == [-3, -2, -1, 0, 0, 0, 0, 0, 1, 2, 3]
    assert [row.defence for row in rows] == [4, 3, 2, 1, 0, 0, 0, -1, -2, -3, -4]
    assert [row.hardiness(True) for row in rows] == [-2, -1, -1, -1, 0, 0, 0, 1, 2, 3, 4]
    assert [row.hardiness(False) for row in rows][-3:] == [2, 2, 2]
    assert [row.will for row in rows] == [-3, -2, -1, -1, -1, 0, 0, 1, 2, 3, 4]
    assert [row.melee_hit for row in rows] == [-3, -2, -2, -1, -1, 0, 0, 0, 0, 1, 1]
    assert [row.melee_damage for row in rows] == [-1, -1, -1, 0, 0, 0, 0, 0, 1, 1, 2]


def test_the_percentile_tables():
    rolls = (2, 3, 10, 11, 25, 40, 41, 75, 80, 90, 95, 98, 99)
    assert [rating(roll) for roll in rolls] == list(range(8, 21))
    assert [head_start(roll) for roll in (25, 26, 70, 90, 91)] == [50, 41, 80, 95, 91]
    assert [hardened(50, fights) for fights in (0, 1, 2, 99)] == [50, 53, 55, 91]


@pytest.mark.parametrize(
    ("name", "armour"),
    [
        ("fighter", [8, 7, 6, 5, 4, 3, 3, 2, 2, 1]),
        ("thinker", [10, 9, 8, 7, 6, 6, 5, 5, 4, 4]),
        ("manipulator", [9, 8, 7, 6, 5, 5, 4, 4, 3, 3]),
        ("no-account", [9, 8, 7, 6, 5, 5, 4, 4, 3, 3]),
    ],
)
def test_armour_class_by_level(name, armour):
    assert [Character("A", name, level=level).armour_class for level in range(1, 11)] == armour


@pytest.mark.parametrize(
    ("name", "level", "saves"),
    [
        ("fighter", 0, [16, 19, 20]),
        ("fighter", 3, [13, 16, 16]),
        ("fighter", 20, [5, 8, 5]),
        ("thinker", 6, [13, 10, 13]),
        ("manipulator", 3, [10, 15, 16]),
        ("no-account", 9, [11, 11, 14]),
    ],
)
def test_saves(name, level, saves):
    assert [saving_throw(kind, level, name).target for kind in SAVES] == saves


@pytest.mark.parametrize("row", CLASSES.values())
def test_each_level_comes_at_its_threshold_and_they_stop_at_14(row):
    for level in range(2, 15):
        assert row.level_at(row.xp_for(level)) == level
        assert row.level_at(row.xp_for(level) - 1) == level - 1
    assert row.level_at(10**9) == 14


def test_levels_bring_hit_dice_then_flat_hit_points_and_skill_points():
    fighter = Character("A", abilities=Abilities(constitution=17))
    dice = TypedDice(Random(0), [4] * 20)
    after = levels.gain_xp(fighter, 500_000, Offer(class_hit_dice=True), dice).character
    assert (fighter.class_hit_points, fighter.grit, fighter.calls_shots) == (13, 3, False)
    assert (after.level, after.skill_points, after.calls_shots) == (10, 18, True)
    assert after.class_hit_points == 13 + 8 * 7 + 3


def test_the_health_die_comes_again_every_fifth_level():
    buck = creation.build(Plan("Buck", "fighter", replace(WRANGLER, health_die=10)), SCORES, POOLS)
    assert buck.profession_hit_points == 10 + 11
    advance = levels.gain_xp(buck, 18_000, POOLS, TypedDice(Random(0), [7]))
    assert (advance.levels, advance.character.profession_hit_points) == (4, 28)


def test_training_spends_a_point():
    trained = levels.train(Character("A", skill_points=1), "ride", PLAIN)
    assert trained.ranks("ride") == 1
    with pytest.raises(FrontierError, match="no skill points"):
        levels.train(trained, "ride", PLAIN)


def test_class_and_weapon():
    def bonus(character, weapon):
        return sum(each.value for each in character.weapon_modifiers(weapon))

    thinker = Character("A", "thinker", familiar=("pistol",))
    assert [bonus(thinker, each) for each in ("pistol", "rifle", "fists")] == [0, -3, 0]
    assert [bonus(Character("A", "manipulator"), each) for each in ("derringer", "rifle")] == [
        0,
        -3,
    ]
    assert [bonus(Character("A", talent="rifle"), each) for each in ("pistol", "rifle")] == [0, 1]
    assert not levels.weapons_to_learn(replace(thinker, level=3))
    learned = levels.learn_weapon(replace(thinker, level=4), "rifle")
    assert (bonus(learned, "rifle"), levels.weapons_to_learn(learned)) == (0, ())


def test_spare_points_are_dollars_where_there_is_no_health_die():
    assert creation.starting_cents(WRANGLER, PLAIN) == 1000 + 500 + 1100
    assert creation.starting_cents(replace(WRANGLER, health_die=6), POOLS) == 1500


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"name": " "}, "name"),
        ({"name": "a" * 61}, "at most 60"),
        ({"name": "two\nlines"}, "one line"),
        ({"class_name": "manipulator"}, "Wisdom 10"),
        ({"class_name": "thinker", "fields": ("law", "law")}, "2 different fields"),
        ({"ranks": {"ride": 4}}, "Ride starts at 0 to 6 ranks, not 7"),
        ({"ranks": {"firearms": 1}}, "no use for Firearms"),
        ({"ranks": {"deal": 5, "brawl": 5, "stealth": 5}}, "15 of 14"),
        ({"profession": replace(WRANGLER, purses=4)}, "30 of 26"),
        ({"profession": replace(WRANGLER, health_die=8)}, "no health die"),
    ],
)
def test_a_bad_plan_is_refused(changes, cause):
    plan = replace(Plan("Buck", "fighter", WRANGLER), **changes)
    with pytest.raises(FrontierError, match=cause):
        creation.build(plan, replace(SCORES, abilities=Abilities(wisdom=9)), PLAIN)


@pytest.mark.parametrize("offer", [PLAIN, POOLS])
def test_every_rolled_character_is_legal_and_survives_json(offer):
    lavish = Profession("marshal", {"firearms": 4, "ride": 5, "deal": 6}, 12, 1)
    classes = set()
    for seed in range(60):
        scores = creation.roll_scores(Dice(Random(seed)))
        plan = Plan("Ada", Random(seed).choice(scores.classes), creation.adapted(lavish, offer))
        plan = creation.filled_in(plan, scores, offer, Random(seed))
        character = creation.build(plan, scores, offer)
        classes.add(character.class_name)
        assert character.skill_points == 0
        assert msgspec.json.decode(msgspec.json.encode(character), type=Character) == character
    assert classes == set(CLASSES)
