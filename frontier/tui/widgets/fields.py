"""What forms are made of: a line to type on, a dial to turn, and a label for either."""

from collections.abc import Iterable, Mapping

from textual.binding import Binding
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.events import Click, Key
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Input, Label

from frontier.errors import FrontierError

YES_NO = ("yes", "no")


class Line(Input):
    def __init__(self, id: str, value: str = "", placeholder: str = "", hint: str = "") -> None:
        super().__init__(value, placeholder, id=id, compact=True)
        self.hint, self.cursor_blink = hint, False


class Figures(Line):
    """A line for numbers, which leaves the letters free to be commands."""

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return bool(character and character in "0123456789 ,")

    def on_key(self, event: Key) -> None:
        if event.is_printable and not self.check_consume_key(event.key, event.character):
            event.prevent_default()


class Dial(Widget, can_focus=True):
    """One of a few values, turned with the arrows or the mouse. Each may have its own hint."""

    BINDINGS = [
        Binding("left,minus", "turn(-1)", show=False),
        Binding("right,plus,space", "turn(1)", show=False),
    ]

    class Turned(Message):
        def __init__(self, dial: "Dial") -> None:
            super().__init__()
            self.dial = dial

    def __init__(self, id: str, values: Iterable[str], value: str = "", hint: str = "") -> None:
        super().__init__(id=id)
        self.hints = values if isinstance(values, Mapping) else dict.fromkeys(values, hint)
        self.value = value or next(iter(self.hints))

    @property
    def hint(self) -> str:
        return str(self.hints[self.value])

    def set(self, value: str) -> None:
        self.value = value
        self.refresh(layout=True)

    def action_turn(self, by: int) -> None:
        values = list(self.hints)
        index = values.index(self.value) + by
        if not self.value.isdecimal() or 0 <= index < len(values):  # numbers stop at their ends
            self.set(values[index % len(values)])
            self.post_message(self.Turned(self))

    def on_click(self, event: Click) -> None:
        self.action_turn(-1 if event.x < 2 else 1)

    def render(self) -> Content:
        arrows = "$brass" if self.has_focus else "$rule"
        value = (self.value, "$faint" if self.value == "0" else "")
        return Content.assemble(("◂ ", arrows), value, (" ▸", arrows))


class Field(HorizontalGroup):
    def __init__(self, label: str, control: Line | Dial) -> None:
        super().__init__(Label(label, markup=False), control)
        self.control = control


def whole_number(text: str, what: str) -> int:
    if not (text.strip().isdecimal() and len(text) < 10):
        raise FrontierError(f"{what} is a whole number, not '{text}'.")
    return int(text)
