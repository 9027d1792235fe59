from random import Random

import pytest

from frontier.chance.dice import Dice, TypedDice
from frontier.chance.odds import named
from frontier.rules import healing, magic, oracle, skills, traits
from frontier.rules.abilities import Abilities
from frontier.rules.character import Character
from frontier.rules.ranges import bands_past_close


def typed(*faces):
    return TypedDice(Random(0), faces)


def test_a_tie_goes_to_the_defender():
    one = skills.pool("a", 1)
    assert not skills.opposed(one, one).roll(typed(4, 4)).success
    assert skills.resisted(one, one).roll(typed(4, 4)).success


@pytest.mark.parametrize(("ranks", "condition"), [(5, -6), (0, -4)])
def test_minus_six_a_die_always_fails(ranks, condition):
    throw = skills.check(skills.pool("a", ranks, condition, named(("charm", 4))), 1)
    assert throw.chance == 0
    assert not throw.roll(typed(6, 6, 6, 6, 6)).success


def test_charisma_adds_to_social_totals_only():
    charmer = Character("A", abilities=Abilities(charisma=15), skills={"deal": 1, "ride": 1})
    assert [charmer.pool(each).roll(typed(3)).total for each in ("deal", "ride")] == [5, 3]


def test_sage_lore():
    sage = Character("A", "thinker", major_field="law", minor_fields=("beasts",))
    chances = [
        [traits.lore(sage, field, depth).chance for depth in ("general", "specific", "exacting")]
        for field in ("law", "beasts", "weather")
    ]
    assert chances == [[0.7, 0.6, 0.35], [0.5, 0.35, 0.15], [0.35, 0.1, 0.01]]


def test_slick_talk():
    assert traits.slick_talk(1).chance == traits.slick_talk(1, listeners=5).chance == 0.8
    assert traits.slick_talk(1, listeners=2).chance == 0.64
    assert traits.slick_talk(1, wisdom=16, bitten=True).chance == 0.5


def test_a_thief_skill_stands_in_only_when_known_and_better():
    thief = Character("A", "no-account", level=12, thief_skills=("open-locks",))
    hard, easy = (skills.check(skills.pool("Larceny", 2), target) for target in (10, 2))
    assert traits.or_thievery(hard, thief, ["open-locks"]).chance == 0.67
    assert traits.or_thievery(easy, thief, ["open-locks"]) == easy
    assert traits.or_thievery(hard, thief, ["traps"]) == hard


def test_a_gambler_must_beat_everyone_and_a_manipulator_rolls_twice():
    faces = (2, 5, 4, 3)
    for name, wins in (("fighter", False), ("manipulator", True)):
        gambler = Character("A", name, skills={"gambling": 1})
        assert traits.gambling(gambler, [1, 1]).roll(typed(*faces)).success == wins


def test_medicine():
    doctor = skills.pool("Medicine", 3)
    assert [healing.treatment(doctor, damage).target for damage in (5, 6)] == [10, 15]
    assert [healing.is_wounded(damage, 15) for damage in (4, 5)] == [False, True]


def test_spells_lose_a_die_a_band_and_fire_scatters():
    assert [bands_past_close(yards) for yards in (14, 15, 39, 40, 249, 250)] == [0, 1, 1, 2, 3, 4]
    caster, ward = skills.pool("Channeling", 5), magic.ward(2, surprised=True)
    assert ward.each == -2
    assert magic.casting("fire", caster, 40, ward).pool.count == 3
    assert magic.casting("fire", caster, 250, ward) is None
    assert magic.casting("water", caster, 250, ward).pool.count == 1
    assert magic.casting("water", caster, 500, ward) is None
    assert magic.spell_damage("fire", 40).roll(typed(1, 5, 10)).total == 11
    assert magic.spell_damage("wind", 40).roll(typed(1, 5, 10)).total == 16


def test_a_ritual_ends_at_its_first_failed_hour():
    ritual = magic.Ritual(skills.pool("Nature Magic", 1), target=3, hours=3)
    assert ritual.chance == 0.125
    assert ritual.perform(typed(4, 5, 6)).success
    failed = ritual.perform(typed(4, 3, 6))
    assert (failed.success, failed.hours) == (False, 2)


def test_a_ritual_that_hurts_must_be_held_together():
    ritual = magic.Ritual(skills.pool("Nature Magic", 2), target=1, hours=1, strain=2)
    assert ritual.chance == pytest.approx(6 / 36)
    lost, kept = ritual.perform(typed(1, 1, 4, 5)), ritual.perform(typed(1, 1, 5, 5))
    assert (lost.success, lost.damage, kept.success, kept.damage) == (False, 2, True, 2)


@pytest.mark.parametrize("likelihood", oracle.LIKELIHOODS)
def test_the_oracle_keeps_to_its_odds(likelihood):
    dice = Dice(Random(2))
    answers = [oracle.ask(likelihood, dice) for _ in range(2000)]
    chance = oracle.question(likelihood).chance
    assert sum(each.yes for each in answers) / 2000 == pytest.approx(chance, abs=0.03)
    assert sum(each.twist for each in answers) / 2000 == pytest.approx(0.1, abs=0.03)
