"""What the player keeps: games, results and settings. `docs/formats.md` gives the format."""
