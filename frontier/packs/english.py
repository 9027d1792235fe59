"""Small grammar: articles, plurals, numbers and lists."""

import re
from collections.abc import Sequence

_VOWEL_SOUND = re.compile(
    r"(?!uni|use|usu|eu|ewe|one\b|once)[aeiou]|hour|honest|honou?r|heir", re.I
)
_IRREGULAR = {"man": "men", "wolf": "wolves", "thief": "thieves", "knife": "knives", "ox": "oxen"}
_NUMBERS = "no one two three four five six seven eight nine ten eleven twelve"


def a(noun: str) -> str:
    """The noun with an article, unless it has one."""
    if noun.lower().startswith(("the ", "a ", "an ")):
        return noun
    return f"{'an' if _VOWEL_SOUND.match(noun) else 'a'} {noun}"


def bare(noun: str) -> str:
    return re.sub(r"^(a|an|the) ", "", noun, flags=re.I)


def the(noun: str) -> str:
    return f"the {bare(noun)}"


def cap(text: str) -> str:
    return text[:1].upper() + text[1:]


def plural(noun: str) -> str:
    for ending, replacement in _IRREGULAR.items():
        if noun.endswith(ending) and not noun.endswith(("human", "box", "fox")):
            return noun.removesuffix(ending) + replacement
    if re.search(r"[^aeiou]y$", noun):
        return noun[:-1] + "ies"
    return noun + ("es" if noun.endswith(("s", "x", "z", "ch", "sh")) else "s")


def number(value: int) -> str:
    words = _NUMBERS.split()
    return words[value] if 0 <= value < len(words) else str(value)


def counted(value: int, noun: str) -> str:
    return f"{number(value)} {noun if value == 1 else plural(noun)}"


def listed(words: Sequence[str], joint: str = "and") -> str:
    return f"{', '.join(words[:-1])} {joint} {words[-1]}" if len(words) > 1 else "".join(words)


def money(cents: int) -> str:
    return f"${cents // 100}" if cents % 100 == 0 else f"${cents / 100:.2f}"
