"""Which stories a set-up has."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.lab.board_story import BoardStory

if TYPE_CHECKING:
    from line.lab.setup import Setup
    from line.lab.story import Story


def stories_of(setup: Setup) -> list[Story]:
    """One for each figure on show. The lab opens sooner for importing only those that it needs."""
    layout = setup.layout
    if setup.mode == "graph":
        from line.lab.graph_story import GraphStory

        return [GraphStory(layout.board, setup.diagonal)]
    return [
        BoardStory(layout, each, setup.diagonal, setup.layers) for each in setup.methods_on_show
    ]
