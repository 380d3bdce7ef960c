"""The editor of one assignment: its list of items, the form for the chosen one, and its preview."""

from __future__ import annotations

from random import getrandbits
from typing import TYPE_CHECKING, Callable

from line.coursework import drafting
from line.coursework.item import LEVELS, Item, read_points
from line.exercises.settings import SETTINGS
from line.links.address import SPACE, Fields
from line.links.any_layout import UNREAD
from line.links.route import Route
from line.support.checks import is_digits
from line.support.decimals import number_text
from line.support.markup import escape
from line.support.messages import InputError, Message
from line.web import words
from line.web.components.controls import Controls, Handler, value_of
from line.web.components.form import (
    FieldError,
    Number,
    Select,
    clear_errors,
    field_error,
    show_error,
)
from line.web.components.kind_menu import MORE, kind_options
from line.web.components.notices import Notice
from line.web.platform.browser import attempt
from line.web.platform.dom import Js, Output, document, find, flag
from line.web.platform.timing import Job, Timer
from line.web.platform.typing import finish_typing, show_value
from line.web.views.teach.graph_field import GraphField
from line.web.views.teach.preview import Preview
from line.web.words import html, text

if TYPE_CHECKING:
    from line.coursework.assignment import Assignment
    from line.web.page import Page
    from line.web.views.view import View

_PARTS = (
    "items",
    "add-item",
    "total",
    "item",
    "item-name",
    "item-fault",
    "item-choices",
    "item-in-lab",
)
# A longer list is drawn first, and its faults are added when they have been looked for.
_CHECKED_AT_ONCE = 8


