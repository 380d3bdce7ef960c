"""A set of exercises, in words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.web.words import worded

if TYPE_CHECKING:
    from line.coursework.assignment import Assignment


def describe(assignment: Assignment, is_assigned: bool = False) -> str:
    return " · ".join(map(worded, assignment.description(is_assigned)))
