"""The player's settings."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.address import choice
from line.messages import LANGUAGES

if TYPE_CHECKING:
    from line.address import Fields
    from line.saves.shelf import Shelf

# The first choice of each is its default.
CHOICES = {
    "theme": ["system", "light", "dark"],
    "speed": ["normal", "slow", "fast", "off"],
    "marks": ["on", "off"],
    "route": ["on", "off"],
    "reach": ["on", "off"],
    "sound": ["on", "off"],
    "embed_sound": ["off", "on"],
    "lang": ["browser"] + sorted(LANGUAGES),
}


def read_settings(fields: Fields) -> Fields:
    return {name: choice(fields, name, values, values[0]) for name, values in CHOICES.items()}


def load_settings(shelf: Shelf) -> Fields:
    return shelf.read("settings", read_settings) or read_settings({})


def change_setting(shelf: Shelf, name: str, value: str) -> Fields:
    settings = load_settings(shelf)  # Afresh, to keep what another tab has changed.
    settings[name] = value
    shelf.write("settings", read_settings(settings))
    return settings
