from typing import NamedTuple

import pytest
from hypothesis import settings

from frontier.cli import main

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("quick")


class Result(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture(autouse=True)
def saves(tmp_path, monkeypatch):
    """Keep every test's campaigns and settings out of the user's own."""
    monkeypatch.setenv("FRONTIER_SAVES", str(tmp_path / "saves"))
    return tmp_path / "saves"


@pytest.fixture
def cli(capsys):
    """Run `frontier ARGS...` in this process."""

    def run(*args):
        status = main([str(arg) for arg in args])
        return Result(status, *capsys.readouterr())

    return run
