"""The chosen vertex of a network, as a form: its name, its h, and each of its edges."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable

from line.graph.text.words import LONGEST_NAME
from line.support.decimals import exact_text
from line.support.markup import escape
from line.support.messages import InputError
from line.web import words
from line.web.components.controls import Controls, Handler, value_of
from line.web.components.form import Commands, Text, clear_errors, field_error, show_error
from line.web.platform.browser import focus
from line.web.platform.dom import (
    Js,
    Output,
    attribute,
    find,
    flag,
    icon,
    listen,
    window,
)
from line.web.platform.typing import show_value
from line.web.words import button, html, text

if TYPE_CHECKING:
    from line.graph.network import Network
    from line.lab.network_editor import NetworkEditor


class Inspector:
    """The chosen vertex's form. Its markup holds no values, so that an edit keeps the focus."""

    def __init__(self, element: Js, editor: NetworkEditor) -> None:
        self._element = element
        self._form = Output(element)
        self._editor = editor
        self._values: dict[str, str] = {}
        self._pointed_out: int | None = None
        handlers: dict[str, Handler] = {
            "join": self._join,
            "cut": lambda edge: editor.remove_edge(int(edge)),
            "remove": lambda _: self._try("name", lambda: editor.remove(editor.chosen or "")),
        }
        Controls(element, handlers)
        listen(element, "change", self._typed)
        listen(element, "focusin", _select_weight)

    def show(self, network: Network) -> None:
        name = self._editor.chosen
        if name is None or name not in network.names:
            self._form.show("")
            return
        edges = [n for n, edge in enumerate(network.edges) if name in edge[:2]]
        values = {f"edge{n}": exact_text(network.edges[n][2], words.language) for n in edges}
        h = exact_text(network.h[name], words.language) if name in network.h else ""
        values.update(name=name, h=h)
        is_new = self._form.show(self._markup(network, name, edges), refocus="[name=join]")
        if is_new or values != self._values:
            clear_errors(self._element)
            for field, value in values.items():
                show_value(find(f'[name="{field}"]', self._element), value)
        self._values = values
        self._follow_edge()

    def begin_weighing(self) -> None:
        """Focus the chosen edge's weight, ready to type over it."""
        weight = find(f'[name="edge{self._editor.chosen_edge}"]', self._element)
        if weight:
            focus(weight)
            weight.select()

    def begin_naming(self) -> None:
        field = find('[name="name"]', self._element)
        if field:
            focus(field)
            field.select()

    def _follow_edge(self) -> None:
        """Focus the weight of a new edge, unless that would open a phone's keyboard."""
        edge = self._editor.chosen_edge
        before = self._pointed_out
        self._pointed_out = edge
        if edge not in (None, before) and window.matchMedia("(pointer: fine)").matches:
            self.begin_weighing()

    def _markup(self, network: Network, name: str, edges: list[int]) -> str:
        others = [("=" + other, other) for other in network.names if other != name]
        targets = [("", "…")] + others + [("itself", text("network.itself"))]
        parts = [
            Text("name", "network.name", "", LONGEST_NAME, "typed").html(),
            Text("h", "network.guess", "", 20, "typed").html(),
        ]
        parts += [Commands("join", "network.join_to", targets, "", "join").html()]
        parts += [button("network.remove_vertex", "remove", style="link"), "<ul>"]
        for edge in edges:
            start, end, _ = network.edges[edge]
            other = text("network.itself") if start == end else end if start == name else start
            way = text(
                "network.edge_from" if network.directed and start != name else "network.edge_to",
                name=other,
            )
            parts.append(
                f"<li{flag('aria-current=true', edge == self._editor.chosen_edge)}>"
                + f'<span>{escape(way)}</span><input type="text" name="edge{edge}"'
                + f' aria-label="{html("network.weight_of", name=way)}" data-change="typed"'
                + ' autocomplete="off">'
                + f'<button class="quiet" data-action="cut" data-value="{edge}"'
                + f' aria-label="{html("network.remove_edge", name=way)}">'
                + f"{icon('close')}</button></li>"
            )
        return "".join(parts) + "</ul>"

    def _join(self, target: str) -> None:
        name = self._editor.chosen or ""
        find('[name="join"]', self._element).value = ""
        if target:
            self._try(
                "name", lambda: self._editor.join(name, name if target == "itself" else target[1:])
            )

    def _typed(self, event: Js) -> None:
        field = attribute(event.target, "name")
        typed = value_of(event.target)
        editor = self._editor
        if field == "name":
            self._try(field, lambda: editor.rename(typed))
        elif field == "h":
            self._try(field, lambda: editor.change(lambda d: d.guess(editor.chosen or "", typed)))
        elif field.startswith("edge"):
            self._try(field, lambda: editor.change(lambda d: d.reweigh(int(field[4:]), typed)))

    def _try(self, field: str, edit: Callable[[], object]) -> None:
        clear_errors(self._element)
        try:
            edit()
        except InputError as error:
            show_error(self._element, field_error(field, error))


def _select_weight(event: Js) -> None:
    """Select a weight as it gets the focus, so that typing replaces it."""
    if event.target.matches("li input"):
        event.target.select()
