"""Labelled fields. Each checks its own value, and shows what is wrong with it beside itself."""

from __future__ import annotations

from line.links.address import Fields
from line.support.checks import is_digits
from line.support.markup import escape
from line.support.messages import InputError
from line.web import words
from line.web.components.controls import value_of
from line.web.platform.browser import focus
from line.web.platform.dom import Js, find, find_all, flag


class FieldError(InputError):
    """An error that belongs beside the field called `name`."""

    name = ""


def field_error(name: str, error: InputError) -> FieldError:
    placed = FieldError(error.key, **error.details)
    placed.name = name
    return placed


class Field:
    """A labelled field. `label` is a message key, and `on_change` names a handler to call."""

    def __init__(self, name: str, label: str, on_change: str = "") -> None:
        self.name = name
        self.label = label
        self._attributes = f'name="{name}"' + flag(f'data-change="{on_change}"', on_change)

    def html(self) -> str:
        return f'<label class="field"><span>{words.html(self.label)}</span>{self._input()}</label>'

    def read(self, within: Js) -> str:
        return value_of(self._control(within)).strip()

    def _control(self, within: Js) -> Js:
        return find(f'[name="{self.name}"]', within)

    def _input(self) -> str:
        raise NotImplementedError


class Number(Field):
    """A field for a whole number, or for any number if it has a `step`."""

    def __init__(
        self,
        name: str,
        label: str,
        value: object,
        limits: tuple[int, int],
        on_change: str = "",
        step: str = "",
        may_be_blank: bool = False,
    ) -> None:
        super().__init__(name, label, on_change)
        self._may_be_blank = may_be_blank
        self._value = value
        self._low, self._high = limits
        self._step = step

    def read(self, within: Js) -> str:
        text = super().read(within)
        digits = text.replace(".", "", 1) if self._step else text
        if is_digits(digits) and self._low <= float(text) <= self._high:
            return text
        if self._may_be_blank and not text and not self._control(within).validity.badInput:
            return ""
        key = "dialog.enter_number" if self._step else "dialog.enter_whole_number"
        raise field_error(self.name, InputError(key, low=self._low, high=self._high))

    def _input(self) -> str:
        limits = f'min="{self._low}" max="{self._high}" step="{self._step or 1}"'
        width = max(len(str(self._high)), 4) + 6
        return (
            f'<input type="number" {self._attributes} value="{escape(self._value)}" {limits}'
            f' enterkeyhint="go" style="--width:{width}ch">'
        )


class Text(Field):
    def __init__(
        self, name: str, label: str, value: str, longest: int, on_change: str = ""
    ) -> None:
        super().__init__(name, label, on_change)
        self._attributes += f' value="{escape(value)}" maxlength="{longest}"'

    def _input(self) -> str:
        return f'<input type="text" {self._attributes} autocomplete="off" enterkeyhint="go">'


class Select(Field):
    """A drop-down menu. `choices` are pairs of a value and its text."""

    def __init__(
        self,
        name: str,
        label: str,
        choices: list[tuple[str, str]],
        chosen: str,
        on_change: str = "",
    ) -> None:
        super().__init__(name, label, on_change)
        self._options = options(choices, chosen)

    def _input(self) -> str:
        return f"<select {self._attributes}>{self._options}</select>"


class Commands(Select):
    """A drop-down menu whose choices each do something. See `platform/menus.py`."""

    def _input(self) -> str:
        return f"<select {self._attributes} data-commands>{self._options}</select>"


class Checkbox(Field):
    def __init__(self, name: str, label: str, ticked: bool, on_change: str = "") -> None:
        super().__init__(name, label, on_change)
        self._ticked = ticked

    def _input(self) -> str:
        return f'<input type="checkbox" {self._attributes}{flag("checked", self._ticked)}>'


class FieldGroup:
    """A group of fields. Enter in any of them calls the handler named by `submit`."""

    def __init__(self, fields: list[Field], submit: str) -> None:
        self._fields = fields
        self._submit = submit

    def html(self) -> str:
        fields = "".join([field.html() for field in self._fields])
        return f'<div class="form" data-submit="{self._submit}">{fields}</div>'

    def read(self, within: Js, but: tuple[str, ...] = ()) -> Fields:
        """The values, less those named in `but`, blank ones and unticked boxes."""
        values = [(f.name, f.read(within)) for f in self._fields if f.name not in but]
        return {name: value for name, value in values if value}


def options(choices: list[tuple[str, str]], chosen: str) -> str:
    entries = [
        f'<option value="{escape(value)}"{flag("selected", value == chosen)}>{escape(text)}'
        for value, text in choices
    ]
    return "</option>".join(entries) + "</option>"


def row(*controls: str) -> str:
    return '<div class="row">' + "".join(controls) + "</div>"


def show_error(within: Js, error: FieldError) -> None:
    clear_errors(within)
    field = find(f'[name="{error.name}"]', within)
    error_id = "error-in-" + error.name
    text = escape(words.explain(error))
    message = f'<p id="{error_id}" class="field-error" role="alert">{text}</p>'
    (field.closest(".field") or field).insertAdjacentHTML("afterend", message)
    field.setAttribute("aria-invalid", "true")
    field.setAttribute("aria-describedby", error_id)
    focus(field)
    body = field.closest(".body")
    if body:
        body.scrollTop = field.offsetTop - body.offsetTop - body.clientHeight / 2


def clear_errors(within: Js) -> None:
    for message in find_all(".field-error", within):
        message.remove()
    for field in find_all("[aria-invalid]", within):
        field.removeAttribute("aria-invalid")
        field.removeAttribute("aria-describedby")
