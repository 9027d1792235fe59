"""Gunfights, with a module for each rulebook. Internal."""
