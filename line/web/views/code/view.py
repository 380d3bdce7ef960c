"""The code view: an editor, and two buttons that run what is in it. Nothing else ever does."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.links.address import choice, parse
from line.links.route import Route
from line.links.topics import lesson_on
from line.programs.bots import SEEDS, play_bot
from line.programs.marker import mark_program
from line.programs.replies import Slip
from line.programs.tasks import MAX_SOURCE, TASKS
from line.storage.keys import LAST
from line.storage.programs import BrowserDrafts
from line.support.markup import escape
from line.support.messages import InputError
from line.support.resources import read_resource
from line.web.components.controls import Controls
from line.web.components.form import options
from line.web.platform.browser import release
from line.web.platform.dom import Output, element_from, find, icon, listen, window
from line.web.sandbox import Sandbox
from line.web.views.code import report
from line.web.views.code.editor import CodeEditor
from line.web.views.code.watching import Watching
from line.web.views.view import View
from line.web.words import button, explain, html, sentence, text

if TYPE_CHECKING:
    from collections.abc import Callable

    from line.links.address import Fields
    from line.programs.mark import Mark
    from line.programs.replies import Conversation, Outcome, Reply
    from line.web.components.controls import Handler
    from line.web.page import Page
    from line.web.platform.dom import Js
    from line.web.platform.files import TextFile
    from line.web.views.code.set_work import SetWork

_LAST_TASK = LAST + "code"
_PARTS = ("task", "statement", "code-back", "code-note", "code-status", "mark", "watch", "printed")


class CodeView(View):
    name = "code"

    def __init__(self, page: Page) -> None:
        self.page = page
        element = self.element = element_from(read_resource("web/views/code/view.html"))
        self._parts = {name: Output(find("#" + name, element)) for name in _PARTS}
        self._printed, self._stop = (
            Output(find("pre", element)),
            Output(find("#stop-code", element)),
        )
        self._sandbox = page.once(Sandbox)
        self._set_work: SetWork | None = None
        drafts = self._homework().course_drafts() if release.course else BrowserDrafts(page.store)
        self.editor = CodeEditor(page, find("#editor", element), drafts, self._on_editor_event)
        self.watching = Watching(self)
        self._shown_mark: report.ShownMark | None = None
        self._doing = ""
        Controls(element, self._handlers(), page.complain)
        listen(window, "focus storage", lambda _: self._catch_up())
        listen(
            window, "beforeunload", lambda e: e.preventDefault() if self.editor.at_risk() else None
        )

    def open(self, options: Fields) -> None:
        self._sandbox.on_progress = self._show_fetching
        store, task = self.page.store, "edges"
        try:
            last = store.read(_LAST_TASK, lambda fields: choice(fields, "task", TASKS, task))
            task = choice(options, "task", TASKS, last or task)
            self.watching.open(task, options)
        except InputError as error:
            self.page.complain(error)
            self.watching.open(task, {})
        if not self.page.embedded:
            store.write(_LAST_TASK, {"task": task})
        self.editor.open(task)
        self._set_doing("")
        self.redraw()
        if "task" not in options:
            self.page.router.remember(self)

    def options(self) -> Fields:
        task = self.editor.task
        return {"task": task} if task == "bot" else dict(self.watching.options(), task=task)

    def redraw(self) -> None:
        editor, parts, source = self.editor, self._parts, self.editor.source
        editor.open(editor.task)
        if editor.source != source:
            self.watching.forget_run()
        self.watching.show(self.watching.stage.step)
        parts["watch"].reveal(editor.task != "bot")
        parts["statement"].show(report.statement(editor.task))
        parts["code-back"].reveal(self.back)
        if self.back:
            parts["code-back"].show(icon("back") + html("page.back_to_" + self.back.view))
        self._draw_mark()
        self._draw_note()

    def leave(self) -> None:
        self._halt("")
        self.watching.stage.stop()
        self._sandbox.on_progress = lambda _: None
        for task in self.editor.at_risk() if release.course else ():
            self.editor.download(task)

    def key(self, key: str) -> bool:
        return self.watching.stage.player.key(key)

    def board_changed(self) -> None:
        self._halt("")
        self.page.router.remember(self, delay=250)

    def download(self) -> None:
        self.editor.download()
        self._draw_note()

    def show_printed(self, so_far: str, in_all: str) -> None:
        self._parts["printed"].reveal(in_all)
        self._printed.show(escape(so_far))
        self._printed.element.scrollTop = self._printed.element.scrollHeight

    def _catch_up(self) -> None:
        """With what has been typed in another tab."""
        editor = self.editor
        is_on_show = self.page.router.current is self
        if is_on_show and editor.drafts.load(editor.task) not in (None, editor.source):
            self.redraw()

    def _handlers(self) -> dict[str, Handler]:
        page = self.page

        def choose_board(name: str) -> None:
            self.watching.choose_board(name)
            self.board_changed()

        def choose_versus(name: str) -> None:
            self.watching.choose_versus(name)
            page.router.remember(self)

        def go(view: str, options: Fields) -> None:
            page.router.go(Route(view, options, self.route()))

        return {
            "task": lambda task: page.router.go(Route("code", {"task": task}, self.back)),
            "back": lambda _: page.router.go(self.back or Route()),
            "lesson": lambda _: go("learn", lesson_on(TASKS[self.editor.task].topic)),
            "replay": lambda address: go("play", parse(address)),
            "case": lambda address: self._run_on(parse(address)),
            "run_code": lambda _: None if page.taps.is_repeat else self._run(),
            "check": lambda _: None if page.taps.is_repeat else self._check(),
            "stop": lambda _: self._halt("code.was_stopped") if self._doing else None,
            "edit": lambda command: self.editor.perform(command),
            "file": lambda _: page.use("code_files", lambda menu: menu.show(self)),
            "download": lambda _: self.download(),
            "board": choose_board,
            "versus": choose_versus,
            "by_line": lambda ticked: self.watching.choose_by_line(bool(ticked)),
        }

    def _homework(self) -> SetWork:
        from line.web.views.code.set_work import SetWork  # Most visits are not for homework.

        self._set_work = self._set_work or SetWork(self.page)
        return self._set_work

    def _on_editor_event(self, event: str) -> None:
        if event == "run":
            self._run()
            return
        self.page.clear_notices()
        self.editor.mark_error(0)
        self.watching.forget_run()
        self._sandbox.warm_up()
        if release.course:
            self._homework().typed()
        else:
            self.page.storage_watch.note_work()
        self._draw_mark()
        self._draw_note()

    def _begin(
        self, doing: str, work: Conversation[Outcome], then: Callable[[Outcome], object]
    ) -> None:
        def done(outcome: Outcome) -> None:
            self._set_doing("")
            then(outcome)

        def failed(error: InputError) -> None:
            self._set_doing("")
            self._parts["code-status"].show(f'<span class="bad">{escape(explain(error))}</span>')

        self.page.clear_notices()
        self.watching.stage.player.stop()
        self._set_doing(doing)
        self._sandbox.run(work, done, failed)

    def _set_doing(self, key: str) -> None:
        self._doing = key
        self._stop.allow(key)
        self._parts["code-status"].show(html(key) if key else "")

    def _halt(self, key: str) -> None:
        self._sandbox.stop()
        self._set_doing("")
        self._parts["code-status"].show(html(key) if key else "")

    def _show_fetching(self, share: float | None) -> None:
        bar = find("#fetching", self.element)
        bar.hidden, bar.value = share is None, share or 0
        if self._doing:
            self._parts["code-status"].show(html(self._doing if share is None else "code.fetching"))

    def _run(self) -> None:
        task, source = self.editor.task, self.editor.source

        def ran(reply: Reply) -> None:
            if self.editor.source != source:
                return
            self.watching.play(reply, self._sandbox.lines)
            self._point_at_error(reply)
            self._bring_into_sight(self._parts["watch"].element)

        if task == "bot":
            trial = play_bot(source, SEEDS[:1])
            self._begin("code.running", trial, lambda mark: self._show(mark, source, is_trial=True))
        else:
            self._begin("code.running", self.watching.conversation(source), ran)

    def _run_on(self, board: Fields) -> None:
        self.watching.show_failure(board)
        self.page.router.remember(self)
        self._run()

    def _check(self) -> None:
        task, source = self.editor.task, self.editor.source

        def marked(mark: Mark) -> None:
            self.editor.drafts.note_mark(task, mark.score, source)
            if release.course or (self.back and self.back.view == "practice"):
                self._homework().note_mark(self.back, task, mark.score, source)
            if release.course and task in self.editor.at_risk():
                self.download()
            self._show(mark, source)
            self._parts["mark"].mark("data-score", str(mark.score))

        self._shown_mark = None
        self._draw_mark()
        self._begin("code.checking", mark_program(task, source), marked)

    def _show(self, mark: Mark, source: str, is_trial: bool = False) -> None:
        self._shown_mark = report.ShownMark(mark, self.editor.task, source, is_trial)
        self._draw_mark()
        failure = mark.failures[0] if mark.failures else None
        self.watching.show_failure(failure.place if failure else {})
        self.page.router.remember(self)
        if failure and failure.lines and source == self.editor.source:
            self.editor.mark_error(failure.lines[-1], sentence(failure.message))
        self.show_printed(mark.printed, mark.printed)
        self._bring_into_sight(self._parts["mark"].element)

    def _point_at_error(self, reply: Reply) -> None:
        try:
            reply.check(TASKS[self.editor.task].function)
        except Slip as slip:
            where = html("slip.at_line", line=slip.lines[-1]) + " " if slip.lines else ""
            self._parts["code-status"].show(
                f'<span class="bad">{where}{escape(explain(slip))}</span>'
            )
            self.editor.mark_error(slip.lines[-1] if slip.lines else 0, explain(slip))

    def _bring_into_sight(self, element: Js) -> None:
        """On a phone it is below the editor. `scrollIntoView` would move a host's page too."""
        top = element.getBoundingClientRect().top
        if top > window.innerHeight / 2:
            window.scrollBy(0, top - 130)

    def _draw_mark(self) -> None:
        editor, marked, shown = self.editor, self._shown_mark, self._parts["mark"]
        choices = []
        for task in TASKS:
            best = editor.drafts.best_mark(task)
            choices.append(
                (task, text("practice.task_" + task) + ("" if best is None else f" · {best}"))
            )
        self._parts["task"].show(options(choices, editor.task))
        if not marked or marked.task != editor.task:
            shown.reveal(False)
            shown.mark("data-score", None)
            return
        shown.reveal(True)
        shown.mark("class", marked.tone(editor.source))
        shown.show(marked.html(editor.source))

    def _draw_note(self) -> None:
        note = ""
        if not release.code:
            note = html("code.not_in_this_file")
        elif self.editor.task in self.editor.at_risk():
            note = html("code.not_kept") + " " + button("code.download", "download", style="link")
        elif release.course:
            note = self._homework().note()
        self._parts["code-note"].reveal(note)
        self._parts["code-note"].show(note)
        self.element.toggleAttribute("data-cannot-run", not release.code)


def open_file(page: Page, name: str, file: TextFile) -> None:
    """In the task on show, or else in the one that the file is named for."""
    view, source = page.router.current, file.text(MAX_SOURCE)

    def put_in(opened: CodeView) -> None:
        page.use("code_files", lambda menu: menu.replace(opened, source), patient=True)

    if isinstance(view, CodeView):
        put_in(view)
    else:
        task = name[: -len(".py")].lower()
        page.router.go(Route("code", {"task": task} if task in TASKS else {}), put_in)


def make_view(page: Page) -> View:
    return CodeView(page)
