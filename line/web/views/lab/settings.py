"""Shows what the lab is set to: its mode, its board's name, its searches and its tool."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.lab.examples import EXAMPLES
from line.lab.setup import METHOD_FIELDS, Method, Setup
from line.search.catalogue import ALGORITHMS
from line.search.heuristics import HEURISTICS
from line.search.run import MAX_WEIGHT
from line.support.markup import escape
from line.support.messages import Message
from line.web import words
from line.web.components.form import Number, Select, options
from line.web.platform.browser import focus
from line.web.platform.dom import Js, Output, attribute, document, find, find_all, show_pressed
from line.web.words import html, text

if TYPE_CHECKING:
    from line.lab.workspace import Workspace

NEW_BOARD = "new"


class Settings:
    """`answer` is an exercise's, which takes the place of the caption."""

    def __init__(self, element: Js) -> None:
        self.answer: Message | None = None
        self._element = element
        self._methods, self._sides = [
            [Output(each) for each in find_all(kind, element)] for kind in (".method", ".sides > *")
        ]
        self._boards, self._point, self._undo, self._diagonal, self._brush = [
            Output(find("#" + part, element))
            for part in ("example", "point", "undo", "diagonal", "brush")
        ]
        self._shown: object = None
        self._tool = ""

    def offer_way_back(self, view_name: str | None) -> None:
        button = find("#lab-back", self._element)
        button.hidden = view_name is None
        if view_name:
            find("span", button).textContent = text("page.back_to_" + view_name)

    def show(self, workspace: Workspace, tool: str) -> None:
        setup = workspace.setup
        self._undo.allow(workspace.can_undo)
        self.show_tool(tool)
        self._point.show(escape(words.sentence(self.answer)) if self.answer else _caption(setup))
        self._point.mark("class", "answer" if self.answer else "")
        shown = sorted(setup.options.items()), setup.example, workspace.board_id, words.language
        if shown != self._shown or workspace.objection:
            self._shown = shown
            self.show_boards(workspace)
            self._show_options(setup)

    def show_tool(self, tool: str) -> None:
        if tool != self._tool:
            self._tool = tool
            show_pressed(self._element, "tool", tool)
            self._brush.reveal(tool == "cost")

    def show_side(self, side: str) -> None:
        self._element.setAttribute("data-side", side)
        show_pressed(self._element, "side", side)

    def toggle_details(self) -> None:
        is_open = self._element.toggleAttribute("data-details")
        find("#details", self._element).setAttribute("aria-pressed", "true" if is_open else "false")

    def show_boards(self, workspace: Workspace) -> None:
        own = [(name, text("lab.own_board", number=n)) for n, name in workspace.own_boards()]
        own.append((NEW_BOARD, text("lab.new")))
        examples = [(name, text("lab.example_" + name)) for name in EXAMPLES]
        groups = [
            f'<optgroup label="{html(title)}">{options(choices, "")}</optgroup>'
            for title, choices in (("lab.own_boards", own), ("lab.examples", examples))
        ]
        self._boards.show(
            f'<option value="" hidden>{html("lab.examples")}</option>' + "".join(groups)
        )
        self._boards.element.value = workspace.board_id or workspace.setup.example

    def _show_options(self, setup: Setup) -> None:
        self._element.setAttribute("data-mode", setup.mode)
        show_pressed(self._element, "mode", setup.mode)
        self._diagonal.mark("aria-pressed", "true" if setup.diagonal else "false")
        focused = attribute(document.activeElement, "data-change")
        are_alike = setup.methods[0].algorithm == setup.methods[1].algorithm
        for slot, side, method, names in zip(
            self._methods, self._sides, setup.methods_on_show, METHOD_FIELDS
        ):
            # Not `show`: a choice that was refused leaves the markup as it was, but not the field.
            slot.element.innerHTML = _method_fields(method, names)
            name = html(f"search.{method.algorithm}_name")
            side.show(name + _difference(method, setup) if are_alike else name)
        field = find(f'.method [data-change="{focused}"]', self._element)
        if field:
            focus(field)


def weight_field(name: str, value: str = "") -> Number:
    return Number(name, "lab.weight", value, (0, MAX_WEIGHT), on_change=name, step="0.5")


def _caption(setup: Setup) -> str:
    if setup.mode == "graph":
        return html("lab.how_to_edit_graph")
    return html("lab.point_" + setup.example if setup.example else "lab.how_to_edit")


def _difference(method: Method, setup: Setup) -> str:
    """What tells apart two searches of one name."""
    first, second = [each.settings() for each in setup.methods]
    told = [each for each in method.settings() if each not in first or each not in second]
    return "".join([", " + escape(words.sentence(each)) for each in told])


def _method_fields(method: Method, names: tuple[str, str, str]) -> str:
    searches = [(name, text(f"search.{name}_name")) for name in ALGORITHMS]
    fields = [Select(names[0], "lab.algorithm", searches, method.algorithm, names[0]).html()]
    if "heuristic" in method.kind.options:
        guesses = [(name, text("lab." + name)) for name in HEURISTICS]
        fields.append(Select(names[1], "lab.heuristic", guesses, method.heuristic, names[1]).html())
    if "weight" in method.kind.options:
        fields.append(weight_field(names[2], method.weight_text).html())
    return "".join(fields)
