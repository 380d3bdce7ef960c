"""Line: the ball puzzle, and the graph theory inside it."""

from typing import TYPE_CHECKING

from line.board import Board
from line.game.history import Game
from line.game.rules import PRESETS, Rules
from line.game.turn import IllegalMove
from line.search.bit_wave import shortest_path
from line.support.messages import InputError

__all__ = [
    "PRESETS",
    "Board",
    "Game",
    "IllegalMove",
    "InputError",
    "Rules",
    "find_path",
    "shortest_path",
]

if TYPE_CHECKING:
    from line.search.run import find_path
else:

    def __getattr__(name):
        """`find_path` brings every search with it, and the game must start without them."""
        if name != "find_path":
            raise AttributeError(name)
        return __import__("line.search.run", None, None, [name]).find_path
