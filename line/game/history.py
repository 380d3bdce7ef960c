"""A whole game: its moves, and the position after each."""

from __future__ import annotations

from typing import TYPE_CHECKING, Sequence

from line.board import Board, Cell, checked_board
from line.board.contents import WALL
from line.game.events import Event, GameOver
from line.game.generator import MAX_SEED
from line.game.rules import NEW_BALLS, PRESETS, SIDES, Rules
from line.game.turn import IllegalMove, opening, play
from line.support.checks import in_range, of_type, wrong_type
from line.support.messages import InputError
from line.support.work import Work, finish

if TYPE_CHECKING:
    from line.game.position import Position, Waiting


class Game:
    """A game's rules, moves and positions, with undo and redo.

    `moves` holds two vertex numbers for each move: its start and its goal. `turn` is how many moves
    are in effect, and any later ones have been undone.

    A game that was loaded knows only the position that it was left in. It works out the
    others from its moves when they are first needed.

    >>> game = Game(seed=1)
    >>> game.board == Game(seed=1).board
    True
    >>> game.turn, game.score, game.over
    (0, 0, False)
    """

    def __init__(
        self,
        rules: Rules = PRESETS["standard"],
        seed: int | None = None,
        board: Board | None = None,
        upcoming: Sequence[tuple[int, Cell | None]] | None = None,
    ) -> None:
        if seed is None:
            from random import getrandbits

            seed = getrandbits(32)
        self.seed = in_range("seed", seed, 0, MAX_SEED)
        of_type("rules", rules, Rules, 'a Rules, such as PRESETS["standard"]')
        self.rules = rules if board is None else _fitted(rules, checked_board(board))
        self.given_board = board
        board = board or Board(rules.width, rules.height)
        waiting = _waiting(self.rules, board, upcoming or ())
        self.position = opening(self.rules, board, seed, waiting)
        self.turn = 0
        self.moves = bytearray()
        self._positions = {0: self.position}

    @property
    def board(self) -> Board:
        """The board as it is now."""
        return self.position.board

    @property
    def score(self) -> int:
        """The points so far."""
        return self.position.score

    @property
    def over(self) -> bool:
        """Whether no more moves can be made."""
        return self.position.over or self.moves_left == 0

    @property
    def moves_left(self) -> int | None:
        """The number of moves left, or None if the rules set no limit."""
        return max(self.rules.limit - self.turn, 0) if self.rules.limit else None

    @property
    def upcoming(self) -> list[tuple[int, Cell | None]]:
        """The next balls, as far as the player may see them."""
        return self.position.upcoming(self.rules)

    @property
    def last_turn(self) -> int:
        """The furthest turn that redo can reach."""
        return len(self.moves) // 2

    def move(self, start: Cell, goal: Cell) -> list[Event]:
        """Move the ball at `start` to `goal`, and return the events that follow, in order.

        An `IllegalMove` changes nothing.

        >>> game = Game(board=Board(7, 7).with_content([0, 1, 2, 3, 11, 48], 1), seed=1)
        >>> [type(event).__name__ for event in game.move((4, 1), (4, 0))]
        ['Moved', 'Cleared']
        >>> game.score
        5
        """
        self.position, events = self._play(self.turn, self.position, start, goal)
        for undone in range(self.turn + 1, self.last_turn + 1):
            self._positions.pop(undone, None)
        self.moves[2 * self.turn :] = bytes([self.board.vertex(start), self.board.vertex(goal)])
        self.turn += 1
        self._positions[self.turn] = self.position
        return events

    def undo(self) -> bool:
        """Take back one move. Returns whether there was one.

        >>> Game(seed=1).undo()
        False
        """
        return self.go_to(self.turn - 1)

    def redo(self) -> bool:
        """Make an undone move again. Returns whether there was one."""
        return self.go_to(self.turn + 1)

    def go_to(self, turn: int) -> bool:
        """Undo or redo as far as a turn. Returns whether the game has that turn."""
        if isinstance(turn, int) and not 0 <= turn <= self.last_turn:
            return False
        self.position = self.position_at(turn)
        self.turn = turn
        return True

    def move_at(self, turn: int) -> tuple[Cell, Cell]:
        """The move that was played from the position at `turn`."""
        in_range("turn", turn, 0, self.last_turn - 1)
        return self.board.cell(self.moves[2 * turn]), self.board.cell(self.moves[2 * turn + 1])

    def position_at(self, turn: int) -> Position:
        return finish(self.rebuild(turn))

    def resume(self, moves: bytes, turn: int = 0, position: Position | None = None) -> None:
        """Load saved moves and the position at `turn` into a new game, without playing them."""
        self.moves = bytearray(moves)
        if position is not None:
            self.turn = turn
            self.position = self._positions[turn] = position

    def copy(self, turns: int) -> Game:
        """A copy of the game with only its first `turns` moves, rewound to its first position."""
        twin = Game(self.rules, self.seed, self.given_board)
        twin.moves = self.moves[: 2 * turns]
        twin._positions = {turn: at for turn, at in self._positions.items() if turn <= turns}
        twin.position = twin._positions[0]
        return twin

    def rebuild(self, turn: int) -> Work[Position]:
        """Play the moves that lead to the position at `turn`."""
        known = in_range("turn", turn, 0, self.last_turn)
        while known not in self._positions:
            known -= 1
        for done in range(known, turn):
            self._positions[done + 1] = self.replay_turn(done)[0]
            yield (done + 1 - known) / (turn - known)
        return self._positions[turn]

    def rebuild_all(self) -> Work[None]:
        for turn in range(1, self.last_turn + 1):
            self.position_at(turn)
            yield turn / self.last_turn

    def replay_turn(self, turn: int) -> tuple[Position, list[Event]]:
        """The position after the move that was played at `turn`, and that move's events."""
        in_range("turn", turn, 0, self.last_turn - 1)
        before = self._positions.get(turn) or self.position_at(turn)
        try:
            return self._play(turn, before, *self.move_at(turn))
        except InputError:
            raise InputError("error.bad_history", n=turn + 1) from None

    def _play(
        self, turn: int, before: Position, start: Cell, goal: Cell
    ) -> tuple[Position, list[Event]]:
        limit = self.rules.limit
        if limit and turn >= limit:
            raise IllegalMove("error.game_over")
        after, events = play(self.rules, before, start, goal)
        if turn + 1 == limit and not after.over:
            events.append(GameOver(after.score))
        return after, events


