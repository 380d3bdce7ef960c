"""A student's values, as short texts."""

from __future__ import annotations

from collections import deque
from dataclasses import fields, is_dataclass
from heapq import heappop
from itertools import islice
from queue import LifoQueue, PriorityQueue, Queue
from typing import Any

from .frontiers import Use
from .program import MODULE

ITEMS_SHOWN = 8
VALUE_LENGTH = 200
_QUEUE_CLASSES = (
    (PriorityQueue, Use("heap")),
    (LifoQueue, Use("stack", takes_from_back=True)),
    (Queue, Use("queue")),
)


def contents(value: Any, use: Use | None, most: int) -> tuple[str, int, list[Any]] | None:
    """A collection's kind, its size and some of its items. For any other value it is None.

    A queue, a stack or a heap gives the items that will be taken next, and a dict its latest.
    """
    if isinstance(value, Queue):
        use = next(u for kind, u in _QUEUE_CLASSES if isinstance(value, kind))
        value = value.queue
    if isinstance(value, dict):
        return "dict", len(value), list(islice(reversed(value.items()), most))[::-1]
    if isinstance(value, (set, frozenset)):
        return "set", len(value), list(islice(value, most))
    if not isinstance(value, (list, deque)):
        return None
    if use and use.kind == "heap":
        heap = list(value)
        try:
            return "heap", len(value), [heappop(heap) for _ in range(min(most, len(value)))]
        except Exception:  # Its items cannot be compared, so it has no order to show.
            use = None
    items = reversed(value) if use and use.takes_from_back else value
    return use.kind if use else "list", len(value), list(islice(items, most))


def attributes(value: object) -> dict[str, object] | None:
    """The attributes of a dataclass, or of a student's object with no `__repr__`, or else None."""
    if is_dataclass(value):
        return {field.name: getattr(value, field.name, None) for field in fields(value)}
    kind: Any = type(value)
    is_plain = kind.__module__ == MODULE and kind.__repr__ is object.__repr__
    return getattr(value, "__dict__", None) if is_plain else None


def shown(value: object, depth: int = 2) -> str:
    """A short `repr`, which is quick however large the value. A sequence shows both its ends."""
    if isinstance(value, float):
        return repr(round(value, 3))
    if isinstance(value, (set, frozenset)) and not value:
        return repr(value)  # Empty braces would be a dict.
    if isinstance(value, (list, tuple, deque, set, frozenset, dict)):
        return _shown_collection(value, depth)
    inside = attributes(value)
    if inside is not None:  # A dataclass's own `repr` would follow a chain of parents to its end.
        parts = [f"{name}={shown(each, depth - 1)}" for name, each in inside.items() if depth >= 0]
        return f"{type(value).__name__}({', '.join(parts) or '…'})"[:VALUE_LENGTH]
    try:
        return repr(value)[:VALUE_LENGTH]
    except Exception:
        return type(value).__name__


def _shown_collection(value: Any, depth: int) -> str:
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
