"""Two sides of a story compared pair by pair."""
