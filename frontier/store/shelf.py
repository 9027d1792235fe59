"""The saves folder: finding, listing, renaming, copying and deleting campaigns."""

import os
import re
import shutil
import sqlite3
from contextlib import closing
from itertools import count
from pathlib import Path

from msgspec import Struct

from frontier.errors import FrontierError
from frontier.store import backups, database

SUFFIX = ".frontier"
LONGEST_NAME = 60
_FORBIDDEN = re.compile(r'[<>:"/\\|?*\x00-\x1f]')
_RESERVED = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?|\.*", re.I)


class Label(Struct):
    """Enough to list a campaign by, without loading it."""

    character: str = ""
    territory: str = ""
    day: int = 0
    turn: int = 0
    standing: str = ""
    rules: str = ""


class Summary(Label, kw_only=True):
    path: Path
    name: str
    modified: float
    problem: str = ""  # why it cannot be opened


def saves_folder() -> Path:
    if chosen := os.environ.get("FRONTIER_SAVES"):
        return Path(chosen).expanduser()
    from platformdirs import user_data_path

    return user_data_path("frontier", appauthor=False)


def resolve(name: str) -> Path:
    """A path ending in .frontier is itself; anything else is a name in the saves folder."""
    if name.endswith(SUFFIX):
        return Path(name).expanduser()
    return saves_folder() / _file_name(name)


def _file_name(name: str) -> str:
    name = name.strip()
    if _FORBIDDEN.search(name) or _RESERVED.fullmatch(name) or len(name) > LONGEST_NAME:
        raise FrontierError(
            f"{name!r} cannot name a campaign. Use up to {LONGEST_NAME} characters, none of"
            f' <>:"/\\|?*, or a path ending in {SUFFIX}.'
        )
    return name + SUFFIX


def free_path(name: str) -> Path:
    """An unused path in the saves folder, named as nearly as any system allows."""
    stem = " ".join(_FORBIDDEN.sub(" ", name).split())[: LONGEST_NAME - 4].strip(". ")
    stem = "Campaign" if _RESERVED.fullmatch(stem) else stem
    paths = (saves_folder() / f"{stem}{f' {n}' * (n > 1)}{SUFFIX}" for n in count(1))
    return next(path for path in paths if not path.exists())


def summaries() -> list[Summary]:
    """The latest played first."""
    found = [_summary(path) for path in saves_folder().glob(f"*{SUFFIX}") if path.is_file()]
    return sorted(found, key=lambda summary: -summary.modified)


def _summary(path: Path) -> Summary:
    summary = Summary(path=path, name=path.stem, modified=path.stat().st_mtime)
    try:
        with database.explained(path), closing(database.connect(path)) as db:
            label = database.part(db, "label", Label)
        for field in Label.__struct_fields__:
            setattr(summary, field, getattr(label, field))
    except FrontierError as error:
        summary.problem = str(error)
    return summary


def _vacant(beside: Path, name: str) -> Path:
    path = beside.with_name(_file_name(name))
    if path.exists():
        raise FrontierError(f"There is already a campaign called {path.stem}.")
    return path


def rename(path: Path, name: str) -> Path:
    target = _vacant(path, name)
    with database.explained(path):
        # Connecting first settles any turn that a crash left half written.
        with closing(backups.lock(path)), closing(database.connect(path)):
            pass
        path.rename(target)
        if not backups.folder(target).exists():
            backups.folder(path).rename(backups.folder(target))
    return target


def copy(path: Path, name: str) -> Path:
    target = _vacant(path, name)
    with database.explained(path), closing(database.connect(path)) as db:
        try:
            with closing(sqlite3.connect(target)) as twin:
                db.backup(twin)
        except BaseException:
            target.unlink(missing_ok=True)
            raise
    return target


def delete(path: Path) -> None:
    """The campaign and its backups."""
    with database.explained(path):
        with closing(backups.lock(path)):
            path.unlink()
            path.with_name(f"{path.name}-journal").unlink(missing_ok=True)
        shutil.rmtree(backups.folder(path))
