"""The student's file: how it is loaded, how it is stopped, and where it prints."""

from __future__ import annotations

import io
import sys
from random import seed
from types import FrameType, ModuleType
from typing import Any

FILE, MODULE = "program.py", "program"
PRINT_KEPT, PRINTS_ALLOWED, CHARACTERS_ALLOWED = 20_000, 100_000, 20_000_000


class Halt(BaseException):
    """Not an `Exception`, so that a program's own `except` lets it through."""

    def __init__(self, kind: str, text: str = "") -> None:
        self.kind = kind
        self.text = text


class MisuseError(TypeError):
    """A usual wrong way to use the graph. `kind` names the message that explains it."""

    def __init__(self, kind: str, text: str) -> None:
        super().__init__(text)
        self.kind = kind


class Printed(io.RawIOBase):
    """What lies under the program's `sys.stdout`."""

    name = "<stdout>"

    def __init__(self) -> None:
        self.text = ""
        self._writes = self._bytes = 0

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self._writes += 1
        self._bytes += len(data)
        if self._writes > PRINTS_ALLOWED or self._bytes > CHARACTERS_ALLOWED:
            raise Halt("flood")
        if len(self.text) < PRINT_KEPT:
            self.text = (self.text + bytes(data).decode(errors="replace"))[:PRINT_KEPT]
        return len(data)

    def close(self) -> None:
        """A wrapper that the program has thrown away must not close it for the others."""


def load(source: str) -> None:
    """Afresh for each board, so that what one search leaves behind cannot upset the next."""
    seed(0)
    module = sys.modules[MODULE] = ModuleType(MODULE)
    module.__file__ = FILE
    exec(compile(source, FILE, "exec", dont_inherit=True), module.__dict__)


def is_students(frame: FrameType) -> bool:
    return frame.f_code.co_filename == FILE
