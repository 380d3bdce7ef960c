"""One assignment's results: a row for each student, with their best hand-in."""

from __future__ import annotations

from line.coursework.assignment import Assignment
from line.coursework.gradebook import Gradebook, Received, ReceivedFile
from line.coursework.hand_in import HandIn
from line.coursework.versions import Changes
from line.support.decimals import whole_quotient
from line.support.messages import Message
from line.support.work import Work, finish

HARDEST = 3


class StudentRow(ReceivedFile):
    """One student's row. `received` is all that they handed in, the best first.

    `marks` has one for each item of the table's assignment, of which theirs may be another version.
    """

    def __init__(self, received: list[Received], assignment: Assignment) -> None:
        order = sorted([(_rank(each.hand_in), place) for place, each in enumerate(received)])
        self.received = [received[place] for _, place in reversed(order)]
        self.hand_in = self.received[0].hand_in
        self.score = order[-1][0][0]
        super().__init__(self.received[0].file, _about(self.hand_in), self.hand_in.name)
        own = self.hand_in.assignment
        # For each column, the index of the student's item that stands in it.
        self.indexes: list[int | None] = list(range(len(own.items)))
        if own.name() != assignment.name():
            self._line_up(own, assignment)

    @property
    def marks(self) -> list[int | None]:
        return [None if index is None else self.hand_in.marks[index] for index in self.indexes]

    def _line_up(self, own: Assignment, assignment: Assignment) -> None:
        changes = Changes([item.key for item in own.items], assignment)
        self.indexes = changes.origins
        points = [None if index is None else own.points[index] for index in self.indexes]
        if changes.changed or changes.removed or points != assignment.points:
            self.notes.append(("grades.other_version", {}))


