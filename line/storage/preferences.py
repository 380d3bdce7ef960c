"""The player's settings."""

from __future__ import annotations

from line.links.address import Fields, choice
from line.storage.keys import SETTINGS
from line.storage.store import SaveStore
from line.support.messages import LANGUAGES

# The first choice of each is its default.
CHOICES = {
    "theme": ["system", "light", "dark"],
    "skin": ["modern", "1998"],
    "speed": ["normal", "slow", "fast", "off"],
    "marks": ["on", "off"],
    "skin_marks": ["off", "on"],
    "route": ["on", "off"],
    "reach": ["on", "off"],
    "sound": ["on", "off"],
    "embed_sound": ["off", "on"],
    "lang": ["browser"] + sorted(LANGUAGES),
}


def read_preferences(fields: Fields) -> Fields:
    return {name: choice(fields, name, values, values[0]) for name, values in CHOICES.items()}


class Preferences:
    def __init__(self, store: SaveStore) -> None:
        self._store = store
        self.load()

    def __getitem__(self, name: str) -> str:
        return self._values[name]

    def is_on(self, name: str) -> bool:
        return self._values[name] == "on"

    def load(self) -> None:
        self._values = self._store.read(SETTINGS, read_preferences) or read_preferences({})

    def change(self, name: str, value: str) -> None:
        self.load()  # Reload, to keep what another tab has changed.
        self._values[name] = value
        self._store.write(SETTINGS, read_preferences(self._values))