def checked_game(game: Game) -> Game:
    return of_type("game", game, Game, "a Game")


def _fitted(rules: Rules, board: Board) -> Rules:
    """The rules resized to fit `board`. Raises `InputError` if no game can be played on it."""
    low, high = SIDES
    if not (low <= board.width <= high and low <= board.height <= high):
        raise InputError(
            "error.game_size", width=board.width, height=board.height, low=low, high=high
        )
    for vertex, content in enumerate(board.cells):
        if content > rules.colours:
            x, y = board.cell(vertex)
            key = "error.wall" if content == WALL else "error.colour"
            raise InputError(key, row=y + 1, column=x + 1, colour=content, n=rules.colours)
    return rules.resized(board.width, board.height)


def _waiting(
    rules: Rules, board: Board, upcoming: Sequence[tuple[int, Cell | None]]
) -> tuple[Waiting, ...]:
    try:
        upcoming = [(colour, cell) for colour, cell in upcoming]
    except (TypeError, ValueError):
        raise wrong_type("upcoming", upcoming, "a list of (colour, cell or None)") from None
    in_range("upcoming", len(upcoming), 0, NEW_BALLS[1])
    return tuple(
        (in_range("colour", colour, 1, rules.colours), None if cell is None else board.vertex(cell))
        for colour, cell in upcoming
    )
