"""The result of marking a program."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.links.address import Fields
from line.support.messages import Message

if TYPE_CHECKING:
    from line.programs.replies import Reply, Slip


class Failure:
    """A slip to report. `place` has the address options of a board or replay that shows it."""

    def __init__(self, slip: Slip, place: Fields) -> None:
        self.message = slip.message
        self.lines = slip.lines
        self.variables = slip.variables
        self.place = place


class Mark:
    """A program's score and feedback. `failures` has each kind of slip once, at its first board."""

    def __init__(self) -> None:
        self.score = self.passed = self.tried = 0
        self.failures: list[Failure] = []
        # What the student should know, though it costs no mark.
        self.copies = False  # Whether the program searches a copy of the graph.
        self.remarks: list[Message] = []
        # For a bot: the points and the replay of each game, and the end of what it printed in
        # the last, after so many characters that were not kept.
        self.games: list[tuple[int, Fields]] = []
        self.printed = ""
        self.unprinted = 0
        # Over all its games: moves that made a row of three or more, and that moved a ball again.
        self.rows_made = self.moves_again = 0

    def note(self, reply: Reply) -> None:
        if reply.has_slept and not self.remarks:
            self.remarks.append(("slip.sleeps", {}))

    def fail(self, slip: Slip, place: Fields) -> None:
        if slip.key not in [failure.message[0] for failure in self.failures]:
            self.failures.append(Failure(slip, place))
