"""The rules of the game, from a single turn to a whole history."""
