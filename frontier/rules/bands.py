"""Tables whose rows each hold for every number up to a bound."""

from collections.abc import Mapping
from typing import TypeVar

T = TypeVar("T")


def band(table: Mapping[int, T], number: int) -> T:
    """The first row whose bound is at or over the number; past the end, the last row."""
    return table[next((bound for bound in table if number <= bound), max(table))]
