from msgspec import Struct


class Duelling(Struct, tag=True):
    pass
