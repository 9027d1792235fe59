"""Tables typed a line at a time: numbered rows, bullets and bare lists."""

import re
from itertools import groupby, pairwise
from typing import NamedTuple

from frontier.packs.tables.draft import Draft, Entry, Mistake, Page, name_key
from frontier.packs.tables.grid import Cells, pipe_cells, read_grid, runs_on
from frontier.packs.tables.notation import DASH, ends, find_die, heads_rolls, plain, split_entry

BULLET = re.compile(r"(?:[-*+–—]\s+|[•◦▪‣●·]\s*|-(?=[^\W\d]))(?:\[[ xX]\]\s+)?")
RULE = re.compile(r"[-=_*~─═—+|: ]{3,}")
COLUMN_GAP = re.compile(r"\s*\t\s*| {3,}|(?<![.!?:]) {2}(?=\d)")
COLUMN_NAMES = ("name", "names", "result", "results", "item", "items", "entry")
WRAPPED_AT = 55  # a shorter line did not run out of room


class Line(NamedTuple):
    number: int
    raw: str

    @property
    def indent(self) -> int:
        wide = self.raw.expandtabs()
        return len(wide) - len(wide.lstrip())

    @property
    def bulleted(self) -> bool:
        return bool(BULLET.match(self.raw.lstrip()))

    @property
    def content(self) -> str:
        """The line after any bullet, with its spacing kept."""
        text = self.raw.strip()
        bullet = BULLET.match(text)
        return re.sub(r"^\*\*([^*]+)\*\*", r"\1", text[bullet.end() :] if bullet else text)

    @property
    def text(self) -> str:
        return plain(self.content)

    @property
    def key(self) -> str:
        return split_entry(self.text)[0]


def read_text(page: Page, text: str) -> None:
    read_lines(page, [Line(number, raw) for number, raw in enumerate(text.split("\n"), 1)])


def read_lines(page: Page, lines: list[Line], bare_lists: bool = True) -> None:
    """Read lines. Without `bare_lists`, those with no number or bullet are prose."""
    section: list[Line] = []
    blank = Line(0, "")
    for before, line, after in zip([blank, *lines], lines, [*lines[1:], blank], strict=False):
        if _is_title(before, line, after, bare_lists):
            _read_section(page, section, bare_lists)
            section = []
            page.heading(line.text.strip("#=-[] "))
        elif not RULE.fullmatch(line.raw.strip()):
            section.append(line)
    _read_section(page, section, bare_lists)


def _is_title(before: Line, line: Line, after: Line, bare_lists: bool) -> bool:
    text = line.raw.strip()
    if not bare_lists or not re.search(r"\w", text) or line.bulleted or "|" in text:
        return False
    if re.match(r"#+ |==+.*==$|--+.*--$", text):
        return True
    if line.key or COLUMN_GAP.search(text) or re.match(r"(roll|throw)\b", text, re.I):
        return False
    if RULE.fullmatch(after.raw.strip()) and (not before.text or RULE.fullmatch(before.text)):
        return True
    dice_first = re.match(r"\d*d[\d%]+\b(?! [a-z])|d[\d%]+ |.*[(\[]\d*d[\d%]+[)\]]$", text, re.I)
    return not before.text and bool(text.endswith(":") or dice_first)


