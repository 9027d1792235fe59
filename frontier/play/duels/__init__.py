"""A duel as a scene. Internal."""
