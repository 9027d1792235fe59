"""The line of keys at the foot of a screen, and the ribbon of tabs at its head."""

from collections.abc import Sequence
from typing import Any

from textual.binding import Binding
from textual.content import Content
from textual.dom import DOMNode
from textual.events import Click
from textual.message import Message
from textual.screen import Screen
from textual.widget import Widget


def commands(screen: Screen[Any]) -> list[tuple[DOMNode, Binding, str]]:
    """What can be done just now, each once, with its first key as the player would write it."""
    found: dict[str, tuple[DOMNode, Binding, str]] = {}
    for node, binding, enabled, _ in screen.active_bindings.values():
        if enabled and (binding.show or binding.tooltip) and not binding.system:
            key = screen.app.get_key_display(binding).replace("^", "ctrl+").replace("⏎", "enter")
            found.setdefault(binding.action, (node, binding, key))
    return list(found.values())


class Row(Widget):
    """Labels side by side, each of which can be clicked."""

    ends: Sequence[int] = ()

    def laid(self, labels: Sequence[Content]) -> Content:
        line, ends = Content(), []
        for label in labels:
            line += label
            ends.append(line.cell_length)
        self.ends = ends
        return line

    def clicked(self, event: Click) -> int | None:
        return next((index for index, end in enumerate(self.ends) if event.x < end), None)


class Keys(Row):
    """As many keys as fit, and always the one for help."""

    def on_mount(self) -> None:
        self.shown: list[tuple[DOMNode, Binding, str]] = []
        self.screen.bindings_updated_signal.subscribe(self, lambda _: self.refresh())

    def render(self) -> Content:
        every = commands(self.screen)
        self.shown = [each for each in every if each[1].show]
        last = [each for each in every if each[1].action == "help"]
        while True:
            labels = [
                Content.assemble((f" {key} ", "bold $brass"), f"{binding.description} ")
                for _, binding, key in self.shown + last
            ]
            spare = self.size.width - sum(label.cell_length for label in labels)
            if spare >= 0 or not self.shown:
                break
            self.shown.pop()
        self.shown += last
        if last:
            labels[-1] = labels[-1].pad_left(max(0, spare))
        return self.laid(labels)

    async def on_click(self, event: Click) -> None:
        if (index := self.clicked(event)) is not None:
            node, binding, _ = self.shown[index]
            self.app.call_later(self.app.run_action, binding.action, node)


class Ribbon(Row):
    """Tabs. If they do not all fit, the others give way to the current one."""

    class Picked(Message):
        def __init__(self, ribbon: "Ribbon", index: int) -> None:
            super().__init__()
            self.ribbon, self.index = ribbon, index

    def __init__(
        self, labels: Sequence[str] = (), id: str | None = None, lit: str = "bold $paper on $brass"
    ) -> None:
        super().__init__(id=id)
        self.labels, self.current, self.lit = labels, 0, lit

    def show(self, current: int, labels: Sequence[str] = ()) -> None:
        self.current, self.labels = current, labels or self.labels
        self.refresh()

    def render(self) -> Content:
        tabs = [Content(label) for label in self.labels]
        if sum(tab.cell_length + 2 for tab in tabs) > self.size.width:
            spare = self.size.width - tabs[self.current].cell_length - 2 * len(tabs)
            room = max(1, spare // max(1, len(tabs) - 1))
            short = [tab.truncate(room, ellipsis=True) for tab in tabs]
            tabs = [*short[: self.current], tabs[self.current], *short[self.current + 1 :]]
        tabs = [tab.pad(1, 1) for tab in tabs]
        if tabs:
            tabs[self.current] = tabs[self.current].stylize(self.lit)
        return self.laid(tabs)

    def on_click(self, event: Click) -> None:
        if (index := self.clicked(event)) is not None:
            self.post_message(self.Picked(self, index))
