"""Opens any file that Line reads in the view that it belongs to."""

from __future__ import annotations

from line.game.links import REPLAY_HEADER, replay_in
from line.links.address import MAX_LENGTH, SPACE
from line.links.route import Route
from line.storage import backup
from line.storage.assignments import FILE_MARK
from line.storage.boards import own_boards
from line.storage.entry import deserialise
from line.storage.merging import Merge
from line.storage.work_record import HAND_IN
from line.support.messages import InputError
from line.web.components.notices import Notice
from line.web.dialogs import records
from line.web.exporting import progress_of
from line.web.page import Page
from line.web.platform import files
from line.web.platform.dom import Js
from line.web.platform.files import TextFile
from line.web.platform.timing import Job


def recover(page: Page) -> None:
    boards = len(own_boards(page.store))
    if backup.recover(page.games):
        page.reload()
        returned = len(own_boards(page.store)) - boards
        if returned > 0:
            page.notices.show("recovered", Notice(("file.networks_are_back", {"n": returned})))


def open_files(page: Page, chosen: list[Js], wanted: str) -> None:
    """Open files according to what they hold. Several files, or a zip, are taken as hand-ins.

    `wanted` is "export", "assignment" or "program" if a button asked for that. Records takes
    nothing else, whichever way the file comes.
    """
    page.clear_notices()
    dialog = page.open_dialog
    wanted = "export" if dialog and dialog.find("[data-action=import]") else wanted

    def arrived(opened: TextFile) -> None:
        name = files.name_of(chosen[0])
        beginning = opened.text(0).replace("\ufeff", "").lstrip(SPACE)
        try:
            if beginning.startswith(backup.HEADER):
                _import(page, opened)
            elif beginning.startswith(REPLAY_HEADER):
                _open_replay(page, opened.text(MAX_LENGTH))
            elif wanted == "export":
                raise InputError("file.unknown")
            elif _is_program(page, name, beginning, wanted):
                _open_program(page, name, opened)
            elif beginning.startswith("{") and (
                f'"{FILE_MARK}"' in beginning or page.router.is_at("teach")
            ):
                _open_assignment(page, opened)
            elif HAND_IN in beginning or page.router.is_at("grades"):
                _mark(page, chosen)
            elif wanted:
                raise InputError("file.no_program" if wanted == "program" else "file.no_assignment")
            else:
                _open_graph(page, opened)
        except InputError as error:
            _fail(page, error)

    is_a_batch = len(chosen) > 1 or files.name_of(chosen[0]).lower().endswith(".zip")
    if is_a_batch and wanted:
        _fail(page, InputError("file.one_at_a_time"))
    elif is_a_batch:
        _mark(page, chosen)
    else:
        files.read(chosen[0], backup.MAX_FILE_BYTES, arrived, lambda error: _fail(page, error))


def _is_program(page: Page, name: str, text: str, wanted: str) -> bool:
    """Whether a file is a student's program. In Code it may have any name, such as bfs.txt."""
    if wanted == "assignment":
        return False
    if page.router.is_at("code") and "\ndef " in "\n" + text:
        return True
    return name.lower().endswith(".py") and not page.router.is_at("lab")


def _open_program(page: Page, name: str, file: TextFile) -> None:
    def loaded() -> None:
        from line.web.views.code.view import open_file

        open_file(page, name, file)

    page.set_busy(False)
    page.use("code", loaded, patient=True)


def _open_assignment(page: Page, file: TextFile) -> None:
    def loaded() -> None:
        from line.web.views.teach.view import open_file

        open_file(page, file)

    page.set_busy(False)
    page.use("teach", loaded, patient=True)


def _mark(page: Page, chosen: list[Js]) -> None:
    def loaded() -> None:
        from line.web.views.grades.view import mark_files

        mark_files(page, chosen)

    page.set_busy(False)
    page.transfer(loaded, "grades")


def _import(page: Page, file: TextFile) -> None:
    def merged(merge: Merge) -> None:
        report = merge.report()
        page.reload()
        if page.open_dialog:
            records.show(page, report, bool(merge.left_out))
        else:
            page.notices.show("news", Notice(report[0], more=report[1:]))
        page.set_busy(False)

    work = backup.import_into(page.games, file.pieces)
    Job(progress_of(page)).run(work, merged, lambda error: _fail(page, error))


def _open_replay(page: Page, text: str) -> None:
    if len(text) > MAX_LENGTH:
        raise InputError("error.too_long", limit=MAX_LENGTH)
    fields = deserialise(text.partition(REPLAY_HEADER)[2].strip(SPACE))
    if "moves" not in fields:
        raise InputError("error.field", name="moves")
    page.router.go(Route("play", replay_in(fields)))
    page.set_busy(False)


def _open_graph(page: Page, file: TextFile) -> None:
    def loaded() -> None:
        from line.web.views.lab.opening import open_file

        open_file(page, file)

    page.set_busy(False)
    page.use("lab_files", loaded, patient=True)


def _fail(page: Page, error: InputError) -> None:
    page.set_busy(False)
    page.complain(error)
