"""The one exception that means a user's mistake rather than ours."""

from collections.abc import Iterable


class FrontierError(Exception):
    """Bad input. The message is short, names the cause, and is fit to show as it stands."""


def did_you_mean(word: str, known: Iterable[str]) -> str:
    """A sentence to append to a message, or nothing when no known word is near."""
    from difflib import get_close_matches

    nearest = get_close_matches(word, sorted(known), n=1)
    return f" Did you mean '{nearest[0]}'?" if nearest else ""
