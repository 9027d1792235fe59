"""Players that see only what a player sees. Internal."""
