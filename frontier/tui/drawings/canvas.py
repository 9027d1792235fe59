"""A grid of coloured characters."""

from collections.abc import Sequence
from functools import cache
from itertools import groupby
from operator import itemgetter

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from rich.style import Style
from textual.geometry import Offset, Region
from textual.strip import Strip

from frontier.tui.themes import Inks

Pen = tuple[str, str, bool]  # ink, paper, bold
Cell = tuple[str, Pen]


class Canvas:
    """Whatever falls outside it is dropped."""

    def __init__(self, width: int, height: int, inks: Inks, ascii: bool = False) -> None:
        self.width, self.height, self.inks, self.ascii = width, height, inks, ascii
        blank: Cell = (" ", (inks.text, inks.paper, False))
        self.rows = [[blank] * width for _ in range(height)]
        self.strips: dict[int, Strip] = {}  # of rows that have been asked for
        self.targets: list[tuple[Region, str]] = []  # what a click there means

    def put(self, x: int, y: int, text: str, ink: str, paper: str = "", bold: bool = False) -> int:
        """Write over what is there, on its paper unless told another. Returns the next column."""
        if not 0 <= y < self.height:
            return x + cell_len(text)
        row = self.rows[y]
        for letter in text:
            size = cell_len(letter)
            if size and 0 <= x <= self.width - size:
                pen = (ink, paper or row[x][1][1], bold)
                row[x : x + size] = [(letter, pen), ("", pen)][:size]
            x += size
        return x

    def centre(self, y: int, text: str, ink: str, bold: bool = False) -> None:
        text = shortened(text, self.width)
        self.put((self.width - cell_len(text)) // 2, y, text, ink, bold=bold)

    def stamp(self, x: int, y: int, cells: Sequence[Cell]) -> None:
        first, last = max(0, -x), min(len(cells), self.width - x)
        if 0 <= y < self.height and first < last:
            self.rows[y][x + first : x + last] = cells[first:last]

    def box(self, area: Region, ink: str, paper: str = "", edges: str = "╭╮╰╯─│") -> None:
        x, y, width, height = area
        inside = width - 2
        self.put(x, y, edges[0] + edges[4] * inside + edges[1], ink, paper)
        for row in range(y + 1, y + height - 1):
            self.put(x, row, edges[5] + " " * inside + edges[5], ink, paper)
        self.put(x, y + height - 1, edges[2] + edges[4] * inside + edges[3], ink, paper)

    def target_at(self, point: Offset) -> str:
        return next((name for area, name in self.targets if area.contains_point(point)), "")

    def strip(self, y: int) -> Strip:
        """Only once the painting is done."""
        if y not in self.strips:
            runs = groupby(self.rows[y], itemgetter(1))
            self.strips[y] = Strip(
                [Segment("".join(map(itemgetter(0), run)), _style(pen)) for pen, run in runs],
                self.width,
            )
        return self.strips[y]


def shortened(text: str, width: int) -> str:
    return text if cell_len(text) <= width else set_cell_size(text, max(0, width - 1)) + "…"


@cache
def _style(pen: Pen) -> Style:
    return Style(color=pen[0], bgcolor=pen[1], bold=pen[2])
