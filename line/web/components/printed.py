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

_LETTERS_ON_PAPER = 100  # How many fit across a page.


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
    """The graph, with the questions beside or under it. A table follows the first question."""
    language = words.language
    picture = exercise.picture()
    graph = _picture(picture) + "".join([table_html(*each) for each in exercise.given(language)])
    premise = exercise.premise()
    notes = [sentence(premise)] if premise else []
    notes += [text(key) for key in _notation(exercise, picture) + exercise.rules_for_reading()]
    graph += f'<p class="notation">{escape(" ".join(notes))}</p>'
    table = exercise.working(language, exercise.questions, _LETTERS_ON_PAPER)
    if table and not with_answers:
        table = exercise.empty_table(language, _LETTERS_ON_PAPER)
    others = exercise.other_answers()
    stated: list[str] = []
    parts: list[str] = []
    for prompt, rules, answer in exercise.on_paper():
        below = [text(rule) for rule in rules if rule not in stated]
        stated += rules
        if with_answers:
            below = [sentence(answer)] + ([sentence(others)] if others else [])
        room = "" if with_answers else '<div class="answer-lines"></div>'
        if table and not parts:
            room = table_html("sheet.the_table", table)
        parts.append(f"<div>{_asked(sentence(prompt), ' '.join(below))}{room}</div>")
    asked = f'<div class="asked">{"".join(parts)}</div>'
    return f'<div class="printed-network"><div class="graph">{graph}</div>{asked}</div>'


def _notation(exercise: NetworkExercise, picture: Scene | None) -> tuple[str, ...]:
    """The keys of the sentences that explain a picture."""
    if not picture:
        return ()
    marks = (
        ("sheet.about_start", picture.start is not None),
        ("sheet.about_goal", picture.goal is not None),
        ("sheet.about_weights", exercise.network.has_weights and exercise.show == "drawing"),
    )
    return tuple([key for key, is_there in marks if is_there])


def _asked(prompt: str, below: str) -> str:
    return f"<p><b>{escape(prompt)}</b></p><p>{escape(below)}</p>"


def _picture(scene: Scene | None, key: Sequence[tuple[str, str]] = ()) -> str:
    return document([scene], key=key, palette=PAPER, language=words.language) if scene else ""
