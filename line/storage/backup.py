"""Everything that is kept, as one text file. It may be large, so it is never held whole."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.game.source import GameSource
from line.links.address import SPACE, parse, quote, read_int, unquote
from line.storage.attempts import read_record
from line.storage.best import read_best
from line.storage.entry import NewerVersion, checked_id, deserialise, serialise
from line.storage.games import read_pointer
from line.storage.merging import Merge
from line.storage.preferences import read_preferences
from line.storage.programs import read_source
from line.storage.results import Result
from line.storage.saved_game import read_game
from line.support.messages import InputError, excerpt

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator

    from line.storage.games import GameStore
    from line.storage.store import SaveStore
    from line.support.work import Work

HEADER = "line-data"
# Browsers store about 5 million characters, and each may take three bytes in the file.
MAX_FILE_BYTES = 20_000_000
_SHARE_OF_CHECKING = 0.6


def export(store: SaveStore, write: Callable[[str], object]) -> Work[str]:
    """Write a line for each entry. Returns the file's first line, which counts them."""
    keys, written = store.keys(""), set()
    for done, key in enumerate(keys):
        yield done / len(keys)
        text = store.text(key)
        if text is None or not key:
            continue
        try:
            check(key, text)
        except InputError as error:
            key = store.keep_aside(key, text, error)
        if key not in written:
            written.add(key)
            write(_encoded(key) + " " + _encoded(text) + "\n")
    return HEADER + " " + serialise({"entries": str(len(written))}) + "\n"


def import_into(games: GameStore, read: Callable[[], Iterable[str]]) -> Work[Merge]:
    """Check the whole file, and then merge it in. A bad file changes nothing.

    `read` gives the file's text in pieces of any length, from its start each time.
    """
    merge, total = Merge(games), _stated_entries(read())
    count = 0
    for count, (key, text) in enumerate(_entries(read()), 1):
        yield _SHARE_OF_CHECKING * min(count / (total or 1), 1)
        try:
            merge.expect(key, text, check(key, text))
        except InputError as error:
            problem = "file.newer" if isinstance(error, NewerVersion) else "file.damaged"
            raise InputError(problem, n=count + 1, text=excerpt(key)) from None
    if count != total:
        raise InputError("file.cut", stated=total, n=count)
    for share in merge.run(_entries(read())):
        yield _SHARE_OF_CHECKING + (1 - _SHARE_OF_CHECKING) * (share or 0)
    return merge


def check(key: str, text: str) -> object:
    """The entry, decoded. Export and import both use this, so that they agree on what is whole."""
    kind, _, name = key.partition(":")
    if kind == "result":
        return Result(checked_id(name), deserialise(text))
    if kind == "game":
        checked_id(name)
        return read_game(deserialise(text))
    if kind == "home":
        if GameSource(parse(name)).key != name:
            raise InputError("error.damaged")
        return read_pointer(deserialise(text))
    if kind == "best":
        return read_best(deserialise(text))
    if kind == "code":
        return read_source(deserialise(text))
    if kind == "settings":
        return read_preferences(deserialise(text))
    if kind in ("practice", "exercise"):
        return read_record(deserialise(text))  # Its answers are checked when it is opened.
    return None


def _encoded(text: str) -> str:
    """Tabs and byte order marks are encoded too, since the reader skips them."""
    return quote(text).replace("\t", "%09").replace("\ufeff", "%EF%BB%BF")


def _lines(pieces: Iterable[str]) -> Iterator[str]:
    """The lines that are not blank."""
    unended: list[str] = []
    for piece in pieces:
        parts = piece.replace("\ufeff", "").replace("\r", "\n").split("\n")
        for part in parts[:-1]:
            line, unended = "".join(unended + [part]).strip(SPACE), []
            if line:
                yield line
        unended.append(parts[-1])
    last = "".join(unended).strip(SPACE)
    if last:
        yield last


def _stated_entries(pieces: Iterable[str]) -> int:
    for line in _lines(pieces):
        name, _, header = line.partition(" ")
        if name == HEADER:
            return read_int(deserialise(header), "entries", 0, MAX_FILE_BYTES)
        break
    raise InputError("file.unknown")


def _entries(pieces: Iterable[str]) -> Iterator[tuple[str, str]]:
    for number, line in enumerate(_lines(pieces)):
        if number:
            key, _, text = line.partition(" ")
            yield unquote(key), unquote(text)
