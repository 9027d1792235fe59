"""Exporting a campaign's journal."""

from pathlib import Path

import click

from frontier.cli import options
from frontier.publish.journal import FORMATS, export_journal
from frontier.store import shelf
from frontier.store.campaign import Campaign


@click.command()
@click.argument("save")
@click.option(
    "--format",
    type=click.Choice(FORMATS),
    default="markdown",
    help="By default, markdown. A vault is a folder, and needs --out.",
)
@click.option("--session", type=int, metavar="N", help="Only this sitting.")
@click.option("--no-dice", is_flag=True, help="Leave out the dice and tallies.")
@options.out
def journal(save: str, format: str, session: int | None, no_dice: bool, out: Path | None) -> None:
    """Export a campaign's journal, even while it is being played."""
    with Campaign.read(shelf.resolve(save)) as campaign:
        text = export_journal(campaign, format, session, not no_dice, out)
    if out is None or format == "vault":
        click.echo(text, nl=False)
