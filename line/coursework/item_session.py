"""One student at one exercise: in homework, in a lesson, in a drill or in a teacher's preview."""

from __future__ import annotations

from random import getrandbits
from typing import TYPE_CHECKING, Callable, TypeAlias

from line.coursework.marking import Marking, marking_of
from line.exercises.exercise import BoardExercise
from line.storage.tries import Tries, Try
from line.support.messages import InputError, Message

if TYPE_CHECKING:
    from line.coursework.item import Item
    from line.exercises.exercise import Exercise, Fault, Question
    from line.exercises.forms import Answer
    from line.figure.scene import Scene
    from line.links.route import Route


class Feedback:
    """What a student is told after an input. With no `fault` and not `is_right`, it is a reminder.

    A right answer that `stays` is shown, with its `picture`, until the student goes on.
    `was_shown` says that the student asked to see the answer instead of giving it.
    `share` is the percentage of the question that the answer earned.
    """

    def __init__(self, message: Message, fault: Fault | None = None) -> None:
        self.message = message
        self.fault = fault
        self.is_right = False
        self.picture: Scene | None = None
        self.stays = False
        self.was_shown = False
        self.share = 0


class Keeper:
    """What keeps an item's tries. This one keeps them only in memory."""

    def save(self) -> None:
        """Store the tries, which have just changed."""

    def catch_up(self) -> bool:
        """Bring into the tries whatever another tab or an import has stored.

        Returns True if the session has been replaced by one for another exercise.
        """
        return False

    def keep_a_copy(self, error: InputError) -> None:
        """Set aside what is stored, since a try that does not fit is about to be dropped."""


