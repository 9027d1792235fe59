"""A gunfight from the side: who stands where and behind what, and then how each is faring."""

from string import ascii_lowercase
from textwrap import wrap

from rich.cells import cell_len
from textual.geometry import Region, clamp

from frontier.packs import english
from frontier.play.fights.view import FightView, Figure, distance
from frontier.tui.drawings.canvas import Canvas, shortened
from frontier.tui.themes import mix
from frontier.tui.words import meter

MOST_CHAMBERS = 8  # more than these are shown as a number


def draw_fight(canvas: Canvas, view: FightView) -> None:
    count = len(view.figures)
    tokens = ["@", *(ascii_lowercase[index % 26] for index in range(count - 1))]
    order = wrap(view.order, max(1, canvas.width - 2))
    roomy = canvas.height >= 13 + 2 * count + len(order)
    field = 12 if roomy else 3
    each = clamp((canvas.height - field - 1) // count, 1, 3)
    y = max(0, (canvas.height - field - each * count - len(order)) // 2) * roomy
    _field(canvas, view, tokens, y + field - (5 if roomy else 2), roomy)
    y += field
    roster = zip(view.figures, tokens, strict=True)
    for figure, token in sorted(roster, key=lambda pair: not pair[0].fighting):
        _figure(canvas, figure, token, y, each > 1)
        y += each
    if y + len(order) > canvas.height:
        order = [shortened(view.order, canvas.width - 1)]
    for down, line in enumerate(order, y):
        canvas.put(1, down, line, canvas.inks.past)


def _ink(canvas: Canvas, figure: Figure) -> str:
    inks = canvas.inks
    if not figure.fighting:
        return inks.faint
    return {"you": inks.brass, "friend": inks.sage}.get(figure.side, inks.blood)


def _field(canvas: Canvas, view: FightView, tokens: list[str], floor: int, roomy: bool) -> None:
    """Figures stand on the line above `floor`, moved aside as little as keeps them apart."""
    inks, size = canvas.inks, 3 if roomy else 1
    left, right = size + 1, canvas.width - size - 2

    def column(yards: int) -> int:
        return left + (right - left) * yards // max(1, view.length)

    if roomy:
        for up in range(1, 8):
            glow = mix(inks.paper, inks.brass, 0.02 * (8 - up))
            canvas.put(0, floor - up, " " * canvas.width, inks.text, glow)
    canvas.put(0, floor, "▔" * canvas.width, inks.faint)
    taken, named = set[int](), [0, 0, 0]
    for cover in sorted(view.cover, key=lambda each: each.at):
        x = column(cover.at)
        taken.update(range(x - size // 2, x + size // 2 + 1))
        for up in range(1, 2 + roomy):
            canvas.put(x - size // 2, floor - up, "▓" * size, inks.faint)
        name = english.bare(cover.name)
        start = clamp(x - len(name) // 2, 1, canvas.width - len(name) - 1)
        free = [line for line, end in enumerate(named) if end < start]
        if roomy and free:
            named[free[0]] = canvas.put(start, floor + 1 + free[0], name, inks.faint)
    for figure, token in zip(view.figures, tokens, strict=True):
        back = 1 if (figure.side == "foe") == (figure.at >= view.figures[0].at) else -1
        wanted = column(figure.at)
        spots = [wanted + way * step for step in range(canvas.width) for way in (back, -back)]
        half = size // 2
        clear = (x for x in spots if not taken & {x - half, x, x + half})
        x = next((x for x in clear if half <= x < canvas.width - half), wanted)
        taken.update((x - half, x, x + half))
        _token(canvas, figure, token, x, floor, roomy)
    scale = f" {view.length} yards "
    y = floor - 7 if roomy else floor + 1
    canvas.put(left, y, f"├{scale:─^{max(0, right - left - 1)}}┤", inks.faint)


def _token(canvas: Canvas, figure: Figure, token: str, x: int, floor: int, roomy: bool) -> None:
    ink = _ink(canvas, figure)
    if not figure.fighting:
        canvas.put(x - roomy, floor - 1, f"_{token}_" if roomy else "×", ink)
    elif roomy:
        canvas.box(Region(x - 1, floor - 4, 3, 3), ink)
        canvas.put(x, floor - 3, token, ink, bold=True)
        canvas.put(x, floor - 2, "┬", ink)
        canvas.put(x - 1, floor - 1, "╱ ╲" if figure.pace else " ┴ ", ink)
        canvas.put(x, floor - 5, "▼" * figure.acting, canvas.inks.text)
    else:
        canvas.put(x, floor - 1, token, ink, bold=True)


def _figure(canvas: Canvas, figure: Figure, token: str, y: int, two_lines: bool) -> None:
    inks, ink, wide = canvas.inks, _ink(canvas, figure), canvas.width >= 64
    name = "You" if figure.side == "you" else english.cap(english.bare(figure.name))
    room, cells = (canvas.width - 48, 12) if wide else (canvas.width - 27, 4)
    canvas.put(0, y, "▸" * figure.acting, inks.text, bold=True)
    canvas.put(1, y, token, ink, bold=True)
    canvas.put(3, y, shortened(name, room), inks.text if figure.fighting else ink, bold=True)
    x = room + 4
    if not figure.fighting:
        canvas.put(x, y, figure.state, ink)
        return
    full, empty = meter(figure.vitality, 100, cells)
    x = canvas.put(canvas.put(x, y, full, ink), y, empty, inks.rule)
    x = canvas.put(x + 1, y, figure.health, inks.text)
    if figure.loaded is not None and figure.capacity:
        chambers = "●" * figure.loaded + "○" * (figure.capacity - figure.loaded)
        many = figure.capacity > MOST_CHAMBERS
        canvas.put(x + 1, y, f"●{figure.loaded}" if many else chambers, inks.brass)
    elif not two_lines:
        canvas.put(x + 1, y, f"{figure.yards}yd", inks.faint)
    slips = "▮" * figure.slips if wide or figure.slips < 4 else f"▮{figure.slips}"
    slips = f"to act {slips}" if wide and slips else slips
    canvas.put(canvas.width - cell_len(slips) - wide, y, slips, inks.water)
    if two_lines:
        parts = (
            distance(figure.yards) * bool(figure.yards),
            figure.state,
            f"behind {figure.cover}" if figure.cover else "in the open",
            figure.pace,
            figure.weapon,
        )
        about = ", ".join(filter(None, parts))
        canvas.put(3, y + 1, shortened(about, canvas.width - 3), inks.faint)
