"""The territory: land, history, sites, signs and mysteries. Internal."""
