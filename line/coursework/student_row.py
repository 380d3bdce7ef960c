"""One student's row in a table of marks."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.coursework.gradebook import ReceivedFile
from line.coursework.names import with_id
from line.coursework.versions import Changes, keys_of
from line.support.decimals import whole_quotient
from line.support.messages import Message

if TYPE_CHECKING:
    from line.coursework.assignment import Assignment
    from line.coursework.hand_in import HandIn
    from line.coursework.marking import Mistake
    from line.coursework.matching import Student


class Alignment:
    """How the version that a student was given lines up with the `table`'s.

    `indexes` has, for each of the table's items, the index of the student's, or None.
    `changed` numbers those that ask something else, and `differences` says all that differs.
    It `is_unknown` if it lacks some of the table's questions, and is not among the versions that
    the teacher is known to have `handed_out`.
    """

    def __init__(self, own: Assignment, table: Assignment, handed_out: list[str]) -> None:
        changes = Changes([item.key for item in own.items], table)
        is_known = not handed_out or keys_of(own) in handed_out
        self.is_unknown = bool(changes.changed or changes.added) and not is_known
        self.indexes = changes.origins
        self.changed = changes.changed
        self.differences = changes.about_items("grades.items_")
        self._points = table.points
        pairs = zip(self.indexes, table.points)
        if any(index is not None and own.points[index] != points for index, points in pairs):
            self.differences.append(("grades.other_points", {}))

    def score_of(self, hand_in: HandIn) -> int:
        """The score on the table's items that the student was given, by the table's points."""
        earned = possible = 0
        for index, points in zip(self.indexes, self._points):
            if index is not None:
                earned += points * (hand_in.marks[index] or 0)
                possible += points
        return whole_quotient(earned, possible or 1)


class StudentRow(ReceivedFile):
    """`received` is all that the student handed in, the best first, and `scores` has each score.

    `place` and `doubt` are as for a `Student`. A score that `is_held` is for questions that the
    teacher never handed out, and goes to no gradebook until they accept it.
    """

    def __init__(self, student: Student, columns: list[Alignment]) -> None:
        ranks = []
        for place, each in enumerate(student.received):
            work = each.hand_in
            score = columns[place].score_of(work)
            counts = each.is_accepted or not columns[place].is_unknown
            ranks.append((counts, score, work.done, work.most_tries, work.date, each.file, place))
        ranks.sort(reverse=True)
        self.received = [student.received[rank[-1]] for rank in ranks]
        self.scores = [rank[1] for rank in ranks]
        self.score = self.scores[0]
        self.is_held = not ranks[0][0]
        self.place = student.place
        self.doubt = student.doubt
        best = self.received[0]
        self.hand_in = best.hand_in
        self.student_id = best.student_id
        self.columns = columns[ranks[0][-1]]
        notes = [self.doubt] if self.doubt else []
        if (best.name, best.student_id) != (self.hand_in.name, self.hand_in.student_id):
            signature = with_id(self.hand_in.name, self.hand_in.student_id)
            notes.append(("grades.given", {"name": signature}))
        if self.is_held:
            notes.append(("grades.never_handed_out", {}))
        notes += self.columns.differences + _about(self.hand_in)
        super().__init__(best.file, notes, best.name)

    @property
    def marks(self) -> list[int | None]:
        """A mark for each of the table's items."""
        marks = self.hand_in.marks
        return [None if index is None else marks[index] for index in self.columns.indexes]

    def mistakes(self) -> list[tuple[int, Mistake]]:
        """Each mistake, after the index of its item in the table."""
        found = []
        for column, index in enumerate(self.columns.indexes):
            if index is not None and self.hand_in.mistakes[index]:
                found += [(column, each) for each in self.hand_in.mistakes[index]]
        return found

    def has_steps(self, column: int) -> bool:
        """Whether the exercise in a column asked more than one question."""
        return self.hand_in.lengths[self.columns.indexes[column] or 0] > 1


def _about(hand_in: HandIn) -> list[Message]:
    stated = hand_in.stated_marks
    kept = hand_in.kept_marks
    notes: list[Message] = []
    if hand_in.done < len(stated):
        notes.append(("grades.unfinished", {"n": hand_in.done, "count": len(stated)}))
    if kept != stated:
        missing = kept.count(None) - stated.count(None)
        notes.append(("grades.not_kept", {"n": missing, "score": hand_in.assignment.total(stated)}))
    if any((mark or 0) < (claimed or 0) for mark, claimed in zip(hand_in.marks, kept)):
        notes.append(("grades.not_borne_out", {"score": hand_in.assignment.total(stated)}))
    if hand_in.not_run:
        notes.append(("grades.not_run", {}))
    return notes
