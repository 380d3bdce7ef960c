"""The settings of an item on a network, for the conventions in which exam papers differ."""

from __future__ import annotations

from collections import OrderedDict
from typing import TypeAlias

# Only the settings that differ from the usual.
Settings: TypeAlias = "dict[str, str]"

# Each setting's values. The first is the usual one. Their words are in `locales/*/setting.json`.
SETTINGS: dict[str, tuple[str, ...]] = OrderedDict()
SETTINGS["priority"] = "f", "g", "h"
SETTINGS["until"] = "all", "goal"
SETTINGS["order"] = "names", "given"
SETTINGS["update"] = "rounds", "in_place"
SETTINGS["aim"] = "least", "most"
SETTINGS["distances"] = "0", "1"
SETTINGS["entries"] = "weights", "ones"
