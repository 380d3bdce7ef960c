"""The kinds of item, as the options of a menu."""

from __future__ import annotations

from line.coursework.kinds import BOARD_KINDS, PROGRAM_KINDS, network_kinds
from line.web.components.form import options
from line.web.words import html, text


def kind_options(chosen: str, has_programs: bool) -> str:
    groups = [("item.on_networks", network_kinds()), ("item.on_boards", BOARD_KINDS)]
    if has_programs:
        groups.append(("practice.programs", PROGRAM_KINDS))
    markup = []
    for title, kinds in groups:
        choices = options([(kind.name, text(kind.title)) for kind in kinds], chosen)
        markup.append(f'<optgroup label="{html(title)}">{choices}</optgroup>')
    return "".join(markup)
