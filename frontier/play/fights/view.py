from msgspec import Struct


class FightView(Struct, frozen=True):
    pass
