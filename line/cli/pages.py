"""`line-game play` and `line-game build`."""

from argparse import ArgumentError, Namespace
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from line.cli.graph_files import text_of
from line.coursework import assignment_file, package
from line.coursework.assignment import Assignment
from line.site import output, server
from line.site.release import FULL_FILE, SINGLE_FILE, Release
from line.site.sources import RUNTIMES, SiteError
from line.support.checks import in_range
from line.support.messages import translate


def play(options: Namespace) -> None:
    port = in_range("--port", options.port, 0, 65535)
    try:
        server.serve(port, RUNTIMES[options.runtime], not options.no_browser)
    except SiteError as error:
        raise ArgumentError(None, str(error)) from None
    except KeyboardInterrupt:
        pass  # Ctrl+C is the normal way to stop the server.


def build(options: Namespace) -> None:
    given = {
        name: getattr(options, name)
        for name in ("kinds", "tasks", "count", "difficulty", "seed", "pass")
    }
    fields = {name: value for name, value in given.items() if value is not None}
    if options.file and fields:
        raise ArgumentError(None, f"the file has the exercises, so leave out --{min(fields)}")
    assignment = assignment_file.read(text_of(options.file)) if options.file else Assignment(fields)
    folder = Path(options.out)
    try:
        release = Release(RUNTIMES[options.runtime])
        single = {SINGLE_FILE: release.single_file(), FULL_FILE: release.single_file(True)}
        site = {f"site/{name}": content for name, content in (release.site() | single).items()}
        manifest, setting = package.additions(assignment, options.title, options.lang or "")
        page = single[FULL_FILE if assignment.tasks else SINGLE_FILE] + setting.encode()
        scorm = _zipped({package.MANIFEST: manifest.encode(), package.PAGE: page})
        output.write(folder, site | single | {package.FILE_NAME: scorm})
    except SiteError as error:
        raise ArgumentError(None, str(error)) from None
    print(translate("en", "teacher.package_size", {"size": f"{len(scorm) / 1e6:.1f}"}))
    print(f"Wrote site/, {SINGLE_FILE}, {FULL_FILE} and {package.FILE_NAME} in {folder}")


def _zipped(files: dict[str, bytes]) -> bytes:
    """The files as a zip. `ZipInfo` has a fixed date, so the same files give the same bytes."""
    content = BytesIO()
    with ZipFile(content, "w") as archive:
        for name, data in files.items():
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)
    return content.getvalue()
