"""Answers exercises on the page, following them in `homework`, a session of the test's own."""

from playwright.sync_api import expect

from line.exercises import forms
from line.exercises.sheet import number_of
from line.graph.slots import edge_in
from tools.tapping import inputs_for

ONWARD = "#summary .onward [data-action=item]"


def in_hand(homework):
    """The session of the first exercise that is not done, or None."""
    index = homework.next_to_do()
    is_left = index is not None and not homework.assignment.items[index].task
    return homework.open_item(index) if is_left else None


def open_next(student, homework):
    """Go to that exercise, unless the page is there."""
    student[f"#exercise:visible, {ONWARD}:visible"].wait_for()
    if student["#exercise"].is_hidden():
        student[ONWARD].click()
    expect(student["#heading"]).to_contain_text(f"{homework.next_to_do() + 1} of")
    return in_hand(homework)


def enter(student, homework, tap=None):
    """Put in the right answer, short of checking it."""
    session = open_next(student, homework)
    exercise = session.exercise
    form = session.question.form
    solution = exercise.solution()
    board = exercise.board
    if isinstance(form, forms.NumberForm):
        student.type_in("#number", str(solution[0]))
        return
    if isinstance(form, forms.Entries):
        for entry in solution:
            student[f'[data-action=flip][data-value="{entry}"]'].click()
        return
    ends = [vertex for slot in solution for vertex in edge_in(slot, board.width)]
    for vertex in ends if isinstance(form, forms.EdgesForm) else solution:
        (tap or student.tap)(board.cell(vertex))


def check(student, homework, goes_on=True):
    session = in_hand(homework)
    solution = session.question.form.answer = session.exercise.solution()
    if "check" in session.question.form.controls:
        student.press("Check" if solution else "No path")
    expect(student["#status"]).to_contain_text("Right.")
    (session.check if solution else session.say_no_path)()
    if session.solved and goes_on:
        student.press("Next")
    session.go_on()


def answer(student, homework, tap=None):
    enter(student, homework, tap)
    check(student, homework)


def answer_all(student, homework):
    """Answer every exercise that is left, and go back to the list."""
    while in_hand(homework):
        answer(student, homework)
    student["#up"].click()
    student[".items"].wait_for()


def answer_by_touch(student, exercise):
    """Put in the right answer to a question on a network, and leave Check to be pressed."""
    for name, number, *code in list(inputs_for(exercise)):
        control = student[f'[data-blank="{number}"]']
        if name == "tap":
            student[f'[data-vertex="{exercise.network.name(number)}"]'].tap()
        elif name == "brush":
            student[f'[data-brush="{number}"]'].tap()
        elif control.evaluate("(e) => e.matches('input')"):
            student.type_in(control, str(number_of(code[0])))
        elif control.evaluate("(e) => e.matches('select')"):
            control.select_option(str(code[0]))
        else:
            control.locator(f'[data-option="{code[0]}"]').tap()
