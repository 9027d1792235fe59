"""Maps as SVG: the territory in hexes, and the plan of a site."""

import math
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple, get_args
from zlib import crc32

from markupsafe import Markup

from frontier.chance.streams import stream
from frontier.packs.english import cap
from frontier.packs.vocabulary import SiteKind, Terrain
from frontier.publish.jinja import render
from frontier.publish.maps.lettering import EM, Box, Point, Sheet
from frontier.world import hexes
from frontier.world.model import Region, Site

RADIUS = 38
HALF = RADIUS * math.sqrt(3) / 2  # from a hex's centre to its top
MARGIN, HEADER = 30, 84
NUMBER_AT = -25  # above a hex's centre. That leaves two clear bands in each row for names:
BELOW, BESIDE, ABOVE = 24.5, -8.5, -41.5
SIGN_AT = 27  # right of the centre
LEGEND_ROW = 36
INKS = ("#a3231b", "#5b3a8e", "#146b6b", "#b05c00", "#2f5fa8", "#8a2a68")  # one for each mystery
ROOM_WIDTH, ROOM_HEIGHT, ROOM_GAP = 124, 48, 24


class Cell(NamedTuple):
    id: str
    x: int
    y: float
    terrain: str
    symbol: str
    flipped: bool


class Key(NamedTuple):
    x: float
    y: float
    sort: str  # terrain, symbol, line or sign
    value: str
    name: str


def territory(region: Region, links: Mapping[str, str] | None = None) -> str:
    """With `links`, each hex points to that anchor in the page that holds the map."""
    width = round(2 * MARGIN + RADIUS * (1.5 * region.width + 0.5))
    foot = round(HEADER + HALF * (2 * region.height + 1))
    inks = {mystery.id: INKS[n % len(INKS)] for n, mystery in enumerate(region.mysteries)}
    cells = [_cell(region, id) for id in sorted(region.hexes)]
    sheet = Sheet(Box(14, HEADER - 14, width - 14, foot + 10))
    _letter(region, cells, sheet)
    legend = _legend(region, inks, width, foot + LEGEND_ROW)
    return render(
        "prep/map.svg.j2",
        region=region,
        seed="".join(filter(str.isprintable, region.seed)),
        width=width,
        height=round(legend[-1].y + LEGEND_ROW + 6),
        title_size=min(30, round((width - 150) / (len(region.name) * 0.95 + 1))),
        cells=cells,
        at={cell.id: cell for cell in cells},
        rivers=[_river(region, river.course) for river in region.rivers],
        trails=[_curve(_wandering(run, "trail", 4)) for run in _runs(region)],
        inks=inks,
        lettering=sheet.lettering,
        legend=legend,
        hidden=not all(site.known for site in region.sites.values()),
        links=links,
        number_at=NUMBER_AT,
        sign_at=SIGN_AT,
    )


def _centre(hex: str) -> Point:
    x, y = hexes.centre(hex)
    return MARGIN + RADIUS * (x + 1), round(HEADER + HALF + RADIUS * y, 1)


