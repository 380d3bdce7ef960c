"""A finished try as markup: the student's own answers, beside the right ones."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.coursework.answers import AnsweredStep, AnsweredTry
from line.exercises.exercise import BoardExercise, Exercise
from line.exercises.forms import BoardForm
from line.figure.export import document, in_page
from line.support.markup import escape
from line.web import words
from line.web.components.tables import table_html
from line.web.platform.dom import flag
from line.web.words import button, html, sentence, worded

if TYPE_CHECKING:
    from line.exercises.forms import Words


def answers_html(answered: AnsweredTry, for_teacher: bool = False, on_paper: bool = False) -> str:
    """For a teacher, each wrong step has a button with the action `in_lab` and its index."""
    steps = answered.steps
    if not steps:
        return f"<p>{html('answers.not_kept')}</p>"
    said = f"<blockquote>{escape(answered.item.say)}</blockquote>" if answered.item.say else ""
    graph = _network(answered.exercise, any(step.scene for step in steps))
    listing = []
    for index, step in enumerate(steps):
        after = _feedback(step, for_teacher)
        if for_teacher and step.lab and not on_paper:
            after += button("answers.in_lab", "in_lab", str(index), "link")
        listing.append(_step(step, on_paper or len(steps) == 1, after))
    return f'<div class="answers">{said}{graph}<ol>{"".join(listing)}</ol></div>'


def _network(exercise: Exercise, is_drawn_below: bool) -> str:
    """The graph as it was given, if it is a network. A board is drawn with each step."""
    if isinstance(exercise, BoardExercise):
        return ""
    from line.exercises import on_networks  # By now it has been imported.

    assert isinstance(exercise, on_networks.NetworkExercise)
    scene = None if is_drawn_below else exercise.picture()
    drawing = in_page(scene, words.language) if scene else ""
    tables = "".join([table_html(*table) for table in exercise.given(words.language)])
    return f'<div class="given">{drawing}{tables}</div>' if drawing or tables else ""


def _step(step: AnsweredStep, stays_open: bool, after: str) -> str:
    """One question. One that was right is folded away, unless it `stays_open`."""
    is_right = step.share == 100
    is_open = stays_open or not is_right
    verdict = "right" if is_right else "shown" if step.given is None else "wrong"
    share = html("answers." + verdict, share=step.share)
    prompt = escape(sentence(step.question.prompt))
    return (
        f'<li class="{verdict}"><details{flag("open", is_open)}>'
        + f"<summary><span>{prompt}</span> <b>{share}</b></summary>"
        + f"{_boards(step) if is_open else ''}{_table(step)}{after}</details></li>"
    )


def _feedback(step: AnsweredStep, for_teacher: bool) -> str:
    if not step.fault:
        return ""
    lead = f"<b>{html('answers.told')}</b> " if for_teacher else ""
    return f"<p>{lead}{escape(sentence(step.fault.message))}</p>"


def _boards(step: AnsweredStep) -> str:
    form = step.question.form
    if not isinstance(form, BoardForm):
        if not step.scene:
            return ""
        caption = f"<figcaption>{html('answers.given')}</figcaption>" if step.given else ""
        return f'<figure class="given">{in_page(step.scene, words.language)}{caption}</figure>'
    right = document([form.with_answer(step.right)])
    given = right if step.given is None else document([form.with_answer(step.given)])
    if given == right:
        return f'<div class="boards"><figure>{right}</figure></div>'
    figures = [
        f"<figure>{drawing}<figcaption>{html(key)}</figcaption></figure>"
        for key, drawing in (("answers.given", given), ("answers.the_right", right))
    ]
    return f'<div class="boards">{"".join(figures)}</div>'


def _table(step: AnsweredStep) -> str:
    """The lines that either answer changes. Those in which the two differ stand out."""
    form = step.question.form
    right = form.written_out(step.right)
    untouched = form.written_out([])
    given = untouched if step.given is None else form.written_out(step.given)
    rows = []
    for (label, own), (_, wanted), (_, usual) in zip(given, right, untouched):
        if own != usual or wanted != usual or len(right) == 1:
            own = [] if step.given is None else own
            cells = _listed(own, wanted, "del") + _listed(
                wanted, wanted if step.given is None else own, "ins"
            )
            rows.append(f'<tr><th scope="row">{escape(worded(label))}</th>{cells}</tr>')
    if not rows:
        return f"<p>{html('answers.no_change')}</p>"
    heads = [f'<th scope="col">{html(key)}</th>' for key in ("answers.given", "answers.the_right")]
    return f"<table><tr><td></td>{''.join(heads)}</tr>{''.join(rows)}</table>"


def _listed(values: list[Words], others: list[Words], tag: str) -> str:
    """A cell in which what the other answer lacks, or has in another place, stands out."""
    own, other = [[worded(value) for value in each] for each in (values, others)]
    is_reordered = sorted(own) == sorted(other)
    pieces = []
    for place, value in enumerate(own):
        differs = value != other[place] if is_reordered else value not in other
        pieces.append(f"<{tag}>{escape(value)}</{tag}>" if differs else escape(value))
    return f"<td>{', '.join(pieces) or '–'}</td>"
