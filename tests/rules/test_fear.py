from random import Random

import msgspec
import pytest

from frontier.chance.dice import TypedDice
from frontier.chance.odds import named
from frontier.rules import fear
from frontier.rules.nerve import Affliction, Nerve

STEADY = Nerve.fresh(80)  # Courage 16


def frighten(*faces, nerve=STEADY):
    return fear.fright(nerve, 14, "ghost", TypedDice(Random(0), faces))


@pytest.mark.parametrize(
    ("rolls", "effect", "courage", "accuracy", "speed"),
    [
        ((1, 20), "frightened", 13, -5, -2),
        ((21, 40), "shocked", 13, -10, -5),
        ((41, 80), "disturbed", 9, -15, -8),
        ((81, 100), "terrified", 1, -15, -8),
    ],
)
def test_the_table_of_frights(rolls, effect, courage, accuracy, speed):
    for roll in rolls:
        result = frighten(roll, 30)
        nerve = result.nerve
        assert result.effect == effect
        assert (nerve.courage, nerve.accuracy, nerve.speed) == (courage, accuracy, speed)
        assert nerve.after_scene().accuracy_modifiers == ()


@pytest.mark.parametrize(
    ("rolls", "minor", "major"),
    [
        ((1, 20), "frantic-shooting", "freeze"),
        ((21, 40), "jumping-at-shadows", "mania"),
        ((41, 80), "traumatic", "fits"),
        ((81, 100), "flee", "heart-attack"),
    ],
)
def test_the_tables_of_derangements(rolls, minor, major):
    for roll in rolls:
        assert (frighten(30, roll).derangement, frighten(50, roll).derangement) == (minor, major)


def test_trauma_concerns_one_kind_of_horror_until_cured():
    nerve = frighten(30, 50).nerve
    assert (nerve.bravery, nerve.maximum) == (70, 15)
    assert fear.fear_check(nerve, about="ghost").pool.modifiers == named(("trauma", 2))
    assert fear.fear_check(nerve, about="wolf").pool.modifiers == ()
    assert msgspec.json.decode(msgspec.json.encode(nerve), type=Nerve) == nerve
    assert nerve.cure(*nerve.curable).maximum == 16


def test_freezing_leaves_a_slow_unsteady_hand_until_cured():
    result = frighten(50, 10, 3, 4)
    nerve = result.nerve.after_night_in_town()
    assert result.helpless_rounds == 7
    assert [each.value for each in nerve.accuracy_modifiers + nerve.speed_modifiers] == [-5, -5]
    assert nerve.cure(Affliction("freeze")).speed_modifiers == ()


def test_fits_come_back_at_every_fright_and_have_no_cure():
    first = frighten(50, 50, 4, 5)
    assert (first.helpless_rounds, first.nerve.white_hair, first.nerve.curable) == (5, True, ())
    assert frighten(1, 2, 2, nerve=first.nerve).helpless_rounds == 2


def test_jumping_at_shadows_lasts_until_a_night_in_town():
    nerve = frighten(30, 30).nerve
    assert nerve.after_scene().has("jumping-at-shadows")
    assert nerve.after_night_in_town() == STEADY


def test_a_runner_rallies_under_courage():
    result = frighten(30, 90, 5)
    assert result.running_rounds == 3
    assert (fear.rally(result.nerve).chance, fear.hold_fire(result.nerve).chance) == (0.64, 0.72)


def test_a_heart_attack_kills_over_strength_and_marks_a_survivor():
    assert frighten(50, 90, 5, 5, 5).dead
    lived = frighten(50, 90, 5, 5, 4, 3)
    assert (lived.dead, lived.damage, lived.days_out) == (False, 7, 3)
    assert (lived.nerve.recover(99).courage, lived.nerve.white_hair) == (9, True)


def test_breaking_brings_a_major_derangement_only_if_the_fright_gave_none():
    frail = STEADY.lose(14)
    for faces, derangement in (((10,), "mania"), ((50, 10), None)):
        broken = frighten(*faces, nerve=frail).nerve
        assert broken.broken
        woken = fear.come_round(broken, 14, "ghost", TypedDice(Random(0), [30]))
        assert (woken.nerve.courage, woken.derangement) == (1, derangement)


def test_aids_add_to_courage_against_a_horror():
    faith = named(("faith", fear.FAITH))
    assert fear.shunning(14, 10, faith).chance == fear.shunning(16, 10).chance == 0.1
    assert [fear.shortfall(courage, 17, faith) for courage in (12, 15, 20)] == [3, 0, 0]
