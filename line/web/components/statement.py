"""What a programming task asks, as markup."""

from __future__ import annotations

from line.programs.tasks import TASKS
from line.support.markup import escape
from line.web.platform.dom import flag
from line.web.words import html


def statement(task: str, said: str = "", is_unfolded: bool = True) -> str:
    """A task's statement as HTML, with `backticks` as code. `said` is a teacher's own sentence."""
    paragraphs = html(f"task.{task}_statement").split("\n")
    markup = f"<p><b>{escape(said)}</b></p>" if said else ""
    markup += _with_code("<p>" + "</p><p>".join(paragraphs) + "</p>")
    if TASKS[task].signature.takes_networks:
        more = f"<summary>{html('task.graph')}</summary><p>{html('task.about_graph')}</p>"
        markup += _with_code(f"<p>{html('task.about_search')}</p>")
        markup += _with_code(f"<details{flag('open', is_unfolded)}>{more}</details>")
    return markup


def _with_code(text: str) -> str:
    parts = enumerate(text.split("`"))
    return "".join([f'<code translate="no">{part}</code>' if n % 2 else part for n, part in parts])
