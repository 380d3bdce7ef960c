"""Answers exercises on the page, following them in a session of its own."""

from playwright.sync_api import expect

from line.exercises import forms
from line.graph.slots import edge_in


def enter(student, session, tap=None):
    """Put in the right answer, short of checking it."""
    exercise = session.progress.exercise
    form = session.question.form
    solution = exercise.solution()
    board = exercise.board
    expect(student["#heading"]).to_contain_text(f"{session.progress.index + 1} of")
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


def check(student, session, goes_on=True):
    solution = session.question.form.answer = session.progress.exercise.solution()
    if "check" in session.question.form.controls:
        student.press("Check" if solution else "No path")
    expect(student["#status"]).to_contain_text("Right.")
    (session.check if solution else session.say_no_path)()
    if session.solved and goes_on:
        student.press("Next")
    session.go_on()


def answer(student, session, tap=None):
    enter(student, session, tap)
    check(student, session)


def answer_all(student, session):
    while not session.is_over:
        answer(student, session)
