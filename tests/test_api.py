import json
import re
from pathlib import Path

import pytest

import frontier


def test_the_manuals_example_runs(capsys):
    manual = (Path(__file__).parents[1] / "docs" / "api.md").read_text(encoding="utf-8")
    names = {}
    exec(re.search(r"```python\n(.*?)```", manual, re.S)[1], names)
    assert "Ask about the bell." in capsys.readouterr().out
    assert json.loads(names["book"])["width"] == 12


def test_a_game_reopens_undoes_and_refuses_a_bad_key(tmp_path):
    save = tmp_path / "a.frontier"
    with frontier.start_game(save, "1", size="8x8") as game:
        before = game.scene()
        game.choose(before["choices"][0]["key"])
    with frontier.open_game(save) as game:
        with pytest.raises(frontier.FrontierError):
            game.choose("fly")
        game.undo()
        assert game.scene() == before


def test_prep_is_what_the_command_prints(cli):
    assert (
        frontier.prep("3", size="8x8", rules="pools")
        == cli("prep", "--seed", 3, "--size", "8x8", "--rules", "pools").out
    )


@pytest.mark.parametrize(
    "mistake", [{"format": "pdf"}, {"format": "vault"}, {"rules": "chess"}, {"size": "1x1"}]
)
def test_bad_arguments_raise_our_error(mistake):
    with pytest.raises(frontier.FrontierError):
        frontier.prep("3", **{"size": "8x8", **mistake})
