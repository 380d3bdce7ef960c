"""A student's record on a course site. Its score and its status only ever go up."""

from __future__ import annotations

from line.coursework.assignment import Assignment, mean_mark
from line.coursework.scorm import Connection, UnreadableError
from line.storage.attempts import SetRecord, read_record
from line.storage.entry import checksum, deserialise, serialise
from line.support.checks import is_digits
from line.support.messages import InputError

STATUS, SCORE, SUSPENDED = "cmi.core.lesson_status", "cmi.core.score.raw", "cmi.suspend_data"
MAX_SUSPENDED = 4000  # Of the 4,096 characters that a course must take.


class Course:
    """Making one reads the record, or raises `UnreadableError`. Saving writes, but does not commit.

    `grade` is the score that the course has been given. Without credit, nothing is written.
    """

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        read = connection.read
        if connection.call("LMSInitialize", "") != "true":
            raise UnreadableError(STATUS)
        self._status, self.grade = read(STATUS), _number(read(SCORE))
        self._suspended = read(SUSPENDED)
        if not self._status:
            raise UnreadableError(STATUS)
        is_looking = read("cmi.core.lesson_mode", True) in ("browse", "review")
        self.has_credit = read("cmi.core.credit") != "no-credit" and not is_looking
        self._mastery = _number(read("cmi.student_data.mastery_score", True))
        self._interactions = _number(read("cmi.interactions._count", True))
        self._reported: tuple[int, int] | None = None
        self._program_marks: dict[str, int] = {}
        self._is_open = True

    def pass_mark(self, assignment: Assignment) -> int:
        if self._mastery is None:
            return assignment.pass_mark
        return int(self._mastery) + (1 if self._mastery % 1 else 0)

    def load(self, assignment: Assignment) -> SetRecord | None:
        try:
            fields = deserialise(self._suspended.rstrip("."))
            record = read_record(fields)
        except InputError:
            return None  # A first visit has nothing stored.
        if "unsent" in fields and self.has_credit:
            self._send_again()
        return record if fields.get("for") == checksum(assignment.name()) else None

    def save(self, assignment: Assignment, record: SetRecord) -> None:
        if not (self.has_credit and self._is_open):
            return
        if self._reported is None:
            self._connection.write("cmi.core.exit", "suspend")
        self._suspended = _suspend_data(assignment, record)
        self._connection.write(SUSPENDED, self._suspended)
        self._report_grade(assignment, record)
        attempt, done = record.current, len(record.current.marks)
        if self._reported == (attempt.number, done - 1):
            name = f"attempt-{attempt.number}-exercise-{done}-{assignment.kind_of(done - 1)}"
            self._report_interaction(name, attempt.marks[-1])
        for task, (mark, _) in sorted(record.programs.items()):
            if self._reported and self._program_marks.get(task) != mark:
                self._report_interaction("program-" + task, mark)
            self._program_marks[task] = mark
        self._reported = attempt.number, done

    def finish(self, seconds: int, is_failing: bool) -> None:
        """`is_failing` says that commits have not been arriving."""
        was_open, self._is_open = self._is_open, False
        # Moodle would turn "not attempted" into "completed", even in a preview.
        if not was_open or self._status == "not attempted":
            return
        if self.has_credit:
            spent = f"{seconds // 3600:04d}:{seconds // 60 % 60:02d}:{seconds % 60:02d}"
            self._connection.write("cmi.core.session_time", spent, True)
            if is_failing:
                # A reload gets this back from the course's page, which believes that it was sent.
                fields = dict(deserialise(self._suspended), unsent="1")
                self._connection.write(SUSPENDED, serialise(fields))
            self._connection.commit()
        self._connection.call("LMSFinish", "")

    def abandon(self) -> None:
        """The record has moved on elsewhere, so nothing more may be written from here."""
        self._is_open = False

    def _send_again(self) -> None:
        if self.grade is not None:
            self._connection.write(SCORE, f"{self.grade:g}")
        self._connection.write(STATUS, self._status)
        self._connection.lost()

    def _report_grade(self, assignment: Assignment, record: SetRecord) -> None:
        marks, write = assignment.marks(record.current, record.programs), self._connection.write
        # A better program also raises the score of an earlier attempt.
        best = assignment.marks(record.best(), record.programs)
        marks = best if record.programs and None not in best else marks
        is_finished, score = None not in marks, mean_mark(marks)
        # With a mastery score, Moodle would fail a student who leaves half way with a low one.
        is_due = is_finished or (marks.count(None) < len(marks) and self._mastery is None)
        if is_due and (self.grade is None or score > self.grade):
            self.grade = score
            write("cmi.core.score.min", "0", True)
            write("cmi.core.score.max", "100", True)
            write(SCORE, str(score))
        status = self._status
        if is_finished and status != "passed":
            status = "passed" if (self.grade or 0) >= self.pass_mark(assignment) else "failed"
        elif status in ("not attempted", "browsed"):
            status = "incomplete"
        if status != self._status:
            self._status = status
            write(STATUS, status)

    def _report_interaction(self, title: str, mark: int) -> None:
        """A course need not support this."""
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


def _suspend_data(assignment: Assignment, record: SetRecord) -> str:
    """The marks without their answers.

    If that is too long, the earliest attempts but the best go, and last of all the code.
    """
    brief = SetRecord([each.without_old_answers() for each in record.attempts], record.draft)
    brief.programs = {task: (mark, "") for task, (mark, _) in record.programs.items()}
    brief.drafts = record.drafts
    while True:
        fields = brief.fields()
        fields["for"] = checksum(assignment.name())
        text = serialise(fields)
        if len(text) <= MAX_SUSPENDED:
            return text
        oldest = 1 if brief.best() is brief.attempts[0] else 0
        if oldest < len(brief.attempts) - 1:
            brief.attempts.pop(oldest)
        else:
            brief.drafts.popitem()


def _number(text: str) -> float | None:
    return float(text) if is_digits(text.replace(".", "", 1), 24) else None
