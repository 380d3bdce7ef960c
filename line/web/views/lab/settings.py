"""Shows what the lab is set to: its mode, its graph's name, its searches and its tool."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.lab.examples import BOARD_EXAMPLES, EXAMPLES, example_on
from line.lab.setup import LAYERS, METHOD_FIELDS, Method, Setup
from line.search.catalogue import ALGORITHMS
from line.search.run import MAX_H_WEIGHT
from line.support.markup import escape
from line.support.messages import Message
from line.web import words
from line.web.components.form import Checkbox, Number, Select, options
from line.web.components.last_drawn import LastDrawn
from line.web.platform.dom import Js, Output, find, find_all, show_pressed
from line.web.words import html, text

if TYPE_CHECKING:
    from line.lab.workspace import Workspace

NEW_BOARD = "new"
NEW_NETWORK = "new_network"


class Settings:
    """The lab's controls and caption. `answer` is a sentence that takes the caption's place."""

    def __init__(self, element: Js) -> None:
        self.answer: Message | None = None
        self.is_editing = False
        self._element = element
        self._methods, self._tunings, self._sides, self._names = [
            [Output(each) for each in find_all(kind, element)]
            for kind in (".method", ".tuning", ".sides > *", ".findings .name")
        ]
        self._boards, self._board_name, self._point, self._how, self._brush = [
            Output(find("#" + part, element))
            for part in ("example", "example-name", "point", "how", "brush")
        ]
        self._undos = [Output(each) for each in find_all("[data-action=undo]", element)]
        self._drawn = LastDrawn()
        self._tool = ""

    def offer_way_back(self, view_name: str | None) -> None:
        button = find("#lab-back", self._element)
        button.hidden = view_name is None
        self._element.toggleAttribute("data-from-game", view_name == "play")
        if view_name:
            find("span", button).textContent = text("page.back_to_" + view_name)

    def show(self, workspace: Workspace, tool: str) -> None:
        setup = workspace.setup
        for undo in self._undos:
            undo.allow(workspace.can_undo)
        self._show_tool(tool)
        is_graph = setup.mode == "graph"
        point = html("lab.point_" + setup.example) if setup.example and not is_graph else ""
        self._point.show(escape(words.sentence(self.answer)) if self.answer else point)
        self._how.show(html("lab.how_to_edit_graph" if is_graph else "lab.how_to_edit"))
        self._point.mark("class", "answer" if self.answer else "")
        network = setup.network
        layout = setup.layout
        about = network and (
            network.names,
            bool(network.h),
            layout.start,
            layout.goal,
            self.is_editing,
        )
        chosen = setup.methods[0].algorithm, sorted(setup.options.items())
        is_stale = self._drawn.differs_from(chosen, about, setup.example, workspace.board_id)
        if is_stale or workspace.objection:
            self.show_boards(workspace)
            self._show_options(setup)

    def _show_tool(self, tool: str) -> None:
        if tool != self._tool:
            self._tool = tool
            show_pressed(self._element, "tool", tool)
            self._brush.reveal(tool == "cost")

    def show_side(self, side: str) -> None:
        self._element.setAttribute("data-side", side)
        show_pressed(self._element, "side", side)

    def show_editing(self, is_open: bool) -> None:
        """Show or put away the tools."""
        self.is_editing = is_open
        find(".editing", self._element).hidden = not is_open
        self._element.toggleAttribute("data-editing", is_open)
        find("#edit", self._element).setAttribute("aria-expanded", "true" if is_open else "false")

    def toggle_details(self) -> None:
        is_open = self._element.toggleAttribute("data-details")
        find("#details", self._element).setAttribute("aria-pressed", "true" if is_open else "false")

    def show_boards(self, workspace: Workspace) -> None:
        own = [
            (
                name,
                text(
                    "lab.own_network" if workspace.is_network(name) else "lab.own_board", number=n
                ),
            )
            for n, name in workspace.own_boards()
        ]
        own += [(NEW_BOARD, text("lab.new")), (NEW_NETWORK, text("lab.new_network"))]
        examples = [(name, text("lab.example_" + name)) for name in EXAMPLES]
        groups = [
            f'<optgroup label="{html(title)}">{options(choices, "")}</optgroup>'
            for title, choices in (
                ("lab.own_boards", own),
                ("lab.examples", [each for each in examples if each[0] in BOARD_EXAMPLES]),
                (
                    "lab.network_examples",
                    [each for each in examples if each[0] not in BOARD_EXAMPLES],
                ),
            )
        ]
        self._boards.show(
            f'<option value="" hidden>{html("lab.examples")}</option>' + "".join(groups)
        )
        chosen = self._boards.element.value = workspace.board_id or workspace.setup.example
        chosen = chosen or example_on(workspace.setup.layout.fields())
        nameless = text("lab.this_network" if workspace.setup.network else "lab.this_board")
        self._board_name.show(escape(dict(own + examples).get(chosen) or nameless))

    def _show_options(self, setup: Setup) -> None:
        # There is room for only one picture beside a network's editor.
        is_single = setup.network and self.is_editing and setup.mode == "compare"
        self._element.setAttribute("data-mode", "search" if is_single else setup.mode)
        self._element.toggleAttribute("data-network", bool(setup.network))
        self._element.setAttribute("data-algorithm", setup.methods[0].algorithm)
        self._element.toggleAttribute("data-overlay", setup.overlay)
        show_pressed(self._element, "mode", setup.mode)
        find("#on", self._element).textContent = text(
            "lab.of" if setup.mode == "graph" else "lab.on"
        )
        switches = {"#diagonal": setup.diagonal}
        switches.update(
            {f".layers [data-value={name}]": name in setup.layers for name in LAYERS[1:]}
        )
        for button, is_on in switches.items():
            find(button, self._element).setAttribute("aria-pressed", "true" if is_on else "false")
        has_goal = any(method.kind.goal != "none" for method in setup.methods_on_show)
        find(".layers [data-value=best]", self._element).hidden = not has_goal
        are_alike = setup.methods[0].algorithm == setup.methods[1].algorithm
        for index, method in enumerate(setup.methods_on_show):
            names = METHOD_FIELDS[index]
            name = html(f"search.{method.algorithm}_name")
            name += _difference(method, setup) if are_alike and setup.mode == "compare" else ""
            self._methods[index].show(_search_menu(setup, method, names[0], name))
            # A choice that was refused leaves the markup as it was, but not the menu.
            find("select", self._methods[index].element).value = method.algorithm
            ends = "" if index else _end_fields(setup)
            self._tunings[index].show(ends + _tuning_fields(setup, method, names))
            for label in (self._sides[index], self._names[index]):
                label.show(name)


def weight_field(name: str, value: str = "") -> Number:
    return Number(name, "lab.weight", value, (0, MAX_H_WEIGHT), on_change=name, step="0.5")


def _difference(method: Method, setup: Setup) -> str:
    """What tells apart two searches of one name."""
    first, second = [each.settings() for each in setup.methods]
    differences = [each for each in method.settings() if each not in first or each not in second]
    return "".join([", " + escape(words.sentence(each)) for each in differences])


def _search_menu(setup: Setup, method: Method, field: str, name: str) -> str:
    """The search's name, with the real menu laid invisibly over it."""
    groups = []
    kinds = [k for k in ALGORITHMS.values() if not (setup.network and k.needs_board)]
    for title, finds_paths in (("lab.finds_paths", True), ("lab.other_questions", False)):
        names = [each.name for each in kinds if (each.goal != "none") == finds_paths]
        choices = options([(n, text(f"search.{n}_name")) for n in names], method.algorithm)
        groups.append(f'<optgroup label="{html(title)}">{choices}</optgroup>')
    about = f'name="{field}" data-change="{field}" aria-label="{html("lab.algorithm")}"'
    menu = f"<select {about}>{''.join(groups)}</select>"
    return f'<span class="choice"><span aria-hidden="true">{name}</span>{menu}</span>'


