"""Worksheets, and their answer keys."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.programs.tasks import starter
from line.support.markup import escape
from line.support.work import Work
from line.web import words
from line.web.components.printed import printed
from line.web.components.statement import statement
from line.web.words import html

if TYPE_CHECKING:
    from line.coursework.assignment import Assignment
    from line.coursework.item import Item


def pages(assignment: Assignment, variants: int, with_answers: bool) -> Work[str]:
    """Worksheets or keys as HTML. A variant always comes out the same, so it can be reprinted."""
    sheets = []
    first_seed = assignment.paper_seed()
    for variant in range(variants):
        seed = first_seed + variant if assignment.seed is None else assignment.seed
        items = []
        for index, item in enumerate(assignment.items):
            body = (
                _program(item, with_answers)
                if item.task
                else printed(item.exercise(seed), with_answers)
            )
            about = [
                html(item.kind_for(seed).title_with(item.settings)),
                html("practice.points", n=item.points),
            ]
            said = f"<p>{escape(item.say)}</p>" if item.say else ""
            items.append(f"<li><h3>{index + 1}. {' · '.join(about)}</h3>{said}{body}</li>")
            yield (variant + index / len(assignment.items)) / variants
        top = _heading(assignment, variant + 1 if variants > 1 else None, with_answers)
        # A browser repeats a table's head on each of its pages.
        head = f"<thead><tr><td>{top}</td></tr></thead>"
        sheets.append(f'<table role="none">{head}<tr><td><ol>{"".join(items)}</ol></table>')
    return f'<div id="paper" class="worksheets">{"".join(sheets)}</div>'


def _heading(assignment: Assignment, variant: int | None, with_answers: bool) -> str:
    parts = [
        escape(assignment.title or "Line"),
        html("teacher.key_title" if with_answers else "teacher.worksheet_title"),
    ]
    if variant:
        parts.append(html("teacher.variant", n=variant))
    has_cells = any(item.kind.is_on_board for item in assignment.items)
    lines = [] if with_answers else [html("teacher.name") + " " + "." * 70]
    lines += [html("teacher.about_cells")] if has_cells else []
    return f"<h2>{' · '.join(parts)}</h2>" + "".join([f"<p>{line}</p>" for line in lines])


def _program(item: Item, with_answers: bool) -> str:
    if with_answers:
        return statement(item.task) + f"<p><b>{html('teacher.program_key')}</b></p>"
    code = escape(starter(item.task, words.language, item.has_starter))
    return f'{statement(item.task)}<pre translate="no">{code}</pre><div class="answer-lines"></div>'