class AssignmentEditor:
    """The editor. `index` is the chosen item's. Each change starts from the latest stored draft."""

    def __init__(self, element: Js, page: Page, view: View) -> None:
        self.draft: drafting.AssignmentDraft | None = None
        self.index = 0
        self._element = element
        self._page = page
        self._view = view
        self._parts = {name: Output(find("#" + name, element)) for name in _PARTS}
        self._kinds = Output(find("[name=kind]", element))
        self._graph = GraphField(
            element, page.store, self._use_graph, self._replace_graph, self._keep_typed
        )
        self._preview = Preview(find("#preview", element), page, view)
        self._previewing = Timer()
        self._descriptions: dict[tuple[str, str, bool], tuple[str, str]] = {}
        self._checking = Job()
        self._has_all_kinds = False  # Whether the menus of kinds have been unfolded.
        Controls(element, self._handlers(), self._complain)

    def open(self, name: str, item: str) -> None:
        clear_errors(self._element)
        self._descriptions.clear()
        self.draft = drafting.load(self._page.store, name) if name else None
        self.index = int(item) - 1 if is_digits(item, 3) else 0
        self._checking.cancel()
        if self.draft and len(self.draft.items) > _CHECKED_AT_ONCE:
            self._checking.run(self.draft.check_items(), lambda _: self._draw_list(), delay=100)

    def catch_up(self) -> None:
        self.draft = self.draft and self.draft.latest()

    def assignment(self) -> Assignment:
        """Raises `InputError` if it is not ready."""
        finish_typing()
        if not self.draft:
            raise InputError("teacher.gone")
        return self.draft.assignment()

    def redraw(self) -> None:
        draft = self.draft
        parts = self._parts
        if not draft:
            return
        self.index = min(max(self.index, 0), max(len(draft.items) - 1, 0))
        self._draw_list()
        first = f'<option value="">{html("teacher.add_item")}</option>'
        self._has_all_kinds |= any(drafting.kind_of(item).is_on_board for item in draft.items)
        parts["add-item"].show_menu(first + kind_options("", self._has_all_kinds), "")
        points = sum([_points_of(each) for each in draft.items])
        total = html(
            "teacher.total",
            items=("item.n_items", {"n": len(draft.items)}),
            points=("practice.points", {"n": points}),
        )
        parts["total"].show(total if draft.items else html("teacher.no_items"))
        self._fill(
            title=draft.settings.get("title", ""), **{"pass": draft.settings.get("pass", "70")}
        )
        find("#title", self._element).placeholder = text("teacher.untitled")
        find("[name=each]", self._element).checked = draft.settings.get("seed", "each") == "each"
        parts["item"].reveal(draft.items)
        if draft.items:
            self._show_item(draft, draft.items[self.index])
        self._previewing.after_frame(self._show_preview)

    def _draw_list(self) -> None:
        draft = self.draft
        rows = [self._row(draft, index) for index in range(len(draft.items))] if draft else []
        self._parts["items"].show("".join(rows), refocus="[aria-current]")

    def _show_preview(self) -> None:
        self._preview.show(self.draft if self._is_sound() else None, self.index)

    def _row(self, draft: drafting.AssignmentDraft, index: int) -> str:
        name, notes = self._described(draft, index)
        chosen = flag("aria-current=true", index == self.index)
        return (
            f'<li><button class="quiet" data-action="choose" data-value="{index}"{chosen}>'
            + f"<span>{index + 1}. {name}</span><small>{notes}</small></button></li>"
        )

    def _described(self, draft: drafting.AssignmentDraft, index: int) -> tuple[str, str]:
        """An item's name and the notes under it, as HTML. They are kept, as a list may be long."""
        item = draft.items[index]
        is_checked = not self._checking.running
        key = draft.text_of(item), words.language, is_checked
        if key not in self._descriptions or drafting.kind_of(item).task:
            notes = [html("practice.points", n=_points_of(item))]
            if drafting.graph_of(item):
                notes.append(html("teacher.own_graph"))
            if is_checked and draft.fault_in(index):
                notes.append(f'<b class="bad">{html("teacher.needs_mending")}</b>')
            self._descriptions[key] = escape(_name_of(item)), " · ".join(notes)
        return self._descriptions[key]

    def _show_item(self, draft: drafting.AssignmentDraft, item: Fields) -> None:
        kind = item.get("kind", "")
        fault = draft.fault_in(self.index)
        twin = draft.twin_of(self.index)
        self._parts["item-name"].show(f"{self.index + 1}. {escape(_name_of(item))}")
        twin_note = "" if twin is None else text("teacher.twin", number=twin + 1)
        self._parts["item-fault"].show(escape(words.explain(fault) if fault else twin_note))
        self._kinds.show(kind_options(kind, self._has_all_kinds))
        self._fill(
            kind=kind,
            points=words.with_decimal_mark(item.get("points", "1")),
            say=item.get("say", ""),
        )
        self._graph.show((draft.id, self.index), item, draft.items)
        self._parts["item-choices"].show(self._graph.choices() + _choices_for(item))
        self._parts["item-in-lab"].reveal(
            drafting.graph_of(item) and not fault and not drafting.kind_of(item).task
        )

    def _fill(self, **values: str) -> None:
        """Set the fields' values. One that differs only by a space at its end is left as typed."""
        for name, value in values.items():
            field = find(f'[name="{name}"]', self._element)
            if value_of(field).strip(SPACE) != value:
                show_value(field, value)

    def _handlers(self) -> dict[str, Handler]:
        def change(edit: Callable[[drafting.AssignmentDraft, str], int | None]) -> Handler:
            return lambda value: self._change(lambda draft: edit(draft, value))

        def of_item(name: str) -> Handler:
            return change(lambda draft, value: draft.change(self.index, **{name: value}))

        once = self._page.taps.once

        def number(name: str, low: int, high: int) -> str:
            return str(int(Number(name, "", "", (low, high)).read(self._element)))

        handlers: dict[str, Handler] = {
            "title": lambda title: self._reword(lambda draft: draft.set("title", title)),
            "say": lambda said: self._reword(lambda draft: draft.say(self.index, said)),
            "pass": change(lambda draft, _: draft.set("pass", number("pass", 0, 100))),
            "each": change(
                lambda draft, on: draft.set("seed", "each" if on else str(getrandbits(20)))
            ),
            "choose": change(lambda draft, index: int(index)),
            "add_item": change(lambda draft, kind: draft.add({"kind": kind}) if kind else None),
            "points": change(lambda draft, typed: draft.change(self.index, points=_points(typed))),
            "move": change(lambda draft, by: draft.move(self.index, int(by))),
            "item_in_lab": lambda _: self._show_in_lab(),
            "copy_item": once(change(lambda draft, _: draft.add_copy(self.index))),
            "remove_item": once(change(lambda draft, _: self._remove(draft))),
        }
        for name in ("kind", "level", "show", "starter") + tuple(SETTINGS):
            handlers[name] = of_item(name)
        handlers["kind"] = self._unfolding(self._kinds, handlers["kind"])
        handlers["add_item"] = self._unfolding(self._parts["add-item"], handlers["add_item"])
        return dict(handlers, **self._graph.handlers())

    def _show_in_lab(self) -> None:
        route = Item(self.draft.items[self.index]).exercise(0).in_lab() if self.draft else None
        if route:
            self._page.router.go(Route(route.view, route.options, self._view.route()))

    def _unfolding(self, menu: Output, choose: Handler) -> Handler:
        """A handler for a menu of kinds, whose last option opens it again with all of them."""

        def handle(kind: str) -> None:
            if kind != MORE:
                choose(kind)
                return
            self._has_all_kinds = True
            self.redraw()
            attempt(menu.element, "showPicker")

        return handle

    def _change(self, edit: Callable[[drafting.AssignmentDraft], int | None]) -> None:
        """Apply an edit to the latest draft. It may return the index of the item to choose next."""
        finish_typing()
        clear_errors(self._element)
        if not document.activeElement.matches("textarea"):
            self._page.clear_notices()
        chosen = self.index
        before = self.draft.items[chosen : chosen + 1] if self.draft else []
        self.catch_up()
        draft = self.draft
        if draft and draft.items[self.index : self.index + 1] == before:
            index = edit(draft)
            self.index = self.index if index is None else index
        else:
            self._page.notices.show("news", Notice(("teacher.changed_elsewhere", {})))
        self._view.redraw()
        if self.index != chosen:
            self._page.router.remember(self._view)

    def _reword(self, edit: Callable[[drafting.AssignmentDraft], None]) -> None:
        """Take a key that is typed in the title or a sentence. Only the preview shows those."""
        draft = self.draft
        if not draft or draft.latest() is not draft or find("[aria-invalid]", self._element):
            self._change(edit)
            return
        was_sound = self._is_sound()
        edit(draft)
        if self._is_sound() != was_sound:
            self.redraw()
        elif was_sound:
            self._preview.reword(draft.items[self.index].get("say", ""))

    def _is_sound(self) -> bool:
        draft = self.draft
        return bool(draft and self.index < len(draft.items) and not draft.fault_in(self.index))

    def _use_graph(self, graph: Fields) -> None:
        self._change(lambda draft: draft.use_graph(self.index, graph))

    def _replace_graph(self, graph: Fields, old_graph: Fields) -> None:
        """Replace the item's graph, and offer Undo if the old one was the teacher's own."""
        draft = self.draft
        index = self.index
        kind = draft.items[index].get("kind", "") if draft else ""
        self._use_graph(graph)

        def put_back() -> None:
            if self.draft and draft and (self.draft.id, self.index) == (draft.id, index):
                self._use_graph(old_graph)
                self._change(lambda latest: latest.change(index, kind=kind))
            self._page.notices.clear("news")

        if old_graph and graph != old_graph:
            message: Message = "teacher.graph_replaced", {"number": index + 1}
            self._page.notices.show("news", Notice(message, ("play.undo", put_back)))

    def _keep_typed(self, typed: str) -> None:
        self._change(lambda draft: draft.change(self.index, **{UNREAD: f"[{typed}]"}))

    def _remove(self, draft: drafting.AssignmentDraft) -> None:
        index = self.index
        name = draft.id
        item = draft.remove(index)

        def put_back() -> None:
            latest = drafting.load(self._page.store, name)
            if latest:
                latest.add(item, index)
            self._page.notices.clear("deleted")
            self._page.catch_up()

        notice = Notice(("teacher.removed", {"number": index + 1}), ("play.undo", put_back))
        self._page.notices.show("deleted", notice)

    def _complain(self, error: InputError) -> None:
        """Show an error. A refused number stays in its field, and a menu goes back."""
        if isinstance(error, FieldError):
            show_error(self._element, error)
        else:
            self._page.complain(error)
            self.redraw()


