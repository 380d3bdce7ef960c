"""Checks on single values, each of which returns the value or says what is wrong with it."""

from __future__ import annotations

from binascii import a2b_base64
from typing import TYPE_CHECKING, Collection

from line.support.messages import InputError, excerpt

if TYPE_CHECKING:
    from typing import TypeVar

    Value = TypeVar("Value")

_BASE64 = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"


def of_type(name: str, value: Value, kind: type | tuple[type, ...], expected: str) -> Value:
    if isinstance(value, kind):
        return value
    raise wrong_type(name, value, expected)


def wrong_type(name: str, value: object, expected: str) -> InputError:
    """The error for a wrong type. `expected` is in English, as only Python callers can meet it."""
    return InputError("error.type", name=name, expected=expected, found=excerpt(repr(value)))


def in_range(name: str, value: object, low: int, high: int) -> int:
    if isinstance(value, int) and not isinstance(value, bool) and low <= value <= high:
        return value
    if not isinstance(value, int) and hasattr(value, "__index__"):
        return in_range(name, value.__index__(), low, high)  # Such as one of NumPy's integers.
    raise out_of_range(name, value, low, high)


def out_of_range(name: str, value: object, low: int, high: int) -> InputError:
    return InputError("error.range", name=name, text=excerpt(str(value)), low=low, high=high)


def one_of(name: str, value: str, choices: Collection[str]) -> str:
    if isinstance(value, str) and value in choices:
        return value
    raise InputError(
        "error.choice", name=name, text=excerpt(str(value)), choices=", ".join(sorted(choices))
    )


def is_digits(text: str, longest: int = 16) -> bool:
    """Whether a text is only ASCII digits. `int` would also take signs, `_` and other numerals."""
    return 0 < len(text) <= longest and not text.strip("0123456789")


def from_base64(text: str) -> bytes:
    """The bytes, or else `ValueError`. MicroPython's own error for bad padding has no class."""
    letters = text.rstrip("=")
    if len(letters) % 4 == 1 or letters.strip(_BASE64):
        raise ValueError(text[:20])
    return a2b_base64((letters + "=" * (-len(letters) % 4)).encode())


def utf8_text(text: str) -> str:
    """The text, unless NULs or replacement marks show that its file was not UTF-8."""
    if "\ufffd" in text or "\0" in text:
        raise InputError("error.not_utf8")
    return text


def one_line(name: str, text: str, longest: int) -> str:
    """Text that someone has typed, with single spaces and no control characters."""
    if len(text) > longest:
        raise InputError("error.long_text", name=name, limit=longest)
    words = "".join([char if char > " " else " " for char in text]).split(" ")
    return " ".join([word for word in words if word])


def file_name(*parts: str) -> str:
    """A name for a download, without its extension: "line-Week-3-An" for "Week 3" and "An"."""
    text = " ".join(("line",) + parts)
    for sign in '\\/:*?"<>|#.':
        text = text.replace(sign, " ")
    return "-".join(text.split())
