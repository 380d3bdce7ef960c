"""Marks the files that a teacher drops or chooses. Nothing here is stored, or sent anywhere."""

from __future__ import annotations

from line.coursework import spreadsheet
from line.coursework.gradebook import MAX_CHARACTERS, Gradebook, Report
from line.links.address import Fields
from line.links.route import Route
from line.support.markup import escape
from line.support.messages import InputError
from line.support.resources import read_resource
from line.web import words
from line.web.components.controls import Controls, Handler, value_of
from line.web.components.form import row
from line.web.dialogs import dialog_of
from line.web.page import Page
from line.web.platform import files
from line.web.platform.browser import attempt
from line.web.platform.dom import Js, Output, element_from, find, listen, window
from line.web.platform.files import TextFile
from line.web.platform.timing import Job, Timer
from line.web.views.grades import report_html
from line.web.views.view import View

MAX_BYTES = 2_000_000


class GradesView(View):
    name = "grades"

    def __init__(self, page: Page) -> None:
        self.page = page
        element = self.element = element_from(read_resource("web/views/grades/view.html"))
        self._status, self._report = [Output(find(p, element)) for p in ("#status", "#report")]
        self._bar, self._folder = find("progress", element), find("#open-folder", element)
        self._gradebook = Gradebook()
        self._chosen = ""
        self._pastes = 0
        handlers: dict[str, Handler] = {
            "files": lambda _: files.choose(),
            "folder": lambda _: attempt(self._folder, "click"),
            "paste": lambda _: self._ask_for_text(),
            "set": self._choose_set,
            "run": lambda _: page.use("programs", lambda programs: programs.mark_all(self)),
            "source": self._show_source,
            "csv": lambda _: self._save(),
            "clear": lambda _: page.transfer(lambda _: self._clear(), "grades"),
        }
        Controls(element, handlers, page.complain)
        listen(self._folder, "change", lambda _: self._folder_chosen())

    def open(self, options: Fields) -> None:
        self.redraw()

    def options(self) -> Fields:
        return {}

    def redraw(self) -> None:
        report = self.report_on_show()
        self._status.show(report_html.totals(report) if report else "")
        self._report.show(report_html.body(self._gradebook, report))

    def mark_files(self, chosen: list[Js], done: int = 0) -> None:
        """One at a time, so that only one is ever in memory."""
        if done == len(chosen):
            self._finished()
            return
        name = files.name_of(chosen[done])

        def go_on(_: object = None) -> None:
            self.mark_files(chosen, done + 1)

        def show(share: float | None) -> None:
            self.show_progress((done + (1 if share is None else share)) / len(chosen))

        def arrived(file: TextFile) -> None:
            Job(show, 40).run(self._gradebook.add(name, file.text(MAX_CHARACTERS)), go_on)

        def failed(error: InputError) -> None:
            self._gradebook.refuse(name, (error.key, error.details))
            Timer().set(0, go_on)

        show(0)
        files.read(chosen[done], MAX_BYTES, arrived, failed)

    def _folder_chosen(self) -> None:
        chosen = list(attempt(window, "Array.from", self._folder.files).value)
        self._folder.value = ""
        self.page.transfer(lambda _: self.mark_files(chosen), "grades")

    def _ask_for_text(self) -> None:
        dialog = dialog_of(self.page)

        def begin(_: object) -> None:
            text = value_of(dialog.find("textarea"), MAX_CHARACTERS)
            dialog.close()
            self._pastes += 1
            work = self._gradebook.add(words.text("grades.pasted", number=self._pastes), text)
            Job(self.show_progress, 40).run(work, lambda _: self._finished())

        box = '<textarea rows="10" data-focus aria-labelledby="dialog-title"></textarea>'
        body = box + row(words.button("grades.mark_text", "mark", style="primary"))
        dialog.show("grades.paste", body, {"mark": lambda _: self.page.transfer(begin, "grades")})

    def show_progress(self, share: float | None) -> None:
        self._bar.hidden, self._bar.value = share is None, share or 0

    def _finished(self) -> None:
        self.show_progress(None)
        self.redraw()
        self.page.set_busy(False)

    def _clear(self) -> None:
        self._gradebook = Gradebook()
        self._finished()

    def _choose_set(self, name: str) -> None:
        self._chosen = name
        self.redraw()

    def report_on_show(self) -> Report | None:
        every = self._gradebook.assignments()
        chosen = [assignment for assignment in every if assignment.name() == self._chosen] or every
        return Report(self._gradebook, chosen[0]) if chosen else None

    def _show_source(self, place: str) -> None:
        report, (number, task) = self.report_on_show(), place.split()
        if report:
            hand_in = report.rows[int(number)][0]
            name, source = escape(hand_in.name), escape(hand_in.programs[task][1])
            body = f'<p>{name}</p><pre class="handed-in" tabindex="0">{source}</pre>'
            dialog_of(self.page).show("practice.task_" + task, body)

    def _save(self) -> None:
        report = self.report_on_show()
        if report:
            files.save("line-grades.csv", spreadsheet.csv(report, words.language), "text/csv")


def mark_files(page: Page, chosen: list[Js]) -> None:
    view = page.router.current
    if isinstance(view, GradesView):
        page.close_dialog()
        view.mark_files(chosen)
    else:
        page.router.go(Route("grades"), lambda opened: opened.mark_files(chosen))
