"""Entries by key, on top of a storage that may be full, refused or shared with other tabs."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.messages import InputError
from line.saves.entry import checksum, seal, unseal

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Protocol, TypeVar

    from line.address import Fields

    Value = TypeVar("Value")

    class Storage(Protocol):
        def get(self, key: str) -> str | None: ...
        def put(self, key: str, text: str) -> bool: ...
        def remove(self, key: str) -> None: ...
        def all_keys(self) -> list[str]: ...


PREFIX = "line:"


class Shelf:
    """Whatever storage will not take stays in memory, so that play goes on.

    `report` is given the key of a message whenever the player should be told something.
    """

    def __init__(self, storage: Storage, report: Callable[[str], None]) -> None:
        self.storage = storage
        self.report = report
        self.unsaved: dict[str, str] = {}
        self._untouchable: set[str] = set()

    def text(self, key: str) -> str | None:
        if key in self.unsaved or key in self._untouchable:
            return self.unsaved.get(key)
        return self.storage.get(PREFIX + key)

    def keys_of(self, kind: str) -> list[str]:
        stored = [key[len(PREFIX) :] for key in self.storage.all_keys() if key.startswith(PREFIX)]
        return sorted([key for key in set(stored) | set(self.unsaved) if key.startswith(kind)])

    def read(self, key: str, decode: Callable[[Fields], Value]) -> Value | None:
        """The entry, decoded. One that cannot be is kept aside, and counts as missing."""
        text = self.text(key)
        if text is None:
            return None
        try:
            return decode(unseal(text))
        except InputError as error:
            self._keep_aside(key, text)
            self.report("page.kept_newer" if error.key == "error.newer" else "page.kept_damaged")
            return None

    def write(self, key: str, fields: Fields) -> str:
        text = seal(fields)
        self.write_text(key, text)
        return text

    def write_text(self, key: str, text: str) -> None:
        if not self._put(key, text):
            if not self.unsaved:
                self.report("page.not_saving")
            self.unsaved[key] = text
        elif self.unsaved:
            # There is room again, so catch up.
            self.unsaved.pop(key, None)
            self.unsaved = {k: held for k, held in self.unsaved.items() if not self._put(k, held)}
            if not self.unsaved:
                self.report("page.saving_again")

    def remove(self, key: str) -> None:
        self.unsaved.pop(key, None)
        if key not in self._untouchable:
            self.storage.remove(PREFIX + key)

    def _put(self, key: str, text: str) -> bool:
        return key not in self._untouchable and self.storage.put(PREFIX + key, text)

    def _keep_aside(self, key: str, text: str) -> None:
        aside = f"aside:{checksum(text)}:{key}"
        self.write_text(aside, text)
        if aside in self.unsaved:
            self._untouchable.add(key)  # With no room for a copy, the original must stay.
        self.remove(key)
