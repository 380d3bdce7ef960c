"""An exercise as it is printed: on a worksheet, in its key, or in a lesson."""

from __future__ import annotations

from typing import TYPE_CHECKING, Sequence

from line.exercises.exercise import BoardExercise, Exercise
from line.figure.export import document
from line.figure.palette import PAPER
from line.support.markup import escape
from line.web import words
from line.web.components.entries import entries_html
from line.web.components.tables import table_html
from line.web.words import sentence, text

if TYPE_CHECKING:
    from line.exercises.on_networks import NetworkExercise
    from line.figure.scene import Scene


def printed(exercise: Exercise, with_answers: bool) -> str:
    """An exercise as HTML for printing. The exercise cannot be used again afterwards."""
    if isinstance(exercise, BoardExercise):
        return _on_board(exercise, with_answers)
    from line.exercises import on_networks  # By now it has been imported.

    assert isinstance(exercise, on_networks.NetworkExercise)
    return _on_network(exercise, with_answers)


def _on_board(exercise: BoardExercise, with_answers: bool) -> str:
    question, (solved, why) = exercise.on_paper()
    below = " ".join([text(rule) for rule in question.rules])
    if with_answers:
        others = exercise.other_answers() or ("practice.only_answer", {})
        below = f"{sentence(why)} {sentence(others)}"
    key = [
        (name, text(meaning)) for name, meaning in question.form.key() if meaning != "key.chosen"
    ]
    figure = _picture(solved if with_answers else question.scene, key)
    figure += entries_html(question.form, exercise.solution() if with_answers else None)
    return _asked(sentence(question.prompt), below) + figure


def _on_network(exercise: NetworkExercise, with_answers: bool) -> str:
    parts = [_picture(exercise.picture())] + [
        table_html(*t) for t in exercise.given(words.language)
    ]
    stated: list[str] = []
    for prompt, rules, answer in exercise.on_paper():
        below = [text(rule) for rule in rules + exercise.rules_for_reading() if rule not in stated]
        stated += rules + exercise.rules_for_reading()
        others = exercise.other_answers()
        if with_answers:
            below = [sentence(answer)] + ([sentence(others)] if others else [])
        parts.append(_asked(sentence(prompt), " ".join(below)))
        if not (with_answers or exercise.working(words.language, 0)):
            parts.append('<div class="answer-lines"></div>')
    table = exercise.working(words.language, exercise.length)
    if table and not with_answers:
        table = exercise.empty_table(words.language)
    return "".join(parts) + (table_html("sheet.the_table", table) if table else "")


def _asked(prompt: str, below: str) -> str:
    return f"<p><b>{escape(prompt)}</b></p><p>{escape(below)}</p>"


def _picture(scene: Scene | None, key: Sequence[tuple[str, str]] = ()) -> str:
    return document([scene], key=key, palette=PAPER, language=words.language) if scene else ""
