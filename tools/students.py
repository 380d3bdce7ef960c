"""Students at their exercises, without the page."""

from collections.abc import Container
from unicodedata import normalize

from line.coursework.assignment import Assignment
from line.coursework.gradebook import Gradebook
from line.coursework.hand_in import HandIn
from line.coursework.item_session import ItemSession
from line.coursework.names import Names
from line.coursework.progress_store import ProgressStore
from line.coursework.session import AssignmentSession
from line.links.shared import fields_in
from line.storage.memory import MemoryStorage
from line.storage.store import SaveStore
from line.support.work import finish


def in_memory() -> SaveStore:
    return SaveStore(MemoryStorage(), lambda _: None)


def begin(address: str, progress: ProgressStore | None = None) -> AssignmentSession:
    progress = progress or ProgressStore(in_memory())
    return AssignmentSession(Assignment(fields_in(address)), progress)


def give(session: ItemSession, given: list[int]) -> None:
    """Check an answer to the question in hand."""
    session.question.form.answer = given
    if given:
        session.check()
    else:
        session.say_no_path()


def answer(session: ItemSession) -> None:
    """Answer the question in hand rightly, and go on."""
    give(session, session.exercise.solution())
    session.go_on()


def give_up(session: ItemSession) -> None:
    """Have the answer to the question in hand shown, and go on."""
    session.show_answer()
    session.check()
    session.go_on()


def do(session: ItemSession, gives_up: bool = False) -> ItemSession:
    """Finish the try in hand, or make another if that is finished."""
    session.try_again()
    while not session.is_over:
        (give_up if gives_up else answer)(session)
    return session


def work(
    student: AssignmentSession, misses: Container[int] = (), until: int | None = None
) -> AssignmentSession:
    """Do the exercises that are not done. Those whose indexes are in `misses` are given up."""
    for index, item in enumerate(student.assignment.items[:until]):
        if not (item.task or student.record.tries(item.key).is_done):
            do(student.open_item(index), index in misses)
    return student


def hand_in(student: AssignmentSession, name: str = "An", student_id: str = "") -> str:
    return HandIn(name, student.assignment, student.record, student_id).text()


def handed_in(
    name: str,
    address: str,
    misses: Container[int] = (),
    until: int | None = None,
    student_id: str = "",
) -> str:
    return hand_in(work(begin(address), misses, until), name, student_id)


def marked(*texts: str) -> Gradebook:
    gradebook = Gradebook(Names(normalize))
    for number, text in enumerate(texts):
        finish(gradebook.add(f"file {number}", text))
    return gradebook
