"""What the referee's commands share: dice rolled by hand, and the two forms of an answer."""

import json
import re
from collections.abc import Callable, Iterable, Mapping
from random import Random
from typing import TypeVar

import click
from msgspec import to_builtins

from frontier.chance.dice import Dice, Roll, TypedDice
from frontier.errors import FrontierError

Command = TypeVar("Command", bound=Callable[..., object])


def table_options(command: Command) -> Command:
    """Give a command the parameters `dice: Dice` and `as_json: bool`."""
    dice = click.option(
        "--dice",
        default="",
        metavar="7,8,55",
        callback=lambda context, parameter, text: _typed_dice(text),
        help="Faces rolled by hand, in order. Any that are missing are rolled.",
    )
    return dice(click.option("--json", "as_json", is_flag=True, help="Answer in JSON.")(command))


def _typed_dice(text: str) -> Dice:
    words = text.replace(",", " ").split()
    for word in words:
        if not re.fullmatch(r"[0-9]{1,7}", word):
            raise FrontierError(f"'{word[:20]}' is not a die's face. Write --dice 7,8,55.")
    return TypedDice(Random(), [100 if word == "00" else int(word) for word in words])


def percent(chance: float) -> str:
    """A chance that never rounds to a certainty it is not."""
    if 0 < chance < 0.001:
        return "under 0.1%"
    if 0.999 < chance < 1:
        return "over 99.9%"
    return f"{round(chance * 100, 1):g}%"


def answer(
    as_json: bool,
    fields: Mapping[str, object],
    rolls: Iterable[Roll],
    before: Iterable[str] = (),
    after: Iterable[str] = (),
) -> None:
    """Print the fields and rolls as JSON, or the rolls explained between two sets of lines."""
    if as_json:
        click.echo(json.dumps({**fields, "rolls": to_builtins(list(rolls))}))
    else:
        click.echo("\n".join([*before, *(roll.explain() for roll in rolls), *after]))
