"""The kinds of item, as the options of a menu."""

from __future__ import annotations

from line.coursework.kinds import BOARD_KINDS, MIXED_KINDS, PROGRAM_KINDS, network_kinds
from line.web.components.form import options
from line.web.words import html, text


def kind_options(in_use: str = "") -> str:
    """A mixed kind, which only a file can bring, is offered only while it is `in_use`."""
    on_boards = BOARD_KINDS + tuple([kind for kind in MIXED_KINDS if kind.name == in_use])
    groups = [("item.on_networks", network_kinds()), ("item.on_boards", on_boards)]
    groups.append(("practice.programs", PROGRAM_KINDS))
    markup = []
    for title, kinds in groups:
        choices = options([(kind.name, text(kind.title)) for kind in kinds], "")
        markup.append(f'<optgroup label="{html(title)}">{choices}</optgroup>')
    return "".join(markup)
