"""Marks the files that a teacher drops or chooses. Nothing here is stored, or sent anywhere."""

from __future__ import annotations

from typing import Callable

from line.coursework import drafting, spreadsheet
from line.coursework.assignment import Assignment
from line.coursework.gradebook import MAX_FILE_BYTES, Gradebook
from line.coursework.names import Names
from line.coursework.report import Report
from line.coursework.roster import MAX_CHARACTERS, Roster
from line.links.address import Fields
from line.links.route import Route
from line.storage.work_record import HAND_IN
from line.support.checks import file_name
from line.support.markup import escape
from line.support.messages import InputError
from line.support.resources import read_resource
from line.support.work import Work
from line.web import words
from line.web.components.controls import Controls, Handler, value_of
from line.web.components.form import row
from line.web.components.notices import Notice
from line.web.dialogs import dialog_of
from line.web.dialogs.set_names import describe
from line.web.page import Page
from line.web.platform import files
from line.web.platform.browser import attempt
from line.web.platform.dom import Js, Output, element_from, find, listen, window
from line.web.platform.files import TextFile
from line.web.platform.timing import Job
from line.web.views.grades import owners, report_html
from line.web.views.grades.intake import Intake
from line.web.views.grades.table_html import ROWS_AT_ONCE
from line.web.views.grades.work_panel import WorkPanel
from line.web.views.view import View

_NAMES = Names(
    lambda form, text: str(attempt(window, "String.prototype.normalize.call", text, form).value)
)


