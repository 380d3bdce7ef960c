"""What the lab steps through."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterator

    from line.figure.scene import Scene
    from line.messages import Message


class Frame:
    """A picture, a sentence on it, the lines of pseudocode at work, and the waiting vertices."""

    def __init__(self, scene: Scene, sentence: Message, lines: tuple[int, ...]) -> None:
        self.scene = scene
        self.sentence = sentence
        self.lines = lines
        self.waiting: list[int] = []
        self.labels: dict[int, int] = {}


class Story:
    """Frames from 0 to `last`, which can be asked for once `prepare` has run to its end."""

    last = 0

    def prepare(self) -> Iterator[None]:
        raise NotImplementedError

    def frame(self, number: int) -> Frame:
        raise NotImplementedError

    def outcome(self) -> Message:
        raise NotImplementedError
