"""The journal, the prep book and maps. Internal."""
