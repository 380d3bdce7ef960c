"""Reads the files, folders and zips that `line-game grades` is given."""

from __future__ import annotations

import zlib
from collections.abc import Iterator
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from line.coursework import gradebook
from line.coursework.gradebook import MAX_FILE_BYTES, is_junk, is_zip
from line.support.messages import Message

_TOO_LARGE: Message = "file.too_large", {"limit": MAX_FILE_BYTES // 1_000_000}


def files_at(path: Path) -> list[Path]:
    """The file at a path, or every file under a folder. Links to folders are not followed."""
    if not path.is_dir():
        return [path]
    inside = [each for each in path.rglob("*") if each.is_symlink() or not each.is_dir()]
    return sorted(each for each in inside if not is_junk(each.relative_to(path).as_posix()))


def texts_in(path: Path) -> Iterator[tuple[str, str | Message]]:
    """The file, or each file of a zip: its name, and its text or why that was not read."""
    name = str(path).encode(errors="replace").decode()  # A name need not be valid text.
    try:
        if path.is_symlink() and not path.is_file():
            yield name, ("grades.not_followed", {})
        elif is_zip(name):
            yield from _texts_in_zip(path, name)
        else:
            with path.open("rb") as stream:
                yield name, _text(stream.read(MAX_FILE_BYTES + 1))
    except OSError as error:
        yield name, ("grades.unreadable", {"reason": error.strerror})
    except (BadZipFile, zlib.error, RuntimeError, EOFError, UnicodeError):
        yield name, ("grades.bad_zip", {})


def _texts_in_zip(path: Path, name: str) -> Iterator[tuple[str, str | Message]]:
    with ZipFile(path) as archive:
        members = archive.infolist()
        size = sum(member.file_size for member in members)
        if size > gradebook.MAX_ZIP_BYTES or len(members) > gradebook.MAX_ZIP_FILES:
            yield name, gradebook.zip_too_large()
            return
        for member in members:
            inner = f"{name}/{member.filename}"
            if is_junk(member.filename):
                continue
            if is_zip(inner):
                yield inner, ("grades.inner_zip", {})
            else:
                with archive.open(member) as stream:
                    yield inner, _text(stream.read(MAX_FILE_BYTES + 1))


def _text(content: bytes) -> str | Message:
    return _TOO_LARGE if len(content) > MAX_FILE_BYTES else content.decode(errors="replace")
