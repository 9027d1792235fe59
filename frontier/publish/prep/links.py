"""Finding the names in prose, and giving every part an address."""

import re
from collections.abc import Iterator

from frontier.publish.prep.chapters import Book
from frontier.publish.prep.document import Heading, Line, Link, Part, Span

_CAPITALISED = re.compile(r"\b[^\W\d_a-z]\w*")
_ARTICLE = re.compile(r"\b[Tt]he $")


class Index:
    """Names are filed under their first word, so linking costs the same in a book of any size."""

    def __init__(self, book: Book) -> None:
        self.parts = {part.key: part for chapter in book.chapters for part in chapter.walk()}
        self._names: dict[str, list[tuple[str, str]]] = {}
        named = [(name, key) for key, part in self.parts.items() for name in part.names]
        for name, key in sorted(named, key=lambda each: -len(each[0])):
            if first := _CAPITALISED.match(name):
                self._names.setdefault(first[0], []).append((name, key))

    def linked(self, line: Line, here: str) -> Iterator[Span]:
        """The line with each thing it names linked once, unless that thing is the part `here`."""
        seen = {here}
        for span in line:
            if isinstance(span, str):
                yield from self._named_in(span, seen)
            elif isinstance(span, Link) and (span.target == here or span.target not in self.parts):
                yield span.text
            else:
                if isinstance(span, Link):
                    seen.add(span.target)
                yield span

    def _named_in(self, prose: str, seen: set[str]) -> Iterator[Span]:
        given = read = 0
        for word in _CAPITALISED.finditer(prose):
            for name, key in self._names.get(word[0], ()):
                start, end = word.start(), word.start() + len(name)
                if (
                    start >= read
                    and prose[start:end] == name
                    and not prose[end : end + 1].isalnum()
                ):
                    read = end
                    if key not in seen:
                        seen.add(key)
                        has_article = self.parts[key].title.startswith("The ")
                        if has_article and _ARTICLE.search(prose, max(given, start - 5), start):
                            start -= len("the ")
                        yield prose[given:start]
                        yield Link(prose[start:end], key)
                        given = end
        yield prose[given:]


def anchors(book: Book) -> dict[str, str]:
    """Each part's address within one page. A heading's is the one that GitHub gives it."""
    taken: dict[str, int] = {}
    found: dict[str, str] = {}

    def claim(title: str) -> str:
        slug = stem = re.sub(r"[^\w\- ]", "", title.lower()).replace(" ", "-")
        while slug in taken:
            taken[stem] += 1
            slug = f"{stem}-{taken[stem]}"
        taken[slug] = 0
        return slug

    def visit(part: Part) -> None:
        found[part.key] = claim(part.title)
        for block in part.blocks:
            if isinstance(block, Heading):
                claim(block.text)
            elif isinstance(block, Part) and not block.brief:
                visit(block)

    claim(book.title)
    for chapter in book.chapters:
        visit(chapter)
    for chapter in book.chapters:
        found |= {part.key: claim(part.title) for part in chapter.walk() if part.brief}
    return found
