"""The range bands of `pools`, which spells use under every rulebook."""

from bisect import bisect_right
from typing import Literal

Band = Literal["close", "standard", "distanced", "long", "far", "extreme", "continental"]

# Each band holds for distances under so many yards.
REACH: dict[Band, int] = {
    "close": 15,
    "standard": 40,
    "distanced": 80,
    "long": 250,
    "far": 500,
    "extreme": 1000,
    "continental": 2000,
}


def bands_past_close(yards: int) -> int:
    return bisect_right(tuple(REACH.values()), yards)
