"""Read packs from disk and lay them over the built-in content."""

from collections.abc import Iterable
from functools import cache
from importlib.resources import files
from pathlib import Path

import msgspec
import tomli

from frontier.errors import FrontierError
from frontier.packs.schema import Pack


def read_file(path: Path) -> Pack:
    try:
        return msgspec.convert(tomli.loads(path.read_text(encoding="utf-8-sig")), Pack)
    except (tomli.TOMLDecodeError, msgspec.ValidationError) as error:
        raise FrontierError(f"{path}: {error}") from error


def read_pack(folder: Path) -> Pack:
    return merge(read_file(path) for path in sorted(folder.rglob("*.toml")))


def merge(packs: Iterable[Pack]) -> Pack:
    merged = Pack()
    for pack in packs:
        merged.add(pack)
    return merged


@cache
def built_in() -> Pack:
    return read_pack(Path(str(files("frontier.content"))))


def load_pack(folder: Path) -> Pack:
    """A user's pack, refused if it has a mistake."""
    return read_pack(folder)


def with_built_in(packs: Iterable[Pack] = ()) -> Pack:
    return merge([built_in(), *packs])
