"""What the player prefers, kept beside their campaigns."""

from pathlib import Path
from typing import Literal

import msgspec

from frontier.errors import FrontierError
from frontier.store.shelf import saves_folder

ThemeName = Literal["dusk", "noon", "stark"]
DiceShown = Literal["brief", "full", "hidden"]


class Settings(msgspec.Struct, frozen=True):
    theme: ThemeName = "dusk"
    ascii: bool = False
    dice: DiceShown = "brief"

    @staticmethod
    def load() -> "Settings":
        try:
            return msgspec.json.decode(_path().read_bytes(), type=Settings)
        except (OSError, ValueError):
            return Settings()

    def save(self) -> None:
        try:
            _path().parent.mkdir(parents=True, exist_ok=True)
            _path().write_bytes(msgspec.json.format(msgspec.json.encode(self)))
        except OSError as error:
            raise FrontierError(f"Cannot write {_path()}: {error.strerror}.") from None


def _path() -> Path:
    return saves_folder() / "settings.json"
