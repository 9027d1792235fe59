"""The character in play: making, growth, fright, magic and the sheet. Internal."""
