"""Line: the ball puzzle, and the graph theory inside it."""

from line.board import Board
from line.game.history import Game
from line.game.rules import PRESETS, Rules
from line.game.turn import IllegalMove
from line.messages import InputError
from line.search.route import shortest_path

__all__ = ["PRESETS", "Board", "Game", "IllegalMove", "InputError", "Rules", "shortest_path"]
