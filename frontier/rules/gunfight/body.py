"""The harm a body carries from one fight to the next, and how it mends."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from frontier.rules import healing

Place = Literal[
    "leg", "gun arm", "off arm", "right shoulder", "left shoulder", "belly", "chest", "head"
]
Severity = Literal["light", "serious", "mortal"]


class Wound(Struct, frozen=True):
    place: Place
    severity: Severity
    damage: int  # the part of it that has yet to heal


class Body(Struct, frozen=True, omit_defaults=True):
    damage: int = 0  # all of it, located or not
    stun: int = 0
    wounds: tuple[Wound, ...] = ()
    days_rested: int = 0  # since it was last hurt


def health(body: Body, maximum: int) -> int:
    return maximum - body.damage


def wounded(body: Body, maximum: int) -> bool:
    """Down a third of health or more. A rulebook may say otherwise: ask `Rulebook.wounded`."""
    return healing.is_wounded(body.damage, maximum)


def passed_out(body: Body, maximum: int) -> bool:
    return body.stun > max(0, health(body, maximum))


def hurt(body: Body, damage: int = 0, *, stun: int = 0, wounds: tuple[Wound, ...] = ()) -> Body:
    """`damage` is the whole of it; `wounds` only say where it fell."""
    days_rested = 0 if damage else body.days_rested
    return Body(body.damage + damage, body.stun + stun, body.wounds + wounds, days_rested)


def heal(body: Body, points: int) -> Body:
    """Damage with no place mends first, then wounds, oldest first."""
    damage = max(0, body.damage - points)
    owed = sum(wound.damage for wound in body.wounds) - damage
    wounds = []
    for wound in body.wounds:
        mended = max(0, min(owed, wound.damage))
        owed -= mended
        if mended < wound.damage:
            wounds.append(replace(wound, damage=wound.damage - mended))
    return replace(body, damage=damage, wounds=tuple(wounds))


def come_round(body: Body) -> Body:
    """Stun wears off when the scene ends."""
    return replace(body, stun=0)


def rest(body: Body, days: int = 1, *, tended: bool = False) -> Body:
    """Days of rest. `tended` is a treated patient whose daily care succeeded."""
    rested = body.days_rested + days
    healed = heal(body, days * (healing.NURSED if tended else healing.RESTED))
    if rested >= healing.DAYS_TO_MEND_WHOLLY or not healed.damage:
        return Body()
    return replace(healed, stun=0, days_rested=rested)