def _points(typed: str) -> str:
    try:
        return number_text(read_points(typed))
    except InputError as error:
        raise field_error("points", error) from None


def _points_of(item: Fields) -> float:
    try:
        return read_points(item.get("points", "1"))
    except InputError:
        return 0


def _name_of(item: Fields) -> str:
    kind = drafting.kind_of(item)
    return words.sentence(kind.label(item)) if kind.is_known else kind.name


def _choices_for(item: Fields) -> str:
    """The menus that only some items have."""
    kind = drafting.kind_of(item)
    fields = []
    if kind.task:
        ways = [("1", text("teacher.with_starter")), ("0", text("teacher.without_starter"))]
        return Select(
            "starter", "teacher.starter", ways, item.get("starter", "1"), "starter"
        ).html()
    if "network" not in item:
        levels = [(name, text("practice." + name)) for name in LEVELS]
        fields.append(Select("level", "item.level", levels, item.get("level", "medium"), "level"))
    if kind.is_on_network:
        ways = [(way, text("teacher.show_" + way)) for way in kind.ways_to_show]
        fields.append(Select("show", "teacher.show", ways, item.get("show", ""), "show"))
    for name in kind.settings:
        words_of = "route" if name == "until" and kind.has_goal else name
        values = [(value, text(f"setting.{words_of}_{value}")) for value in SETTINGS[name]]
        fields.append(Select(name, "setting." + words_of, values, item.get(name, ""), name))
    return "".join([field.html() for field in fields])
