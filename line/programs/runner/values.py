"""A student's values, as short texts."""

from __future__ import annotations

from collections import deque
from dataclasses import fields, is_dataclass
from heapq import heappop
from itertools import islice
from queue import LifoQueue, PriorityQueue, Queue
from typing import Any

from .frontiers import Use
from .program import FILE, MODULE

ITEMS_SHOWN = 8
VALUE_LENGTH = 200
_FLOAT_LENGTH = 10
_COLLECTIONS = (list, tuple, deque, set, frozenset, dict)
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
    """The attributes of a dataclass, a named tuple or an object of the student's, or else None.

    Those that hold other such objects come last, so that a parent never hides its child's own.
    """
    kind: Any = type(value)
    if is_dataclass(value):
        names = [field.name for field in fields(value)]
    elif isinstance(value, tuple) and hasattr(kind, "_fields"):
        names = list(kind._fields)
    elif kind.__module__ == MODULE and not isinstance(value, _COLLECTIONS):
        names = list(getattr(value, "__dict__", None) or getattr(kind, "__slots__", ()))
    else:
        return None
    found = {name: getattr(value, name) for name in names if hasattr(value, name)}
    return dict(sorted(found.items(), key=lambda pair: _is_object(pair[1])))


def shown(value: object, depth: int = 2) -> str:
    """A short `repr`, which is quick however large the value. A sequence shows both its ends."""
    if isinstance(value, float):
        return repr(value) if len(repr(value)) <= _FLOAT_LENGTH else f"{value:.6g}…"
    if isinstance(value, (set, frozenset)) and not value:
        return repr(value)  # Empty braces would be a dict.
    inside = attributes(value)
    if inside is not None and not _has_own_repr(value):
        parts = [
            f"{name}=…" if _is_object(each) else f"{name}={shown(each, max(depth - 1, 0))}"
            for name, each in inside.items()
            if depth >= 0
        ]
        return cut(f"{type(value).__name__}({', '.join(parts) or '…'})", VALUE_LENGTH)
    if isinstance(value, _COLLECTIONS):
        return _shown_collection(value, depth)
    try:
        return cut(repr(value), VALUE_LENGTH)
    except Exception:
        return type(value).__name__


def opened(value: object) -> str:
    """An object's attributes, one to a line, or "" for a value that has none.

    For a tuple, such as an entry of a heap, they are those of the first object in it.
    """
    parts = [value, *value] if isinstance(value, tuple) else [value]
    inside = next(filter(None, map(attributes, parts[:ITEMS_SHOWN])), {})
    return "\n".join([f"{name} = {shown(each)}" for name, each in inside.items()])


def cut(text: str, length: int) -> str:
    return text[:length] + "…" * (len(text) > length)


def _is_object(value: object) -> bool:
    return type(value).__module__ == MODULE


def _has_own_repr(value: object) -> bool:
    """Whether the student wrote it. One that is made for them would follow parents to the end."""
    code = getattr(type(value).__repr__, "__code__", None)
    return bool(code and code.co_filename == FILE)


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
    comma = "," if isinstance(value, tuple) and len(value) == 1 else ""
    return cut(brackets[0] + ", ".join(parts) + comma + brackets[1], 2 * VALUE_LENGTH)
