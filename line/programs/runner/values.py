"""A student's values, as short texts."""

from __future__ import annotations

from collections import deque
from dataclasses import fields, is_dataclass
from itertools import islice

ITEMS_SHOWN, VALUE_LENGTH = 8, 200


def shown(value: object, depth: int = 2) -> str:
    """Short, and quick however large the value is. A sequence shows both of its ends."""
    inner = getattr(value, "queue", None)  # The classes of the `queue` module keep theirs here.
    value = inner if isinstance(inner, (list, deque)) else value
    if isinstance(value, float):
        return f"{value:.4g}"
    if not isinstance(value, (list, tuple, deque, set, frozenset, dict)):
        if is_dataclass(value):  # Its own `repr` would follow a chain of parents to its end.
            names = [field.name for field in fields(value) if depth >= 0]
            parts = [f"{name}={shown(getattr(value, name, None), depth - 1)}" for name in names]
            return f"{type(value).__name__}({', '.join(parts) or '…'})"[:VALUE_LENGTH]
        try:
            return repr(value)[:VALUE_LENGTH]
        except Exception:
            return type(value).__name__
    brackets = (
        "()" if isinstance(value, tuple) else "[]" if isinstance(value, (list, deque)) else "{}"
    )
    if depth < 0:
        return brackets[0] + "…" + brackets[1]

    def show(item: object) -> str:
        text = shown(item, depth - 1)
        return f"{text}: {shown(value[item], depth - 1)}" if isinstance(value, dict) else text

    half = ITEMS_SHOWN // 2
    if len(value) <= ITEMS_SHOWN:
        parts = [show(item) for item in value]
    else:
        last = [] if isinstance(value, (set, frozenset)) else list(islice(reversed(value), half))
        parts = [show(item) for item in islice(value, ITEMS_SHOWN - len(last))]
        parts += [f"… +{len(value) - ITEMS_SHOWN}", *map(show, reversed(last))]
    return (brackets[0] + ", ".join(parts) + brackets[1])[: 2 * VALUE_LENGTH]
