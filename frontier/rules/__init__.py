"""The rules, as pure functions of values and dice. Internal."""
