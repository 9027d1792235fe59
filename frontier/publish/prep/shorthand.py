"""Checks, conditions and effects, as a GM reads them at a glance."""

from collections.abc import Iterable

from frontier.packs import english
from frontier.packs.schema import Check, Pack
from frontier.packs.vocabulary import Effect, clauses, effect
from frontier.rules.skills import title

_AMOUNTS = {
    "courage": "{:+} Courage",
    "food": "{:+} food",
    "water": "{:+} water",
    "oil": "{:+} hours of lamp oil",
    "rounds": "{:+} ammunition",
    "repute": "{:+} reputation",
    "xp": "{} XP",
    "hurt": "{} damage",
    "heal": "heals {}",
}
_WORDS = {
    "clue": "a clue to the nearest trouble",
    "rumour": "a rumour",
    "reveal": "the way to an unmapped place",
    "join": "a sidekick",
    "horse lost": "a horse lost",
    "horse lame": "a horse lamed",
    "horse gained": "a horse",
    "fight": "a fight",
    "fight ambush": "a fight, from ambush",
    "fight surprised": "a fight, surprised",
    "duel graze": "a duel to a graze",
    "duel wound": "a duel to a wound",
    "duel death": "a duel to the death",
}
_NEEDS = {
    "cash": "${}",
    "food": "{} food",
    "canteen": "{} water",
    "knows": "knowing the {}",
    "sage": "lore of {}",
    "horse": "with a horse",
    "gun": "a gun",
    "companion": "two riders",
    "liked": "a good name",
    "hated": "a bad name",
    "trouble": "near a trouble",
    "late": "after the second omen",
}


def check(plan: Check) -> str:
    if plan.save:
        return f"save against {plan.save}"
    if plan.slick:
        return "Manipulator's slick talk" + " to a crowd" * (plan.slick == "crowd")
    if plan.sage:
        return f"Thinker's {plan.depth} lore of {plan.sage.replace('-', ' ')}"
    bar = f"against {plan.against}d6" if plan.against else f"over {plan.target}"
    return f"{title(plan.skill)} {bar}" + f", or {title(plan.thief)}" * bool(plan.thief)


def condition(content: Pack, when: str) -> str:
    return ", ".join(
        " or ".join("not " * (not wanted) + _tag(content, tag) for tag, wanted in clause)
        for clause in clauses(when)
    ).replace("not night", "by day")


def _tag(content: Pack, tag: str) -> str:
    name, _, argument = tag.partition(":")
    if name == "has":
        return content.items[argument].name
    if name == "mystery":
        return f"near {content.mysteries[argument].name}"
    if name in _NEEDS:
        return _NEEDS[name].format(argument.replace("-", " "))
    return title(argument) if argument else name.replace("-", " ")


def effects(content: Pack, texts: Iterable[str]) -> str:
    return ", ".join(filter(None, (_effect(content, effect(text)) for text in texts)))


def _effect(content: Pack, done: Effect) -> str:
    if done.verb == "oil" and abs(done.amount) == 1:
        return f"{done.amount:+} hour of lamp oil"
    if done.verb in _AMOUNTS:
        return _AMOUNTS[done.verb].format(done.amount)
    match done.verb:
        case "cash":
            return f"{'+' if done.amount > 0 else '-'}${abs(done.amount)}"
        case "hours":
            return english.counted(done.amount, "hour")
        case "gain":
            return content.items[done.argument].name
        case "lose":
            return f"uses up {english.the(content.items[done.argument].name)}"
        case "fear":
            return "a fear check"
        case "clock":
            days = english.counted(abs(done.amount), "day")
            return f"the nearest trouble {'gains' if done.amount > 0 else 'loses'} {days}"
    return _WORDS.get(" ".join(done).strip(), "")
