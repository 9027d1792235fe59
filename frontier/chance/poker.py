"""The best five-card poker hand in any number of cards."""

from collections import Counter
from collections.abc import Collection
from typing import Literal, NamedTuple, get_args

from frontier.chance.cards import SUITS, Card, value

Kind = Literal[
    "high-card",
    "pair",
    "two-pair",
    "three-of-a-kind",
    "straight",
    "flush",
    "full-house",
    "four-of-a-kind",
    "straight-flush",
]
KINDS: tuple[Kind, ...] = get_args(Kind)

# The hands made of matching cards, best first, with the size of each matching group.
_MATCHES: dict[Kind, tuple[int, ...]] = {
    "four-of-a-kind": (4,),
    "full-house": (3, 2),
    "three-of-a-kind": (3,),
    "two-pair": (2, 2),
    "pair": (2,),
}


class Rank(NamedTuple):
    """Ranks compare as their hands do. A shorter `values` is a missing card, and so is lower."""

    strength: int
    values: tuple[int, ...]  # in the order that breaks ties

    @property
    def kind(self) -> Kind:
        return KINDS[self.strength]


def rank(hand: Collection[Card]) -> Rank:
    counts = Counter(sorted(map(value, hand), reverse=True))
    made = [_matched(counts)]
    if top := _straight(counts):
        made.append(_rank("straight", [top]))
    for suit in SUITS:
        suited = sorted((value(card) for card in hand if card[1] == suit), reverse=True)
        if len(suited) >= 5:
            top = _straight(suited)
            made.append(_rank("straight-flush", [top]) if top else _rank("flush", suited[:5]))
    return max(made)


def _rank(kind: Kind, values: list[int]) -> Rank:
    return Rank(KINDS.index(kind), tuple(values))


def _matched(counts: Counter[int]) -> Rank:
    """The best hand that needs neither a run nor a suit. `counts` runs from high to low."""
    most = max(counts.values())
    for kind, sizes in _MATCHES.items():
        if sizes[0] > most:
            continue
        groups: list[int] = []
        for size in sizes:
            groups += [v for v, count in counts.items() if count >= size and v not in groups][:1]
        if len(groups) == len(sizes):
            kickers = [each for each in counts if each not in groups]
            return _rank(kind, groups + kickers[: 5 - sum(sizes)])
    return _rank("high-card", list(counts)[:5])


def _straight(values: Collection[int]) -> int:
    """The top of the highest run of five, or 0. An ace is high or low."""
    held = sum(1 << each for each in values) | (14 in values) << 1
    tops = held & held << 1 & held << 2 & held << 3 & held << 4
    return max(0, tops.bit_length() - 1)
