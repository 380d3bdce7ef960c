"""Reading a zip of hand-ins, and making a package or a short link. `archive.js` does the work."""

from __future__ import annotations

from typing import Callable

from line.coursework import package
from line.coursework.gradebook import MAX_ZIP_BYTES, MAX_ZIP_FILES, zip_too_large
from line.links.address import MAX_LENGTH
from line.support.messages import Message
from line.web.platform.browser import attempt, attempt_later, text_of
from line.web.platform.dom import Js, window
from line.web.platform.files import name_of


def unzip(
    file: Js, done: Callable[[list[Js]], object], failed: Callable[[Message], object]
) -> None:
    def arrived(outcome: Js) -> None:
        if not outcome.ok:
            failed(("grades.bad_zip", {}))
        elif outcome.value is False:
            failed(zip_too_large())
        else:
            done(list(outcome.value))

    limits = MAX_ZIP_BYTES, MAX_ZIP_FILES
    attempt_later(arrived, window.lineArchive, "unzip", file, name_of(file), *limits)


def packed(text: str) -> str:
    """A text in the compressed form that `links/shared.py` reads. MicroPython's own is longer."""
    return text_of(attempt(window.lineArchive, "pack", text), "value", MAX_LENGTH)


def make_package(address: str, additions: tuple[str, str], done: Callable[[Js], None]) -> None:
    """Zip a SCORM package: the single-file page at `address`, with a manifest and a setting.

    `done` gets an outcome whose value is the zip, as a blob.
    """
    manifest, setting = additions
    files = package.MANIFEST, manifest, package.PAGE, address, setting
    attempt_later(done, window.lineArchive, "zip", *files)
