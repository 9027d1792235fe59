"""A list that can be searched, beside the entry that is picked."""

from collections.abc import Sequence
from typing import NamedTuple

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical, VerticalScroll
from textual.content import Content
from textual.widgets import Input, Markdown, OptionList, Static

from frontier.tui import words
from frontier.tui.widgets.fields import Line


class Article(NamedTuple):
    title: str
    body: Content | str  # a string is Markdown
    label: Content | None = None  # in the list, if not the title
    hex: str = ""


class Search(Line):
    """Typing narrows a list; the arrows, Enter and Escape go back to it."""

    BINDINGS = [Binding("escape,down,enter", "app.focus_next", "Back to the list")]

    def __init__(self, placeholder: str = "/ to search") -> None:
        super().__init__("search", placeholder=placeholder)


class Reader(VerticalScroll, can_focus=False):
    def compose(self) -> ComposeResult:
        yield Static()
        yield Markdown(open_links=False)

    async def show(self, title: str, body: Content | str) -> None:
        self.border_title = words.plain(title)
        text, markdown = self.query_children(Static).first(), self.query_one(Markdown)
        text.display, markdown.display = isinstance(body, Content), isinstance(body, str)
        if isinstance(body, str):
            await markdown.update(body)
        else:
            text.update(body)
        self.scroll_home(animate=False)

    def page(self, pages: int) -> None:
        """Past the end, it goes back to the top."""
        if pages > 0 and self.scroll_y >= self.max_scroll_y:
            self.scroll_home(animate=False)
        else:
            self.scroll_relative(y=pages * (self.size.height - 1), animate=False)


class Browser(Horizontal):
    BINDINGS = [
        Binding("slash", "search", "Search", tooltip="Find words in any entry"),
        Binding("space", "page(1)", "Read on"),
        Binding("pagedown", "page(1)", show=False, priority=True),
        Binding("pageup", "page(-1)", show=False, priority=True),
    ]

    def __init__(self, articles: Sequence[Article], nothing: str = "") -> None:
        super().__init__()
        self.articles, self.found, self.nothing = articles, list(articles), nothing

    @property
    def article(self) -> Article | None:
        index = self.query_one(OptionList).highlighted
        return None if index is None else self.found[index]

    def compose(self) -> ComposeResult:
        with Vertical(classes="pane index"):
            yield Search()
            yield OptionList()
        yield Reader(classes="pane")

    async def on_mount(self) -> None:
        self.query_one(OptionList).focus()
        await self._list("")

    async def on_input_changed(self, event: Input.Changed) -> None:
        await self._list(event.value.casefold().strip())

    async def _list(self, sought: str) -> None:
        """Entries with the words in their titles come first."""
        self.found = sorted(
            (each for each in self.articles if sought in f"{each.title} {each.body}".casefold()),
            key=lambda each: sought not in each.title.casefold(),
        )
        index = self.query_one(OptionList)
        index.set_options(each.label or words.plain(each.title) for each in self.found)
        if self.found:
            index.highlighted = 0
        else:
            nothing = "Nothing has those words in it." if sought else self.nothing
            await self.query_one(Reader).show("", words.plain(nothing, "$faint"))

    async def on_option_list_option_highlighted(self, event: OptionList.OptionHighlighted) -> None:
        current = event.option_index == event.option_list.highlighted
        if current and (article := self.article):
            await self.query_one(Reader).show(article.title, article.body)

    def action_search(self) -> None:
        self.query_one(Search).focus()

    def action_page(self, pages: int) -> None:
        self.query_one(Reader).page(pages)
