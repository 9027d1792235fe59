"""The folder beside each campaign, which holds its backups and its lock."""

import shutil
import sqlite3
from pathlib import Path

from frontier.errors import FrontierError

KEPT = 10


def folder(path: Path) -> Path:
    real = path.resolve()
    return real.with_name(f"{real.name}.backups")


def kept(path: Path) -> list[Path]:
    """Oldest first."""
    return sorted(folder(path).glob("opening-[0-9][0-9][0-9][0-9][0-9].frontier"))


def advice(path: Path) -> str:
    backups = kept(path)
    if not backups:
        return "It has no backup."
    return f"To go back to its last opening, copy {backups[-1]} over it."


def back_up(path: Path) -> None:
    """Only while the campaign is locked, so that nothing writes to it meanwhile."""
    earlier = kept(path)
    number = int(earlier[-1].stem[-5:]) + 1 if earlier else 1
    partial = folder(path) / "partial"
    try:
        shutil.copyfile(path, partial)
        partial.replace(folder(path) / f"opening-{number:05}.frontier")
    finally:
        partial.unlink(missing_ok=True)
    for old in earlier[: 1 - KEPT]:
        old.unlink()


def lock(path: Path) -> sqlite3.Connection:
    """Held until it is closed. SQLite's locks work everywhere, and die with their process."""
    folder(path).mkdir(exist_ok=True)
    held = sqlite3.connect(folder(path) / "lock", timeout=0, check_same_thread=False)
    try:
        held.execute("PRAGMA journal_mode = OFF")
        held.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        held.close()
        if error.sqlite_errorname != "SQLITE_BUSY":
            raise
        raise FrontierError(f"{path} is already open in another copy of Frontier.") from error
    return held
