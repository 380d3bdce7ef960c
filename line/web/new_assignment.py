"""Begins a new assignment, from Teach or from the lab."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.coursework import drafting
from line.coursework.assignment import listed
from line.coursework.item import MAX_SIDE
from line.links.address import Fields
from line.links.any_layout import text_fields
from line.links.layout import Layout
from line.links.route import Route
from line.support.messages import InputError
from line.web.page import Page

if TYPE_CHECKING:
    from line.links.any_layout import AnyLayout


def begin(page: Page, fields: Fields) -> None:
    """Make a new assignment, and go to it."""
    draft = drafting.create(page.store, fields, page.games.clock.now())
    page.storage_watch.note_work()
    page.router.go(Route("teach", {"assignment": draft.id}))


def begin_with_graph(page: Page, layout: AnyLayout, diagonal: bool) -> None:
    """Make a new assignment with one item, on a graph from the lab."""
    if isinstance(layout, Layout) and (diagonal or max(layout.board.shape) > MAX_SIDE):
        raise InputError("teacher.board_too_large", side=MAX_SIDE)
    graph = dict(layout.fields(), **text_fields(layout))
    begin(page, listed([dict(graph, kind=drafting.usual_kind(graph))]))
