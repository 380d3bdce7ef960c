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

    def may_be_one(self, name: str, other: str) -> bool:
        """Whether two names could be one person's: one has only words or initials of the other."""
        if name == other:
            return True
        first, second = [
            self.bare(each).replace(",", " ").replace(".", " ").split() for each in (name, other)
        ]
        return _is_within(first, second) or _is_within(second, first)


def _is_within(words: list[str], others: list[str]) -> bool:
    left = list(others)
    for _, word in sorted([(-len(word), word) for word in words]):
        fitting = [other for other in left if word in (other, other[0])]
        if not fitting:
            return False
        left.remove(fitting[0])
    return True


def with_id(name: str, student_id: str) -> str:
    """Such as "Lê An (007)". An old hand-in has only an ID, which is its name too."""
    return name if student_id in ("", name) else f"{name} ({student_id})"
