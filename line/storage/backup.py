"""Export and import of all saved data as one text file. It may be large, so it is streamed."""

from __future__ import annotations

from heapq import heapify, heappop
from typing import Callable, Iterable, Iterator

from line.links.address import SPACE, quote, read_int, unquote
from line.storage.entry import aside_key, deserialise, serialise
from line.storage.games import GameStore
from line.storage.kinds import UnknownKind, kind_of, read_entry
from line.storage.merging import Merge
from line.storage.store import SaveStore
from line.support.messages import InputError, excerpt
from line.support.work import Work, finish

HEADER = "line-data"
# Browsers store about 5 million characters, and each may take three bytes in the file.
MAX_FILE_BYTES = 20_000_000
_SHARE_OF_CHECKING = 0.6


def export(store: SaveStore, write: Callable[[str], object]) -> Work[str]:
    """Write a line for each entry. Returns the file's first line, which counts them."""
    keys = store.keys("")
    written = set()
    for done, key in enumerate(keys):
        yield done / len(keys)
        text = store.text(key)
        if text is None or not key:
            continue
        try:
            read_entry(key, text)
        except UnknownKind:
            key = aside_key(key, text)  # It stays in its place here, for the release that wrote it.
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
    merge = Merge(games)
    total = _stated_entries(read())
    count = 0
    for count, (key, text) in enumerate(_entries(read()), 1):
        yield _SHARE_OF_CHECKING * min(count / (total or 1), 1)
        try:
            merge.expect(read_entry(key, text))
        except InputError as error:
            problem = "file.newer" if error.key == "error.newer" else "file.damaged"
            raise InputError(problem, n=count + 1, text=excerpt(key)) from None
    if count != total:
        raise InputError("file.cut", stated=total, n=count)
    for share in _merged(merge, _entries(read())):
        yield _SHARE_OF_CHECKING + (1 - _SHARE_OF_CHECKING) * (share or 0)
    return merge


def recover(games: GameStore) -> bool:
    """Merge in the entries that `SaveStore.strays` lists, and say whether any were."""
    store = games.store
    has_merged = False
    for stray in store.strays():
        key = stray.split(":", 2)[-1]
        text = store.text(stray) or ""
        merge = Merge(games)
        try:
            merge.expect(read_entry(key, text))
        except InputError as error:
            store.keep_aside(stray, text, error)
            continue
        finish(_merged(merge, [(key, text)]))
        if not merge.left_out:
            store.remove(stray)
            has_merged = True
    return has_merged


def _merged(merge: Merge, entries: Iterable[tuple[str, str]]) -> Work[None]:
    yield from merge.prepare()
    later = []
    done = 0
    for key, text in entries:
        kind = kind_of(key)
        if kind.stage:
            later.append((kind.stage, key, text))
        else:
            kind.merge(merge, key, text)
            done += 1
        yield done / merge.total
    heapify(later)  # MicroPython takes n² steps to sort what is nearly in order.
    while later:
        _, key, text = heappop(later)
        kind_of(key).merge(merge, key, text)
        yield 1 - len(later) / merge.total
    merge.finish()


def _encoded(text: str) -> str:
    """Tabs and byte order marks are encoded too, since the reader skips them."""
    return quote(text).replace("\t", "%09").replace("\ufeff", "%EF%BB%BF")


def _lines(pieces: Iterable[str]) -> Iterator[str]:
    """The lines that are not blank."""
    unended: list[str] = []
    for piece in pieces:
        parts = piece.replace("\ufeff", "").replace("\r", "\n").split("\n")
        for part in parts[:-1]:
            line = "".join(unended + [part]).strip(SPACE)
            unended = []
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
