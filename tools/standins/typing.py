"""MicroPython has no `typing`. It never evaluates annotations, so this much is enough."""

TYPE_CHECKING = False
