"""`frontier referee`: the rules at a GM's table."""

import click

from frontier.chance.cards import read_hands
from frontier.chance.dice import Dice
from frontier.chance.odds import Throw, named
from frontier.cli.refereeing import answer, percent, table_options
from frontier.cli.shot import shot
from frontier.errors import FrontierError, did_you_mean
from frontier.rules import duel as duels
from frontier.rules import fear as fears
from frontier.rules import skills
from frontier.rules.nerve import Derangement, Nerve

_SCORE = click.IntRange(0, 1000)

_DERANGEMENTS: dict[Derangement, str] = {
    "frantic-shooting": "Frantic shooting: they empty the gun. In close quarters that is a shot at"
    " -20 at each friend and at themselves, with wounds 10% lighter.",
    "jumping-at-shadows": "Jumping at shadows: until a night in town, any stranger or movement"
    " calls for 2d10 against Courage, and on a failure they fire (+2 Speed).",
    "traumatic": "Traumatic: -10 Bravery, and fear checks against this kind of horror are 2 worse,"
    " until an alienist cures it.",
    "flee": "Flee: they run blindly for {0.running_rounds} round(s), then need 2d10 under Courage"
    " to stop.",
    "freeze": "Freeze: no action for {0.helpless_rounds} rounds, then -5 Speed and -5 Accuracy"
    " until an alienist cures it.",
    "mania": "Mania: no XP until an alienist cures it, and an obsession that costs 7 Courage each"
    " time it is defied.",
    "fits": "Fits: their hair turns white and they are helpless for {0.helpless_rounds} round(s)."
    " Every later fright brings another fit.",
    "heart-attack": "Heart attack: a serious wound, {0.days_out} day(s) out, white hair, and"
    " 7 Courage lost for good.",
}
_HARMS: dict[duels.Harm, str] = {
    "near-miss": "A near miss: the loser is not hurt.",
    "graze": "A graze: the loser takes {0.graze} damage.",
    "wound": "A wound: the loser is wounded, and down half their current health.",
    "death": "Death: the loser is killed.",
}


@click.group()
def referee() -> None:
    """Resolve a fear check, shunning, duel, skill check or shot, with your dice or ours."""


@referee.command()
@click.option("--courage", type=_SCORE, required=True, help="Current Courage.")
@click.option(
    "--strength", type=_SCORE, default=14, show_default=True, help="What the heart can stand."
)
@click.option(
    "--with",
    "modifiers",
    multiple=True,
    metavar="night,gore",
    help=f"Any of: {', '.join(fears.CIRCUMSTANCES)}.",
)
@table_options
def fear(
    courage: int, strength: int, modifiers: tuple[str, ...], dice: Dice, as_json: bool
) -> None:
    """A fear check. Dice: 2d10; d100 effect; d100 derangement; the derangement's own."""
    circumstances = [_circumstance(word) for word in " ".join(modifiers).replace(",", " ").split()]
    nerve = Nerve(sound_bravery=100, courage=courage)
    chance = round(1 - fears.fear_check(nerve, circumstances).chance, 12)
    fright = fears.face_fear(nerve, circumstances, strength, "", dice)
    fields = {
        "chance": chance,
        "frightened": fright.effect is not None,
        "effect": fright.effect,
        "derangement": fright.derangement,
        "courage_lost": fright.courage_lost,
        "dead": fright.dead,
    }
    before = [f"Chance of a fright: {percent(chance)}"]
    answer(as_json, fields, fright.rolls, before, _account_of(fright))


def _circumstance(word: str) -> fears.Circumstance:
    for known in fears.CIRCUMSTANCES:
        if known == word.lower():
            return known
    hint = did_you_mean(word, fears.CIRCUMSTANCES) or f" Use {', '.join(fears.CIRCUMSTANCES)}."
    raise FrontierError(f"There is no fear modifier '{word[:40]}'.{hint}")