def _read_section(page: Page, lines: list[Line], bare_lists: bool) -> None:
    if sum("|" in line.raw for line in lines) > max(1, sum(bool(x.text) for x in lines) // 2):
        read_grid(page, [Cells(line.number, pipe_cells(line.raw, plain)) for line in lines])
    elif _is_numbered(lines):
        _read_numbered(page, lines)
    elif any(line.bulleted for line in lines):
        _read_bullets(page, lines)
    elif bare_lists:
        _read_bare(page, lines)
    else:
        for line in lines:
            if line.text:
                page.prose(line.text)


def _is_numbered(lines: list[Line]) -> bool:
    """Whether leading numbers are rolls, rather than the "3" of "3 bandits" in a list."""
    outer = min((line.indent for line in lines if line.bulleted), default=None)
    lines = [line for line in lines if line.text and (outer is None or line.indent <= outer)]
    keys = [numbers for line in lines if (numbers := ends(line.key))]
    marked = sum(bool(re.match(rf"\d+(?:[.):]\s|\t|{DASH}\d+\W)", line.content)) for line in lines)
    steps = sum(first[-1] + 1 == second[0] for first, second in pairwise(keys))
    if 2 * len(keys) > len(lines):
        return len(keys) > 1 or bool(marked)
    return marked > 1 or steps > 1 or (steps == 1 and keys[0][0] == 1 and outer is None)


def _read_numbered(page: Page, lines: list[Line]) -> None:
    rows: list[Line] = []
    broken = False
    for line, after in zip(lines, [*lines[1:], Line(0, "")], strict=True):
        if not line.text:
            broken = True
            continue
        if rows and _wraps(rows[-1], line, after, broken):
            rows[-1] = Line(rows[-1].number, f"{rows[-1].raw.rstrip()} {line.text}")
        elif line.key:
            if broken and rows and line.key == rows[0].key != rows[-1].key:
                _add_numbered(page, rows)
                rows = []
            rows.append(line)
        elif rows and not broken and line.bulleted == rows[-1].bulleted and _is_stray(line, after):
            rows.append(line)
        else:
            _add_numbered(page, rows)
            rows = []
            _read_caption(page, line)
        broken = False
    _add_numbered(page, rows)


def _read_caption(page: Page, line: Line) -> None:
    first, *others = COLUMN_GAP.split(line.content.replace("  ", "   "))
    if others and heads_rolls(first):
        page.prose(
            first if page.above else f"{first} {others[0]}" if find_die(first) else others[0]
        )
    else:
        page.prose(line.text)


def _is_stray(line: Line, after: Line) -> bool:
    """A last row without its number, as against a note or the next table's title."""
    return not after.key and not re.search(r"^[*(]|[.!:]$|: ", line.text)


def _wraps(row: Line, line: Line, after: Line, broken: bool) -> bool:
    """Whether a line is more of the row above it."""
    result_column = len(row.raw.expandtabs()) - len(split_entry(row.content)[1].expandtabs())
    if line.key:
        return line.indent > row.indent and line.indent >= min(result_column, row.indent + 8)
    if line.indent > row.indent:
        return not (broken and after.key and ends(after.key) <= ends(row.key))
    if broken or line.bulleted:
        return False
    if after.key:
        return ends(after.key) > ends(row.key) and not line.text.isupper()
    ran_out = len(row.raw) >= WRAPPED_AT and not row.text.endswith((".", "!", "?"))
    return line.text[0].islower() or ran_out or row.key == row.text.rstrip(".:)")


def _add_numbered(page: Page, rows: list[Line]) -> None:
    if not rows:
        return
    pairs = [split_entry(row.content) for row in rows]
    dashed = [re.match(rf"(\d+)\s*{DASH}\s+(.*)", row.content) for row in rows]
    if len(rows) > 1 and all(dashed):
        # When every row reads "N - ...", counting up by ones, "2 - 3 wolves" is not a range.
        simple = [(match[1], match[2]) for match in dashed if match]
        if all(int(a) + 1 == int(b) for (a, _), (b, _) in pairwise(simple)):
            pairs = simple
    if len(rows) > 1 and all(row.content.startswith(("1. ", "1) ")) for row in rows):
        pairs = [(str(number), text) for number, (_, text) in enumerate(pairs, 1)]
    keys = [key for key, _ in pairs]
    columns = [COLUMN_GAP.split(text) for _, text in pairs]
    page.add(
        Draft(
            _unfolded(rows, keys, columns)
            or [
                Entry(row.number, plain(key), "; ".join(filter(None, map(plain, cells))))
                for row, key, cells in zip(rows, keys, columns, strict=True)
            ]
        )
    )


def _unfolded(rows: list[Line], keys: list[str], columns: list[list[str]]) -> list[Entry]:
    """The entries of a table folded side by side, or nothing if it is not folded."""
    folds: list[list[Entry]] = []
    for row, key, (first, *others) in zip(rows, keys, columns, strict=True):
        entries = [Entry(row.number, key, plain(first))]
        for cell in map(plain, others):
            last, (next_key, text) = entries[-1], split_entry(cell)
            if next_key and last.text:
                entries.append(Entry(row.number, next_key, text))
            else:
                entries[-1] = last._replace(text=f"{last.text}; {cell}" if last.text else cell)
        folds.append(entries)
    right = [entries[1] for entries in folds if len(entries) > 1]
    if 2 * len(right) < len(rows) or not all(entry.text for entry in right):
        return []
    folded = runs_on(keys, [entry.key for entry in right])
    return [entry for entries in folds for entry in entries] if folded else []


def _read_bullets(page: Page, lines: list[Line]) -> None:
    entries: list[Entry] = []
    margin, broken = 0, False
    for line in lines:
        if not line.text:
            broken = True
            continue
        if entries and (line.indent > margin or not (broken or line.bulleted)):
            joint = "; " if line.bulleted and not entries[-1].text.endswith(":") else " "
            entries[-1] = entries[-1]._replace(text=entries[-1].text + joint + line.text)
        elif line.bulleted:
            entries.append(Entry(line.number, "", line.text))
            margin = line.indent
        else:
            if entries:
                page.add(Draft(entries))
            entries = []
            page.prose(line.text)
        broken = False
    if entries:
        page.add(Draft(entries))


def _read_bare(page: Page, lines: list[Line]) -> None:
    blocks = [list(run) for filled, run in groupby(lines, lambda x: bool(x.text)) if filled]
    if not blocks:
        return
    first, mistake = blocks[0][0], None
    alone = len(blocks[0]) == 1 and any(len(block) > 1 for block in blocks[1:])
    if heads_rolls(first.text) or re.match(r"roll\b.*(d\d|:$)", first.text, re.I):
        page.prose(blocks[0].pop(0).text)
    elif name_key(first.text) in (name_key(page.stem), *COLUMN_NAMES) and not page.above:
        page.heading(blocks[0].pop(0).text)
    elif alone and not page.above:
        fix = "End a title with a colon, or close up the blank line."
        mistake = Mistake(first.number, f"'{first.text[:40]}' may be a title or an entry. {fix}")
    entries: list[Entry] = []
    for block in blocks:
        for line in block:
            if line.indent > block[0].indent + 1:
                entries[-1] = entries[-1]._replace(text=f"{entries[-1].text} {line.text}")
            else:
                entries.append(Entry(line.number, "", line.text))
    if entries:
        page.add(Draft(entries, mistake=mistake))
