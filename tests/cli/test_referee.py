import json
import shlex
import subprocess
import sys

import pytest

ANSWERS = [
    ("fear --courage 13 --with night --dice 5,6", {"chance": 0.45, "effect": None}),
    ("fear --courage 13 --with night,night --dice 5,6", {"frightened": False, "courage_lost": 0}),
    ("fear --courage 2 --dice 5,6,00,21", {"courage_lost": 15, "derangement": "mania"}),
    ("fear --courage 9 --strength 9 --dice 5,6,80,81,3,3,4", {"dead": True, "courage_lost": 7}),
    ("fear --courage 20", {"chance": 0, "dead": False}),
    ("shun --courage 16 --against 6 --dice 4,5", {"chance": 0.36, "success": True}),
    ("shun --courage 9 --against 9 --dice 1,1", {"chance": 0, "success": False}),
    ("check --ranks 2 --target 7 --dice 3,4,99", {"chance": 15 / 36, "success": False}),
    ("check --ranks 0 --target 4 --condition 1 --dice 6", {"chance": 1 / 6, "success": True}),
    ("check --ranks 100 --target -1 --condition -6", {"chance": 0, "success": False}),
    ("duel --hand '10s td' --hand 'AS KD' --dice 14", {"winner": 1, "outcome": "death"}),
    ("duel --hand 2S --hand 3S --stakes wound --save-bonus 3 --dice 12", {"outcome": "graze"}),
    ("duel --hand 2S --hand 2D", {"hands": ["high-card"] * 2, "winner": None, "outcome": None}),
]
REFUSALS = [
    ("referee fear --courage 9 --with nigth", "Did you mean 'night'"),
    ("referee fear --courage 9 --dice 11", "d10 cannot show 11"),
    ("referee shun --courage 9 --against 3 --dice 1,x", "'x'"),
    ("referee check --ranks 101 --target 3", "100"),
    ("referee check --ranks 1 --target 3 --condition 4", "--condition"),
    ("referee duel --hand AS --hand as", "AS is held twice"),
    ("referee duel --hand AS --hand 1X", "'1X'"),
    ("referee duel --hand AS --hand ''", "1 to 26"),
    ("referee duel --hand AS", "two hands"),
    ("roll 600d6+401d4", "1,000"),
    (f"roll {'9' * 5000}d6", "1,000"),
    ("roll 2d0", "d0"),
    ("roll 0d6", "at least one"),
    ("roll 2d6 3", "Cannot read"),
    ("roll 2d6+", "Cannot read"),
    ("roll 2d6kh3", "keep 3 of 2"),
    ("ask ' '", "empty"),
    ("ask Well? --odds maybe", "likely"),
]


@pytest.mark.parametrize(("line", "expected"), ANSWERS)
def test_answers(cli, line, expected):
    answer = json.loads(cli("referee", *shlex.split(line), "--json").out)
    assert {field: answer[field] for field in expected} == expected


@pytest.mark.parametrize(("line", "cause"), REFUSALS, ids=[cause for _, cause in REFUSALS])
def test_a_mistake_is_refused_in_one_line(cli, line, cause):
    status, out, err = cli(*shlex.split(line))
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


@pytest.mark.parametrize("effect", [30, 50])
@pytest.mark.parametrize("derangement", [10, 30, 50, 90])
def test_the_account_of_a_fright_shows_its_working(cli, effect, derangement):
    dice = f"9,9,{effect},{derangement},2,2,2"
    out = cli("referee", "fear", "--courage", 3, "--with", "gore", "--dice", dice).out
    assert "2d10 (9 9), gore +1 = 19, needing 3 or less" in out
    assert "they break" in out


@pytest.mark.parametrize(
    ("line", "total"),
    [
        ("2d6+1 --dice 3,4", 8),
        ("2D6 -1 --dice 3,4", 6),
        ("d% --dice 00", 100),
        ("4d6kh3 --dice 1,5,2,6", 13),
        ("2d20kl1 - d4 --dice 17,9,2", 7),
        ("1000d1", 1000),
    ],
)
def test_roll(cli, line, total):
    assert cli("roll", *line.split()).out.endswith(f"= {total}\n")


def test_ask(cli):
    assert cli("ask", "Is he lying?", "--odds", "likely", "--dice", "75,1").out.endswith(
        "Yes, but...\n"
    )
    assert "No. There is a twist" in cli("ask", "Is he lying?", "--dice", "55,3").out


def test_the_referee_loads_no_heavy_library():
    script = (
        "import sys; from frontier.cli import main; main(['roll', 'd6']);"
        "main(['referee', 'check', '--ranks=1', '--target=1']);"
        "sys.exit(any(name in sys.modules for name in ('textual', 'networkx', 'jinja2')))"
    )
    subprocess.run([sys.executable, "-c", script], check=True, capture_output=True)
