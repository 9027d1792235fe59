from msgspec import Struct


class DuelView(Struct, frozen=True):
    pass
