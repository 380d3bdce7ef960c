"""Which stories a set-up has."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.graph.components import degrees_and_components
from line.graph.scan import scan
from line.lab.board_story import BoardStory
from line.links.layout import Layout
from line.search.catalogue import ALGORITHMS

if TYPE_CHECKING:
    from line.lab.setup import Setup
    from line.lab.story import Story

# The functions whose source a story may show. They must be imported before that source is fetched,
# since MicroPython would then take it in place of their compiled files.
SHOWN = [scan, degrees_and_components] + [each.steps for each in ALGORITHMS.values()]


def stories_of(setup: Setup) -> list[Story]:
    """A story for each figure on show. Imports wait until needed, so that the lab opens sooner."""
    layout = setup.layout
    methods = setup.methods_on_show
    if not isinstance(layout, Layout):
        from line.lab.degree_story import DegreeStory
        from line.lab.network_story import NetworkStory

        return [NetworkStory(layout, each, setup.layers) for each in methods] or [
            DegreeStory(layout)
        ]
    if setup.mode == "graph":
        from line.lab.graph_story import GraphStory

        return [GraphStory(layout.board, setup.diagonal)]
    return [BoardStory(layout, each, setup.diagonal, setup.layers) for each in methods]
