"""Saving text as a file, and reading one that the visitor has chosen."""

from __future__ import annotations

from typing import Callable, Iterator

from line.support.messages import InputError
from line.web.platform.browser import (
    PIECE_LENGTH,
    attempt,
    attempt_later,
    bridge,
    pieces_of,
    text_of,
)
from line.web.platform.dom import Js, document, find, to_js, window
from line.web.platform.timing import Timer


class Download:
    """A file that is put together on the browser's side, so that it can be of any size."""

    def __init__(self) -> None:
        self._pieces = window.Array.new()

    def append(self, piece: str | bytes | Js) -> None:
        """Add text, bytes or a blob to the end of the file."""
        if not isinstance(piece, bytes):
            self._pieces.push(piece)
            return
        for first in range(0, len(piece), PIECE_LENGTH):
            numbers = list(piece[first : first + PIECE_LENGTH])
            self._pieces.push(window.Uint8Array.new(to_js(numbers)))

    def prepend(self, text: str) -> None:
        self._pieces.unshift(text)

    def save(self, name: str, media_type: str = "text/plain") -> None:
        blob = window.Blob.new(self._pieces, to_js({"type": media_type}))
        address = attempt(window, "URL.createObjectURL", blob).value
        save_from(address, name)
        Timer().set(60_000, lambda: attempt(window, "URL.revokeObjectURL", address))


def save_from(address: str, name: str) -> None:
    link = document.createElement("a")
    link.href = address
    link.download = name
    attempt(link, "click")


def save(name: str, content: str | bytes | Js, media_type: str = "text/plain") -> None:
    download = Download()
    download.append(content)
    download.save(name, media_type)


class TextFile:
    def __init__(self, outcome: Js) -> None:
        self._outcome = outcome

    def pieces(self) -> Iterator[str]:
        return pieces_of(self._outcome, "value")

    def json_text(self, limit: int) -> str:
        """The text as the browser writes this JSON, or "" if it is not valid.

        MicroPython's own parser skips commas and colons, so it would misread a damaged file.
        """
        return text_of(attempt(bridge, "plainJson", self._outcome), "value", limit)

    def text(self, limit: int) -> str:
        """The file's text. A long one is cut somewhere past `limit` characters."""
        return text_of(self._outcome, "value", limit)


def name_of(file: Js) -> str:
    """A file's name, with its folder's path if it was chosen as part of a folder."""
    return text_of(file, "webkitRelativePath", 0) or text_of(file, "name", 0)


def choose(wanted: str = "") -> None:
    """Open the browser's file chooser. What is chosen goes to the page's one file field.

    `wanted` is the kind of file that was asked for, if that is no graph. Another is then refused.
    """
    field = find("#open-file")
    field.setAttribute("data-wanted", wanted)
    attempt(field, "click")


def read(
    file: Js,
    max_bytes: int,
    done: Callable[[TextFile], object],
    failed: Callable[[InputError], object],
    is_exact: bool = False,
) -> None:
    """Read a file as text and pass it to `done`, or pass an error to `failed`.

    With `is_exact`, the file is decoded as UTF-8 whatever its byte order mark, and the mark stays
    in the text.
    """

    def arrived(outcome: Js) -> None:
        if outcome.ok:
            done(TextFile(outcome))
        else:
            failed(InputError("file.unreadable"))

    if bridge.isLarger(file, max_bytes):
        failed(InputError("file.too_large", limit=max_bytes // 1_000_000))
    elif is_exact:
        attempt_later(arrived, bridge, "exactText", file)
    else:
        attempt_later(arrived, file, "text")
