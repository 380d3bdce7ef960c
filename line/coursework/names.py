"""Students' names and IDs, in the forms by which they are compared and sorted."""

from __future__ import annotations

from typing import Any, Callable


class Names:
    """The forms of a name. `normalize` is as in `unicodedata`, which MicroPython does not have."""

    def __init__(self, normalize: Callable[[Any, str], str]) -> None:
        self._normalize = normalize

    def composed(self, text: str) -> str:
        return self._normalize("NFC", text)

    def folded(self, text: str) -> str:
        """The same whatever the letter case, the spacing, or the way that accents were typed."""
        if len(text.encode()) > len(text):  # Apart from their accents, letters are mostly ASCII.
            text = self._normalize("NFKD", text).replace("Đ", "đ").replace("’", "'")
        return " ".join(text.replace("\xa0", " ").lower().split())

    def bare(self, text: str) -> str:
        """With no accents either, so that Đỗ sorts among the Ds."""
        letters = self.folded(text).replace("đ", "d")
        return "".join([letter for letter in letters if not "\u0300" <= letter <= "\u036f"])
