"""Checks on single values, each of which returns the value or says what is wrong with it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.messages import InputError, excerpt

if TYPE_CHECKING:
    from collections.abc import Collection


def in_range(name: str, value: object, low: int, high: int) -> int:
    if isinstance(value, int) and not isinstance(value, bool) and low <= value <= high:
        return value
    raise InputError("error.range", name=name, text=excerpt(str(value)), low=low, high=high)


def one_of(name: str, value: str, choices: Collection[str]) -> str:
    if value in choices:
        return value
    raise InputError(
        "error.choice", name=name, text=excerpt(str(value)), choices=", ".join(sorted(choices))
    )


def is_digits(text: str, longest: int = 16) -> bool:
    """Plain digits only: `int` also takes signs, underscores and other scripts' numerals."""
    return 0 < len(text) <= longest and all("0" <= char <= "9" for char in text)
