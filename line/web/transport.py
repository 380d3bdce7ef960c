"""A scrubber with step and play buttons, for anything that is a numbered series of frames."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.web import actions, words
from line.web.dom import Slot, find, icon
from line.web.timing import Timer

if TYPE_CHECKING:
    from collections.abc import Callable

    from line.web.dom import Js

KEYS = {"home": "first", "arrowleft": "back", "arrowright": "forward", "end": "last"}


class Transport:
    """`show` draws a frame. `pause` gives the milliseconds between frames while playing."""

    def __init__(
        self, holder: Js, name: str, show: Callable[[int], None], pause: Callable[[], float]
    ) -> None:
        self.frame = self.last = 0
        self.playing = False
        self._show = show
        self._pause = pause
        self._next = Timer()
        steps = [
            f'<button id="{way}-step" data-action="{name}.step" data-value="{way}"'
            f' data-label="dialog.{way}">{icon(way)}</button>'
            for way in ("first", "back", "forward", "last")
        ]
        steps.insert(2, f'<button class="primary" data-action="{name}.run"></button>')
        holder.innerHTML = (
            f'<input type="range" data-input="{name}.scrub" data-label="dialog.scrubber">'
            f'<div class="steps">{"".join(steps)}</div>'
        )
        self._scrubber = find("input", holder)
        self._run_button = Slot(find(".primary", holder))
        actions.register(
            name,
            step=self.step,
            scrub=lambda value: self.stop_at(int(value)),
            run=lambda _: self.toggle(),
        )

    def reset(self, last: int, frame: int) -> None:
        """Take up a new series, without stopping if it is playing."""
        self.last = self._scrubber.max = last
        self._go_to(frame)

    def step(self, way: str) -> None:
        frames = {"first": 0, "back": self.frame - 1, "forward": self.frame + 1, "last": self.last}
        self.stop_at(frames[way])

    def stop_at(self, frame: int) -> None:
        self.stop()
        self._go_to(frame)

    def stop(self) -> None:
        self.playing = False
        self._next.cancel()
        self._draw_run_button()

    def toggle(self) -> None:
        if self.playing:
            self.stop()
        else:
            self.playing = True
            self._go_to(self.frame + 1 if self.frame < self.last else 0)

    def key(self, key: str) -> bool:
        if key in KEYS:
            self.step(KEYS[key])
        elif key == "p":
            self.toggle()
        else:
            return False
        return True

    def _go_to(self, frame: int) -> None:
        self.frame = self._scrubber.value = min(max(frame, 0), self.last)
        if self.playing and self.frame < self.last:
            self._next.set(self._pause(), lambda: self._go_to(self.frame + 1))
            self._draw_run_button()
        else:
            self.stop()
        self._show(self.frame)

    def _draw_run_button(self) -> None:
        name = "pause" if self.playing else "run"
        self._run_button.show(
            f'{icon(name)}<span class="spoken">{words.html("dialog." + name)}</span>'
        )
