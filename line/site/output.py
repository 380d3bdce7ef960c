"""Writes a build into a folder without harming anything else that is in it."""

from hashlib import sha256
from pathlib import Path

from line.site.sources import SiteError

# One line for each file that a build wrote here: its SHA-256, then its name.
LEDGER = ".line-build"
_LEDGER_TITLE = "Files written by line-game build"


def write(folder: Path, files: dict[str, bytes]) -> None:
    """Replace the last build, or stop before changing anything if that would lose a file."""
    try:
        _write(folder, files)
    except OSError as error:
        raise SiteError(f"cannot write {error.filename or folder}: {error.strerror}") from None


def _write(folder: Path, files: dict[str, bytes]) -> None:
    earlier = _read_ledger(folder)
    wanted = {(_hash(content), name) for name, content in files.items()}
    for name in files:
        path = folder / name
        if (path.is_symlink() or path.exists()) and not _is_ours(folder, name, earlier | wanted):
            raise _in_the_way(path)
    folder.mkdir(parents=True, exist_ok=True)
    # Listing both builds first lets the next one tidy up after an interruption.
    _write_ledger(folder, earlier | wanted)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    for name in {name for _, name in earlier} - files.keys():
        path = folder / name
        if (
            path.is_relative_to(folder)
            and ".." not in Path(name).parts
            and _is_ours(folder, name, earlier)
        ):
            path.unlink()
            if not any(path.parent.iterdir()):
                path.parent.rmdir()
    _write_ledger(folder, wanted)


def _is_ours(folder: Path, name: str, ledger: set[tuple[str, str]]) -> bool:
    """Whether the file is just as a build left it."""
    path = folder / name
    return path.is_file() and not path.is_symlink() and (_hash(path.read_bytes()), name) in ledger


def _read_ledger(folder: Path) -> set[tuple[str, str]]:
    path = folder / LEDGER
    if not path.exists():
        return set()
    title, *lines = path.read_text(encoding="utf-8", errors="replace").split("\n")
    if title != _LEDGER_TITLE:
        raise _in_the_way(path)
    return {(line[:64], line[65:]) for line in lines if line}


def _write_ledger(folder: Path, entries: set[tuple[str, str]]) -> None:
    lines = [_LEDGER_TITLE, *sorted(" ".join(entry) for entry in entries), ""]
    (folder / LEDGER).write_bytes("\n".join(lines).encode())


def _in_the_way(path: Path) -> SiteError:
    return SiteError(
        f"{path} was not written by this command, or has been edited: move it or use another --out"
    )


def _hash(content: bytes) -> str:
    return sha256(content).hexdigest()
