"""What a fighter can choose to do. A target is a place in the fight's list of fighters."""

from typing import Literal

from msgspec import Struct

from frontier.rules.gunfight.fighter import Load, Pace
from frontier.rules.profile import Element, Gun

Aim = Literal["gun hand", "leg", "lantern"]


class _Deed(Struct, frozen=True, tag=True, omit_defaults=True):
    pass


class Hold(_Deed, frozen=True):
    """End the action, or let a chance to fire back go by."""


class Move(_Deed, frozen=True):
    to: int
    pace: Pace


class Draw(_Deed, frozen=True):
    """Change guns, in place of moving."""

    gun: Gun


class Shoot(_Deed, frozen=True):
    target: int
    load: Load | None = None
    aim: Aim | None = None  # a called shot
    hip: bool = False


class Reload(_Deed, frozen=True):
    pass


class Strike(_Deed, frozen=True):
    """With the hand weapon carried, or with fists."""

    target: int
    fists: bool = False


class Grapple(_Deed, frozen=True):
    """Take hold of someone, or break their hold."""

    target: int


class Unleash(_Deed, frozen=True):
    """A natural attack, by its place in the profile."""

    target: int
    attack: int


class Dynamite(_Deed, frozen=True):
    target: int


class Cast(_Deed, frozen=True):
    target: int
    element: Element


class Ward(_Deed, frozen=True):
    pass


class Shun(_Deed, frozen=True):
    target: int


class Invoke(_Deed, frozen=True):
    """Burn one charge of a relic, by its place in the kit."""

    target: int
    relic: int


class Stabilise(_Deed, frozen=True):
    target: int


class Talk(_Deed, frozen=True):
    slick: bool = False


class Surrender(_Deed, frozen=True):
    pass


class Flee(_Deed, frozen=True):
    pass


Violence = Shoot | Strike | Grapple | Unleash | Dynamite | Cast
Deed = (
    Hold
    | Move
    | Draw
    | Reload
    | Violence
    | Ward
    | Shun
    | Invoke
    | Stabilise
    | Talk
    | Surrender
    | Flee
)
