"""Replies from a student's interpreter. They are untrusted: the student's code can forge them."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any, Callable, Generator

from line.board import Board, Cell
from line.support.messages import InputError, Message

if TYPE_CHECKING:
    from typing import TypeVar

    Outcome = TypeVar("Outcome")
    # It yields requests, is sent the reply to each, and returns what it makes of them.
    Conversation = Generator[dict[str, Any], "Reply", Outcome]

SECONDS_A_REQUEST = 5
SECONDS_IN_ALL = 90
# A program that is out of time is interrupted, so that it can say where it was, and then ended.
SECONDS_OF_GRACE = 0.5
MAX_REPLY = 2_000_000
# After one of these the interpreter is gone, or cannot be trusted to go on.
FATAL = ("time", "time_in_all", "crash", "memory")
# These are faults of the file, whatever the board.
UNUSABLE = ("syntax", "missing", "module")
_ERRORS: tuple[str, ...] = (
    FATAL + UNUSABLE + ("exception", "recursion", "flood", "input", "again", "shape")
)
_ERRORS += ("exit", "dict", "subscript", "attribute", "number", "coordinates")


class Slip(InputError):  # noqa: N818
    """A mistake in a student's program. `lines` are its traceback's lines, the innermost last."""

    def __init__(self, key: str, **details: object) -> None:
        super().__init__(key, **details)
        self.lines: list[int] = []
        self.variables: list[str] = []

    @property
    def message(self) -> Message:
        return self.key, self.details


class Reply:
    """The runner's answer to one request.

    `error` is "" if the function returned. `moments` is how many the debugger recorded.
    `printed` is the end of the output, after `unprinted` characters that were not kept.
    `variables` are a bot's at its error, a line for each.
    """

    def __init__(self, text: str) -> None:
        self.error = ""
        self.printed = ""
        self.unprinted = 0
        self.variables: list[str] = []
        self._words = ""
        self.expanded: list[int] = []
        self.has_slept = self.is_cut_short = self.is_by_line = False
        self.moments = 0
        self._lines: list[int] = []
        self._result: Any = None
        try:
            self._read(json.loads(text))
        except (ValueError, TypeError, KeyError, AttributeError, RuntimeError):
            self.error = "crash"

    def check(self, function: str) -> None:
        """Raise the `Slip`, if the function did not return something of the right form."""
        if self.error:
            key = "slip.shape_" + function if self.error == "shape" else "slip." + self.error
            slip = Slip(key, text=self._words, seconds=SECONDS_A_REQUEST, total=SECONDS_IN_ALL)
            slip.lines = self._lines
            slip.variables = self.variables
            raise slip

    def path(self, board: Board) -> list[int] | None:
        return None if self._result is None else [_vertex(board, c) for c in _listed(self._result)]

    def pairs(self, board: Board) -> list[tuple[int, int]]:
        pairs = [_listed(pair, 2) for pair in _listed(self._result)]
        return [(_vertex(board, a), _vertex(board, b)) for a, b in pairs]

    def move(self, board: Board) -> tuple[Cell, Cell]:
        start, goal = [board.cell(_vertex(board, cell)) for cell in _listed(self._result, 2)]
        return start, goal

    def labels(self, board: Board) -> dict[int, float]:
        pairs = [_listed(pair, 2) for pair in _listed(self._result)]
        return {_vertex(board, cell): _number(label) for cell, label in pairs}

    def results(self) -> list[Any]:
        """The results of a batch of samples, which may be anything at all."""
        return self._result if isinstance(self._result, list) else []

    def numbers(self, count: int) -> list[float]:
        return [_number(each) for each in _listed(self._result, count)]

    def _read(self, fields: Any) -> None:
        self.expanded = [_whole(vertex) for vertex in _listed(fields["expanded"])]
        self.printed = str(fields["printed"])
        self.unprinted = max(_whole(fields.get("printed_in_all", 0)) - len(self.printed), 0)
        self.variables = [str(each) for each in _listed(fields.get("variables", []))]
        self.has_slept = bool(fields.get("slept"))
        self.moments = max(_whole(fields.get("moments", 0)), 0)
        self.is_cut_short = bool(fields.get("cut_short"))
        self.is_by_line = bool(fields.get("by_line"))
        if "error" in fields:
            kind, words, lines = _listed(fields["error"], 3)
            self.error = _ERRORS[_ERRORS.index(kind)]
            self._words = str(words)
            self._lines = [_whole(line) for line in _listed(lines)]
        else:
            self._result = fields["result"]


class TimeLimit:
    """The time that one conversation may take. `now` gives the time in seconds."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._deadline = now() + SECONDS_IN_ALL

    def seconds_for_a_request(self) -> float:
        return max(min(SECONDS_A_REQUEST, self._deadline - self._now()), 0)

    def checked(self, reply: Reply) -> Reply:
        """The reply, with the error "time_in_all" if the whole conversation is out of time."""
        if self._now() >= self._deadline and reply.error in ("", "time"):
            reply.error = "time_in_all"
        return reply


def no_reply(reason: str) -> Reply:
    """A stand-in for a reply that never came. `reason` is "time" or "crash"."""
    return Reply(json.dumps({"expanded": [], "printed": "", "error": [reason, "", []]}))


def _listed(value: Any, length: int | None = None) -> list[Any]:
    if not isinstance(value, list) or length not in (None, len(value)):
        raise Slip("slip.crash")
    return value


def _number(value: Any) -> float:
    if not (isinstance(value, (int, float)) and abs(value) <= 10**9):
        raise Slip("slip.crash")
    return value


def _whole(value: Any) -> int:
    return int(_number(value))


def _vertex(board: Board, cell: Any) -> int:
    x, y = [_whole(each) for each in _listed(cell, 2)]
    if not (0 <= x < board.width and 0 <= y < board.height):
        raise Slip("slip.off_board", cell=f"({x}, {y})", width=board.width, height=board.height)
    return y * board.width + x
