"""Small helpers that know nothing of the game or the course."""
