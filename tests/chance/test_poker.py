from collections import Counter
from itertools import combinations, combinations_with_replacement, pairwise
from math import comb, prod
from random import Random

import pytest

from frontier.chance.cards import DECK, RANKS, SUITS
from frontier.chance.poker import rank


def five_card_patterns():
    """One hand of each pattern of ranks and suitedness, with the number of hands like it."""
    for ranks in combinations_with_replacement(RANKS, 5):
        ways = prod(comb(4, count) for count in Counter(ranks).values())
        if len(set(ranks)) == 5:
            yield [each + "S" for each in ranks], 4
            ways -= 4
        if ways:
            yield [each + SUITS[place % 4] for place, each in enumerate(ranks)], ways


def test_ranks_match_the_known_counts_of_five_card_hands():
    counts, distinct = Counter(), set()
    for hand, ways in five_card_patterns():
        counts[rank(hand).kind] += ways
        distinct.add(rank(hand))
    assert len(distinct) == 7462
    assert counts == {
        "high-card": 1_302_540,
        "pair": 1_098_240,
        "two-pair": 123_552,
        "three-of-a-kind": 54_912,
        "straight": 10_200,
        "flush": 5_108,
        "full-house": 3_744,
        "four-of-a-kind": 624,
        "straight-flush": 40,
    }


@pytest.mark.parametrize(("size", "hands"), [(6, 200), (7, 150), (9, 40), (12, 6)])
def test_a_large_hand_is_worth_its_best_five(size, hands):
    random = Random(size)
    crowded = [card for card in DECK if card[0] in "A23456"]
    for deck in (DECK, crowded):
        for _ in range(hands):
            hand = random.sample(deck, size)
            assert rank(hand) == max(map(rank, combinations(hand, 5)))


def test_hands_in_rising_order():
    hands = [
        "KS",
        "KS 2D",
        "KS QS JS TS",
        "AS",
        "2S 2D",
        "2S 2D 3C",
        "3S 3D 2C 2H",
        "3S 3D 2C 2H 4S",
        "2S 2D 2C",
        "AS 2D 3C 4H 5S",
        "2D 3C 4H 5S 6S",
        "TS JD QC KH AS",
        "2S 3S 4S 5S 7S",
        "2S 2D 2C AS AD",
        "3S 3D 3C 2S 2D",
        "2S 2D 2C 2H",
        "2S 2D 2C 2H 3S",
        "AS 2S 3S 4S 5S 6D",
        " ".join(DECK[:26]),
    ]
    for lower, higher in pairwise(hands):
        assert rank(lower.split()) < rank(higher.split())


def test_a_straight_does_not_turn_the_corner():
    assert rank(["QS", "KD", "AC", "2H", "3S"]).kind == "high-card"
