"""Short synthesised sounds."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.web import actions
from line.web.browser import attempt, attempt_later, bridge
from line.web.timing import Timer

if TYPE_CHECKING:
    from line.web.dom import Js

# Each sound's waveform, its notes in hertz, and the seconds from one note to the next.
SOUNDS = {
    "pick": ("sine", (660,), 0.05),
    "move": ("sine", (392, 494), 0.06),
    "blocked": ("triangle", (165, 131), 0.09),
    "clear": ("triangle", (523, 659, 784, 1047), 0.07),
}
VOLUME = 0.12

_audio: Js = None
_silence = Timer()


def _play(name: str) -> None:
    global _audio
    _audio = _audio or attempt(bridge, "newAudio").value
    if not _audio:
        return
    attempt_later(lambda _: None, _audio, "resume")
    waveform, notes, gap = SOUNDS[name]
    for index, hertz in enumerate(notes):
        _note(waveform, hertz, _audio.currentTime + index * gap, 2.5 * gap)
    _silence.set(3000, lambda: attempt_later(lambda _: None, _audio, "suspend"))


def _note(waveform: str, hertz: int, start: float, length: float) -> None:
    tone, envelope = attempt(_audio, "createOscillator").value, attempt(_audio, "createGain").value
    if not (tone and envelope):
        return
    tone.type = waveform
    tone.frequency.value = hertz
    attempt(envelope, "gain.setValueAtTime", VOLUME, start)
    attempt(envelope, "gain.exponentialRampToValueAtTime", 0.001, start + length)
    attempt(tone, "connect", envelope)
    attempt(envelope, "connect", _audio.destination)
    attempt(tone, "start", start)
    attempt(tone, "stop", start + length)


actions.register("sound", play=_play)
