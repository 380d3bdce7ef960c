"""`line-game play` and `line-game build`."""

from __future__ import annotations

from argparse import ArgumentError, Namespace
from pathlib import Path

from line.checks import in_range
from line.site import output, scorm, server
from line.site.release import SINGLE_FILE, Release
from line.site.sources import RUNTIMES, SiteError


def play(options: Namespace) -> None:
    port = in_range("--port", options.port, 0, 65535)
    try:
        server.serve(port, RUNTIMES[options.runtime], not options.no_browser)
    except SiteError as error:
        raise ArgumentError(None, str(error)) from None
    except KeyboardInterrupt:
        pass  # That is the way to stop it.


def build(options: Namespace) -> None:
    given = {name: getattr(options, name) for name in scorm.OPTIONS}
    course = {name: value for name, value in given.items() if value is not None}
    folder = Path(options.out)
    try:
        release = Release(RUNTIMES[options.runtime])
        single = {SINGLE_FILE: release.single_file()}
        site = {f"site/{name}": content for name, content in (release.site() | single).items()}
        output.write(folder, site | single | {scorm.PACKAGE: scorm.package(release, course)})
    except SiteError as error:
        raise ArgumentError(None, str(error)) from None
    print(f"Wrote site/, {SINGLE_FILE} and {scorm.PACKAGE} in {folder}")
