"""What a programming task asks, as markup."""

from __future__ import annotations

from line.programs.tasks import TASKS
from line.support.markup import escape
from line.web.platform.dom import flag
from line.web.words import html


def statement(task: str, said: str = "", is_unfolded: bool = True) -> str:
    """A task's statement as HTML, with `backticks` as code. `said` is a teacher's own sentence."""
    first, *rest = html(f"task.{task}_statement").split("\n")
    if TASKS[task].signature.takes_networks:
        rest = [html("task.about_search")] + rest + [html("task.about_graph")]
    more = f"<summary>{html('task.more')}</summary><p>{'</p><p>'.join(rest)}</p>"
    markup = f"<p><b>{escape(said)}</b></p>" if said else ""
    return markup + _with_code(
        f"<p>{first}</p><details{flag('open', is_unfolded)}>{more}</details>"
    )


def _with_code(text: str) -> str:
    parts = enumerate(text.split("`"))
    return "".join([f'<code translate="no">{part}</code>' if n % 2 else part for n, part in parts])
