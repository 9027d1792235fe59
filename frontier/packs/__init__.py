"""Loading and checking content, prose, and users' tables. Internal."""
