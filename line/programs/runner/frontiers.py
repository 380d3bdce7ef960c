"""Tells which of a student's lists are queues, stacks or heaps, from the calls in their file."""

from __future__ import annotations

import ast
from collections import defaultdict

_ADDS_IN_FRONT = {"appendleft", "insert(0)"}
_TAKES = {"heappop": "heap", "popleft": "front", "pop(0)": "front", "pop": "back"}


class Use:
    """How a list is used. `kind` is "queue", "stack" or "heap"."""

    def __init__(self, kind: str, takes_from_back: bool = False) -> None:
        self.kind = kind
        self.takes_from_back = takes_from_back


def uses_in(source: str) -> dict[str, Use]:
    """How each list is used, by name. One that is sorted, or popped in two ways, is left out."""
    uses = {}
    for name, calls in _calls_by_name(source).items():
        ends = {_TAKES[call] for call in calls if call in _TAKES}
        if ends == {"heap"}:
            uses[name] = Use("heap")
        elif len(ends) == 1 and "sort" not in calls:
            adds_at = "front" if calls & _ADDS_IN_FRONT else "back"
            uses[name] = Use("stack" if adds_at in ends else "queue", "back" in ends)
    return uses


def _calls_by_name(source: str) -> dict[str, set[str]]:
    calls = defaultdict(set)
    for node in ast.walk(ast.parse(source)):
        if not isinstance(node, ast.Call):
            continue
        called = _last_name(node.func)
        if called == "heappop" and node.args:
            calls[_last_name(node.args[0])].add(called)
        elif isinstance(node.func, ast.Attribute):
            place = ast.unparse(node.args[0]) if node.args and called in ("pop", "insert") else "-1"
            calls[_last_name(node.func.value)].add(
                called if place == "-1" else f"{called}({place})"
            )
    return calls


def _last_name(node: ast.expr) -> str:
    """The last part of a dotted name: `items` for both `items` and `self.items`."""
    return node.attr if isinstance(node, ast.Attribute) else getattr(node, "id", "")
