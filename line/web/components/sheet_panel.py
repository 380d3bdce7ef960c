"""Draws a question on a network: its picture or its tables, and the blanks to fill in."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable

from line.exercises.sheet import UNREADABLE, Blank, Joins, Sheet, number_of, ordered, typed_code
from line.figure.network_scene import NetworkScene
from line.support.decimals import number_text
from line.support.markup import escape
from line.web import words
from line.web.components.controls import value_of
from line.web.components.form import options
from line.web.components.last_drawn import LastDrawn
from line.web.components.network_diagram import NetworkDiagram, NetworkInput
from line.web.components.tables import table_html
from line.web.platform.dom import Js, Output, attribute, find, find_all, listen

if TYPE_CHECKING:
    from line.coursework.item_session import Act, ItemSession
    from line.exercises.forms import Form


class SheetPanel(NetworkInput):
    """A network question. Its blanks are made once, and after that only their values change."""

    def __init__(
        self,
        element: Js,
        act: Callable[[Act], None],
        check: Callable[[], object],
        is_main: bool,
    ) -> None:
        self._act = act
        self._check = check
        self._blanks, self._tables = [
            Output(find(f"[data-part={n}]", element)) for n in ("sheet", "tables")
        ]
        self.diagram = NetworkDiagram(find(".room", element), is_main)
        self.diagram.input = self
        self._controls: list[Js] = []
        self._drawn = LastDrawn()
        self._names: list[str] = []
        box = self._blanks.element
        listen(box, "input", self._entered)
        listen(box, "click", self._pressed)
        listen(box, "focusin", lambda e: e.target.select() if e.target.matches("input") else None)
        listen(box, "keydown", self._key_pressed)

    def draw(self, session: ItemSession, sheet: Form) -> None:
        assert isinstance(sheet, Sheet)  # Every form that is not for a board is one.
        scene = session.scene()
        exercise = session.exercise
        if isinstance(scene, NetworkScene):
            self._names = scene.drawn.network.names
            self.diagram.draw(scene)
        else:
            self.diagram.clear()
        tables = [table_html(*each) for each in exercise.tables(words.language)]
        if self._tables.show("".join(tables)) and tables:
            working = self._tables.element.lastElementChild
            working.scrollTop = working.scrollHeight
        if self._drawn.differs_from(sheet):
            self._make_blanks(sheet)
        self._blanks.reveal(session.is_asking and not isinstance(sheet, Joins))
        codes = sheet.codes(sheet.answer)
        for blank, control in zip(sheet.blanks, self._controls):
            _show_value(blank, control, codes[blank.first : blank.first + blank.size])
            control.toggleAttribute("data-changed", codes[blank.first] != sheet.given[blank.first])

    def clear(self) -> None:
        self.diagram.clear()
        self._tables.show("")
        self._blanks.reveal(False)

    def first_control(self) -> Js:
        """The control to focus first. A text field will not do, as it opens a phone's keyboard."""
        first = find("select, button", self._blanks.element)
        return first or find('[data-vertex][tabindex="0"]', self.diagram.holder)

    def tap_vertex(self, name: str) -> None:
        vertex = self._names.index(name)
        self._act(lambda session: session.tap(vertex))

    def _make_blanks(self, sheet: Sheet) -> None:
        markup = "" if isinstance(sheet, Joins) else _lines_html(sheet)
        # A new row may have the same markup as the last, and the focus must still go to its start.
        Output(self._blanks.element).show(markup, refocus="select, button, input")
        self._controls = find_all("[data-blank]", self._blanks.element)

    def _entered(self, event: Js) -> None:
        control = event.target
        blank = int(attribute(control, "data-blank"))
        typed = value_of(control)
        code = int(typed or 0) if control.matches("select") else typed_code(typed)
        self._act(lambda session: session.fill(blank, code))

    def _key_pressed(self, event: Js) -> None:
        if event.key == "Enter" and event.target.matches("input"):
            self._check()

    def _pressed(self, event: Js) -> None:
        button = event.target.closest("button")
        if button:
            blank = int(attribute(button.parentElement, "data-blank"))
            self._act(lambda session: session.fill(blank, int(attribute(button, "data-option"))))


def _lines_html(sheet: Sheet) -> str:
    lines = []
    for words_of_line, blanks in sheet.lines:
        label = escape(words.worded(words_of_line))
        parts = [
            _blank_html(sheet.blanks.index(each), each, label, len(blanks) > 1, sheet)
            for each in blanks
        ]
        lines.append(
            f'<div class="{"line" if label else "line whole"}">'
            + (f"<b>{label}</b>" if label else "")
            + "".join(parts)
            + "</div>"
        )
    return "".join(lines)


def _blank_html(number: int, blank: Blank, label: str, is_one_of_two: bool, sheet: Sheet) -> str:
    title = escape(words.worded(blank.title))
    about = f'data-blank="{number}" aria-label="{label + ", " if label else ""}{title}"'
    choices = [(str(n), words.worded(option)) for n, option in enumerate(blank.options, 1)]
    if blank.kind == "number":
        keyboard = "text" if sheet.takes_minus else "decimal"  # Some keypads have no minus sign.
        control = f'<input type="text" {about} inputmode="{keyboard}" placeholder="{blank.hint}"'
        control += ' autocomplete="off" maxlength="10">'
    elif blank.kind == "choice":
        control = f"<select {about}>{options([('', '–')] + choices, '')}</select>"
    else:
        buttons = [f'<button data-option="{n}">{escape(name)}</button>' for n, name in choices]
        return f'<small>{title}</small><span role="group" {about}>{"".join(buttons)}</span>' + (
            "<output></output>" if blank.kind == "order" else ""
        )
    is_titled = not label or (is_one_of_two and blank.kind == "number")
    return (f'<small aria-hidden="true">{title}</small>' if is_titled else "") + control


def _show_value(blank: Blank, control: Js, codes: list[int]) -> None:
    """Put a blank's value in its control, without disturbing a number that is half typed."""
    if blank.kind == "number":
        if typed_code(value_of(control)) != codes[0]:
            is_number = codes[0] > UNREADABLE
            control.value = (
                number_text(number_of(codes[0]), words.language) if is_number else "?" * codes[0]
            )
    elif blank.kind == "choice":
        control.value = str(codes[0] or "")
    else:
        order = ordered(codes)
        for option, button in enumerate(find_all("button", control)):
            is_on = option in order if blank.kind == "order" else codes[option]
            button.setAttribute("aria-pressed", "true" if is_on else "false")
        if blank.kind == "order":
            control.nextElementSibling.textContent = ", ".join(
                [words.worded(blank.options[n]) for n in order]
            )
