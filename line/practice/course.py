"""Reports to a course site through SCORM 1.2."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.checks import is_digits
from line.messages import InputError
from line.practice.progress import Progress
from line.storage.entry import checksum, deserialise, serialise

if TYPE_CHECKING:
    from collections.abc import Callable

    from line.practice.assignment import Assignment

STATUS, SCORE, SUSPENDED = "cmi.core.lesson_status", "cmi.core.score.raw", "cmi.suspend_data"
FINISHED = ("passed", "failed", "completed")


class Course:
    """`call(name, *arguments)` calls the course's API, and returns its answer as text."""

    def __init__(self, call: Callable[..., str]) -> None:
        self._call = call
        self.connected = call("LMSInitialize", "") == "true"
        self._status = self._get(STATUS)
        earlier = self._get(SCORE).partition(".")[0]
        # A finished grade is only ever raised.
        self.grade = None
        if self._status in FINISHED:
            self.grade = int(earlier) if is_digits(earlier) else 0
        else:
            self._send({STATUS: "incomplete"})

    def resume(self, assignment: Assignment) -> Progress | None:
        try:
            fields = deserialise(self._get(SUSPENDED))
            if fields.get("for") == checksum(assignment.name()):
                return Progress.from_fields(assignment, fields)
        except InputError:
            pass  # A first visit has nothing stored.
        return None

    def report(self, progress: Progress) -> bool:
        """Send the progress and the score, and say whether the course took them."""
        fields = progress.fields()
        fields["for"] = checksum(progress.assignment.name())
        values = {SUSPENDED: serialise(fields), "cmi.core.exit": "suspend"}
        score = progress.score()
        if self.grade is None or (progress.finished and score >= self.grade):
            values.update({"cmi.core.score.min": "0", "cmi.core.score.max": "100"})
            if progress.marks:
                values[SCORE] = str(score)
            if progress.finished:
                self.grade = score
                if self._status != "passed":
                    self._status = "passed" if progress.passed() else "failed"
                values[STATUS] = self._status
        return self._send(values)

    def finish(self, seconds: int) -> None:
        if self.connected:
            spent = f"{seconds // 3600:04d}:{seconds // 60 % 60:02d}:{seconds % 60:02d}"
            self._send({"cmi.core.session_time": spent, "cmi.core.exit": "suspend"})
            self._call("LMSFinish", "")
            self.connected = False

    def _get(self, name: str) -> str:
        return self._call("LMSGetValue", name) if self.connected else ""

    def _send(self, values: dict[str, str]) -> bool:
        if not self.connected:
            return False
        answers = [self._call("LMSSetValue", name, values[name]) for name in sorted(values)]
        return set(answers + [self._call("LMSCommit", "")]) == {"true"}
