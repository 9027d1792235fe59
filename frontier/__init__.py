"""Frontier, a weird-west adventure generator."""
