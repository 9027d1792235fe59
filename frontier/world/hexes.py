"""Hex geometry. Ids are XXYY from 0101; hexes are flat-topped, even columns half a hex lower."""

import math
from functools import cache

from frontier.errors import FrontierError

MILES = 6
SMALLEST, LARGEST = 8, 99
COMPASS = ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")


def parse_size(text: str) -> tuple[int, int]:
    sides = text.lower().replace("×", "x").replace(" ", "").split("x")
    if len(sides) == 2 and all(side.isdecimal() and len(side) < 4 for side in sides):
        width, height = map(int, sides)
        if min(width, height) >= SMALLEST and max(width, height) <= LARGEST:
            return width, height
    raise FrontierError(f"The size must be from 8x8 to 99x99, such as 20x15, not {text!r}.")


def hex_id(column: int, row: int) -> str:
    return f"{column:02}{row:02}"


@cache
def position(hex: str) -> tuple[int, int]:
    return int(hex[:2]), int(hex[2:])


@cache
def neighbours(hex: str, width: int, height: int) -> tuple[str, ...]:
    """Clockwise from north, leaving out those off the map."""
    x, y = position(hex)
    up = y - x % 2
    around = ((x, y - 1), (x + 1, up), (x + 1, up + 1), (x, y + 1), (x - 1, up + 1), (x - 1, up))
    return tuple(hex_id(c, r) for c, r in around if 1 <= c <= width and 1 <= r <= height)


def distance(one: str, other: str) -> int:
    (x1, y1), (x2, y2) = _axial(one), _axial(other)
    across, slant = x2 - x1, y2 - y1
    return (abs(across) + abs(slant) + abs(across + slant)) // 2


@cache
def _axial(hex: str) -> tuple[int, int]:
    x, y = position(hex)
    return x, y - (x + 1) // 2


def centre(hex: str) -> tuple[float, float]:
    """On a page, in hex radii, with 0101 at the origin."""
    x, y = position(hex)
    return 1.5 * (x - 1), math.sqrt(3) * (y - 1 + (x % 2 == 0) / 2)


def bearing(origin: str, goal: str) -> str:
    (x1, y1), (x2, y2) = centre(origin), centre(goal)
    return COMPASS[round(math.atan2(x2 - x1, y1 - y2) / (math.pi / 4)) % 8]
