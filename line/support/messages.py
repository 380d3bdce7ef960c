"""Every sentence that a user reads, from the catalogues in `locales/`.

The key `lab.title` is the entry `title` of `locales/<language>/lab.json`.
An entry such as "{n} step|{n} steps" has a singular and a plural, chosen by `n`.
A detail may be a text, a number, another message such as a colour's name, or a list of those.
"""

from __future__ import annotations

import json
from typing import TypeAlias

from line.support.caching import cache
from line.support.decimals import number_text
from line.support.resources import read_resource

# A key, and the values that its sentence needs.
Message: TypeAlias = "tuple[str, dict[str, object]]"

LANGUAGES = {"en": "English", "vi": "Tiếng Việt"}

_catalogues: dict[str, dict[str, str]] = {}


def translate(language: str, key: str, details: dict[str, object]) -> str:
    message = _entry((language, key))
    if "|" in message:
        message = message.split("|")[0 if details.get("n") == 1 else -1]
    if not details:
        return message
    used = [name for name in details if "{" + name + "}" in message]
    return message.format(**{name: worded(language, details[name]) for name in used})


@cache
def _entry(place: tuple[str, str]) -> str:
    """The entry for a language and a key. It is cached, as making strings is slow in the page."""
    language, key = place
    name, _, entry = key.partition(".")
    return catalogue(language + "/" + name)[entry]


def catalogue(path: str) -> dict[str, str]:
    """The entries of a catalogue such as "en/lab", which is read on first use."""
    if path not in _catalogues:
        _catalogues[path] = json.loads(read_resource(f"locales/{path}.json"))
    return _catalogues[path]


def any_language() -> str:
    """A language for words that are only compared. The page may lack every other's catalogues."""
    return next(iter(_catalogues), "en").partition("/")[0]


def worded(language: str, detail: object) -> object:
    if isinstance(detail, float):
        return number_text(detail, language)
    if isinstance(detail, tuple):
        return translate(language, *detail)
    if isinstance(detail, list):
        return "; ".join([str(worded(language, each)) for each in detail])
    return detail


class InputError(ValueError):
    """The error for bad input. It prints in English, and its `key` lets the page translate it.

    >>> print(InputError("graph.no_vertex", name="Z"))
    The graph has no vertex called “Z”.
    """

    def __init__(self, key: str, **details: object) -> None:
        super().__init__(key)
        self.key = key
        self.details = details

    def __str__(self) -> str:
        return translate("en", self.key, self.details)

    def __reduce__(self) -> tuple[object, ...]:
        """Lets it be pickled, as `multiprocessing` does to hand it back from a worker."""
        return type(self), (self.key,), {"args": self.args, "details": self.details}


def excerpt(text: str) -> str:
    """The start of a user's text, short and on one line, to quote in a message."""
    shown = "".join([char if char >= " " else "?" for char in text[:20]])
    return shown + "…" if len(text) > 20 else shown
