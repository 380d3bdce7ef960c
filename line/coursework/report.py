"""One assignment's results: a row for each student, with their best hand-in."""

from __future__ import annotations

from line.coursework.assignment import Assignment
from line.coursework.gradebook import Entry, Gradebook, Received
from line.coursework.hand_in import HandIn
from line.storage.attempts import rounded
from line.support.messages import Message

HARDEST = 3


class Row(Entry):
    """A student. `received` is all that they handed in, the best first."""

    def __init__(self, received: list[Received]) -> None:
        order = sorted([(_rank(each.hand_in), place) for place, each in enumerate(received)])
        self.received = [received[place] for _, place in reversed(order)]
        self.hand_in = self.received[0].hand_in
        super().__init__(self.received[0].file, _about(self.hand_in), self.hand_in.name)


class Report:
    """The table of marks for one assignment.

    `rows` are in the order of their names. `left_out` is every other file, but the `dropped`.
    With a roster, `scores` are by its rows, `absent` names those who have none, and `unmatched`
    has the students who could not be found in it.
    """

    def __init__(self, gradebook: Gradebook, assignment: Assignment) -> None:
        self.assignment, self.roster = assignment, gradebook.roster
        self._names = gradebook.names
        self.left_out = list(gradebook.refused)
        mine = []
        for each in gradebook.received:
            other = each.hand_in.assignment
            if other.identity == assignment.identity:
                mine.append(each)
            else:
                self._leave_out(each, ("grades.other_set", {"set": other.description()}))
        self.rows = self._by_student([each for each in mine if not each.is_dropped])
        self.dropped = self._by_student([each for each in mine if each.is_dropped])
        for row in self.rows:
            for each in row.received[1:]:
                about: dict[str, object] = {"file": row.file, "score": each.hand_in.score}
                self._leave_out(each, ("grades.not_the_best", about))
        self._note_other_names()
        self._note_namesakes()
        self._note_shared_seeds()
        self._match()

    def mean(self) -> int:
        return rounded(sum([row.hand_in.score for row in self.rows]), len(self.rows) or 1)

    def programs_not_run(self) -> list[tuple[HandIn, str]]:
        """In every hand-in, since running them may change which is a student's best."""
        hand_ins = [each.hand_in for row in self.rows for each in row.received]
        return [(hand_in, task) for hand_in in hand_ins for task in hand_in.not_run]

    def passes(self) -> int:
        return sum([row.hand_in.score >= self.assignment.pass_mark for row in self.rows])

    def means(self) -> list[int | None]:
        """Each exercise's, among those who did it."""
        columns = zip(*[row.hand_in.marks for row in self.rows])
        done = [[mark for mark in column if mark is not None] for column in columns]
        return [rounded(sum(marks), len(marks)) if marks else None for marks in done]

    def hardest(self) -> list[tuple[int, int]]:
        """The lowest means below 100, each with its exercise's index."""
        means = [(mean, index) for index, mean in enumerate(self.means()) if mean is not None]
        return [pair for pair in sorted(means)[:HARDEST] if pair[0] < 100]

    def _leave_out(self, received: Received, reason: Message) -> None:
        self.left_out.append(Entry(received.file, [reason], received.hand_in.name))

    def _by_student(self, received: list[Received]) -> list[Row]:
        """A student is a row of the roster, or else an ID, or else a name."""
        fold, bare = self._names.folded, self._names.bare
        groups: dict[tuple[str, str], list[Received]] = {}
        ids_by_name: dict[str, set[str]] = {}
        for each in received:
            name, student_id = fold(each.hand_in.name), fold(each.hand_in.student_id)
            place = self._place_of(each.hand_in)
            if isinstance(place, int):
                student = "row", str(place)
            elif student_id:
                student = "id", student_id
                ids_by_name.setdefault(name, set()).add(student_id)
            else:
                student = "name", name
            groups.setdefault(student, []).append(each)
        for name, ids in ids_by_name.items():
            if len(ids) == 1:  # They left out their ID once.
                groups["id", min(ids)] += groups.pop(("name", name), [])
        rows = {student: Row(group) for student, group in groups.items()}
        order = sorted([(bare(row.name), fold(row.name), key) for key, row in rows.items()])
        return [rows[student] for _, _, student in order]

    def _place_of(self, hand_in: HandIn) -> int | Message | None:
        return self.roster.find(hand_in.name, hand_in.student_id) if self.roster else None

    def _match(self) -> None:
        self.scores: dict[int, int] = {}
        self.unmatched: list[Entry] = []
        for row in self.rows:
            place = self._place_of(row.hand_in)
            if isinstance(place, int):
                self.scores[place] = row.hand_in.score
            elif place:
                self.unmatched.append(Entry(row.file, [place], row.name))
        students = sorted(self.roster.students.items()) if self.roster else []
        self.absent = [name for place, name in students if place not in self.scores]

    def _note_other_names(self) -> None:
        """A mistyped ID would give one student's work to another."""

        def words(name: str) -> set[str]:
            return set(self._names.bare(name).replace(",", " ").split())

        for row in self.rows:
            names, place = [each.hand_in.name for each in row.received], self._place_of(row.hand_in)
            if self.roster and isinstance(place, int):
                names.append(self.roster.students[place])
            for name in names:
                is_shorter = words(name) <= words(row.name) or words(row.name) <= words(name)
                if not (is_shorter or row.hand_in.student_id in (name, row.name)):
                    row.notes.append(("grades.other_name", {"name": name}))
                    break

    def _note_namesakes(self) -> None:
        """One student may have given an ID once and an email once. A roster would join the two."""
        if self.roster:
            return
        for above, row in zip(self.rows, self.rows[1:]):
            if self._names.folded(above.name) == self._names.folded(row.name):
                row.notes.append(("grades.same_name", {"file": above.file}))

    def _note_shared_seeds(self) -> None:
        if self.assignment.seed is not None:
            return  # Everyone was given the same one.
        by_seed: dict[int, list[Row]] = {}
        for row in self.rows:
            for seed in sorted({each.hand_in.attempt.seed for each in row.received}):
                by_seed.setdefault(seed, []).append(row)
        for rows in [rows for _, rows in sorted(by_seed.items()) if len(rows) > 1]:
            for row in rows:
                other = rows[-1] if row is rows[0] else rows[0]
                row.notes.append(("grades.same_seed", {"name": other.name, "file": other.file}))


def _rank(hand_in: HandIn) -> tuple[int, int, int]:
    return hand_in.score, -hand_in.marks.count(None), hand_in.attempt.number


def _about(hand_in: HandIn) -> list[Message]:
    stated, kept = hand_in.stated_marks, hand_in.kept_marks
    notes: list[Message] = []
    if None in stated:
        done = len(stated) - stated.count(None)
        notes.append(("grades.unfinished", {"n": done, "count": len(stated)}))
    if kept != stated:
        missing = kept.count(None) - stated.count(None)
        notes.append(("grades.not_kept", {"n": missing, "score": hand_in.assignment.total(stated)}))
    if hand_in.marks != kept:
        notes.append(("grades.not_borne_out", {"score": hand_in.assignment.total(stated)}))
    if hand_in.not_run:
        notes.append(("grades.not_run", {}))
    return notes
