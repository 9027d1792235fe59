"""The Textual screens and widgets. Internal."""

import os

# Textual reads this as it is imported. At its usual 60, a key waits up to 17 ms for each frame.
os.environ.setdefault("TEXTUAL_FPS", "240")
