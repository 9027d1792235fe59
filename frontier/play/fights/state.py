from msgspec import Struct


class Fighting(Struct, tag=True):
    pass
