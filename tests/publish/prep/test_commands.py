import json
import re
import subprocess
import sys

import pytest

from frontier.publish.draw import DRAWS, draw_one

SMALL = ("prep", "--size", "8x8")


def test_a_fresh_seed_is_printed_and_gives_the_book_again(cli, tmp_path):
    book = cli(*SMALL).out
    seed = re.search(r"Seed (\d+)", book)[1]
    assert cli(*SMALL, "--seed", seed, "--out", tmp_path / "book.md") == (0, "", "")
    assert (tmp_path / "book.md").read_text(encoding="utf-8") == book


def test_a_campaign_has_the_book_of_its_seed_and_rules(cli):
    flags = ("--seed", "5", "--size", "8x8", "--rules", "pools")
    cli("autoplay", "dusty", "--turns", 2, *flags)
    assert cli("prep", "--from", "dusty") == cli("prep", *flags)


def test_the_horror_can_be_chosen(cli):
    book = json.loads(cli(*SMALL, "--seed", 1, "--horror", "dragon", "--format", "json").out)
    assert book["mysteries"][0]["creature"] == "dragon"


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (("--size", "100x5"), "100x5"),
        (("--format", "vault"), "--out"),
        (("--party", "0"), "--party"),
        (("--from", "nobody"), "nobody"),
        (("--from", "nobody", "--seed", "1"), "--seed"),
        (("--only", "Gotham"), "Gotham"),
    ],
)
def test_a_mistake_is_one_line(cli, flags, cause):
    status, out, err = cli("prep", *flags)
    assert (status, out, err.count("\n")) == (2, "", 1) and cause in err


@pytest.mark.parametrize("thing", DRAWS)
def test_draws_are_varied_and_finished(content, thing):
    draws = {draw_one(thing, content, str(seed)) for seed in range(60)}
    assert len(draws) > 25
    assert not re.search(r"#|\(\(", "".join(draws))


@pytest.mark.parametrize(
    ("command", "unneeded"),
    [(["draw", "person"], "networkx"), (list(SMALL), "frontier.play")],
)
def test_commands_import_only_what_they_need(command, unneeded):
    script = (
        f"import sys, frontier.cli as c; sys.exit(c.main({command}) or {unneeded!r} in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).returncode == 0
