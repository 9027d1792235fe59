"""A gunfight as a scene. Internal."""
