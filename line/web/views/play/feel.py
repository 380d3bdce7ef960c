"""The game's extra feedback: sound, vibration, confetti, and a ball that can be dragged."""

from __future__ import annotations

from typing import Callable

from line.web.platform.browser import attempt, framed
from line.web.platform.dom import element_from, find, to_js, window
from line.web.platform.taps import TapGuard
from line.web.platform.timing import Timer
from line.web.views.play.dragging import Dragging
from line.web.views.play.renderer import GameRenderer
from line.web.views.play.sound import Speaker

# Milliseconds on and off. A clear's pulse grows with its line.
PULSES = {"blocked": [15, 50, 15], "record": [40, 60, 40, 60, 120], "over": [160]}
CONFETTI = 28
CONFETTI_MILLISECONDS = 1800


class Feel:
    def __init__(
        self, renderer: GameRenderer, taps: TapGuard, is_heard: Callable[[], bool]
    ) -> None:
        self._renderer = renderer
        self._is_heard = is_heard
        self._speaker: Speaker | None = None
        self._soon = Timer()
        Dragging(renderer, taps)

    def react(self, happening: str, balls: int = 0) -> None:
        """Play the effects. The board does not wait for the speaker to start, or for a tune."""
        if happening == "pick" and self._speaker:
            self._react(happening, balls)
        else:
            self._soon.after_frame(lambda: self._react(happening, balls))

    def _react(self, happening: str, balls: int) -> None:
        is_still = self._renderer.motion.is_still
        if happening == "record" and not is_still:
            self._throw_confetti()
        if not self._is_heard():
            return
        self._speaker = self._speaker or Speaker()
        self._speaker.play(happening, balls - 2 if happening == "clear" else None)
        pulses = [6 * balls] if happening == "clear" else PULSES.get(happening)
        # A browser refuses, with a complaint, in a frame or before the first touch.
        if pulses and not (is_still or framed) and window.navigator.userActivation.hasBeenActive:
            attempt(window, "navigator.vibrate", to_js(pulses))

    def _throw_confetti(self) -> None:
        pieces = [
            f'<i data-colour="{1 + n % 7}"'
            + f' style="left:{n * 37 % 100}%;animation-delay:{n * 53 % 500}ms"></i>'
            for n in range(CONFETTI)
        ]
        shower = element_from(f'<div class="confetti" aria-hidden="true">{"".join(pieces)}</div>')
        find(".table", self._renderer.element).append(shower)
        Timer().set(CONFETTI_MILLISECONDS, lambda: shower.remove())
