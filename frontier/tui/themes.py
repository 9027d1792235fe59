"""The colours. Stylesheets and text use them as $variables, and drawings as inks."""

from functools import cache
from typing import NamedTuple

from textual.color import Color
from textual.theme import Theme


class Inks(NamedTuple):
    dark: bool
    paper: str
    panel: str
    rule: str  # borders
    faint: str
    past: str  # text that has been read
    text: str
    brass: str
    blood: str
    sage: str
    water: str
    uncanny: str
    wash: float  # how strongly terrain tints the paper


INKS = {
    "dusk": Inks(
        *(True, "#17130f", "#272019", "#54463a", "#94846f", "#b3a590", "#f3e9d6"),
        *("#e9ab4b", "#ee6f57", "#a3bd78", "#6fb5d6", "#c79be0", 0.33),
    ),
    "noon": Inks(
        *(False, "#f7efdd", "#e9dcc0", "#bba785", "#7b6a52", "#5d4f3d", "#241a10"),
        *("#96500a", "#b02a18", "#42691c", "#17628c", "#763a9c", 0.42),
    ),
    "stark": Inks(
        *(True, "#000000", "#1c1c1c", "#c0c0c0", "#cccccc", "#e4e4e4", "#ffffff"),
        *("#ffe100", "#ff8070", "#70ff70", "#60dcff", "#ff9cff", 0.14),
    ),
}


@cache
def mix(one: str, other: str, share: float = 0.5) -> str:
    return Color.parse(one).blend(Color.parse(other), share).hex


def theme(name: str) -> Theme:
    inks = INKS[name]
    lit = mix(inks.paper, inks.brass, 0.22)
    variables = {ink: value for ink, value in inks._asdict().items() if isinstance(value, str)}
    variables |= {
        "lit": lit,
        "text-muted": inks.faint,
        "border": inks.brass,
        "border-blurred": inks.rule,
        "block-cursor-background": lit,
        "block-cursor-foreground": inks.text,
        "block-cursor-text-style": "none",
        "block-cursor-blurred-background": inks.panel,
        "input-selection-background": mix(inks.paper, inks.brass, 0.45),
        "scrollbar": inks.rule,
        "scrollbar-background": inks.paper,
    }
    return Theme(
        name,
        primary=inks.brass,
        secondary=inks.water,
        accent=inks.brass,
        warning=inks.brass,
        error=inks.blood,
        success=inks.sage,
        foreground=inks.text,
        background=inks.paper,
        surface=inks.paper,
        panel=inks.panel,
        dark=inks.dark,
        variables=variables,
    )
