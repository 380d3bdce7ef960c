"""Everything on the shelf as one text file, and merging such a file back in."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.address import SPACE, parse, quote, unquote, whole
from line.messages import InputError, excerpt
from line.saves.best import read_best
from line.saves.entry import checksum, seal, unseal
from line.saves.games import game_at, read_game, read_home
from line.saves.homes import home_of
from line.saves.links import read_moves
from line.saves.results import Result, keep_result
from line.saves.settings import read_settings

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from line.address import Fields
    from line.saves.shelf import Shelf

HEADER = "line-data"
MAX_FILE_BYTES = 12_000_000

_READERS: dict[str, Callable[[Fields], object]] = {
    "settings": read_settings,
    "home": read_home,
    "game": read_game,
    "result": Result,
    "best": read_best,
    "practice": dict,  # Checked against its exercises when the practice view opens it.
}


def export(shelf: Shelf, lines: list[str]) -> Iterator[None]:
    """Fill `lines` with a header and one line for each entry, pausing after each."""
    for key in shelf.keys_of(""):
        kind = key.partition(":")[0]
        if kind in _READERS:
            shelf.read(key, _READERS[kind])  # Moves anything damaged aside first.
        yield None
    for key in shelf.keys_of(""):
        text = shelf.text(key)
        if text is not None:
            lines.append(quote(key) + " " + quote(text))
        yield None
    lines.insert(0, HEADER + " " + seal({"entries": str(len(lines))}))


def merge(shelf: Shelf, text: str) -> Iterator[None]:
    """Check the whole file, then add it to the shelf. A bad file changes nothing."""
    entries = []
    for number, line in enumerate(_entry_lines(text), 2):
        key, _, entry = [unquote(part) for part in line.partition(" ")]
        try:
            _check(key, entry)
        except InputError as error:
            problem = "newer" if error.key == "error.newer" else "damaged"
            raise InputError("dialog.file_" + problem, n=number, text=excerpt(key)) from None
        entries.append((key, entry))
        yield None
    for key, entry in entries:
        _add(shelf, key, entry)
        yield None


def _entry_lines(text: str) -> list[str]:
    lines = [
        line.strip(SPACE) for line in text.replace("\ufeff", "").split("\n") if line.strip(SPACE)
    ]
    name, _, header = lines[0].partition(" ") if lines else ("", "", "")
    if name != HEADER:
        raise InputError("dialog.not_a_backup")
    stated = whole(unseal(header), "entries", 0, MAX_FILE_BYTES)
    if stated != len(lines) - 1:
        raise InputError("dialog.file_cut", stated=stated, n=len(lines) - 1)
    return lines[1:]


def _check(key: str, entry: str) -> None:
    kind, _, name = key.partition(":")
    if kind == "home" and name != home_of(parse(name)):
        raise InputError("error.damaged")
    if kind in ("game", "result"):
        read_home({"game": name})
    if kind in _READERS:
        _READERS[kind](unseal(entry))


def _add(shelf: Shelf, key: str, entry: str) -> None:
    kind, _, name = key.partition(":")
    if kind in ("game", "result"):
        _add_moves(shelf, key, entry)
    elif kind == "home":
        here = game_at(shelf, name)
        if not (here and here.game.moves):
            shelf.write_text(key, entry)
    elif kind != "best" and shelf.text(key) is None:  # Bests are worked out from the results.
        shelf.write_text(key, entry)


def _add_moves(shelf: Shelf, key: str, entry: str) -> None:
    """Of two copies of one game keep the further, or both if they have gone different ways."""
    fields = unseal(entry)
    here, theirs = shelf.read(key, read_moves), read_moves(fields)
    if here is not None and not (here.startswith(theirs) or theirs.startswith(here)):
        key, here = key[:-8] + checksum(entry), None
    if key.startswith("result:"):
        keep_result(shelf, key, Result(fields))
    elif shelf.text(key) is None or (here is not None and len(theirs) > len(here)):
        shelf.write_text(key, entry)
