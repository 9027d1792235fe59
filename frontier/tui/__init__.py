"""The Textual screens and widgets. Internal."""

import os

# Textual holds each redraw for its next frame. An idle screen draws none, so this costs nothing.
os.environ.setdefault("TEXTUAL_FPS", "240")
