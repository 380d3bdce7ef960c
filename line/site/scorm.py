"""A SCORM 1.2 package around the single file."""

from __future__ import annotations

import io
import zipfile

from line.address import encode
from line.practice.assignment import Assignment
from line.site.release import Release
from line.site.sources import read

PACKAGE = "line-scorm.zip"
OPTIONS = ("kinds", "count", "difficulty", "seed", "pass", "lang")


def package(release: Release, options: dict[str, str]) -> bytes:
    address = Assignment(options).fields() | {"view": "practice", "embed": "1"}
    if "lang" in options:
        address["lang"] = options["lang"]
    files = {
        "imsmanifest.xml": read("assets/imsmanifest.xml").encode(),
        "index.html": release.single_file(course=encode(address)),
    }
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            # A bare ZipInfo has a fixed date, so the same source gives the same bytes.
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()
