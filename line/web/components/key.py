"""The key under a picture."""

from __future__ import annotations

from typing import Sequence

from line.figure.key import SWATCHES
from line.support.markup import escape


def key_html(entries: Sequence[tuple[str, str]], swatches: dict[str, str] = SWATCHES) -> str:
    """A key as HTML. Each entry is the name of a swatch, or "" for none, and what it means."""
    return "".join(
        [
            f'<span data-swatch="{name}">{_swatch(swatches.get(name, ""))}{escape(meaning)}</span>'
            for name, meaning in entries
        ]
    )


def _swatch(drawn: str) -> str:
    return f'<svg viewBox="0 0 32 16" aria-hidden="true">{drawn}</svg>' if drawn else ""
