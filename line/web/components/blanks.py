"""The part of a question on a network that is under its graph: what is tapped, chosen and typed."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable

from line.exercises.sheet import EMPTY, UNREADABLE, Blank, Sheet, number_of, typed_code
from line.support.decimals import number_text
from line.support.markup import escape
from line.web import words
from line.web.components.controls import value_of
from line.web.components.form import options
from line.web.components.last_drawn import LastDrawn
from line.web.platform.browser import focus
from line.web.platform.dom import Js, Output, attribute, find, find_all, listen
from line.web.words import worded

if TYPE_CHECKING:
    from line.coursework.item_session import Act
    from line.exercises.sheet import SheetLine

_PARTS = '<div class="brushes"></div><output></output><div class="lines"></div>'


class Blanks:
    """A sheet's controls. Those that are typed in are made only when the lines on show change."""

    def __init__(
        self, element: Js, act: Callable[[Act], None], check: Callable[[], object]
    ) -> None:
        element.innerHTML = _PARTS
        self.whole = Output(element)
        self._act = act
        self._check = check
        self._brushes = Output(find(".brushes", element))
        self._so_far = Output(find("output", element))
        self._lines = find(".lines", element)
        self._drawn = LastDrawn()
        self._controls: list[tuple[Blank, Js]] = []
        listen(element, "input", self._entered)
        listen(element, "click", self._pressed)
        listen(
            element, "focusin", lambda e: e.target.select() if e.target.matches("input") else None
        )
        listen(element, "keydown", self._key_pressed)

    def draw(self, sheet: Sheet) -> None:
        brushes = [
            f'<button data-brush="{n}" aria-pressed="{_truth(n == sheet.brush)}">'
            + f"{escape(worded(name))}</button>"
            for n, name in enumerate(sheet.brushes(), 1)
        ]
        self._brushes.show("".join(brushes))
        so_far = []
        for title, items in sheet.so_far():
            listed = ", ".join(map(worded, items)) or "–"
            so_far.append(f"<small>{escape(worded(title))}:</small> {escape(listed)}")
        self._so_far.show(" ".join(so_far))
        lines = sheet.lines_on_show()
        blanks = [blank for _, own in lines for blank in own]
        if self._drawn.differs_from(sheet, blanks, words.language):
            markup = "".join([_line_html(sheet, line) for line in lines])
            Output(self._lines).show(markup, refocus="select, button, input")
            self._controls = list(zip(blanks, find_all("[data-blank]", self._lines)))
        codes = sheet.codes(sheet.answer)
        for blank, control in self._controls:
            _show_value(sheet, blank, control, codes[blank.first])

    def _entered(self, event: Js) -> None:
        control = event.target
        blank = int(attribute(control, "data-blank"))
        typed = value_of(control)
        code = int(typed or 0) if control.matches("select") else typed_code(typed)
        self._act(lambda session: session.fill(blank, code))

    def _key_pressed(self, event: Js) -> None:
        """Enter goes on to the next blank, so that it never sends an answer that is half typed."""
        if event.key == "Enter" and event.target.matches("input"):
            event.preventDefault()  # Or the same key would press whatever gets the focus next.
            numbers = [attribute(control, "data-blank") for _, control in self._controls]
            following = self._controls[numbers.index(attribute(event.target, "data-blank")) + 1 :]
            if following:
                focus(following[0][1])
            else:
                self._check()

    def _pressed(self, event: Js) -> None:
        button = event.target.closest("button")
        if button and attribute(button, "data-brush"):
            self._act(lambda session: session.enter(int(attribute(button, "data-brush"))))
        elif button:
            blank = int(attribute(button.parentElement, "data-blank"))
            self._act(lambda session: session.fill(blank, int(attribute(button, "data-option"))))


def _truth(value: bool) -> str:
    return "true" if value else "false"


def _number(code: int) -> str:
    return number_text(number_of(code), words.language) if code > UNREADABLE else "?" * code


def _line_html(sheet: Sheet, line: SheetLine) -> str:
    label = escape(worded(line[0]))
    controls = "".join([_blank_html(sheet, blank, label, len(line[1]) > 1) for blank in line[1]])
    name = f"<b>{label}</b>" if label else ""
    return f'<div class="line">{name}{controls}</div>'


def _blank_html(sheet: Sheet, blank: Blank, label: str, is_one_of_two: bool) -> str:
    title = escape(worded(blank.title))
    about = f'data-blank="{sheet.blanks.index(blank)}"'
    about += f' aria-label="{label + ", " if label else ""}{title}"'
    caption = f'<small aria-hidden="true">{title}</small>'
    if blank.kind == "number":
        now = _number(sheet.given[blank.first]) if blank.stays else ""
        hint = now or blank.hint or (title if is_one_of_two else "")
        letters = max(len(hint), sheet.longest_number + (0 if label else 2))
        keyboard = "text" if sheet.takes_minus else "decimal"  # Some keypads have no minus sign.
        control = f'<input type="text" {about} inputmode="{keyboard}" placeholder="{hint}"'
        control += f' autocomplete="off" maxlength="10" style="--letters:{letters}">'
        return (caption if blank.stays or not label else "") + control
    choices = [(str(n + 1), worded(blank.options[n])) for n in blank.offered]
    if label:
        return f"{caption}<select {about}>{options([('', '–')] + choices, '')}</select>"
    buttons = [f'<button data-option="{n}">{escape(name)}</button>' for n, name in choices]
    return f'{caption}<span role="group" {about}>{"".join(buttons)}</span>'


def _show_value(sheet: Sheet, blank: Blank, control: Js, code: int) -> None:
    """Put a blank's value in its control, without disturbing a number that is half typed."""
    if blank.kind == "number":
        if sheet.code_for(blank, typed_code(value_of(control))) != code:
            control.value = _number(EMPTY if code == sheet.code_for(blank, EMPTY) else code)
    elif control.matches("select"):
        control.value = str(code or "")
    else:
        for option, button in enumerate(find_all("button", control), 1):
            button.setAttribute("aria-pressed", _truth(option == code))
