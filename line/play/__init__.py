"""Play without the page: what each input does to the game and to its saved state."""
