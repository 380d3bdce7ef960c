"""A scrubber with step and play buttons, for anything that is a numbered series of frames."""

from __future__ import annotations

from typing import Callable

from line.web import words
from line.web.components.controls import Controls
from line.web.platform.dom import Js, Output, find, flag, icon
from line.web.platform.timing import Timer

KEYS = {
    "home": "first",
    "arrowleft": "back",
    "arrowright": "forward",
    "end": "last",
    "pageup": "back",
    "pagedown": "forward",
}


class Player:
    """Playback controls. `show` draws a frame, and `pause` gives the milliseconds between frames.

    A view's main player has the ids that the page documents, such as `last-step`.
    """

    def __init__(
        self,
        holder: Js,
        show: Callable[[int], None],
        pause: Callable[[], float],
        is_main: bool = False,
    ) -> None:
        self.frame = self.last = 0
        self.playing = False
        self._show = show
        self._pause = pause
        self._next = Timer()
        steps = [_step_button(way, is_main) for way in ("first", "back", "forward", "last")]
        steps.insert(2, '<button class="primary" data-action="run"></button>')
        holder.innerHTML = (
            f'<div class="steps">{"".join(steps)}</div>'
            '<input type="range" data-input="scrub" data-label="dialog.scrubber"><small></small>'
        )
        self._scrubber = find("input", holder)
        self.show_count = Output(find("small", holder)).show
        self._run_button = Output(find(".primary", holder))
        self._controls = Controls(
            holder,
            {
                "step": self.step,
                "scrub": lambda value: self.stop_at(int(value)),
                "run": lambda _: self.toggle(),
            },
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

    def close(self) -> None:
        """Call this when its element is thrown away."""
        self.stop()
        self._controls.close()

    def toggle(self) -> None:
        if self.playing:
            self.stop()
        else:
            self.playing = True
            self._go_to(self.frame + 1 if self.frame < self.last else 0)

    def play_from_here(self) -> None:
        """Start to play, with the usual pause on the frame that is on show."""
        self.playing = True
        self._go_to(self.frame)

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


def _step_button(way: str, has_id: bool) -> str:
    attributes = f'data-action="step" data-value="{way}" data-label="dialog.{way}"'
    attributes += flag('class="quiet"', way in ("first", "last"))
    return f"<button {attributes}" + flag(f'id="{way}-step"', has_id) + f">{icon(way)}</button>"
