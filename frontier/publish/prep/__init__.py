"""A GM's book for a territory, or a players' handout, in any format."""

from collections.abc import Callable
from pathlib import Path

from frontier.errors import FrontierError
from frontier.packs.schema import Pack
from frontier.publish.files import write_file, write_vault
from frontier.publish.maps import drawn, typed
from frontier.publish.prep import data, pages
from frontier.publish.prep.edition import Edition
from frontier.publish.prep.material import Material
from frontier.publish.prep.pages import Entry
from frontier.world.model import Region

__all__ = ["FORMATS", "Edition", "Entry", "entries", "export_prep"]

FORMATS = ("markdown", "vault", "html", "svg", "textmapper", "json")

_WRITERS: dict[str, Callable[[Material], str]] = {
    "markdown": pages.markdown,
    "html": pages.html,
    "svg": lambda material: drawn.territory(material.region),
    "textmapper": lambda material: typed.text_mapper(material.region),
    "json": data.as_json,
}


def export_prep(
    region: Region,
    content: Pack,
    edition: Edition,
    format: str = "markdown",
    out: Path | None = None,
) -> str:
    """The text, also written to `out` if that is given. For a vault, a report of what was kept."""
    if format not in FORMATS:
        raise FrontierError(f"There is no format {format[:40]!r}. Use {', '.join(FORMATS)}.")
    material = Material(region, content, edition)
    if format == "vault":
        if out is None:
            raise FrontierError("A vault is a folder of notes: name one with --out.")
        return write_vault(out, pages.vault(material))
    text = _WRITERS[format](material)
    if out is not None:
        write_file(out, text)
    return text


def entries(region: Region, content: Pack, edition: Edition) -> list[Entry]:
    """Every chapter, mystery, site, person, hex and creature of the book, in its order."""
    return pages.entries(Material(region, content, edition))
