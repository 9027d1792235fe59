"""Dice, cards, odds and named random streams. Internal."""
