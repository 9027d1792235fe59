"""Campaign state, scenes, choices, events and bots. Internal."""
