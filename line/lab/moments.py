"""The moments recorded while a student's program ran. The program could forge any of them."""

from __future__ import annotations

import json
from typing import Callable

_FRONTIERS = ("queue", "stack", "heap")
KINDS = ("list", "set", "dict") + _FRONTIERS
_BAD_DATA = (ValueError, TypeError, OverflowError, RuntimeError)


class Moment:
    """Where the program was, and how much it had expanded and printed by then.

    `values` has each variable's name, with the number under which its value was recorded.
    `left_out` counts any further variables.
    """

    def __init__(self, text: str) -> None:
        try:
            line, expanded, printed, values, left_out = json.loads(text)
            self.left_out = int(left_out)
            self.line = int(line)
            self.expanded = int(expanded)
            self.printed = int(printed)
            self.values = [(str(name), int(number)) for name, number in values]
        except _BAD_DATA:
            self.line = 0
            self.expanded = 0
            self.printed = 0
            self.left_out = 0
            self.values = []


class Variable:
    """A name with its value. `kind` is one of `KINDS`, or "" for a value that has a single item.

    A collection has `size` items, of which some or all were recorded. Those that it did not have
    at the moment before are `fresh`. `insides` has the attributes of those that are objects.
    """

    def __init__(self, name: str, text: str) -> None:
        self.name = name
        self.has_changed = False
        self.fresh: set[str] = set()
        try:
            kind, size, items, insides = json.loads(text)
            self.kind = kind if kind in KINDS else ""
            self.size = int(size)
            self.items = [str(item) for item in items]
            self.insides = dict(zip(self.items, map(str, insides)))
        except _BAD_DATA:
            self.kind = ""
            self.size = 0
            self.items = []
            self.insides = {}


class Moments:
    """Moments 1 to `count`, and then one more for the end of the run.

    `read` fetches one line of the runner's reply by its number, as there may be too many to hold.
    """

    def __init__(self, count: int, read: Callable[[int], str]) -> None:
        self.end = count + 1
        self._read = read

    def at(self, number: int) -> Moment:
        return Moment(self._read(min(number, self.end)) if number > 0 else "")

    def first_with(self, expansions: int) -> int:
        """The number of the first moment with at least this many expansions, by binary search."""
        low = 0
        high = self.end
        while low < high:
            middle = (low + high) // 2
            if self.at(middle).expanded < expansions:
                low = middle + 1
            else:
                high = middle
        return low

    def variables(self, number: int) -> list[Variable]:
        """The variables at a moment: frontiers, then changed ones, with single values first."""
        before = dict(self.at(number - 1).values)
        found = []
        for name, value in self.at(number).values:
            variable = self._variable(name, value)
            variable.has_changed = value != before.get(name)
            if variable.has_changed and name in before:
                old = self._variable(name, before[name])
                # If only part was recorded before, an item that looks new may not be.
                if len(old.items) == old.size:
                    variable.fresh = set(variable.items) - set(old.items)
            found.append(variable)
        order = [
            (each.kind not in _FRONTIERS, not each.has_changed, bool(each.kind), n)
            for n, each in enumerate(found)
        ]
        return [found[rank[-1]] for rank in sorted(order)]

    def _variable(self, name: str, value: int) -> Variable:
        return Variable(name, self._read(self.end + 1 + value))
