"""Entries by key, on top of a storage that may be full, refused or shared with other tabs."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable

from line.links.address import Fields
from line.storage.entry import (
    NewerVersion,
    aside_key,
    checksum,
    deserialise,
    deserves_another_try,
    serialise,
)
from line.storage.keys import ASIDE, PREFIXES, UNMERGED, split_key
from line.support.messages import InputError

if TYPE_CHECKING:
    from typing import Protocol, TypeVar

    Value = TypeVar("Value")

    class Storage(Protocol):
        def get(self, key: str) -> str | None: ...
        def put(self, key: str, text: str) -> bool: ...
        def remove(self, key: str) -> None: ...
        def has_room(self, characters: int) -> bool: ...

        def has(self, key: str, text: str) -> bool:
            """Whether `key` holds exactly `text`. For a long text it is far quicker than `get`."""

        def keys(self, prefix: str) -> list[str]:
            """The keys that begin with `prefix`, sorted."""

        def stamps(self, prefix: str) -> str:
            """A line for each such key: the key, a space and the last 8 characters of its text."""


PREFIX = "line:"
# What the player should be told.
NOT_SAVING = "not_saving"
SAVING_AGAIN = "saving_again"
DAMAGED = "kept_damaged"
NEWER = "kept_newer"
FORKED = "forked"


def key_in(stamp: bytes) -> str:
    return stamp.decode()[len(PREFIX) :].partition(" ")[0]


class SaveStore:
    """The saved entries, by key.

    A write that storage refuses is held in memory, so that play goes on, and is retried later.
    `text` and `read` see held entries too. To know that one has reached storage, ask `is_stored`.
    """

    def __init__(self, storage: Storage, report: Callable[[str], None]) -> None:
        self.storage = storage
        self.report = report
        # For each key: the text that is held, and what storage had there at the time.
        self._held: dict[str, tuple[str, str | None]] = {}
        # Entries that there was no room to copy, and where each copy is held.
        self._uncopied: dict[str, str] = {}

    @property
    def all_stored(self) -> bool:
        return not self._held

    def is_stored(self, key: str) -> bool:
        return self.text(key) is not None and key not in self._held

    def keys(self, prefix: str) -> list[str]:
        stored = [key.replace(PREFIX, "", 1) for key in self.storage.keys(PREFIX + prefix)]
        held = [key for key in self._held if key.startswith(prefix) and key not in stored]
        return stored + sorted(held)

    def stamps(self, prefix: str) -> list[bytes]:
        """A stamp for each entry, which changes when the entry does. `key_in` gives its key.

        They are bytes, since MicroPython is slow to make thousands of strings.
        """
        if self._held:
            lines = [f"{PREFIX}{key} {(self.text(key) or '')[-8:]}" for key in self.keys(prefix)]
            return [line.encode() for line in lines]
        text = self.storage.stamps(PREFIX + prefix)
        return text.encode().split(b"\n") if text else []

    def text(self, key: str) -> str | None:
        stored = self.storage.get(PREFIX + key)
        if key in self._held:
            held, replaced = self._held[key]
            if stored == replaced:
                return held
            self._resolve_tab_conflict(key)
        return None if self._must_stay(key) else stored

    def has(self, key: str, text: str) -> bool:
        return self.text(key) == text if self._held else self.storage.has(PREFIX + key, text)

    def strays(self) -> list[str]:
        """The keys of entries that wait to be merged back into their places.

        They lost a race with another tab, or an older release could not read them.
        """
        aside = [key for key in self.keys(ASIDE) if deserves_another_try(key, self.text(key) or "")]
        self.retry()
        return self.keys(UNMERGED) + aside

    def read(self, key: str, decode: Callable[[Fields], Value]) -> Value | None:
        """The entry, decoded. One that cannot be is kept aside, and counts as missing."""
        text = self.text(key)
        if text is None:
            return None
        try:
            return decode(deserialise(text))
        except InputError as error:
            self.keep_aside(key, text, error)
            return None

    def write(self, key: str, fields: Fields) -> str:
        """Store the entry, or else hold it. Returns its text."""
        if split_key(key)[0] not in PREFIXES:
            raise KeyError(key)
        text = serialise(fields)
        if self.put(key, text):
            self.retry()
        else:
            self._hold(key, text)
        return text

    def put(self, key: str, text: str) -> bool:
        """Store the text if there is room, and say whether there was."""
        if self._must_stay(key) or not self.storage.put(PREFIX + key, text):
            return False
        self._release(key)
        return True

    def remove(self, key: str) -> None:
        self._release(key)
        if not self._must_stay(key):
            self.storage.remove(PREFIX + key)

    def retry(self) -> None:
        """Try again to store the entries that are held in memory."""
        for key in list(self._held):
            self.text(key)  # This notices if another tab has written there since.
        for _, key in sorted([(self._must_stay(key), key) for key in self._held]):
            self.put(key, self._held[key][0])

    def protect(self, key: str, copy: str) -> None:
        """Leave what is stored at `key` as it is, for as long as the entry `copy` is only held.

        Write a new entry to `key`, or remove it, straight afterwards.
        """
        if not self._must_stay(key):
            self._uncopied[key] = copy

    def keep_aside(self, key: str, text: str, error: InputError) -> str:
        """Move an unreadable entry out of the way, unchanged. Returns its new key."""
        aside = aside_key(key, text)
        if not self.put(aside, text):
            self._hold(aside, text)
            self.protect(key, aside)
        self.remove(key)
        self.report(NEWER if isinstance(error, NewerVersion) else DAMAGED)
        return aside

    def _must_stay(self, key: str) -> bool:
        return key in self._uncopied and self._uncopied[key] in self._held

    def _hold(self, key: str, text: str) -> None:
        is_new = key not in self._held
        self._held[key] = text, self.storage.get(PREFIX + key)
        if is_new:
            self.report(NOT_SAVING)

    def _release(self, key: str) -> None:
        if self._held.pop(key, None) and not self._held:
            self.report(SAVING_AGAIN)

    def _resolve_tab_conflict(self, key: str) -> None:
        """Move a held entry to an UNMERGED key, as another tab has since written to its own."""
        text = self._held[key][0]
        self._held[f"{UNMERGED}{checksum(text)}:{key}"] = text, None
        self._uncopied.pop(key, None)
        self._release(key)
