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
        """A name with its letter case, its spacing and the encoding of its accents made uniform."""
        if len(text.encode()) > len(text):  # Plain ASCII needs no normalising.
            text = self._normalize("NFKD", text).replace("Đ", "đ").replace("’", "'")
        return " ".join(text.replace("\xa0", " ").lower().split())

    def bare(self, text: str) -> str:
        """A folded name with no accents, so that Đỗ sorts among the Ds."""
        letters = self.folded(text).replace("đ", "d")
        return "".join([letter for letter in letters if not "\u0300" <= letter <= "\u036f"])