class GradesView(View):
    name = "grades"

    def __init__(self, page: Page) -> None:
        self.page = page
        element = self.element = element_from(read_resource("web/views/grades/view.html"))
        self._status, self._body = [Output(find(p, element)) for p in ("#status", "#report")]
        self._heading = Output(find("h2", element))
        self._panel = WorkPanel(page, element, self._show_row)
        self._own: list[Assignment] = []  # The teacher's own copies.
        self._versions: dict[str, list[str]] = {}  # What went out of each, by its identity.
        self._every: list[Assignment] = []
        self._bar = find("progress", element)
        self._folder = find("#open-folder", element)
        self._gradebook = Gradebook(_NAMES)
        self._roster_field = find("#open-roster", element)
        self._chosen = self._roster_name = ""
        self._pastes = self._first_row = 0
        self.report: Report | None = None  # The one on show.
        self._compiling = Job()
        self._is_unsaved = False  # Whether there are marks that have not been downloaded.
        self._is_last_step = False  # Whether reading files ends with the report being compiled.
        handlers: dict[str, Handler] = {
            "files": lambda _: files.choose(),
            "folder": lambda _: attempt(self._folder, "click"),
            "paste": lambda _: self._ask_for_text(),
            "set": self._choose_set,
            "rows": self._choose_rows,
            "run": lambda _: page.use("programs", self._mark_programs),
            "whose": self._ask_whose,
            "accept": page.taps.once(lambda number: self._accept(int(number))),
            "drop": page.taps.once(lambda number: self._drop(int(number), True)),
            "put_back": page.taps.once(lambda number: self._drop(int(number), False)),
            "roster": lambda _: attempt(self._roster_field, "click"),
            "roster_csv": lambda _: self._save_roster(),
            "csv": lambda _: self._save(),
            "clear": lambda _: page.transfer(self._clear, "grades"),
        }
        Controls(element, dict(handlers, **self._panel.handlers), page.complain)
        listen(window, "beforeunload", lambda e: e.preventDefault() if self._is_unsaved else None)
        listen(self._folder, "change", lambda _: self._folder_chosen())
        listen(self._roster_field, "change", lambda _: self._roster_chosen())

    def open(self, options: Fields) -> None:
        self.catch_up()

    def options(self) -> Fields:
        return {}

    def leave(self) -> None:
        self._panel.put_paper_away()

    def catch_up(self) -> None:
        handed_out = drafting.handed_out(self.page.store)
        self._own = [assignment for assignment, _ in handed_out]
        self._versions = {}
        for assignment, versions in handed_out:
            self._versions.setdefault(assignment.identity, []).extend(versions)
        self.redraw()

    def redraw(self) -> None:
        def compiled(made: tuple[Report | None, str]) -> None:
            report, body = made
            self.report = report
            title = report and (report.assignment.title or describe(report.assignment))
            self._heading.show(escape(title or words.text("page.grades")))
            self._status.show(report_html.totals(report) if report else "")
            self._body.show(body)
            self._panel.follow(report)
            if self._is_last_step:
                self._is_last_step = False
                self.page.set_busy(False)

        self._compiling.run(self._compile(), compiled)

    def _compile(self) -> Work[tuple[Report | None, str]]:
        """Make the report and its HTML, and then pause, so that layout gets a slice of its own."""
        every = self._every = self._gradebook.assignments(self._own)
        chosen = [each for each in every if each.identity == self._chosen] or every
        report = None
        if chosen:
            versions = self._versions.get(chosen[0].identity, [])
            report = yield from Report(self._gradebook, chosen[0], versions).compile()
        yield None
        body = self._html_of(report)
        yield None
        return report, body

    def _html_of(self, report: Report | None) -> str:
        if not report or self._first_row >= len(report.rows):
            self._first_row = 0
        if not report:
            return report_html.without_a_table(self._gradebook, self._roster_name)
        is_own = report.assignment in self._own
        return report_html.body(report, self._every, is_own, self._roster_name, self._first_row)

    def mark_files(self, chosen: list[Js]) -> None:
        """Mark the files. A lone CSV in no folder is the class list, unless it has hand-ins."""
        names = [files.name_of(file).lower() for file in chosen]
        loose = [n for n, name in enumerate(names) if name.endswith(".csv") and "/" not in name]

        def take(has_list: bool) -> None:
            rest = [file for n, file in enumerate(chosen) if not (has_list and n in loose)]
            Intake(self._gradebook, self.show_progress, self._finished).take(rest)

        if len(loose) == 1:
            self._read_roster(chosen[loose[0]], take)
        else:
            take(False)

    def _mark_programs(self) -> None:
        from line.web.views.grades import programs

        programs.mark_all(self.page, self.report, self.marks_changed)

    def _ask_whose(self, number: str) -> None:
        if self.report:
            owners.ask(self.page, self.report, self.report.rows[int(number)], self.marks_changed)

    def _roster_chosen(self) -> None:
        chosen = list(attempt(window, "Array.from", self._roster_field.files).value)
        self._roster_field.value = ""
        if chosen:
            self.page.transfer(
                lambda: self._read_roster(chosen[0], lambda _: self._finished(), True), "grades"
            )

    def _read_roster(self, file: Js, done: Callable[[bool], object], is_sure: bool = False) -> None:
        """Read a class list. `done` gets False if it has hand-ins, unless it `is_sure`."""
        name = files.name_of(file)

        def arrived(opened: TextFile) -> None:
            text = opened.text(MAX_CHARACTERS)
            is_list = is_sure or HAND_IN not in text
            try:
                if is_list:
                    self._gradebook.roster = Roster(text, _NAMES)
                    self._roster_name = name
                    self.page.clear_notices()
            except InputError as error:
                failed(error)
            else:
                done(is_list)

        def failed(error: InputError) -> None:
            reason = words.explain(error)
            self.page.complain(InputError("grades.bad_roster", file=name, reason=reason))
            done(True)

        files.read(file, MAX_FILE_BYTES, arrived, failed, is_exact=True)

    def _folder_chosen(self) -> None:
        chosen = list(attempt(window, "Array.from", self._folder.files).value)
        self._folder.value = ""
        self.page.transfer(lambda: self.mark_files(chosen), "grades")

    def _ask_for_text(self) -> None:
        dialog = dialog_of(self.page)

        def begin() -> None:
            text = value_of(dialog.find("textarea"), MAX_FILE_BYTES)
            dialog.close()
            self._pastes += 1
            work = self._gradebook.add(words.text("grades.pasted", number=self._pastes), text)
            Job(self.show_progress).run(work, lambda _: self._finished())

        box = '<textarea rows="10" data-focus aria-labelledby="dialog-title"></textarea>'
        body = box + row(words.button("grades.mark_text", "mark", style="primary"))
        dialog.show("grades.paste", body, {"mark": lambda _: self.page.transfer(begin, "grades")})

    def show_progress(self, share: float | None) -> None:
        self._bar.hidden = share is None
        self._bar.value = round(share or 0, 2)

    def _finished(self) -> None:
        self.show_progress(None)
        self._is_last_step = True
        self.marks_changed()

    def marks_changed(self) -> None:
        self._is_unsaved = bool(self._gradebook.received)
        self.redraw()

    def _clear(self) -> None:
        cleared = self._gradebook
        roster_name = self._roster_name

        def undo() -> None:
            cleared.take_in(self._gradebook)
            self._roster_name = self._roster_name if self._gradebook.roster else roster_name
            self._gradebook = cleared
            self.page.notices.clear("news")
            self._finished()

        self._gradebook = Gradebook(_NAMES)
        self._finished()
        offer = "grades.undo", lambda: self.page.transfer(undo, "grades")
        self.page.notices.show("news", Notice(("grades.cleared", {}), offer))

    def _choose_set(self, name: str) -> None:
        self._chosen = name
        self._first_row = 0
        self.redraw()

    def _choose_rows(self, first: str) -> None:
        self._show_row(int(first))
        self._panel.draw()

    def _show_row(self, number: int) -> None:
        first = number - number % ROWS_AT_ONCE
        if first != self._first_row:
            self._first_row = first
            self._body.show(self._html_of(self.report))

    def _accept(self, number: int) -> None:
        if self.report:
            self.page.notices.clear("error")
            self.report.rows[number].received[0].is_accepted = True
            self.marks_changed()

    def _drop(self, number: int, is_dropped: bool) -> None:
        report = self.report
        if report:
            for each in (report.rows if is_dropped else report.dropped)[number].received:
                each.is_dropped = is_dropped
            self.page.notices.clear("error")
            self.marks_changed()

    def _save_roster(self) -> None:
        report = self.report
        if report and report.roster:
            column = report.assignment.label(), words.language
            self._download(report, "gradebook", report.roster.with_scores(report.scores, *column))

    def _save(self) -> None:
        report = self.report
        if report:
            self._download(report, "grades", spreadsheet.csv(report, words.language))

    def _download(self, report: Report, kind: str, table: bytes) -> None:
        files.save(file_name(report.assignment.title, kind) + ".csv", table, "text/csv")
        self._is_unsaved = False


def mark_files(page: Page, chosen: list[Js]) -> None:
    view = page.router.current
    if isinstance(view, GradesView):
        page.close_dialog()
        view.mark_files(chosen)
    else:
        page.router.go(Route("grades"), lambda _: mark_files(page, chosen))
