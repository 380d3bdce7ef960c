"""Caches for the results of functions. MicroPython has no `functools.cache`."""

from __future__ import annotations

import functools
from typing import TYPE_CHECKING, Callable

if TYPE_CHECKING:
    from typing import TypeVar

    Key = TypeVar("Key")
    Value = TypeVar("Value")

# Caches only where `functools.cache` exists. For work so cheap that a cache in Python is no gain.
cache_if_native = getattr(functools, "cache", lambda function: function)


def cache(function: Callable[[Key], Value]) -> Callable[[Key], Value]:
    known: dict[Key, Value] = {}

    def remembered(key: Key) -> Value:
        value = known.get(key)
        if value is None:
            value = known[key] = function(key)
        return value

    return remembered


def cache_some(function: Callable[[Key], Value], limit: int) -> Callable[[Key], Value]:
    """As `cache`, for keys that users supply: it forgets everything once it has `limit` results."""
    known: dict[Key, Value] = {}

    def remembered(key: Key) -> Value:
        if key not in known:
            if len(known) == limit:
                known.clear()
            known[key] = function(key)
        return known[key]

    return remembered


def lazy(function: Callable[[], Value]) -> Callable[[], Value]:
    """A function that calls `function` the first time, and then repeats its result."""
    results: list[Value] = []

    def remembered() -> Value:
        if not results:
            results.append(function())
        return results[0]

    return remembered
