"""A worksheet, and its answer key."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.figure.export import document
from line.figure.palette import PAPER
from line.links.route import Route
from line.support.markup import escape
from line.support.work import Work
from line.web import words
from line.web.components.entries import entries_html
from line.web.dialogs import share
from line.web.words import html, sentence, text

if TYPE_CHECKING:
    from line.coursework.assignment import Assignment


def pages(assignment: Assignment, with_answers: bool) -> Work[str]:
    seed, items = assignment.seed or 0, []
    for index in range(assignment.count):
        exercise = assignment.exercise(seed, index)
        question, (solved, why) = exercise.on_paper()
        below = " ".join([text(rule) for rule in question.rules])
        if with_answers:
            others = exercise.other_answers() or ("teacher.only_answer", {})
            below = f"{sentence(why)} {sentence(others)}"
        key = [(name, text(told)) for name, told in question.form.key() if told != "key.chosen"]
        figure = document(
            [solved if with_answers else question.scene],
            key=key,
            palette=PAPER,
            language=words.language,
        )
        figure += entries_html(question.form, exercise.solution() if with_answers else [])
        prompt = escape(sentence(question.prompt))
        items.append(f"<li><p><b>{prompt}</b></p><p>{escape(below)}</p>{figure}</li>")
        yield index / assignment.count
    about = html("teacher.paper_set", level=text("practice." + assignment.difficulty), seed=seed)
    if with_answers:
        link = escape(share.link_to(Route("practice", assignment.fields()), words.language))
        title, top = "teacher.key_title", f'{html("teacher.again_at")} <a href="{link}">{link}</a>'
    else:
        title, top = "teacher.worksheet_title", html("teacher.name") + " " + "." * 70
    head = f"<h2>{html(title)}</h2><p>{about}</p><p>{top}</p>"
    return f'<div id="paper">{head}<ol>{"".join(items)}</ol></div>'
