"""What a cell can hold: nothing, a ball of colour 1 to 7, or a wall."""

EMPTY = 0
WALL = 8
SYMBOLS = ".1234567#"
MAX_COST = 9  # Entering an empty cell costs from 1 to this.
