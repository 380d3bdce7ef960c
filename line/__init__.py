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
    "Network",
    "Rules",
    "find_path",
    "shortest_path",
]

if TYPE_CHECKING:
    from line.graph.network import Network
    from line.search.run import find_path
else:

    def __getattr__(name):
        """Import `find_path` and `Network` on first use, so the game starts without them."""
        homes = {"find_path": "line.search.run", "Network": "line.graph.network"}
        if name not in homes:
            raise AttributeError(name)
        return getattr(__import__(homes[name], None, None, [name]), name)