def _account_of(fright: fears.Fright) -> list[str]:
    if fright.effect is None:
        return ["No fright."]
    toll = fears.TOLLS[fright.effect]
    lines = [
        f"{fright.effect.title()}: -{toll.courage} Courage;"
        f" {toll.accuracy} Accuracy and {toll.speed} Speed until the scene ends."
    ]
    if fright.dead:
        return [*lines, "Heart attack: they are dead."]
    if fright.derangement:
        lines.append(_DERANGEMENTS[fright.derangement].format(fright))
    if fright.nerve.broken:
        derangement = "" if fright.nerve.cracked else " and a major derangement"
        lines.append(
            "At 0 Courage they break: the scene is lost, and they come to elsewhere"
            f" with 1 Courage{derangement}."
        )
    return lines


@referee.command()
@click.option("--courage", type=_SCORE, required=True, help="The shunner's, with any aids.")
@click.option("--against", type=_SCORE, required=True, help="The creature's Courage.")
@table_options
def shun(courage: int, against: int, dice: Dice, as_json: bool) -> None:
    """Face a creature down. Dice: 2d10."""
    left = against - fears.SHUNNED
    fate = f"has {left} left" if left > 0 else "flees or fades"
    shunned = f"The creature loses {fears.SHUNNED} Courage and {fate}."
    _settle(fears.shunning(courage, against), dice, as_json, shunned, "The creature is unmoved.")


@referee.command()
@click.option("--ranks", type=click.IntRange(0, skills.MOST_DICE), required=True, help="A d6 each.")
@click.option("--target", type=int, required=True, help="The total to beat.")
@click.option(
    "--condition",
    type=click.IntRange(skills.HOPELESS, skills.BEST_CONDITION),
    default=0,
    help="Added to each die.",
)
@table_options
def check(ranks: int, target: int, condition: int, dice: Dice, as_json: bool) -> None:
    """A skill check. Dice: the pool."""
    throw = skills.check(skills.pool("Check", ranks, condition), target)
    _settle(throw, dice, as_json, "The check succeeds.", "The check fails.")


def _settle(throw: Throw, dice: Dice, as_json: bool, success: str, failure: str) -> None:
    outcome = throw.roll(dice)
    fields = {"chance": throw.chance, "success": outcome.success}
    before = [f"Chance of success: {percent(throw.chance)}"]
    answer(as_json, fields, outcome.rolls, before, [success if outcome.success else failure])


@referee.command()
@click.option(
    "--hand", "hands", multiple=True, metavar='"AS KD TC"', help="Once for each duellist."
)
@click.option("--stakes", type=click.Choice(duels.STAKES), default="death", show_default=True)
@click.option(
    "--save-bonus",
    type=click.IntRange(-1000, 1000),
    default=0,
    help="The loser's Constitution modifier and proficiency.",
)
@table_options
def duel(
    hands: tuple[str, ...], stakes: duels.Stakes, save_bonus: int, dice: Dice, as_json: bool
) -> None:
    """A duel's showdown. Dice: the loser's d20; a graze's d6."""
    if len(hands) != 2:
        raise FrontierError(f"A duel takes two hands, not {len(hands)}: give --hand twice.")
    first, second = read_hands(hands)
    for hand in (first, second):
        if not 1 <= len(hand) <= duels.MOST_HELD:
            raise FrontierError(f"A hand holds 1 to {duels.MOST_HELD} cards, not {len(hand)}.")
    bonus = named(("save bonus", save_bonus))
    result = duels.showdown(duels.Duel((first, second), stakes=stakes), (bonus, bonus), dice)
    before = [
        f"Hand 1: {' '.join(first)} ({result.kinds[0]})",
        f"Hand 2: {' '.join(second)} ({result.kinds[1]})",
        f"Hand {result.winner} wins." if result.winner else "A stand-off: nobody is hurt.",
    ]
    after = [_HARMS[result.harm].format(result)] if result.harm else []
    fields = {"hands": result.kinds, "winner": result.winner, "outcome": result.harm}
    answer(as_json, fields, result.rolls, before, after)


referee.add_command(shot)
