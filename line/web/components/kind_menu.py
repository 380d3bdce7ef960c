"""The kinds of item, as the options of a menu: by topic, with the rare ones folded away."""

from __future__ import annotations

from line.coursework.kinds import BOARD_KINDS, MIXED_KINDS, PROGRAM_KINDS, kind_named
from line.coursework.topics import GROUPS, TOPICS
from line.web.components.form import options
from line.web.words import html, text

MORE = "more"  # The value of the option that unfolds the menu.
_IN_MENUS = {"astar_table": "item.best_first_tables"}


def kind_options(in_use: str = "", is_unfolded: bool = False) -> str:
    """A mixed kind, which only a file can bring, is offered only while it is `in_use`."""
    groups = []
    for name, _, topics in GROUPS:
        kinds = [kind_named(each) for topic in topics for each in TOPICS[topic]]
        groups.append(("topic.group_" + name, [kind for kind in kinds if kind.is_on_network]))
    groups.append(("practice.programs", list(PROGRAM_KINDS)))
    is_unfolded = is_unfolded or kind_named(in_use).is_on_board
    if is_unfolded:
        mixed = [kind for kind in MIXED_KINDS if kind.name == in_use]
        groups.append(("item.on_boards", list(BOARD_KINDS) + mixed))
    markup = []
    for title, kinds in groups:
        choices = options(
            [(kind.name, text(_IN_MENUS.get(kind.name, kind.title))) for kind in kinds], ""
        )
        markup.append(f'<optgroup label="{html(title)}">{choices}</optgroup>')
    return "".join(markup) + ("" if is_unfolded else options([(MORE, text("item.more"))], ""))
