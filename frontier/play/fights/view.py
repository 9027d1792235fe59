"""A fight at a glance, as far as the character can see it."""

from msgspec import Struct


class Cover(Struct, frozen=True):
    at: int  # yards from the party's end of what is shown
    name: str  # "a water trough"


class Figure(Struct, frozen=True):
    name: str
    side: str  # "you", "friend" or "foe"
    at: int
    yards: int  # from the character
    cover: str  # what they are behind, if anything
    pace: str  # "running", or nothing for one who is still
    health: str  # "9/15" for the party; "unhurt", "hurt" or "badly hurt" for a foe
    vitality: int  # percent; for a foe, only as near as it can be judged
    weapon: str
    loaded: int | None  # unknown for a foe
    capacity: int
    state: str  # "down", "fled", "mounted" and the like; nothing for one who is simply fighting
    fighting: bool
    acting: bool
    slips: int  # actions still to come this turn

    def line(self) -> str:
        who = "You" if self.side == "you" else self.name[:1].upper() + self.name[1:]
        if not self.fighting:
            return f"{who}: {self.state}."
        chambers = "" if self.loaded is None else f" with {self.loaded} of {self.capacity} loaded"
        parts = (
            "" if self.side == "you" else f"{distance(self.yards)} off",
            "on your side" if self.side == "friend" else "",
            f"behind {self.cover}" if self.cover else "in the open",
            self.pace,
            self.state,
            self.health if self.side == "foe" else f"health {self.health.replace('/', ' of ')}",
            self.weapon + chambers,
        )
        return f"{who}: {', '.join(filter(None, parts))}."


class FightView(Struct, frozen=True):
    length: int  # yards; everything shown lies from 0 to here
    cover: tuple[Cover, ...]
    figures: tuple[Figure, ...]  # the character first
    turn: int
    order: str  # who acts when, in words

    def lines(self) -> list[str]:
        """The same in plain sentences."""
        here = self.figures[0].at
        shelters = [
            f"{each.name} {distance(abs(each.at - here))} {'ahead' if each.at > here else 'back'}"
            for each in self.cover
            if each.at != here
        ]
        cover = [f"Cover: {'; '.join(shelters)}."] if shelters else []
        return [*(figure.line() for figure in self.figures), *cover, self.order]


def distance(yards: int) -> str:
    return "1 yard" if yards == 1 else f"{yards} yards"
