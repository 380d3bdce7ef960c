"""Ways to remember what a function of one argument has given."""

from __future__ import annotations

import functools
from typing import TYPE_CHECKING, Callable

if TYPE_CHECKING:
    from typing import TypeVar

    Key = TypeVar("Key")
    Value = TypeVar("Value")

# For work that is hardly dearer than a lookup written in Python. MicroPython does it again.
cache_if_native = getattr(functools, "cache", lambda function: function)


def _cache(function: Callable[[Key], Value]) -> Callable[[Key], Value]:
    known: dict[Key, Value] = {}

    def remembered(key: Key) -> Value:
        value = known.get(key)
        if value is None:
            value = known[key] = function(key)
        return value

    return remembered


cache = _cache
if not TYPE_CHECKING:
    cache = getattr(functools, "cache", _cache)