class ItemSession:
    """The current question of the try `in_hand`, and what each input does to it.

    Every change is saved before it returns. Call `catch_up` before an input.
    """

    in_hand: Try
    question: Question
    _marking: Marking

    def __init__(self, item: Item, tries: Tries, first_seed: int, keeper: Keeper) -> None:
        self.item = item
        self.tries = tries
        self.feedback: Feedback | None = None
        self._first_seed = first_seed if item.seed is None else item.seed
        self._keeper = keeper
        self._take_up()

    @property
    def exercise(self) -> Exercise:
        return self._marking.exercise

    @property
    def has_missed(self) -> bool:
        return self._marking.has_missed

    @property
    def solved(self) -> bool:
        """Whether the last right answer is on show, as it is until the student goes on."""
        return bool(self.feedback and self.feedback.stays)

    @property
    def is_over(self) -> bool:
        return self.in_hand.is_done and not self.solved

    @property
    def is_asking(self) -> bool:
        return not (self.in_hand.is_done or self.solved)

    @property
    def is_up_to_date(self) -> bool:
        """False once another copy of the tries has brought one that has got further."""
        return self.tries.all[-1] is self.in_hand

    @property
    def is_only_practice(self) -> bool:
        """Whether the try in hand cannot count, since it asks what an earlier one did."""
        made = self.in_hand
        return self.item.repeats and (made.number > 1 or made.is_late) and not made.always_counts

    @property
    def mark(self) -> int:
        """The item's mark, from the try that counts."""
        counted = self.tries.counted(self.item.repeats)
        return counted.mark if counted else 0

    def scene(self) -> Scene | None:
        if self.feedback and self.solved:
            return self.feedback.picture
        form = self.question.form
        scene = form.with_answer(form.answer)
        if scene and self.feedback and self.feedback.fault:
            self.exercise.point_out(scene, self.feedback.fault)
        return scene

    def catch_up(self) -> bool:
        """Take in what another tab or an import has stored. True if the question has changed."""
        if self._keeper.catch_up():
            return True
        if not self.is_up_to_date:
            self._take_up()
            return True
        if self.is_asking and self.tries.draft != self._draft:
            self._ask()
        return False

    def tap(self, vertex: int) -> None:
        if self.is_asking:
            self._tapped(self.question.form.tap(vertex))

    def tap_edge(self, start: int, end: int) -> None:
        if self.is_asking:
            self._tapped(self.question.form.tap_edge(start, end))

    def undo(self) -> None:
        if self.is_asking:
            self.question.form.undo()
            self._redrafted()

    def drag(self, left: int, reached: int, first: bool) -> None:
        if self.is_asking:
            self.question.form.drag(left, reached, first)
            self._redrafted()

    def enter(self, number: int | None) -> None:
        if self.is_asking:
            self.question.form.enter(number)
            self._redrafted()

    def fill(self, blank: int, value: int) -> None:
        if self.is_asking:
            self.question.form.fill(blank, value)
            self._redrafted()

    def clear(self) -> None:
        if self.is_asking:
            self.question = self.exercise.question()
            self._redrafted()

    def check(self) -> None:
        if self.is_asking:
            form = self.question.form
            self._check(None if form.missing else form.answer)

    def say_no_path(self) -> None:
        if self.is_asking and "no-path" in self.question.form.controls:
            self._check([])

    def show_answer(self) -> None:
        """Give up the current question, and show its answer but nothing of a later one."""
        if not self.is_asking:
            return
        self._note(None)
        exercise = self.exercise
        solution = exercise.solution()
        self.question = exercise.question()
        self.question.form.restore(solution)
        if solution and not isinstance(exercise, BoardExercise):
            self._redrafted()  # The blanks of a sheet stay on show until it is checked.
            self.feedback = Feedback(("sheet.filled_in", {}))
            return
        explanation = exercise.in_words()
        feedback = self.feedback = self._submit(solution)
        feedback.message = explanation
        feedback.stays = True
        feedback.was_shown = True
        self._keeper.save()

    def lab_route(self) -> Route | None:
        """The lab's address for this exercise, or None while that would give an answer away."""
        if not (self.solved and self.in_hand.is_done):
            return None
        return self.item.exercise(self.in_hand.seed, self.in_hand.place).in_lab()

    def go_on(self) -> None:
        if self.solved:
            self.feedback = None
            if self.is_asking:
                self._ask()

    def try_again(self) -> None:
        if not self.is_over:
            return
        last = self.in_hand
        if self.item.repeats:
            self.tries.all.append(Try(last.number + 1, last.seed, last.place))
        else:
            self.tries.all.append(Try(last.number + 1, getrandbits(32), self.item.place))
        self._take_up()
        self._keeper.save()

    def _take_up(self) -> None:
        """Go on from the last try. One that is finished needs no exercise."""
        tries = self.tries.all
        if not tries:
            tries.append(Try(1, self._first_seed, self.item.place))
        made = self.in_hand = tries[-1]
        self.feedback = None
        if made.is_done:
            return
        try:
            self._marking = marking_of(self.item, made)
            if self._marking.reached != made.reached or self.exercise.done:
                raise InputError("error.field", name="log")
        except InputError as error:
            self._keeper.keep_a_copy(error)
            tries.pop()
            self._take_up()
            self._keeper.save()
            return
        made.length = self.exercise.length
        self._ask()

    def _ask(self) -> None:
        self._draft = self.tries.draft
        self.question = self.exercise.question()
        self.question.form.restore(self._draft)

    def _tapped(self, answer: Answer | None) -> None:
        if answer is None:
            self._redrafted()
        elif answer:
            self._check(answer)
        else:
            self.feedback = Feedback(self.question.form.refusal)

    def _check(self, answer: Answer | None) -> None:
        """Mark an answer. None only brings a reminder, so that a slip never costs a mark."""
        if answer is None:
            self.feedback = Feedback(self.question.form.missing or (self.question.form.how, {}))
            return
        self.feedback = self._submit(answer)
        if self.feedback.is_right and not self.solved:
            self._ask()
        self._keeper.save()

    def _submit(self, answer: Answer) -> Feedback:
        exercise = self.exercise
        fault = exercise.fault(answer)
        if fault:
            feedback = Feedback(fault.message, fault)
        else:
            picture, reason = exercise.explained(answer)
            feedback = Feedback(reason)
            feedback.is_right = True
            feedback.picture = picture
            feedback.stays = exercise.pauses or len(exercise.answers) + 1 == exercise.length
            self._draft = self.tries.draft = []
        feedback.share = self._note(answer)
        return feedback

    def _note(self, answer: Answer | None) -> int:
        """Put an answer in the try, and return what it earns."""
        share = self._marking.submit(answer)
        self.in_hand.earned += share
        self.in_hand.reached = self._marking.reached
        self.in_hand.log = self._marking.log
        return share

    def _redrafted(self) -> None:
        if self.feedback and not self.feedback.fault:  # "Right" was said of the answer before.
            self.feedback = None
        form = self.question.form
        self._draft = self.tries.draft = list(form.answer) if form.is_begun else []
        self._keeper.save()


# One input of a student's, as something to do to their session.
Act: TypeAlias = "Callable[[ItemSession], object]"
