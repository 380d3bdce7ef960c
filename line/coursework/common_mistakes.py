"""A class's mistakes, counted by their item and their kind."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.coursework.marking import SHOWN
from line.support.messages import Message
from line.support.work import Work

if TYPE_CHECKING:
    from line.coursework.assignment import Assignment
    from line.coursework.student_row import StudentRow


class CommonMistake:
    """One kind of mistake in the table's item at `index`, whatever each student's graph was.

    `rows` are the numbers of the students' rows, in order. `steps` has those rows by step.
    """

    def __init__(self, index: int, kind: str, is_one_question: bool) -> None:
        self.index = index
        self.kind = kind
        self.rows: list[int] = []
        self.steps: dict[int, list[int]] = {}
        self._is_one_question = is_one_question

    @property
    def usual_step(self) -> int:
        return min([(-len(rows), step) for step, rows in self.steps.items()])[1]

    @property
    def example(self) -> int:
        """The row of a student who made it at the usual step."""
        return self.steps[self.usual_step][0]

    def add(self, row: int, step: int) -> None:
        if row not in self.rows[-1:]:
            self.rows.append(row)
        self.steps.setdefault(step, []).append(row)

    def sentence(self) -> Message:
        """Such as "Item 1, step 2: kept a cost that should fall". Only one graph has such steps."""
        step = self.usual_step
        about = {"item": self.index + 1, "step": step + 1, "what": words_for(self.kind)}
        if not self._is_one_question or 2 * len(self.steps[step]) <= len(self.rows):
            return "mistake.in_item", about
        return "mistake.at_step" if len(self.steps) == 1 else "mistake.mostly_at_step", about


def words_for(kind: str) -> Message:
    return "mistake." + kind, {}


def common_mistakes(assignment: Assignment, rows: list[StudentRow]) -> Work[list[CommonMistake]]:
    """The most frequent first. In a tie, a wrong answer goes before a wish to be shown one."""
    found: dict[tuple[int, str], CommonMistake] = {}
    for number, row in enumerate(rows):
        for index, mistake in row.mistakes():
            if (index, mistake.kind) not in found:
                item = assignment.items[index]
                is_one_question = item.repeats and not item.task and row.has_steps(index)
                found[index, mistake.kind] = CommonMistake(index, mistake.kind, is_one_question)
            found[index, mistake.kind].add(number, mistake.step)
        yield None
    order = sorted([(-len(each.rows), each.kind == SHOWN, key) for key, each in found.items()])
    return [found[key] for _, _, key in order]
