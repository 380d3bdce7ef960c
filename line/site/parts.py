"""Sorts the package's files into the parts that the page fetches.

A download is all that a group of features needs, beyond what the page starts with. It comes as a
part of code, and a part of words for each language, of which a visitor needs only one.
"""

import gzip
import json

from line.lab.stories import SHOWN
from line.site import bytecode, lessons
from line.site.imports import files_for, in_order_of_import
from line.site.page import lean_styles
from line.site.sources import PACKAGE, ROOT, ZIP_LIBRARY, Runtime
from line.support.messages import LANGUAGES
from line.web.features import FEATURES

START = "start"
FIRST_MODULE = "line.web.app"
_SHOWN_IN_THE_LAB = sorted({each.__module__.replace(".", "/") + ".py" for each in SHOWN})

Files = dict[str, bytes]


def downloads() -> dict[str, set[str]]:
    """The names of the files that each download brings."""
    modules = {START: [FIRST_MODULE]}
    for download, module in FEATURES.values():
        modules.setdefault(download, []).append(module)
    needed = {
        download: {path.relative_to(PACKAGE.parent).as_posix() for path in files_for(names)}
        for download, names in modules.items()
    }
    needed["points"] -= needed["coach"]  # Only the coach asks for it, so it has the rest already.
    return {name: files - needed[START] for name, files in needed.items()} | {START: needed[START]}


def collect(runtime: Runtime, line_numbers: bool) -> dict[str, Files]:
    """For each download, its files as the page will have them."""
    needed = downloads()
    files = {name: (PACKAGE.parent / name).read_bytes() for name in set().union(*needed.values())}
    modules = {name: source for name, source in files.items() if name.endswith(".py")}
    compiled = bytecode.compiled(modules, line_numbers) if runtime.name == "micropython" else {}

    def shipped(name: str) -> tuple[str, bytes]:
        if name.endswith(".css"):
            return name, lean_styles(files[name].decode()).encode()
        return (name[:-2] + "mpy", compiled[name]) if name in compiled else (name, files[name])

    order = in_order_of_import(files)
    found = {
        download: dict(shipped(name) for name in order if name in needed[download])
        for download in sorted(needed)
    }
    found["learn"] |= {name: text.encode() for name, text in lessons.files().items()}
    found["teacher"]["line/web/platform/fflate.js"] = (ROOT / ZIP_LIBRARY).read_bytes()
    found["source"] |= {name: files[name] for name in _SHOWN_IN_THE_LAB}
    return found


def split(by_download: dict[str, Files], shares: bool) -> dict[tuple[tuple[str, ...], str], Files]:
    """The parts, keyed by the downloads that they belong to and by their language, or "".

    With `shares`, a file that several downloads need is in one part. Without, it is in each of
    theirs, since one request is quicker than several.
    """
    found: dict[tuple[tuple[str, ...], str], Files] = {}
    for download, files in by_download.items():
        for name, content in files.items():
            users = (
                [each for each in by_download if name in by_download[each]]
                if shares
                else [download]
            )
            folder = name.split("/")[-2]
            language = folder if folder in LANGUAGES else ""
            found.setdefault((tuple(users), language), {})[name] = content
    return found


def pack(files: Files) -> bytes:
    """A part's bytes, gzipped: a line of JSON with each file's size, and then the files."""
    sizes = json.dumps(
        {name: len(content) for name, content in files.items()}, separators=(",", ":")
    )
    return gzip.compress(sizes.encode() + b"\n" + b"".join(files.values()), 9, mtime=0)