class Report:
    """The table of marks for one assignment. It is empty until `compile` has run.

    `rows` are sorted by name. `left_out` has every other file, except those that were `dropped`.
    With a roster, `scores` are by its rows, and `unmatched` has the students who could not be
    found in it. `absent` has the name and the earlier score, or "", of each who handed nothing in.
    """

    def __init__(self, gradebook: Gradebook, assignment: Assignment) -> None:
        self.assignment = assignment
        self.roster = gradebook.roster
        self._names = gradebook.names
        self._received = list(gradebook.received)
        self.left_out = list(gradebook.refused)
        self.rows: list[StudentRow] = []
        self.dropped: list[StudentRow] = []
        self.scores: dict[int, int] = {}
        self.unmatched: list[ReceivedFile] = []
        self.absent: list[tuple[str, str]] = []
        self._earlier = self.roster.earlier_scores(assignment.label()) if self.roster else {}
        self.means: list[int | None] = []  # Each exercise's, among those who did it.

    def compile(self) -> Work[Report]:
        mine = []
        for each in self._received:
            other = each.hand_in.assignment
            if other.identity == self.assignment.identity:
                mine.append(each)
            else:
                self._leave_out(each, ("grades.other_set", {"set": other.description()}))
                yield None
        self.rows = yield from self._by_student([each for each in mine if not each.is_dropped])
        self.dropped = yield from self._by_student([each for each in mine if each.is_dropped])
        for number, row in enumerate(self.rows):
            for each in row.received[1:]:
                about: dict[str, object] = {"file": row.file, "score": each.hand_in.score}
                self._leave_out(each, ("grades.not_the_best", about))
            self._match(row)
            if number and not self.roster:
                self._note_namesake(row, self.rows[number - 1])
            yield None
        students = sorted(self.roster.students.items()) if self.roster else []
        dropped = [self._place_of(row.hand_in) for row in self.dropped]
        self.absent = [
            (name, self._earlier.get(place, ""))
            for place, name in students
            if not (place in self.scores or place in dropped)
        ]
        self._note_shared_seeds()
        table = [row.marks for row in self.rows]
        for index in range(len(self.assignment.items) if self.rows else 0):
            yield None
            done = [mark for mark in [marks[index] for marks in table] if mark is not None]
            self.means.append(whole_quotient(sum(done), len(done)) if done else None)
        return self

    def mean(self) -> int:
        return whole_quotient(sum([row.score for row in self.rows]), len(self.rows) or 1)

    def programs_not_run(self) -> list[tuple[HandIn, str]]:
        """The programs to run, in every hand-in: they may change which is a student's best."""
        hand_ins = [each.hand_in for row in self.rows for each in row.received]
        return [(hand_in, task) for hand_in in hand_ins for task in hand_in.not_run]

    def passes(self) -> int:
        return sum([row.score >= self.assignment.pass_mark for row in self.rows])

    def hardest(self) -> list[tuple[int, int]]:
        """The lowest means below 100, each with its exercise's index."""
        means = [(mean, index) for index, mean in enumerate(self.means) if mean is not None]
        return [pair for pair in sorted(means)[:HARDEST] if pair[0] < 100]

    def _leave_out(self, received: Received, reason: Message) -> None:
        self.left_out.append(ReceivedFile(received.file, [reason], received.hand_in.name))

    def _by_student(self, received: list[Received]) -> Work[list[StudentRow]]:
        """Group hand-ins by student: by their row in the roster, or else by ID, or else by name."""
        fold = self._names.folded
        bare = self._names.bare
        groups: dict[tuple[str, str], list[Received]] = {}
        ids_by_name: dict[str, set[str]] = {}
        for each in received:
            name = fold(each.hand_in.name)
            student_id = fold(each.hand_in.student_id)
            place = self._place_of(each.hand_in)
            if isinstance(place, int):
                student = "row", str(place)
            elif student_id:
                student = "id", student_id
                ids_by_name.setdefault(name, set()).add(student_id)
            else:
                student = "name", name
            groups.setdefault(student, []).append(each)
            yield None
        for name, ids in ids_by_name.items():
            if len(ids) == 1:  # They left out their ID once.
                groups["id", min(ids)] += groups.pop(("name", name), [])
        rows = {}
        for student, group in groups.items():
            row = StudentRow(group, self.assignment)
            # Text sorts much faster than tuples, and no name holds a new line.
            rows["\n".join((bare(row.name), fold(row.name)) + student)] = row
            yield None
        return [rows[key] for key in sorted(rows)]

    def _place_of(self, hand_in: HandIn) -> int | Message | None:
        return self.roster.find(hand_in.name, hand_in.student_id) if self.roster else None

    def _match(self, row: StudentRow) -> None:
        names = [each.hand_in.name for each in row.received]
        place = self._place_of(row.hand_in)
        if self.roster and isinstance(place, int):
            self.scores[place] = row.score
            names.append(self.roster.students[place])
            if float(self._earlier.get(place, 0)) > row.score:
                about: dict[str, object] = {"old": self._earlier[place], "score": row.score}
                row.notes.append(("grades.lowers", about))
        elif isinstance(place, tuple):
            self.unmatched.append(ReceivedFile(row.file, [place], row.name))
        self._note_other_name(row, [name for name in names if name != row.name])

    def _note_other_name(self, row: StudentRow, names: list[str]) -> None:
        """Warn if a row has two different names: a mistyped ID can mix up two students' work."""

        def words(name: str) -> set[str]:
            return set(self._names.bare(name).replace(",", " ").split())

        for name in names:
            is_shorter = words(name) <= words(row.name) or words(row.name) <= words(name)
            if not (is_shorter or row.hand_in.student_id in (name, row.name)):
                row.notes.append(("grades.other_name", {"name": name}))
                return

    def _note_namesake(self, row: StudentRow, above: StudentRow) -> None:
        """Warn if two rows share a name: a student may have given an ID once and an email once."""
        if self._names.folded(above.name) == self._names.folded(row.name):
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


def _rank(hand_in: HandIn) -> tuple[int, int, int]:
    return hand_in.score, hand_in.done, hand_in.most_tries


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
