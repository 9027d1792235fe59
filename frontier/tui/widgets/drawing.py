"""A widget that paints a canvas, and hands it over a line at a time."""

from typing import TYPE_CHECKING, cast

from textual.strip import Strip
from textual.widget import Widget

from frontier.tui.drawings.canvas import Canvas

if TYPE_CHECKING:
    from frontier.tui.app import Frontier


def frontier(widget: Widget) -> "Frontier":
    return cast("Frontier", widget.app)


class Drawing(Widget):
    _canvas: Canvas | None = None

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    @property
    def canvas(self) -> Canvas:
        app, (width, height), last = frontier(self), self.size, self._canvas
        terms = (width, height, app.inks, app.settings.ascii)
        if not last or (last.width, last.height, last.inks, last.ascii) != terms:
            last = self._canvas = Canvas(*terms)
            self.paint(last)
        return last

    def repaint(self) -> None:
        self._canvas = None
        self.refresh()

    def render_line(self, y: int) -> Strip:
        return self.canvas.strip(y)
