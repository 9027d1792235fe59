"""Playing cards, each written as a rank and a suit: AS, TD, 2C."""

from collections.abc import Iterable
from random import Random

from frontier.errors import FrontierError

Card = str
Hand = tuple[Card, ...]

RANKS = "23456789TJQKA"
SUITS = "SHDC"
DECK: Hand = tuple(rank + suit for suit in SUITS for rank in RANKS)

_RANK_NAMES = (*"23456789", "10", "jack", "queen", "king", "ace")
_SUIT_NAMES = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}


def value(card: Card) -> int:
    """From 2 for a deuce to 14 for an ace."""
    return RANKS.index(card[0]) + 2


def deal(random: Random, count: int) -> Hand:
    return tuple(random.sample(DECK, count))


def read_hands(texts: Iterable[str]) -> list[Hand]:
    """Hands as a person writes them, all from one deck."""
    hands = [tuple(map(_read_card, text.replace(",", " ").split())) for text in texts]
    held: set[Card] = set()
    for hand in hands:
        for card in hand:
            if card in held:
                raise FrontierError(f"The card {card} is held twice.")
            held.add(card)
    return hands


def _read_card(word: str) -> Card:
    card = word.upper().replace("10", "T")
    if card not in DECK:
        raise FrontierError(f"'{word[:20]}' is not a card. Write a rank and a suit: AS, TD, 2C.")
    return card


def spoken(card: Card) -> str:
    return f"{_RANK_NAMES[RANKS.index(card[0])]} of {_SUIT_NAMES[card[1]]}"
