"""The settings dialog."""

from __future__ import annotations

from line.storage.preferences import CHOICES
from line.support.messages import LANGUAGES
from line.web import words
from line.web.components.controls import Handler
from line.web.components.form import Checkbox, Field, Select
from line.web.dialogs import dialog_of
from line.web.page import Page
from line.web.platform.browser import focus


def show(page: Page, focused: str = "") -> None:
    names = (
        "lang",
        "skin",
        "theme",
        "speed",
        page.sound_setting,
        page.marks_setting,
        "route",
        "reach",
    )
    fields = [_field(name, page.preferences[name]).html() for name in names]
    if page.preferences["skin"] == "1998":
        note = f'<p class="field-note">{words.html("dialog.skin_has_no_theme")}</p>'
        fields.insert(names.index("theme") + 1, note)
    body = "".join(fields)
    dialog = dialog_of(page)
    dialog.show("page.settings", body, {name: _setter(page, name) for name in names})
    dialog.reword = lambda: show(page, "lang")
    if focused:
        focus(dialog.find(f"[name={focused}]"))


def _field(name: str, value: str) -> Field:
    label = "dialog.set_" + name.split("_")[-1]
    if "on" in CHOICES[name]:
        return Checkbox(name, label, value == "on", on_change=name)
    named = [(c, LANGUAGES.get(c) or words.text(f"dialog.{name}_{c}")) for c in CHOICES[name]]
    return Select(name, label, named, value, on_change=name)


def _setter(page: Page, name: str) -> Handler:
    def change(value: str) -> None:
        page.set_preference(name, value or "off")
        if name in ("lang", "skin"):
            show(page, name)

    return change
