"""Stories: the series of frames that the lab steps through."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable

from line.support.messages import Message, translate
from line.support.work import Work

if TYPE_CHECKING:
    from line.figure.scene import Scene
    from line.search.recording import State

    # Each entry is the name of a swatch, or "" for none, and what it means.
    Key = list[tuple[str, str]]


class Frame:
    """A picture, a sentence on it, and the names of the lines of pseudocode at work.

    A frame of a search also has that search's `state`.
    """

    def __init__(
        self,
        scene: Scene,
        sentence: Message,
        lines: tuple[str, ...],
        state: State | None = None,
    ) -> None:
        self.scene = scene
        self.sentence = sentence
        self.lines = lines
        self.state = state


class Story:
    """Frames from 0 to `last`, which can be asked for once `prepare` has run to its end.

    `pseudocode` is a message's key. Each line of that message is a name, a colon and its text.
    """

    last = 0
    pseudocode: str

    def prepare(self) -> Work[None]:
        raise NotImplementedError

    def frame(self, number: int) -> Frame:
        raise NotImplementedError

    def heading(self) -> list[Message]:
        """The story's name, and then its settings."""
        raise NotImplementedError

    def title(self, language: str) -> str:
        return ", ".join([translate(language, *part) for part in self.heading()])

    def outcome(self) -> Message:
        raise NotImplementedError

    def warning(self) -> Message | None:
        """Why the outcome may not be what the algorithm promises, or None."""
        return None

    def key(self) -> list[tuple[str, str]]:
        """The pictures' legend. Each entry is a swatch's name, or "", and a message key."""
        raise NotImplementedError

    def source(self) -> Callable[..., object]:
        """The function whose source is shown beside the story."""
        raise NotImplementedError


def joint_key(stories: list[Story], keys: list[Key], language: str) -> Key:
    """One key in words for figures that stand side by side: the swatches, and then the notes."""
    entries: Key = []
    notes: Key = []
    for story, own in zip(stories, keys):
        for swatch, meaning in own:
            words = translate(language, meaning, {})
            if not (swatch or all((swatch, meaning) in other for other in keys)):
                words = translate(language, *story.heading()[0]) + ": " + words
            # Where a swatch means two things, the first figure's words stand for both.
            if swatch not in dict(entries) and (swatch, words) not in notes:
                (entries if swatch else notes).append((swatch, words))
    return entries + notes