def _cell(region: Region, id: str) -> Cell:
    (x, y), terrain, chance = _centre(id), region.hexes[id].terrain, crc32(id.encode())
    symbol = "" if id in region.site_at else f"{terrain}-{chance // 7 % 2}"
    return Cell(id, round(x), y, terrain, symbol, bool(chance // 31 % 2))


def _letter(region: Region, cells: list[Cell], sheet: Sheet) -> None:
    """Places first, since they must be named; then rivers and country, where there is room."""
    for cell in cells:
        sheet.take(Box.around((cell.x, cell.y + NUMBER_AT), 22, 8))
        if cell.id in region.site_at:
            sheet.take(Box.around((cell.x, cell.y - 3), 36, 28))
    for site in sorted(region.sites.values(), key=lambda site: site.kind != "town"):
        style = "town" if site.kind == "town" else "place" if site.known else "hidden"
        for size in (13, 11, 9, 7, 5) if style == "town" else (11, 9, 7, 5):
            if sheet.write(cap(site.name), style, size, _round_about(site, size)):
                break
    for sign in region.signs:
        x, y = _centre(sign.hex)
        sheet.take(Box.around((x + SIGN_AT, y), 10, 12))
    for river in region.rivers:
        middle = sorted(enumerate(river.course), key=lambda n: abs(2 * n[0] - len(river.course)))
        sheet.write(cap(river.name), "river", 11, _bands(region, [hex for _, hex in middle]), 0.5)
    for feature in region.features:
        points = [_centre(hex) for hex in feature.hexes]
        x, y = (sum(axis) / len(points) for axis in zip(*points, strict=True))
        inward = sorted(feature.hexes, key=lambda hex: round(math.dist(_centre(hex), (x, y))))
        sheet.write(feature.name.upper(), "land", 11, _bands(region, inward[:12]), 3)


def _round_about(site: Site, size: float) -> list[Point]:
    x, y = _centre(site.hex)
    aside = 22 + len(site.name) * size * EM / 2
    nudges = [(0, BELOW), (-16, BELOW), (16, BELOW), (aside, BESIDE), (-aside, BESIDE), (0, ABOVE)]
    return [(x + across, y + down) for across, down in nudges]


def _bands(region: Region, places: Sequence[str]) -> list[Point]:
    spots = [_centre(hex) for hex in places if hex not in region.site_at]
    return [(x, y + BELOW) for x, y in spots]


def _wandering(route: Sequence[str], name: str, stray: int, side: Point = (0, 0)) -> list[Point]:
    """Points along a route. Each hex has one of its own, so that lines which meet there join."""
    points: list[Point] = []
    for hex in route:
        (x, y), random = _centre(hex), stream(hex, name)
        across, down, aside, along = (random.randint(-stray, stray) for _ in range(4))
        here = x + side[0] + across, y + side[1] + down
        if points:
            points.append(
                ((points[-1][0] + here[0]) / 2 + aside, (points[-1][1] + here[1]) / 2 + along)
            )
        points.append(here)
    return points


def _river(region: Region, course: list[str]) -> list[tuple[str, float]]:
    """Reaches that widen downstream. Rivers keep to one side of a hex, and trails to its centre."""
    points = _wandering(course, "river", 12, (-9, 7))
    column, row = hexes.position(course[-1])
    across = (column == region.width) - (column == 1)
    down = 0 if across else (row == region.height) - (row == 1)
    if (across or down) and region.river_at[course[-1]].course is course:
        x, y = _centre(course[-1])
        points.append((x + across * RADIUS, y + down * HALF))
    reaches = list(_bends(points))
    return [(reach, round(min(6, 1.6 + 0.17 * n), 2)) for n, reach in enumerate(reaches)]


def _bends(points: Sequence[Point]) -> Iterator[str]:
    """A smooth line from the first point to the last, as a curve round each of those between."""
    middles = [((x1 + x2) / 2, (y1 + y2) / 2) for (x1, y1), (x2, y2) in pairwise(points)]
    for (x1, y1), (x, y), (x2, y2) in zip(
        [points[0], *middles], points, [*middles, points[-1]], strict=True
    ):
        yield f"M{x1:.0f} {y1:.0f}Q{x:.0f} {y:.0f} {x2:.0f} {y2:.0f}"


def _curve(points: Sequence[Point]) -> str:
    first, *rest = _bends(points)
    return first + "".join(bend[bend.index("Q") :] for bend in rest)


def _runs(region: Region) -> Iterator[list[str]]:
    """The trails, in unbroken runs between places and forks."""
    links = region.trail_links
    stops = {hex for hex, others in links.items() if len(others) != 2 or hex in region.site_at}
    ridden: set[tuple[str, str]] = set()
    for start in sorted(links, key=lambda hex: hex not in stops):
        for step in links[start]:
            run = [start]
            while (run[-1], step) not in ridden:
                ridden |= {(run[-1], step), (step, run[-1])}
                run.append(step)
                if step not in stops:
                    step = next(hex for hex in links[step] if hex != run[-2])
                else:
                    break
            if len(run) > 1:
                yield run


def _legend(region: Region, inks: dict[str, str], width: int, top: float) -> list[Key]:
    terrains = {hex.terrain for hex in region.hexes.values()}
    rows = [
        [("terrain", name, name) for name in get_args(Terrain) if name in terrains],
        [("symbol", kind, kind) for kind in get_args(SiteKind) if kind in region.sites_of]
        + [("symbol", "spring", "spring"), ("line", "river", "river"), ("line", "trail", "trail")],
        [("sign", inks[m.id], f"{m.name}: lair and signs") for m in region.mysteries],
    ]
    keys, y = [], top - LEGEND_ROW
    for row in rows:
        x = math.inf
        for sort, value, name in row:
            length = 52 + len(name) * 12 * 0.52
            if x + length > width:
                x, y = MARGIN + 18, y + LEGEND_ROW
            keys.append(
                Key(
                    round(x),
                    y,
                    sort,
                    value,
                    name if sort == "sign" else cap(name.replace("-", " ")),
                )
            )
            x += length
    return keys


def plan(site: Site) -> Markup:
    left, top = min(room.x for room in site.rooms), min(room.y for room in site.rooms)
    corners = {
        room.id: (
            4 + (room.x - left) * (ROOM_WIDTH + ROOM_GAP),
            4 + (room.y - top) * (ROOM_HEIGHT + ROOM_GAP),
        )
        for room in site.rooms
    }
    width, height = (max(axis) + 4 for axis in zip(*corners.values(), strict=True))
    names = {
        room.id: textwrap.wrap(room.name, 16, max_lines=3, placeholder="…") for room in site.rooms
    }
    size = {
        "width": width + ROOM_WIDTH,
        "height": height + ROOM_HEIGHT,
        "w": ROOM_WIDTH,
        "h": ROOM_HEIGHT,
    }
    return Markup(render("prep/plan.svg.j2", site=site, corners=corners, names=names, **size))
