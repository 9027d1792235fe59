"""One sentence in place of a run of events that are not worth telling one by one."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from frontier.packs import english
from frontier.publish.journal.lines import ROUTINE, Line
from frontier.world.hexes import MILES, bearing, distance

SHORTEST_STALEMATE = 3  # misses
SHORTEST_RIDE = 2  # hexes

_WORDINGS = {
    "ride": (
        "You ride {miles} miles {bearing}.",
        "{miles} miles go by, heading {bearing}.",
        "You keep {bearing} for {miles} miles.",
        "The next {miles} miles are only miles.",
        "You put {miles} miles behind you.",
        "It is {miles} miles {bearing}, and nothing stops you.",
    ),
    "journey": (
        "You are {days} on the way, and cover {miles} miles.",
        "{days} of riding take you {miles} miles, with nothing to show but dust.",
        "For {days} and {miles} miles the country lets you alone.",
    ),
    "wait": (
        "{days} go by, much alike.",
        "So it goes for {days}.",
        "You could not afterwards tell the next {days} apart.",
    ),
    "stalemate": (
        "It goes back and forth, and nobody is the worse.",
        "For a while nothing lands.",
        "There is a good deal more missing.",
        "Neither side can make anything tell.",
    ),
}
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")


class Folder:
    """Takes its wordings in turn."""

    def __init__(self) -> None:
        self._used: Counter[str] = Counter()

    def fold(self, before: Line, run: Sequence[Line], after: Line) -> str:
        """`before` and `after` are the nearest lines, or the run's own ends."""
        if sum(line.fighting for line in run) >= SHORTEST_STALEMATE:
            return self._say("stalemate")
        sentences = [_errands(run)]
        if any(line.event.kind in ROUTINE for line in run):
            sentences.append(self._passage([before, *run, after]))
        return " ".join(filter(None, sentences))

    def _passage(self, lines: Sequence[Line]) -> str:
        way = [line.event.hex for line in lines if line.event.kind != "note"]
        hexes = sum(distance(*step) for step in pairwise(way))
        nights = lines[-1].event.day - lines[0].event.day
        days, miles = english.counted(nights, "day"), _roughly(MILES * hexes)
        if nights > 1:
            return self._say("journey" if hexes else "wait", days=days, miles=miles)
        if hexes >= SHORTEST_RIDE and way[0] != way[-1]:
            return self._say("ride", miles=miles, bearing=bearing(way[0], way[-1]))
        return ""

    def _say(self, what: str, **facts: str) -> str:
        wordings = _WORDINGS[what]
        wording = wordings[self._used[what] % len(wordings)]
        self._used[what] += 1
        return english.cap(wording.format(**facts))


def _roughly(miles: int) -> str:
    tens = (miles + 5) // 10
    if tens < 2:
        return english.number(miles)
    return _TENS[tens - 2] if tens < 10 else str(10 * tens)


def _errands(run: Sequence[Line]) -> str:
    """Trading leaves only a tally, so it is told from the choices that were made."""
    actions = [line.event.action for line in run if line.event.kind == "tally"]
    deeds = []
    for verb in ("Sell", "Buy", "Fill"):
        things = Counter(
            each.removeprefix(f"{verb} ") for each in actions if each.startswith(f"{verb} ")
        )
        if things:
            deeds.append(f"{verb.lower()} {english.listed([_several(*t) for t in things.items()])}")
    return f"You {', and '.join(deeds)}." if deeds else ""


def _several(thing: str, count: int) -> str:
    if count == 1 or not thing.startswith(("a ", "an ")):
        return thing
    measure, of, stuff = english.bare(thing).partition(" of ")
    return f"{english.counted(count, measure)}{of}{stuff}"
