"""Students at their exercises, without the page."""

from collections.abc import Container
from unicodedata import normalize

from line.coursework.assignment import Assignment
from line.coursework.gradebook import Gradebook
from line.coursework.hand_in import best_hand_in
from line.coursework.names import Names
from line.coursework.progress_store import ProgressStore
from line.coursework.session import PracticeSession
from line.links.shared import fields_in
from line.storage.memory import MemoryStorage
from line.storage.store import SaveStore
from line.support.work import finish


def in_memory() -> SaveStore:
    return SaveStore(MemoryStorage(), lambda _: None)


def begin(address: str, progress: ProgressStore | None = None) -> PracticeSession:
    progress = progress or ProgressStore(in_memory())
    return PracticeSession(Assignment(fields_in(address)), progress)


def answer(student: PracticeSession) -> None:
    """Answer the question in hand rightly, and go on."""
    student.question.form.answer = student.progress.exercise.solution()
    if student.question.form.answer:
        student.check()
    else:
        student.say_no_path()
    student.go_on()


def work(student: PracticeSession, misses: Container[int] = (), until: int = 0) -> PracticeSession:
    """Do the exercises, giving up on every question of those whose indexes are in `misses`."""
    while len(student.record.current.marks) < (until or student.assignment.count):
        if student.progress.index in misses:
            student.progress.give_up()
        answer(student)
    return student


def handed_in(
    name: str, address: str, misses: Container[int] = (), until: int = 0, student_id: str = ""
) -> str:
    student = work(begin(address), misses, until)
    return best_hand_in(name, student_id, student.assignment, student.record).text()


def marked(*texts: str) -> Gradebook:
    gradebook = Gradebook(Names(normalize))
    for number, text in enumerate(texts):
        finish(gradebook.add(f"file {number}", text))
    return gradebook
