"""Line: the ball puzzle, and the graph theory inside it."""

from typing import TYPE_CHECKING

from line.board import Board
from line.game.history import Game
from line.game.rules import PRESETS, Rules
from line.game.turn import IllegalMove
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
    from line.search.shortest import shortest_path
else:

    def __getattr__(name):
        """Import a name on first use, so that the game starts without what it does not need."""
        homes = {
            "Network": "line.graph.network",
            "find_path": "line.search.run",
            "shortest_path": "line.search.shortest",
        }
        if name not in homes:
            raise AttributeError(name)
        found = globals()[name] = getattr(__import__(homes[name], None, None, [name]), name)
        return found
