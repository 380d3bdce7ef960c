"""Spares a component the work of drawing what is already on show."""

from __future__ import annotations

from line.web import words


class LastDrawn:
    """What something was last drawn from, and if it `has_words`, in which language."""

    def __init__(self, has_words: bool = True) -> None:
        self._has_words = has_words
        self._inputs: object = None

    def differs_from(self, *inputs: object) -> bool:
        """Whether it must be drawn again for these inputs, which are then noted as drawn."""
        before = self._inputs
        self._inputs = inputs, self._has_words and words.language
        return self._inputs != before

    def forget(self) -> None:
        self._inputs = None
