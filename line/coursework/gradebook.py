"""A class's hand-ins, marked again from their answers. Every file is accounted for."""

from __future__ import annotations

from line.coursework.assignment import Assignment, mean_mark
from line.coursework.hand_in import HandIn, codes_in, read_hand_in
from line.storage.attempts import rounded
from line.support.messages import InputError, Message
from line.support.work import Work

MAX_CHARACTERS = 500_000
HARDEST = 3
_SMALL = dict(
    zip(
        "ÀÁÂÃÄÅÇÈÉÊËÌÍÎÏÑÒÓÔÕÖØÙÚÛÜÝĂĐĨŨƠƯẠẢẤẦẨẪẬẮẰẲẴẶẸẺẼẾỀỂỄỆỈỊỌỎỐỒỔỖỘỚỜỞỠỢỤỦỨỪỬỮỰỲỴỶỸ",
        "àáâãäåçèéêëìíîïñòóôõöøùúûüýăđĩũơưạảấầẩẫậắằẳẵặẹẻẽếềểễệỉịọỏốồổỗộớờởỡợụủứừửữựỳỵỷỹ",
    )
)


class Entry:
    """A hand-in, or a file that has none. `notes` are what the teacher should know about it."""

    def __init__(self, file: str, hand_in: HandIn | None, notes: list[Message]) -> None:
        self.file = file
        self.hand_in = hand_in
        self.name = hand_in.name if hand_in else ""
        self.notes = notes


class Gradebook:
    def __init__(self) -> None:
        self.entries: list[Entry] = []
        self._seen: set[tuple[str, str]] = set()
        self._file_of: dict[str, str] = {}

    def add(self, file: str, text: str) -> Work[None]:
        """Adding the same file again changes nothing."""
        if len(text) > MAX_CHARACTERS:
            self.refuse(file, ("error.too_long", {"limit": MAX_CHARACTERS}))
            return
        codes = codes_in(text)
        if not codes:
            self.refuse(file, ("grades.no_hand_in", {}))
        for done, code in enumerate(codes):
            yield done / len(codes)
            if code not in self._file_of:
                for share in self._mark(file, code):
                    yield (done + (share or 0)) / len(codes)
            elif self._file_of[code] != file:
                self.refuse(file, ("grades.copy", {"file": self._file_of[code]}))

    def refuse(self, file: str, reason: Message) -> None:
        if (file, repr(reason)) not in self._seen:
            self._seen.add((file, repr(reason)))
            self.entries.append(Entry(file, None, [reason]))

    def assignments(self) -> list[Assignment]:
        """The one with the most hand-ins first."""
        groups: dict[str, list[Assignment]] = {}
        for entry in self.entries:
            if entry.hand_in:
                assignment = entry.hand_in.assignment
                groups.setdefault(assignment.name(), []).append(assignment)
        order = sorted([(-len(group), name) for name, group in groups.items()])
        return [groups[name][0] for _, name in order]

    def _mark(self, file: str, code: str) -> Work[None]:
        try:
            hand_in = read_hand_in(code)
            yield from hand_in.mark_again()
        except InputError as error:
            key = "error.newer" if error.key == "error.newer" else "grades.damaged"
            self.entries.append(Entry(file, None, [(key, {})]))
        else:
            self.entries.append(Entry(file, hand_in, []))
        self._file_of[code] = file


class Report:
    """One assignment's results. `rows` are its hand-ins by name; `left_out` is all the rest."""

    def __init__(self, gradebook: Gradebook, assignment: Assignment) -> None:
        self.assignment = assignment
        self.left_out: list[Entry] = []
        found = []
        for place, entry in enumerate(gradebook.entries):
            hand_in = entry.hand_in
            if hand_in and hand_in.assignment.name() == assignment.name():
                found.append((hand_in.name, entry.file, place, hand_in, _about(hand_in)))
            elif hand_in:
                other: Message = "grades.other_set", {"set": hand_in.assignment.name()}
                self.left_out.append(Entry(entry.file, hand_in, [other]))
            else:
                self.left_out.append(entry)
        self.rows = [(each, Entry(file, each, notes)) for _, file, _, each, notes in sorted(found)]
        self._drop_replaced()
        self._note_repeats()

    def mean(self) -> int:
        return rounded(sum([hand_in.score for hand_in, _ in self.rows]), len(self.rows))

    def programs_not_run(self) -> list[tuple[HandIn, str]]:
        return [(hand_in, task) for hand_in, _ in self.rows for task in hand_in.not_run]

    def passes(self) -> int:
        return sum([hand_in.score >= self.assignment.pass_mark for hand_in, _ in self.rows])

    def means(self) -> list[int | None]:
        """Each exercise's, among those who did it."""
        columns = zip(*[hand_in.marks for hand_in, _ in self.rows])
        done = [[mark for mark in column if mark is not None] for column in columns]
        return [rounded(sum(marks), len(marks)) if marks else None for marks in done]

    def hardest(self) -> list[tuple[int, int]]:
        """The lowest means below 100, each with its exercise's index."""
        means = [(mean, index) for index, mean in enumerate(self.means()) if mean is not None]
        return [pair for pair in sorted(means)[:HARDEST] if pair[0] < 100]

    def _drop_replaced(self) -> None:
        """Each hand-in is set beside the furthest one under its name and seed."""
        furthest: dict[tuple[str, int], tuple[HandIn, Entry]] = {}
        for hand_in, entry in self.rows:
            student = _lower_case(hand_in.name), hand_in.attempt.seed
            if student not in furthest or hand_in.replaces(furthest[student][0]):
                furthest[student] = hand_in, entry
        rows, self.rows = self.rows, []
        for hand_in, entry in rows:
            later, its_entry = furthest[_lower_case(hand_in.name), hand_in.attempt.seed]
            if later.replaces(hand_in):
                entry.notes = [("grades.replaced", {"file": its_entry.file})]
                self.left_out.append(entry)
            else:
                self.rows.append((hand_in, entry))

    def _note_repeats(self) -> None:
        by_name: dict[str, list[Entry]] = {}
        by_seed: dict[int, list[Entry]] = {}
        for hand_in, entry in self.rows:
            by_name.setdefault(_lower_case(hand_in.name), []).append(entry)
            by_seed.setdefault(hand_in.attempt.seed, []).append(entry)
        for entries in by_name.values():
            if len(entries) > 1:
                for entry in entries:
                    entry.notes.append(("grades.same_name", {"n": len(entries)}))
        for entries in by_seed.values():
            first, last = entries[0], entries[-1]
            if self.assignment.seed is None and first.name != last.name:
                for entry in entries:
                    other = last if entry.name == first.name else first
                    about: dict[str, object] = {"name": other.name, "file": other.file}
                    entry.notes.append(("grades.same_seed", about))


def _lower_case(name: str) -> str:
    """MicroPython's `lower` knows only ASCII."""
    return "".join([_SMALL.get(letter, letter) for letter in name.lower()])


def _about(hand_in: HandIn) -> list[Message]:
    stated = hand_in.stated_marks
    notes: list[Message] = []
    if None in stated:
        notes.append(
            ("grades.unfinished", {"n": len(stated) - stated.count(None), "count": len(stated)})
        )
    if hand_in.marks != stated:
        notes.append(("grades.not_borne_out", {"score": mean_mark(stated)}))
    if hand_in.not_run:
        notes.append(("grades.not_run", {}))
    return notes
