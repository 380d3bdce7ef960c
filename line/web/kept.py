"""What this visitor has stored, and their settings as they apply to the page."""

from __future__ import annotations

from line.saves.settings import change_setting, load_settings
from line.saves.shelf import Shelf
from line.web import notice
from line.web.browser import LocalStorage
from line.web.dom import root


def _report(key: str) -> None:
    # Embeds of one address begin as one game, and are expected to go their own ways.
    if key != "page.forked" or not root.hasAttribute("data-embed"):
        notice.tell(key)


shelf = Shelf(LocalStorage(), _report)
settings: dict[str, str] = {}


def load() -> None:
    _apply(load_settings(shelf))


def change(name: str, value: str) -> None:
    _apply(change_setting(shelf, name, value))


def sound_setting() -> str:
    """Embeds keep a mute of their own, so that they are silent until asked not to be."""
    return "embed_sound" if root.hasAttribute("data-embed") else "sound"


def _apply(chosen: dict[str, str]) -> None:
    settings.update(chosen)
    for name in ("theme", "marks", "speed"):
        root.setAttribute("data-" + name, settings[name])
