"""Pictures made of characters: pure functions from a view to a canvas."""
