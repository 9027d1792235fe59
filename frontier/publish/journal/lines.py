"""Editing: what is told of each event, given all that has been told before.

Nothing here looks past the end of a turn, so playing on never rewrites an earlier line.
"""

import re
from collections import Counter
from dataclasses import dataclass, field
from itertools import cycle

from frontier.play.scene import Event

ROUTINE = ("travel", "sight", "weather", "rest")
FIGHTING = ("fight", "shot", "duel")
ASIDES = ("note", "oracle")

# How many of each are told between one thing that happens and the next.
_RATIONS = {"travel": 2, "sight": 3, "weather": 1, "rest": 2}
MISSES_TOLD = 3  # in one fight
_ONWARD = ("Further on", "Beyond that", "Some miles on", "Later", "Further along", "After that")

_NAME_OR_NUMBER = re.compile(r"(?<=[^.!?\"] )[A-Z][\w'’-]*(?: [A-Z][\w'’-]*)*|\d+")
_LEAD_IN = re.compile(r"(.+?[a-z]{3}[.!?]) (?=[A-Z\"])(.+)", re.S)
_COMMON_OPENING = re.compile(r"(An?|Some\w*|One|Two|Three|Four|Five|Six|The) [a-z]")


@dataclass
class Line:
    """An event, with the tallies that followed it. One that is folded away has no text."""

    event: Event
    text: str
    tallies: list[str] = field(default_factory=list)
    fighting: bool = False


def edit(events: list[Event]) -> list[Line]:
    lines, editor = _with_tallies(events), _Editor()
    for line in lines:
        editor.revise(line)
    return lines


def _with_tallies(events: list[Event]) -> list[Line]:
    lines: list[Line] = []
    for event in events:
        if event.kind != "tally":
            lines.append(Line(event, event.text))
        elif lines and not event.action and lines[-1].event.turn == event.turn:
            lines[-1].tallies.append(event.text)
        else:
            lines.append(Line(event, "", [event.text]))
    return lines


def _pattern(text: str) -> str:
    """A new name in an old sentence is still an old sentence."""
    return _NAME_OR_NUMBER.sub("*", text)


class _Editor:
    def __init__(self) -> None:
        self.told: set[str] = set()
        self.sequels: dict[str, str] = {}  # by first sentence, what first followed it
        self.lull: Counter[str] = Counter()  # routine told since anything happened
        self.fight: Counter[str] = Counter()  # what this fight has seen; empty between fights
        self.last: Event | None = None
        self.onward = cycle(_ONWARD)

    def revise(self, line: Line) -> None:
        event = line.event
        if event.kind in (*ASIDES, "tally"):
            return
        line.fighting = event.kind in FIGHTING or (
            bool(self.fight) and event.kind in ("fear", "magic")
        )
        if not line.fighting:
            self.fight.clear()
        if event.kind in ROUTINE:
            line.text = self._routine(event)
        else:
            self.lull.clear()
            line.text = self._blow(line) if line.fighting else self._happening(event)
        if line.text:
            self.told.add(_pattern(event.text))
            self.last = event

    def _routine(self, event: Event) -> str:
        kind, stale = event.kind, _pattern(event.text) in self.told
        # The first halt is always told, since whatever comes next may come in the night.
        needed = kind == "rest" and not self.lull[kind]
        if not needed and (stale or self.lull[kind] >= _RATIONS[kind]):
            return ""
        self.lull[kind] += 1
        after_another = self.last and self.last.kind == kind == "sight"
        if after_another and _COMMON_OPENING.match(event.text):
            return f"{next(self.onward)}, {event.text[0].lower()}{event.text[1:]}"
        return event.text

    def _blow(self, line: Line) -> str:
        event = line.event
        missed = event.kind == "shot" and not line.tallies and not _landed(event)
        self.fight.update([event.text] + ["misses"] * missed)
        again = self.fight[event.text] > 1 and (missed or bool(event.action and not line.tallies))
        return "" if again or (missed and self.fight["misses"] > MISSES_TOLD) else event.text

    def _happening(self, event: Event) -> str:
        kind, text = event.kind, event.text
        if kind == "talk" and text.startswith('"') and _pattern(text) in self.told:
            return ""
        if kind in ("check", "truth") and (parts := _LEAD_IN.fullmatch(text)):
            lead_in, rest = map(_pattern, parts.groups())
            if self.sequels.setdefault(lead_in, rest) != rest:  # so it is a stock phrase
                return parts[2]
        return text


def _landed(shot: Event) -> bool:
    return any(roll.result.startswith(("hit", "kill")) for roll in shot.rolls)
