"""Campaign files. Internal."""
