"""Named random streams, so that one part of the game never disturbs another's luck."""

from random import Random


def stream(seed: str, *path: str | int) -> Random:
    """The stream at a path such as world/mine/0407: the same on every machine."""
    return Random("/".join([seed, *map(str, path)]).encode(errors="surrogatepass"))


def fresh_seed() -> str:
    return str(Random().randint(100_000, 999_999))
