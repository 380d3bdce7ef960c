"""A finished try, step by step: what the student answered, beside the right answer."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.coursework.marking import Marking
from line.support.messages import InputError

if TYPE_CHECKING:
    from line.coursework.item import Item
    from line.exercises.exercise import Exercise, Fault, Question
    from line.exercises.forms import Answer
    from line.figure.scene import Scene
    from line.links.route import Route
    from line.storage.tries import Try


class AnsweredStep:
    """One question of a try.

    given  The student's first answer, or None if they asked to be shown it.
    fault  What they were told was wrong with that, or None.
    right  A right answer: the one that they ended on, if they got that far.
    share  The percentage of the question that they earned.
    scene  If that is not all of it, the graph as they saw it, with their fault pointed out.
    lab    Then also the way to see this step in the lab.
    """

    def __init__(self, question: Question, given: Answer | None, right: Answer) -> None:
        self.question = question
        self.given = given
        self.right = right
        self.fault: Fault | None = None
        self.share = 0
        self.scene: Scene | None = None
        self.lab: Route | None = None


class AnsweredTry:
    """A try's `exercise`, and the `steps` that it answered, if those were kept."""

    def __init__(self, item: Item, made: Try) -> None:
        self.item = item
        self.exercise = item.exercise(made.seed, made.place)
        try:
            self.steps = [] if made.forgotten else _steps_of(item, made)
        except InputError:
            self.steps = []


def _steps_of(item: Item, made: Try) -> list[AnsweredStep]:
    marking = Marking(item.exercise(made.seed, made.place), [])
    exercise = marking.exercise
    steps: list[AnsweredStep] = []
    for answer in made.log:
        if marking.has_missed:
            marking.submit(answer)
        else:
            step = AnsweredStep(exercise.question(), answer, exercise.solution())
            step.fault = None if answer is None else exercise.fault(answer)
            if answer is None or step.fault:
                _picture(step, exercise)
            step.share = marking.submit(answer)
            steps.append(step)
        if answer is not None and not marking.has_missed:
            steps[-1].right = answer
    return steps


def _picture(step: AnsweredStep, exercise: Exercise) -> None:
    step.lab = exercise.in_lab(step.fault)
    scene = step.question.form.with_answer(step.given or [])
    step.scene = scene if scene and scene.is_a_picture else None
    if step.scene and step.fault:
        exercise.point_out(step.scene, step.fault)
