"""The Textual screens and widgets. Internal."""
