"""Records where a student's program is, and what its variables hold, for the debugger."""

from __future__ import annotations

import json
import marshal
import sys
import traceback
from collections.abc import Callable, Iterator
from time import monotonic
from types import FrameType, ModuleType
from typing import Any

from .frontiers import Use, uses_in
from .given import Game, Graph
from .program import is_students
from .values import attributes, contents, cut, opened, shown

MAX_MOMENTS = 5000
MAX_VARIABLES = 60
SECONDS_OF_WATCHING = 2.5  # Describing the variables must not use up the program's own time.
# How many items of a collection are recorded, on a small graph and on a large one.
_SMALL_GRAPH = 150
_MANY_ITEMS = 150
_FEW_ITEMS = 12
_ITEM_LENGTH = 120


class Watcher:
    """The recording of one run. `progress` gives how much has been expanded and printed so far.

    A moment is [line, expanded, printed, variables, how many more variables there were], and a
    variable is [name, its value's number]. A value is [kind, size, texts, each item opened]. Most
    do not change between moments, so each is recorded once.
    """

    def __init__(self, request: dict[str, Any], progress: Callable[[], tuple[int, int]]) -> None:
        self.is_by_line = request["watch"] == "lines"
        self.is_cut_short = False
        self.moments: list[str] = []
        self._source = request["source"]
        self._progress = progress
        self._most_items = (
            _MANY_ITEMS if len(request.get("steps", ())) <= _SMALL_GRAPH else _FEW_ITEMS
        )
        self._uses: dict[str, Use] = {}
        self._end = "null"
        self._first_frame: FrameType | None = None
        self._numbers: dict[str, int] = {}
        self._seen: dict[bytes, int] = {}
        self._seconds = 0.0

    def begin(self) -> None:
        self._uses = uses_in(self._source)
        sys.settrace(self._trace)

    def note_expansion(self) -> None:
        if not self.is_by_line:
            frames = (frame for frame, _ in traceback.walk_stack(sys._getframe()))
            self._note(next(filter(is_students, frames), None))

    def note_end(self, error: BaseException | None = None) -> None:
        """Record the variables as they were at the error, or else when the function returned."""
        places = list(traceback.walk_tb(error.__traceback__)) if error else []
        if self._first_frame:
            places.insert(0, (self._first_frame, self._first_frame.f_lineno))
        own = [place for place in places if is_students(place[0])]
        if own:
            self._end = self._moment(*own[-1])

    def lines(self) -> list[str]:
        """The recording as lines of JSON: the moments, then the final one, and then the values."""
        return [*self.moments, self._end, *self._numbers]

    def _trace(self, frame: FrameType, event: str, _: object) -> Any:
        if not is_students(frame):
            return None
        # A frame that is held keeps its variables after it has returned.
        self._first_frame = self._first_frame or frame
        if self.is_cut_short or not self.is_by_line:
            sys.settrace(None)
            return None
        if event == "line":
            self._note(frame)
        return self._trace

    def _note(self, frame: FrameType | None) -> None:
        if len(self.moments) == MAX_MOMENTS or self._seconds > SECONDS_OF_WATCHING:
            self.is_cut_short = True
        elif frame:
            began = monotonic()
            self.moments.append(self._moment(frame, frame.f_lineno))
            self._seconds += monotonic() - began

    def _moment(self, frame: FrameType, line: int) -> str:
        data = list(_variables(frame))
        variables = [[name, self._number_of(name, value)] for name, value in data[:MAX_VARIABLES]]
        return json.dumps([line, *self._progress(), variables, len(data) - len(variables)])

    def _number_of(self, name: str, value: object) -> int:
        use = self._uses.get(name.rpartition(".")[2])
        found = contents(value, use, self._most_items) or ("", 1, [value])
        try:
            key = marshal.dumps(found, 2)  # It is far quicker than making the texts again.
        except ValueError:  # It holds an object, which may have changed inside.
            return self._record(*found)
        if key not in self._seen:
            self._seen[key] = self._record(*found)
        return self._seen[key]

    def _record(self, kind: str, size: int, items: list[Any]) -> int:
        if kind == "dict":
            texts = [f"{shown(key)}: {shown(value)}" for key, value in items]
        else:
            texts = [shown(item) for item in items]
        if kind:
            texts = [cut(text, _ITEM_LENGTH) for text in texts]
        insides = [opened(item) for item in items] if kind != "set" else []
        value = [kind, size, sorted(texts) if kind == "set" else texts, insides * any(insides)]
        return self._numbers.setdefault(json.dumps(value, ensure_ascii=False), len(self._numbers))


def variables_at(error: BaseException) -> list[str]:
    """A line for each variable of the student's innermost function, as it was at an error."""
    frames = [frame for frame, _ in traceback.walk_tb(error.__traceback__) if is_students(frame)]
    if not frames or isinstance(error, MemoryError):
        return []
    return [f"{name} = {shown(value)}" for name, value in _variables(frames[-1])][:MAX_VARIABLES]


def _variables(frame: FrameType) -> Iterator[tuple[str, object]]:
    """The name and value of each variable worth showing.

    An object that wraps collections, such as a student's own queue, is shown as its attributes.
    """
    names = {**frame.f_locals}
    names.update({name: value for name, value in frame.f_globals.items() if name not in names})
    for name, value in names.items():
        is_code = callable(value) or isinstance(value, (ModuleType, Graph, Game))
        if is_code or not name.isidentifier() or name.startswith("__"):
            continue
        inside = attributes(value) or {}
        if any(contents(each, None, 0) for each in inside.values()):
            yield from [(f"{name}.{part}", each) for part, each in inside.items()]
        else:
            yield name, value
