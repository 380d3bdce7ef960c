"""Writes a program in Code and has it marked."""

from playwright.sync_api import expect


def put(student, source):
    student[".cm-content"].click()
    student.keys("Control+a")
    student.page.keyboard.insert_text(source)


def check(student, score):
    student["#check-code"].click()
    expect(student["#mark"]).to_have_attribute("data-score", str(score), timeout=60_000)


def choose_task(student, task):
    student["#tasks summary"].click()
    student[f"#task-list [data-value={task}]"].click()
