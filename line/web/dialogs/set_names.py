"""A set of exercises, in words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.web.words import text

if TYPE_CHECKING:
    from line.coursework.assignment import Assignment


def describe(assignment: Assignment, is_assigned: bool = False) -> str:
    """Homework keeps its seed to itself, since that would print the key."""
    parts = [
        text("practice.n_exercises", n=assignment.count),
        text("practice." + assignment.difficulty),
        ", ".join([text("practice." + kind) for kind in assignment.kinds]),
    ]
    parts = parts if assignment.count else []
    names = [text("practice.task_" + task) for task in assignment.tasks]
    parts += [text("practice.program", name=", ".join(names))] if names else []
    if assignment.seed is not None and not is_assigned:
        parts.append(text("practice.seed_n", seed=assignment.seed))
    if assignment.layout:
        board = assignment.layout.board
        parts.append(text("practice.own_board", width=board.width, height=board.height))
    if assignment.number:
        parts.append(text("practice.set_n", number=assignment.number))
    return " · ".join(parts + [text("practice.pass_n", mark=assignment.pass_mark)])
