"""The student's file: how it is loaded, how it is stopped, and where it prints."""

from __future__ import annotations

import io
import sys
from functools import lru_cache
from random import seed
from types import CodeType, FrameType, ModuleType
from typing import Any

FILE = "program.py"
MODULE = "program"
PRINT_KEPT = 20_000
PRINTS_ALLOWED = 100_000
CHARACTERS_ALLOWED = 20_000_000


class Halt(BaseException):
    """Stops the student's program. It is not an `Exception`, so `except Exception` misses it."""

    def __init__(self, kind: str, text: str = "") -> None:
        self.kind = kind
        self.text = text


class MisuseError(TypeError):
    """A common mistake in using the graph. `kind` names the message that explains it."""

    def __init__(self, kind: str, text: str) -> None:
        super().__init__(text)
        self.kind = kind


class Printed(io.RawIOBase):
    """The stream under the program's `sys.stdout`. It keeps the end, and halts a flood.

    `length` counts all the characters, including those that were not kept.
    """

    name = "<stdout>"

    def __init__(self) -> None:
        self.length = 0
        self._text = ""
        self._writes = 0

    @property
    def text(self) -> str:
        return self._text[-PRINT_KEPT:]

    def forget(self) -> None:
        self.length = 0
        self._text = ""
        self._writes = 0

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self._writes += 1
        if self._writes > PRINTS_ALLOWED or self.length + len(data) > CHARACTERS_ALLOWED:
            raise Halt("flood")
        written = bytes(data).decode(errors="replace")
        self.length += len(written)
        self._text = (self.text if len(self._text) > 2 * PRINT_KEPT else self._text) + written
        return len(data)

    def close(self) -> None:
        """Stay open: a discarded wrapper closes its stream, which other wrappers still use."""


def load(source: str) -> None:
    """Run the student's file as a fresh module, so that no state lasts from the last board."""
    seed(0)
    module = sys.modules[MODULE] = ModuleType(MODULE)
    module.__file__ = FILE
    exec(_compiled(source), module.__dict__)


@lru_cache(1)
def _compiled(source: str) -> CodeType:
    return compile(source, FILE, "exec", dont_inherit=True)


def is_students(frame: FrameType) -> bool:
    return frame.f_code.co_filename == FILE