def _end_fields(setup: Setup) -> str:
    """The menus for a network's start and goal. Their values are the vertices' numbers."""
    if not setup.network:
        return ""
    layout = setup.layout
    wants = [method.kind.goal for method in setup.methods_on_show]
    vertices = [(str(vertex), name) for vertex, name in enumerate(setup.network.names)]
    fields = Select("from", "lab.from", vertices, str(layout.start), "from").html()
    if "needs" in wants or "may" in wants:
        goals = vertices if "needs" in wants else [("", text("lab.no_goal"))] + vertices
        fields += Select("to", "lab.to", goals, str(layout.goal), "to").html()
    return fields


def _tuning_fields(setup: Setup, method: Method, names: tuple[str, str, str]) -> str:
    fields = []
    if setup.network and method.kind.takes_neighbours_in_turn:
        fields.append(Checkbox("order", "lab.order", method.is_in_given_order, "order").html())
    if setup.network and "revisit" in method.kind.options:
        fields.append(Checkbox("revisit", "lab.revisit", method.revisits, "revisit").html())
    if setup.network and not setup.network.h:
        return "".join(fields)
    if "heuristic" in method.kind.options:
        guesses = [(name, text("lab." + name)) for name in method.heuristics]
        fields.append(Select(names[1], "lab.heuristic", guesses, method.heuristic, names[1]).html())
    if "weight" in method.kind.options:
        fields.append(weight_field(names[2], method.weight_text).html())
        if setup.network and not setup.network.has_negative:
            fields.append(Checkbox("reopen", "lab.reopen", method.reopens, "reopen").html())
    return "".join(fields)
