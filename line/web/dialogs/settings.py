"""The settings dialog."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.messages import LANGUAGES
from line.saves.settings import CHOICES
from line.web import actions, kept, shell, words
from line.web.dialogs import dialog
from line.web.dom import find

if TYPE_CHECKING:
    from collections.abc import Callable


def _show(_: str = "") -> None:
    controls = []
    for name in ("lang", "theme", "speed", kept.sound_setting(), "marks", "route", "reach"):
        label = "dialog.set_" + name.replace("embed_", "")
        attributes, value = f'data-change="settings.{name}"', kept.settings[name]
        if "on" in CHOICES[name]:
            controls.append(dialog.checkbox(label, value == "on", attributes))
        else:
            named = [
                (c, LANGUAGES.get(c) or words.text(f"dialog.{name}_{c}")) for c in CHOICES[name]
            ]
            controls.append(dialog.select(label, named, value, attributes))
    dialog.show("page.settings", "".join(controls))


def _set_language(language: str) -> None:
    shell.set_language(language)
    _show()
    find('[data-change="settings.lang"]').focus()


def _setter(name: str) -> Callable[[str], None]:
    def change(value: str) -> None:
        kept.change(name, value or "off")
        shell.refresh()

    return change


actions.register("settings", **{name: _setter(name) for name in CHOICES})
actions.register("settings", show=_show, lang=_set_language)
