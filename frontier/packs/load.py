"""The built-in content, and users' packs laid over it."""

from collections.abc import Iterable
from functools import cache
from importlib import resources
from pathlib import Path

import msgspec

from frontier.errors import FrontierError
from frontier.packs import files
from frontier.packs.schema import Pack, merge


def content_folder() -> Path:
    return Path(str(resources.files("frontier.content")))


def read_file(path: Path) -> Pack:
    try:
        return msgspec.convert(files.read(path), Pack)
    except msgspec.ValidationError as error:
        raise FrontierError(f"{path}: {error}") from error


@cache
def built_in() -> Pack:
    """Shared by every caller, so never changed. The tests check it; start-up does not."""
    paths = sorted(content_folder().rglob("*.toml"), key=Path.as_posix)
    return merge(map(read_file, paths))


def with_built_in(packs: Iterable[Pack] = ()) -> Pack:
    return merge([built_in(), *packs])


def load_packs(folders: Iterable[Path]) -> list[Pack]:
    """Users' packs, each of which may build on those before it. Any mistake refuses them."""
    packs: list[Pack] = []
    for folder in folders:
        from frontier.packs.checking import examine

        pack, mistakes = examine(folder, with_built_in(packs))
        if mistakes:
            more = f" `frontier check` lists {len(mistakes) - 1} more." * (len(mistakes) > 1)
            raise FrontierError(mistakes[0] + more)
        packs.append(pack)
    return packs
