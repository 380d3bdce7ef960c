"""The program's variables at one moment, with those that have just changed first."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Any, Callable

from line.support.markup import escape
from line.web.components.controls import Controls
from line.web.platform.browser import focus
from line.web.platform.dom import Js, Output, attribute, find, find_all, flag, listen
from line.web.words import html

if TYPE_CHECKING:
    from line.lab.moments import Variable

ITEMS_AT_FIRST = 5
_VERTEX = re.compile("\\([0-9]+, [0-9]+\\)|'[^']*'")


class Variables:
    """The panel of variables. `highlight` gets the vertices that the student points at."""

    def __init__(self, element: Js, highlight: Callable[[list[int]], None]) -> None:
        self._list = Output(element)
        self._highlight = highlight
        self._opened: set[str] = set()
        self._variables: list[Variable] = []
        self._vertex_named: Callable[[str], int | None] = lambda _: None
        Controls(element, {"unfold": self._unfold})
        listen(element, "pointerover", self._pointed)
        listen(element, "pointerleave", self._left)

    def show(self, variables: list[Variable], vertex_named: Callable[[str], int | None]) -> None:
        """Draw the variables. `vertex_named` maps text such as "(2, 3)" to its vertex or None."""
        self._variables = variables
        self._vertex_named = vertex_named
        if self._list.show("".join(map(self._row, variables))):
            self._highlight([])

    def point_at(self, vertex: int | None) -> None:
        """Highlight the values that name this vertex."""
        for each in find_all(f'.pointed, [data-at="{vertex}"]', self._list.element):
            each.classList.toggle("pointed", attribute(each, "data-at") == str(vertex))

    def _row(self, variable: Variable) -> str:
        value = (
            self._collection(variable)
            if variable.kind
            else self._chip(variable, "".join(variable.items))
        )
        value += "".join([self._inside(variable, item) for item in variable.items])
        name = f'<dt translate="no">{escape(variable.name)}</dt>'
        return f"<div{flag('data-changed', variable.has_changed)}>{name}<dd>{value}</dd></div>"

    def _collection(self, variable: Variable) -> str:
        items = variable.items
        fresh = variable.fresh
        is_open = variable.name in self._opened
        can_fold = variable.size > ITEMS_AT_FIRST + 1  # A button is as wide as one item.
        if not is_open:
            if variable.kind in ("dict", "set"):  # Order says little, so new items go first.
                items = [x for x in items if x in fresh] + [x for x in items if x not in fresh]
            items = items[:ITEMS_AT_FIRST] if can_fold else items
        chips = [
            f"<li{flag('data-fresh', x in fresh)}>{self._chip(variable, x)}</li>" for x in items
        ]
        caption = f"<small>{html('code.kind_' + variable.kind, n=variable.size)}</small>"
        caption += f'<ol data-kind="{variable.kind}" translate="no">{"".join(chips)}</ol>'
        hidden = variable.size - len(items)
        if is_open and hidden:
            caption += f"<small>{html('code.not_recorded', n=hidden)}</small>"
        if can_fold:
            words = html("lab.show_fewer") if is_open else html("lab.show_more", n=hidden)
            caption += f'<button data-action="unfold" data-value="{escape(variable.name)}"'
            caption += f' aria-expanded="{str(is_open).lower()}">{words}</button>'
        return caption

    def _chip(self, variable: Variable, item: str) -> str:
        """An item. An object has a button that opens it."""
        if not variable.insides.get(item):
            return self._item(item)
        key = _key_of(variable, item)
        is_open = key in self._opened
        about = f'data-action="unfold" data-value="{escape(key)}"'
        about += f' aria-label="{html("code.open_object")}" aria-expanded="{str(is_open).lower()}"'
        return f"{self._item(item)}<button {about}>{'−' if is_open else '+'}</button>"

    def _inside(self, variable: Variable, item: str) -> str:
        inside = variable.insides.get(item)
        is_open = inside and _key_of(variable, item) in self._opened
        return f'<pre translate="no">{self._item(inside)}</pre>' if inside and is_open else ""

    def _item(self, text: str) -> str:
        """The HTML of a value, with each vertex in it marked so that it can be pointed at."""
        parts = []
        match: Any = _VERTEX.search(text)
        while match:
            before, name, text = text.partition(match.group(0))
            vertex = self._vertex_named(name)
            parts.append(escape(before))
            parts.append(
                escape(name) if vertex is None else f'<b data-at="{vertex}">{escape(name)}</b>'
            )
            match = _VERTEX.search(text)
        return "".join(parts) + escape(text)

    def _unfold(self, name: str) -> None:
        self._opened ^= {name}
        self.show(self._variables, self._vertex_named)
        for button in find_all("button", self._list.element):
            if attribute(button, "data-value") == name:
                focus(button)

    def _pointed(self, event: Js) -> None:
        named = event.target.closest("[data-at]") or find("[data-at]", event.target)
        is_exact = named and event.target.matches("b, li")
        self._highlight([int(attribute(named, "data-at"))] if is_exact else [])

    def _left(self, event: Js) -> None:
        """Clear the highlight when a mouse leaves. Lifting a finger leaves it on."""
        if event.pointerType == "mouse":
            self._highlight([])


def _key_of(variable: Variable, item: str) -> str:
    """What stays open from step to step: a single object by its name, and an item by its text."""
    return variable.name + " " + (item if variable.kind else "")
