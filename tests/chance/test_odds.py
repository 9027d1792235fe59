from itertools import product
from random import Random

import pytest

from frontier.chance.dice import Dice, DiceWanted, HandDice, TypedDice
from frontier.chance.odds import Pool, Throw, named
from frontier.chance.streams import stream
from frontier.errors import FrontierError

THROWS = [
    Throw(Pool("a", 2, 6, named(("range", -1))), ">=", 7),
    Throw(Pool("a", 3, 6, each=-2), ">", 5),
    Throw(Pool("a", 1, 100), "<=", 50, named(("range", -15))),
    Throw(Pool("a", 2, 10), "<", 8),
    Throw(Pool("a", 2, 6, tries=2), ">", 8),
    Throw(Pool("a", 2, 6, named(("charm", 1))), ">", (Pool("b", 2, 6, each=1),)),
    Throw(Pool("a", 2, 6), ">=", (Pool("b", 1, 6, named(("luck", 2))), Pool("c", 1, 6))),
]


@pytest.mark.parametrize("throw", THROWS)
def test_the_chance_is_the_share_of_all_possible_rolls_that_succeed(throw):
    pools = [throw.pool, *(() if isinstance(throw.target, int) else throw.target)]
    dice = [range(1, pool.sides + 1) for pool in pools for _ in range(pool.count * pool.tries)]
    unused = Random(0)
    results = [throw.roll(TypedDice(unused, faces)).success for faces in product(*dice)]
    assert throw.chance == pytest.approx(sum(results) / len(results))


@pytest.mark.parametrize("throw", THROWS)
def test_the_chance_is_the_long_run_frequency(throw):
    dice = Dice(Random(1))
    wins = sum(throw.roll(dice).success for _ in range(4000))
    assert wins / 4000 == pytest.approx(throw.chance, abs=0.025)


def test_a_roll_explains_its_dice_modifiers_and_target():
    throw = Throw(Pool("Shot", 1, 100, named(("luck", -2))), "<=", 50, named(("range", -15)))
    (roll,) = throw.roll(TypedDice(Random(0), [37])).rolls
    assert roll.explain() == (
        "Shot, 1d100 (37), luck -2 = 35, needing 35 or less (50, range -15): success"
    )


def test_a_player_rolls_their_own_pool_and_the_house_rolls_the_other():
    throw = Throw(Pool("Stealth", 2, 6), ">", (Pool("Perception", 3, 6),))
    with pytest.raises(DiceWanted) as wanted:
        throw.roll(HandDice(Random(0), []))
    assert (wanted.value.count, wanted.value.sides, wanted.value.label) == (2, 6, "Stealth")
    own, theirs = throw.roll(HandDice(Random(0), [6, 5])).rolls
    assert (own.faces, len(theirs.faces)) == ((6, 5), 3)


def test_an_impossible_face_is_refused():
    with pytest.raises(FrontierError, match="d6 cannot show 7"):
        Pool("a", 1, 6).roll(TypedDice(Random(0), [7]))


def test_streams_repeat_and_differ_by_path():
    assert stream("7", "turn", 1).random() == stream("7", "turn", 1).random()
    assert stream("7", "turn", 1).random() != stream("7", "turn", 2).random()
