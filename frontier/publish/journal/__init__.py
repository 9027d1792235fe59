"""The campaign as a story, told only from what the character has learned."""

from frontier.publish.journal.recap import story_so_far

__all__ = ["story_so_far"]
