"""Tells what kind of error stopped a student's program."""

from __future__ import annotations

import sys
import traceback
from errno import ENOMEM
from itertools import groupby

from .given import Graph
from .program import FILE, MODULE, Halt, MisuseError, is_students

_KINDS_OF_ERROR = {
    RecursionError: "recursion",
    EOFError: "input",
    KeyboardInterrupt: "time",
    SystemExit: "exit",
}
# What Python says when a vertex's name is taken for a pair (x, y).
_OF_A_NAME_AS_A_CELL = ("for -: 'str' and 'str'", "string index out of range", "(expected 2")


def described(error: BaseException, is_on_network: bool) -> list[object]:
    """An error as [kind, message, the student's line numbers with the innermost last]."""
    own = [line for frame, line in traceback.walk_tb(error.__traceback__) if is_students(frame)]
    lines = [line for line, _ in groupby(own)]
    if isinstance(error, MemoryError) or getattr(error, "errno", None) == ENOMEM:
        traceback.clear_frames(error.__traceback__)
        sys.modules[MODULE].__dict__.clear()
        return ["memory", "", lines[-1:]]
    if isinstance(error, Halt):
        return [error.kind, error.text, lines[-1:]]
    if isinstance(error, MisuseError):
        return [error.kind, str(error), lines[-1:]]
    if isinstance(error, ModuleNotFoundError):
        return ["module", error.name, lines[-1:]]
    if isinstance(error, AttributeError) and isinstance(error.obj, Graph):
        return ["attribute", error.name, lines[-1:]]
    if is_on_network and any(words in str(error) for words in _OF_A_NAME_AS_A_CELL):
        return ["coordinates", f"{type(error).__name__}: {error}"[:300], lines[-1:]]
    if type(error) in _KINDS_OF_ERROR:
        return [_KINDS_OF_ERROR[type(error)], "", lines[-1:]]
    if isinstance(error, SyntaxError) and error.filename == FILE:
        return ["syntax", f"{type(error).__name__}: {error.msg}", [error.lineno or 1]]
    return ["exception", traceback.format_exception_only(error)[-1].strip()[:300], lines[-5:]]
