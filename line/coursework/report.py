"""One assignment's results: a row for each student, with their best hand-in."""

from __future__ import annotations

from typing import Sequence

from line.coursework.assignment import Assignment
from line.coursework.common_mistakes import CommonMistake, common_mistakes
from line.coursework.gradebook import Gradebook, Received, ReceivedFile
from line.coursework.hand_in import HandIn
from line.coursework.matching import students_of
from line.coursework.student_row import Alignment, StudentRow
from line.support.decimals import whole_quotient
from line.support.messages import Message
from line.support.work import Work, finish


class Report:
    """The table of marks for one assignment. It is empty until `compile` has run.

    `rows` are sorted by name. `left_out` has every other file, except those that were `dropped`.
    With a roster, `scores` are by its rows, and `absent` names those who have no score.
    `handed_out` has the keys of the versions that the teacher handed out, if those are known.
    """

    def __init__(
        self, gradebook: Gradebook, assignment: Assignment, handed_out: Sequence[str] = ()
    ) -> None:
        self.assignment = assignment
        self._handed_out = list(handed_out)
        self.roster = gradebook.roster
        self._names = gradebook.names
        self._received = list(gradebook.received)
        self._columns: dict[str, Alignment] = {}
        self.left_out = list(gradebook.refused)
        self.rows: list[StudentRow] = []
        self.dropped: list[StudentRow] = []
        self.scores: dict[int, int] = {}
        self.absent: list[str] = []
        self.means: list[int | None] = []  # Each exercise's, among those who did it.
        self.mistakes: list[CommonMistake] = []

    def compile(self) -> Work[Report]:
        mine = []
        for each in self._received:
            other = each.hand_in.assignment
            if other.identity == self.assignment.identity:
                mine.append(each)
            else:
                self._leave_out(each, ("grades.other_set", {"set": other.description()}))
                yield None
        self.rows = yield from self._rows_of([each for each in mine if not each.is_dropped])
        self.dropped = yield from self._rows_of([each for each in mine if each.is_dropped])
        for number, row in enumerate(self.rows):
            for each, score in zip(row.received[1:], row.scores[1:]):
                key = "grades.not_the_best" if score <= row.score else "grades.not_accepted"
                self._leave_out(each, (key, {"file": row.file, "score": score}))
            if row.place is not None and not row.is_held:
                self.scores[row.place] = row.score
            if number and not self.roster:
                self._note_namesake(row, self.rows[number - 1])
            yield None
        students = sorted(self.roster.students.items()) if self.roster else []
        dropped = [row.place for row in self.dropped]
        self.absent = [name for at, name in students if not (at in self.scores or at in dropped)]
        self._note_shared_seeds()
        table = [row.marks for row in self.rows]
        for index in range(len(self.assignment.items) if self.rows else 0):
            yield None
            done = [mark for mark in [marks[index] for marks in table] if mark is not None]
            self.means.append(whole_quotient(sum(done), len(done)) if done else None)
        self.mistakes = yield from common_mistakes(self.assignment, self.rows)
        return self

    def mean(self) -> int:
        return whole_quotient(sum([row.score for row in self.rows]), len(self.rows) or 1)

    def programs_not_run(self) -> list[tuple[HandIn, str]]:
        """The programs to run, in every hand-in: they may change which is a student's best."""
        hand_ins = [each.hand_in for row in self.rows for each in row.received]
        return [(hand_in, task) for hand_in in hand_ins for task in hand_in.not_run]

    def passes(self) -> int:
        return sum([row.score >= self.assignment.pass_mark for row in self.rows])

    def totals(self) -> Message:
        counts = {"n": len(self.rows), "mean": self.mean(), "passes": self.passes()}
        return "grades.totals", dict(counts, mark=self.assignment.pass_mark)

    def _leave_out(self, received: Received, reason: Message) -> None:
        self.left_out.append(ReceivedFile(received.file, [reason], received.hand_in.name))

    def _rows_of(self, received: list[Received]) -> Work[list[StudentRow]]:
        fold = self._names.folded
        bare = self._names.bare
        rows: dict[str, StudentRow] = {}
        for student in (yield from students_of(received, self._names, self.roster)):
            row = StudentRow(student, [self._columns_of(each) for each in student.received])
            # Text sorts much faster than tuples, and no name holds a new line.
            parts = bare(row.name), fold(row.name), row.student_id, row.file, str(len(rows))
            rows["\n".join(parts)] = row
            yield None
        return [rows[key] for key in sorted(rows)]

    def _columns_of(self, received: Received) -> Alignment:
        own = received.hand_in.assignment
        if own.name() not in self._columns:
            self._columns[own.name()] = Alignment(own, self.assignment, self._handed_out)
        return self._columns[own.name()]

    def _note_namesake(self, row: StudentRow, above: StudentRow) -> None:
        """Warn if two rows share a name: a student may have given an ID once and an email once."""
        is_chosen = row.received[0].owner or above.received[0].owner
        if self._names.folded(above.name) == self._names.folded(row.name) and not is_chosen:
            row.notes.append(("grades.same_name", {"file": above.file}))

    def _note_shared_seeds(self) -> None:
        if self.assignment.seed is not None:
            return  # Everyone was given the same one.
        by_seed: dict[int, list[StudentRow]] = {}
        for row in self.rows:
            tries = [made for each in row.received for made in each.hand_in.tries]
            for seed in {made.seed for made in tries if made}:
                by_seed.setdefault(seed, []).append(row)
        for seed in sorted([seed for seed in by_seed if len(by_seed[seed]) > 1]):
            rows = by_seed[seed]
            for row in rows:
                other = rows[-1] if row is rows[0] else rows[0]
                note: Message = "grades.same_seed", {"name": other.name, "file": other.file}
                if note not in row.notes:
                    row.notes.append(note)


def report_on(gradebook: Gradebook, assignment: Assignment) -> Report:
    return finish(Report(gradebook, assignment).compile())
