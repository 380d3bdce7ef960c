"""A student's work. Every answer and every Check goes through here, from whichever view."""

from __future__ import annotations

from typing import Callable

from line.coursework.assignment import Assignment
from line.coursework.item import Item
from line.coursework.item_session import Act, ItemSession
from line.coursework.progress_store import ProgressStore
from line.coursework.session import AssignmentSession
from line.links.address import Fields
from line.programs.tasks import TASKS
from line.storage.memory import MemoryStorage
from line.storage.store import SaveStore


class Coursework:
    """A student's answers and programs. The "set in hand" is the assignment last opened.

    `on_save` is called after each change, with whether the change affects a mark.
    `on_mark` is given the set in hand whenever one of its exercises or programs has been marked.
    """

    def __init__(
        self,
        progress: ProgressStore,
        on_save: Callable[[bool], object] = lambda counts: None,
        on_mark: Callable[[AssignmentSession], object] = lambda session: None,
    ) -> None:
        self.progress = progress
        self._session: AssignmentSession | None = None
        self._on_save = on_save
        self._on_mark = on_mark

    def open(self, assignment: Assignment, is_assigned: bool | None = None) -> AssignmentSession:
        """Make this the set in hand. `is_assigned` says whether it came by a link for students."""
        session = self._session
        if session and session.assignment.name() == assignment.name():
            self._catch_up(session)
        else:
            session = self._session = AssignmentSession(assignment, self.progress)
        if is_assigned is not None:
            session.record.is_assigned = is_assigned
        self.progress.note_version(assignment)
        session.save()
        self._on_save(False)
        return session

    def in_hand(self) -> AssignmentSession | None:
        """The set that this page has opened, or else the one that the student last worked on."""
        if self._session:
            self._catch_up(self._session)
            return self._session
        assignment = self.progress.last_set()
        return self.open(assignment) if assignment else None

    def lesson_exercise(self, address: Fields) -> ItemSession:
        assignment = Assignment(address)
        assignment.items[0].is_an_example = True
        progress = ProgressStore(self.progress.store, for_lessons=True)
        return AssignmentSession(assignment, progress).open_item(0)

    def answer(self, session: ItemSession, act: Act) -> bool:
        """Apply one input, and return True. Return False if another tab has already answered."""
        if session.catch_up():
            return False
        before = session.in_hand.progress()
        was_done = session.in_hand.is_done
        act(session)
        self._on_save(session.in_hand.progress() != before)
        if self._session and self._session.holds(session) and session.in_hand.is_done > was_done:
            self._on_mark(self._session)
        return True

    def save_code(self, task: str, source: str, replaced: str | None = None) -> bool:
        """Save what is in the editor. Say whether the code that it `replaced`, if any, is safe."""
        if replaced is None:
            self.progress.save_code(task, source)
        is_safe = replaced is None or self.progress.replace_code(task, replaced, source)
        self._on_save(False)
        return is_safe

    def set_for(self, task: str) -> AssignmentSession | None:
        """The set in which a Check of this task counts, if it counts in any."""
        session = self.in_hand()
        return session if session and task in session.assignment.tasks else None

    def item_for(self, task: str) -> Item | None:
        """The task as the teacher set it, if it counts in a set."""
        session = self.set_for(task)
        return session.assignment.program(task) if session else None

    def task_to_resume(self, last: str) -> str:
        """The last task, unless the set in hand does not have it and has others still to do."""
        session = self.in_hand()
        if not session or last in session.assignment.tasks:
            return last
        marks = session.record.programs
        return next((t for t in session.assignment.tasks if marks.get(t, (0, ""))[0] < 100), last)

    def record_check(self, task: str, score: int, source: str) -> None:
        """Record a Check's mark, in its set if it has one. Code that earns a best mark is kept."""
        session = self.set_for(task)
        self.progress.note_check(task, source, score, score > self.marks().get(task, 0))
        if session:
            session.record.note_program(task, score, source)
            session.save()
            self._on_mark(session)
        else:
            self.progress.note_free_mark(task, score)
        self._on_save(True)

    def marks(self) -> dict[str, int]:
        """The best mark for each task: in the set in hand if it has the task, or else anywhere."""
        session = self.in_hand()
        found = {}
        records = [record for _, record in self.progress.all_sets()]
        for task in TASKS:
            is_set = session and task in session.assignment.tasks
            counted = [session.record] if session and is_set else records
            scores = [each.programs[task][0] for each in counted if task in each.programs]
            free = None if is_set else self.progress.free_mark(task)
            if scores or free is not None:
                found[task] = max(scores + [free or 0])
        return found

    def _catch_up(self, session: AssignmentSession) -> None:
        self.progress.convert_old_work(session.assignment)  # An import may have brought some.
        session.catch_up()


def for_a_trial() -> Coursework:
    """Coursework that is never saved, in which a teacher can try what they have set."""
    return Coursework(ProgressStore(SaveStore(MemoryStorage(), lambda _: None)))
