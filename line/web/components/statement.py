"""What a programming task asks, as markup."""

from __future__ import annotations

from line.programs.tasks import TASKS
from line.support.markup import escape
from line.web.words import html


def statement(task: str, said: str = "") -> str:
    """`said` is a teacher's own sentence. In the task's words, text between backticks is code."""
    paragraphs = html(f"task.{task}_statement").split("\n")
    if TASKS[task].function == "search":
        paragraphs.append(html("task.about_search"))
    parts = "</p><p>".join(paragraphs).split("`")
    told = [
        f'<code translate="no">{part}</code>' if n % 2 else part for n, part in enumerate(parts)
    ]
    return (f"<p><b>{escape(said)}</b></p>" if said else "") + "<p>" + "".join(told) + "</p>"
