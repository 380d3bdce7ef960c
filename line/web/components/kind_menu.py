"""The kinds of item, as the options of a menu."""

from __future__ import annotations

from line.coursework.item import PROGRAM
from line.coursework.kinds import ON_BOARDS, ON_NETWORKS
from line.programs.tasks import TASKS
from line.web.components.form import options
from line.web.words import html, text


def kind_options(chosen: str, has_programs: bool) -> str:
    groups = [
        (title, [(kind, text("item." + kind)) for kind in kinds])
        for title, kinds in (
            ("item.on_networks", ON_NETWORKS),
            ("item.on_boards", tuple(ON_BOARDS)),
        )
    ]
    if has_programs:
        tasks = [(PROGRAM + task, text("practice.task_" + task)) for task in TASKS]
        groups.append(("practice.programs", tasks))
    return "".join(
        [
            f'<optgroup label="{html(title)}">{options(kinds, chosen)}</optgroup>'
            for title, kinds in groups
        ]
    )
