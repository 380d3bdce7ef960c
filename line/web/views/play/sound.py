"""Short synthesised sounds."""

from __future__ import annotations

from line.web.platform.browser import attempt, attempt_later, bridge
from line.web.platform.dom import Js
from line.web.platform.timing import Timer

# Each sound's waveform, its notes in hertz, and the seconds from one note to the next.
SOUNDS = {
    "pick": ("sine", (660,), 0.05),
    "move": ("sine", (392, 494), 0.06),
    "blocked": ("triangle", (165, 131), 0.09),
    "clear": ("triangle", (523, 659, 784, 1047, 1319, 1568, 2093), 0.07),
    "record": ("triangle", (523, 523, 784, 1047, 784, 1047, 1319), 0.1),
    "over": ("triangle", (392, 330, 262, 196), 0.17),
}
VOLUME = 0.12


class Speaker:
    """Plays the sounds, or stays silent if the browser gives it no audio device."""

    def __init__(self) -> None:
        self._audio: Js = attempt(bridge, "newAudio").value
        self._silence = Timer()

    def play(self, name: str, count: int | None = None) -> None:
        """Play a sound, or only its first `count` notes."""
        audio = self._audio
        if not audio:
            return
        if audio.state != "running":
            attempt_later(lambda _: None, audio, "resume")
        waveform, notes, gap = SOUNDS[name]
        attempt(bridge, "playNotes", audio, waveform, VOLUME, gap, *notes[:count])
        self._silence.set(3000, lambda: attempt_later(lambda _: None, audio, "suspend"))
