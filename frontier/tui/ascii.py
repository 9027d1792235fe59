"""The ASCII-only setting: a last pass over every line, so that no widget can forget it."""

from unicodedata import normalize

from rich.segment import Segment
from textual.color import Color
from textual.filter import LineFilter

_STAND_INS = {
    "+": "".join(map(chr, range(0x2500, 0x2580))) + "†",
    "#": "".join(map(chr, range(0x2580, 0x25A0))) + "■",
    "-": "─━╌═╸╺▔–—−░",
    "|": "│┃║▏▎▌▐▕▊▮",
    "_": "▁",
    "/": "╱",
    "\\": "╲",
    ".": "·…",
    "*": "•●◆♦▪‣⭑",
    "o": "○◦",
    "<": "◂‹←",
    ">": "▸›→▶",
    "^": "▲↑▴",
    "v": "▼▾↓",
    "~": "≈",
    "n": "∩",
    "m": "Π",
    "x": "×",
    "T": "♠",
    "Y": "ψ",
    "H": "□",
    "P": "⚑",
    "'": "‘’",
    '"': "“”",
    " ": "\xa0",
}
_UNACCENTED = {
    code: letter
    for code in range(0xC0, 0x180)
    if (letter := normalize("NFD", chr(code))[0]).isascii()
}
_TABLE = _UNACCENTED | {ord(each): plain for plain, fancy in _STAND_INS.items() for each in fancy}


class AsciiOnly(LineFilter):
    """Writing with no stand-in, such as a name in Chinese, is left as it was typed."""

    def apply(self, segments: list[Segment], background: Color) -> list[Segment]:
        return [Segment(text.translate(_TABLE), style) for text, style, _ in segments]
