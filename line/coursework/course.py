"""A student's record on a course site. Its score and its status only ever go up.

Moodle gives no credit for an attempt once it is passed or failed. So the status stays "incomplete"
until the student has 100, or says that they have finished.
"""

from __future__ import annotations

from line.coursework import suspend_data
from line.coursework.assignment import Assignment
from line.coursework.scorm import Connection, UnreadableError, before_retry
from line.storage.entry import checksum
from line.storage.work_record import WorkRecord
from line.support.checks import is_digits
from line.support.messages import InputError

STATUS = "cmi.core.lesson_status"
SCORE = "cmi.core.score.raw"
SUSPENDED = "cmi.suspend_data"
_ENDED = ("passed", "failed")


class Course:
    """One student's record in a course.

    Making one reads the record, or raises `UnreadableError`. Saving writes, but does not commit.
    `grade` is the score that the course has been given. Only one that was read from it
    `is_confirmed`. Without credit, no work is written.
    `is_review` says that the attempt has ended: before this visit, or by Finish during it.
    """

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        read = connection.read
        if connection.call("LMSInitialize", "") != "true":
            raise UnreadableError(STATUS)
        self._status = read(STATUS)
        self.grade = _number(read(SCORE))
        self.is_confirmed = True
        self._suspended = read(SUSPENDED)
        self._student = read("cmi.core.student_id", True)
        if not self._status or suspend_data.is_newer(self._suspended):
            raise UnreadableError(STATUS)
        mode = read("cmi.core.lesson_mode", True)
        credit = read("cmi.core.credit")
        self.has_credit = credit != "no-credit" and mode not in ("browse", "review")
        self.is_review = not self.has_credit and mode != "browse"
        self._has_finished = False
        self._mastery = _number(read("cmi.student_data.mastery_score", True))
        self._interactions = _number(read("cmi.interactions._count", True))
        # The finished tries and the programs' marks that need no more reporting.
        self._reported: dict[str, int] | None = None
        self._saved: tuple[Assignment, WorkRecord] | None = None
        self._is_open = True

    @property
    def can_finish(self) -> bool:
        return self.has_credit and self._is_open and self._status not in _ENDED

    def pass_mark(self, assignment: Assignment) -> int:
        if self._mastery is None:
            return assignment.pass_mark
        return int(self._mastery) + (1 if self._mastery % 1 else 0)

    def load(self, assignment: Assignment) -> WorkRecord | None:
        record = self._stored_work(assignment)
        if self.has_credit or self.is_review:
            self._repair(assignment, record)
        return record

    def save(self, assignment: Assignment, record: WorkRecord) -> None:
        if not (self.has_credit and self._is_open):
            return
        if not self._saved:
            self._connection.write("cmi.core.exit", "suspend")
        self._saved = assignment, record
        self._write_work(assignment, record)
        if not self.is_review:
            self._report_grade(assignment, record)
            self._report_interactions(assignment, record)

    def finish(self) -> None:
        """End the attempt, with the score as it stands."""
        if self.can_finish and self._saved:
            self._has_finished = True
            self.save(*self._saved)
            self.is_review = True

    def close(self, seconds: int, is_in_doubt: bool) -> None:
        """End the visit. `is_in_doubt` says that earlier commits may not have arrived."""
        was_open = self._is_open
        self._is_open = False
        # Moodle would turn "not attempted" into "completed", even in a preview.
        if not was_open or self._status == "not attempted":
            return
        if self._saved:
            spent = f"{seconds // 3600:04d}:{seconds // 60 % 60:02d}:{seconds % 60:02d}"
            self._connection.write("cmi.core.session_time", spent, True)
            if is_in_doubt:
                # A reload gets this back from the course's page, which believes that it was sent.
                self._write_work(*self._saved, is_unsent=True)
            self._connection.repeat(is_last_chance=True)
            self._connection.commit()
        # With a mastery score, this call has the course itself end the attempt.
        if self._mastery is None or self._status in _ENDED or not self.has_credit:
            self._connection.call("LMSFinish", "")

    def abandon(self) -> None:
        """Stop writing, since another window or a later visit may have changed the record."""
        self._is_open = False

    def work_to_carry(self) -> str:
        """Work that the course may lack, as text for `take_back` after the next launch."""
        if not (self._saved and self._connection.has_waiting and self._student):
            return ""
        assignment, record = self._saved
        return suspend_data.pack(assignment, record, {"of": checksum(self._student)})

    def take_back(self, text: str, assignment: Assignment, record: WorkRecord) -> None:
        """Add what `work_to_carry` gave to the record, if it is this student's."""
        try:
            carried, notes = suspend_data.unpack(text, assignment)
        except InputError:
            return
        if notes.get("of") == checksum(self._student) and self.has_credit:
            record.take_in(carried)
            is_latest = record.programs == carried.programs
            for task, source in carried.drafts.items():
                if is_latest or task not in record.drafts:
                    record.drafts[task] = source

    def _stored_work(self, assignment: Assignment) -> WorkRecord | None:
        try:
            record, notes = suspend_data.unpack(self._suspended, assignment)
        except InputError:
            return None  # A first visit has nothing stored.
        if "unsent" in notes and self.has_credit:
            self._send_again()
        self._has_finished = "finished" in notes
        return record

    def _write_work(
        self, assignment: Assignment, record: WorkRecord, is_unsent: bool = False
    ) -> None:
        notes = {}
        for name, holds in (("finished", self._has_finished), ("unsent", is_unsent)):
            if holds:
                notes[name] = "1"
        self._suspended = suspend_data.pack(assignment, record, notes)
        self._connection.write_repeatedly(SUSPENDED, self._suspended)

    def _repair(self, assignment: Assignment, record: WorkRecord | None) -> None:
        """Repair what an interrupted retry left behind. Moodle stores this even in a review."""
        if self.grade is None:
            return
        if before_retry(self.grade) != self.grade:
            self.grade = before_retry(self.grade)
            self._write_score()
        done = assignment.count_done(record) if record else 0
        is_done = self.grade == 100 or done == len(assignment.items)
        if self._status == "completed" and is_done and self.grade >= self.pass_mark(assignment):
            self._write_status("passed")

    def _send_again(self) -> None:
        if self.grade is not None:
            self._write_score()
        self._connection.write(STATUS, self._status)
        self._connection.lost()

    def _report_grade(self, assignment: Assignment, record: WorkRecord) -> None:
        write = self._connection.write
        marks = assignment.marks(record)
        score = assignment.total(marks)
        is_begun = marks.count(None) < len(marks) or self._has_finished
        if is_begun and (self.grade is None or score > self.grade):
            self.grade = score
            write("cmi.core.score.min", "0", True)
            write("cmi.core.score.max", "100", True)
            self._write_score()
        if self._has_finished or score == 100 or self._status in _ENDED:
            has_passed = self._status == "passed" or (self.grade or 0) >= self.pass_mark(assignment)
            self._write_status("passed" if has_passed else "failed")
        elif self._status in ("not attempted", "browsed"):
            self._write_status("incomplete")

    def _write_score(self) -> None:
        self.is_confirmed = False
        self._connection.write_repeatedly(SCORE, f"{self.grade or 0:g}", is_urgent=True)

    def _write_status(self, status: str) -> None:
        if status != self._status:
            self._status = status
            self._connection.write(STATUS, status)

    def _report_interactions(self, assignment: Assignment, record: WorkRecord) -> None:
        marks = {"program-" + task: mark for task, (mark, _) in record.programs.items()}
        for number, item in enumerate(assignment.items, 1):
            for each in record.tries(item.key).all:
                if each.is_done:
                    marks[f"attempt-{each.number}-exercise-{number}-{item.name}"] = each.mark
        if self._reported is not None:
            for title in sorted(marks):
                if self._reported.get(title) != marks[title]:
                    self._report_interaction(title, marks[title])
        self._reported = marks

    def _report_interaction(self, title: str, mark: int) -> None:
        """Report one item's mark as a SCORM interaction, if the course supports those."""
        if self._interactions is None:
            return
        for name, value in (
            ("id", title),
            ("type", "performance"),
            ("student_response", f"{mark}%"),
            ("result", "correct" if mark == 100 else "wrong"),
        ):
            self._connection.write(
                f"cmi.interactions.{int(self._interactions)}.{name}", value, True
            )
        self._interactions += 1


def _number(text: str) -> float | None:
    return float(text) if is_digits(text.replace(".", "", 1), 24) else None
