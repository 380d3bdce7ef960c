"""The 1998 skin's counters. The rest of it is in `skin.css`."""

from __future__ import annotations

PLACES = 5
# The seven bars of a digit: the top, clockwise round the outside, and the middle.
_BARS = ("M3 2h8", "M12 3v7", "M12 13v7", "M3 21h8", "M2 13v7", "M2 3v7", "M3.5 11.5h7")
_LIT = ("012345", "12", "01346", "01236", "1256", "02356", "023456", "012", "0123456", "012356")


def segments(number: int) -> str:
    """A number as a seven-segment display, with its digits as text for a screen reader."""
    digits = str(number)
    places = [""] * (PLACES - len(digits)) + [_LIT[int(digit)] for digit in digits]
    drawn = [
        f'<g transform="translate({16 * place})"><path class="unlit" d="{"".join(_BARS)}"/>'
        + f'<path d="{"".join([_BARS[int(bar)] for bar in lit])}"/></g>'
        for place, lit in enumerate(places)
    ]
    picture = f'<svg class="segments" viewBox="0 0 {16 * len(places) - 2} 23" aria-hidden="true">'
    return f'<span class="spoken">{digits}</span>{picture}{"".join(drawn)}</svg>'
