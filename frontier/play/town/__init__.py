"""Living towns. Internal."""
