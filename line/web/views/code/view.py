"""The code view: an editor, with Run and Check. Code runs only when the student asks."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable

from line.coursework.assignment import Assignment, listed
from line.coursework.coursework import for_a_trial
from line.links.address import Fields, choice, parse
from line.links.route import Route
from line.links.topics import lesson_on
from line.programs.bots import SEEDS, play_bot
from line.programs.mark import Mark
from line.programs.marker import mark_program
from line.programs.replies import Slip
from line.programs.tasks import FIRST_TASK, MAX_SOURCE, TASKS
from line.storage.keys import LAST
from line.support.checks import utf8_text
from line.support.markup import escape
from line.support.messages import InputError
from line.support.resources import read_resource
from line.web.components.controls import Controls, Handler
from line.web.components.notices import Notice
from line.web.components.statement import statement
from line.web.dialogs.set_names import describe
from line.web.homework import Homework
from line.web.page import Page
from line.web.platform.browser import focus, release
from line.web.platform.dom import Js, Output, element_from, find, icon, listen, window
from line.web.platform.files import TextFile
from line.web.platform.menus import CommandMenus
from line.web.sandbox import Sandbox
from line.web.views.code import report
from line.web.views.code.activity import Activity
from line.web.views.code.editor import CodeEditor
from line.web.views.code.watching import Watching
from line.web.views.view import View
from line.web.words import button, explain, html, sentence

if TYPE_CHECKING:
    from line.programs.replies import Conversation, Outcome, Reply

_LAST_TASK = LAST + "code"
_PARTS = (
    "task-list",
    "statement",
    "code-back",
    "counts-in",
    "code-note",
    "mark",
    "watch",
)


class CodeView(View):
    name = "code"

    def __init__(self, page: Page) -> None:
        self.page = page
        element = self.element = element_from(read_resource("web/views/code/view.html"))
        self._parts = {name: Output(find("#" + name, element)) for name in _PARTS}
        self._tasks = find("#tasks", element)
        self._task_name = Output(find("summary", self._tasks))
        self._sandbox = page.once(Sandbox)
        self._homework = page.once(Homework)
        self._coursework = self._homework.coursework
        self.editor = CodeEditor(
            find("#editor", element), self._coursework, self._on_editor_event, page.complain
        )
        self.watching = Watching(element, self.editor, self._board_changed, self._is_running)
        self._shown_mark: report.ShownMark | None = None
        self._activity = Activity(element, self._sandbox, self.editor.is_kept)
        self._trial = ""
        page.once(CommandMenus)
        Controls(element, self._handlers(), page.complain)
        listen(
            window, "beforeunload", lambda e: e.preventDefault() if self.editor.at_risk() else None
        )

    def open(self, options: Fields) -> None:
        self._sandbox.on_progress = self._activity.show_fetching
        store = self.page.store
        task = FIRST_TASK
        boards = None if self.page.embedded else store
        try:
            self._choose_coursework(options.get("trial", ""))
            if (
                self.back and self.back.view == "practice"
            ):  # After a reload, only this names the set.
                self._coursework.open(Assignment(self.back.options))
            last = store.read(_LAST_TASK, lambda fields: choice(fields, "task", TASKS, task))
            task = choice(options, "task", TASKS, self._coursework.task_to_resume(last or task))
            self.watching.open(task, options, boards)
        except InputError as error:
            self.page.complain(error)
            self.watching.open(task, {}, boards)
        if not (self.page.embedded or self._trial):
            store.write(_LAST_TASK, {"task": task})
        self.editor.open(task)
        self._activity.show("")
        self.redraw()
        if "task" not in options:
            self.page.router.remember(self)

    def options(self) -> Fields:
        task = self.editor.task
        options = dict(
            self.watching.options() if TASKS[task].signature.has_board else {}, task=task
        )
        return dict(options, trial=self._trial) if self._trial else options

    def route_for(self, tab: str) -> Route:
        """The route for this view's tab. It leaves out a teacher's trial, which saves no work."""
        return Route(self.name, {} if self._trial else self.options())

    def redraw(self) -> None:
        editor = self.editor
        parts = self._parts
        source = self.editor.source
        editor.open(editor.task)
        if editor.source != source:
            self.watching.forget_run()
        self.watching.show(self.watching.stage.step)
        parts["watch"].reveal(TASKS[editor.task].signature.has_board)
        item = self._coursework.item_for(editor.task)
        parts["statement"].show(statement(editor.task, item.say if item else "", False))
        parts["code-back"].reveal(self.back)
        if self.back:
            parts["code-back"].show(icon("back") + html("page.back_to_" + self.back.view))
        self._draw_standing()
        self._draw_mark()
        self._draw_note()

    def catch_up(self) -> None:
        if self._coursework.progress.load_code(self.editor.task) in (None, self.editor.source):
            self._draw_standing()
            self._draw_note()
        else:
            self.redraw()

    def leave(self) -> None:
        if self._activity.doing == "code.checking":
            self.page.notices.show("check", Notice(("code.left_too_soon", {})))
        self._activity.halt()
        self.watching.stage.stop()
        self._sandbox.on_progress = lambda _: None
        self._rescue_code()

    def key(self, key: str) -> bool:
        return self.watching.stage.player.key(key)

    def _choose_coursework(self, trial: str) -> None:
        """Switch to a throwaway `Coursework` for a teacher's `trial`, or back if that is ""."""
        if trial != self._trial:
            coursework = for_a_trial() if trial else self._homework.coursework
            if trial:
                coursework.open(Assignment(listed([parse(trial)])))
            self._trial = trial
            self._coursework = coursework
            self._shown_mark = None
            self.editor.use(coursework)

    def _is_running(self) -> bool:
        return self._activity.doing == "code.running"

    def _board_changed(self) -> None:
        if self._is_running():  # A Check has boards of its own.
            self._activity.halt()
        self.page.router.remember(self, delay=250)

    def _rescue_code(self) -> None:
        """In a course, download any unstored code, since the page may close with no warning."""
        if self._homework.link:
            for task in self.editor.at_risk():
                self.editor.download(task)

    def _count_in(self, set_name: str) -> None:
        assignment = Assignment(parse(set_name))
        self._coursework.open(assignment)
        self._coursework.progress.note_last_set(assignment)
        if self.back and self.back.view == "practice":
            self.back = None
            self.page.router.remember(self)
        self.redraw()

    def _handlers(self) -> dict[str, Handler]:
        page = self.page

        def choose_board(name: str) -> None:
            try:
                self.watching.board.choose(name)
            finally:  # If it is refused, the menu must go back to what is on show.
                self.watching.start_afresh()
                self._board_changed()

        def choose_by_line(ticked: str) -> None:
            self.watching.choose_by_line(bool(ticked))
            if self.watching.run:
                self._run(keeps_place=True)

        def choose_versus(name: str) -> None:
            self.watching.choose_versus(name)
            page.router.remember(self)

        def go(view: str, options: Fields) -> None:
            page.router.go(Route(view, options, self.route()))

        return {
            "task": self._choose_task,
            "back": lambda _: page.router.go(self.back or Route()),
            "lesson": lambda _: go("learn", lesson_on(TASKS[self.editor.task].topic)),
            "replay": lambda address: go("play", parse(address)),
            "case": lambda address: self._run_on(parse(address)),
            "run_code": page.taps.once(lambda _: self._run()),
            "check": page.taps.once(lambda _: self._check()),
            "stop": lambda _: (
                self._activity.halt("code.was_stopped") if self._activity.doing else None
            ),
            "edit": lambda command: self.editor.perform(command),
            "file": lambda _: self._show_file_menu(),
            "download": lambda _: self.editor.download(),
            "count_in": self._count_in,
            "board": choose_board,
            "versus": choose_versus,
            "by_line": choose_by_line,
            "reasons": lambda _: self._put_run_away(),
            "difference": lambda _: self.watching.go_to_difference(),
        }

    def _put_run_away(self) -> None:
        self.watching.forget_run()
        focus(self._parts["watch"].element)

    def _choose_task(self, task: str) -> None:
        self._tasks.open = False
        focus(self._task_name.element)
        self.page.router.go(Route("code", {"task": task}, self.back))

    def _on_editor_event(self, event: str) -> None:
        if event == "run":
            self._run()
        elif event == "change":
            self.page.clear_notices()
            self.editor.mark_error(0)
            if not self._activity.doing:
                self._activity.show("")
            self.watching.forget_run()
            self._sandbox.warm_up()
            self.page.storage_watch.note_work()
            self._draw_mark()
        self._draw_note()

    def _begin(
        self, doing: str, work: Conversation[Outcome], then: Callable[[Outcome], object]
    ) -> None:
        self.page.clear_notices()
        self.page.notices.clear("check")
        self.watching.stage.player.stop()
        self._activity.begin(doing, work, then)

    def _run(self, keeps_place: bool = False) -> None:
        task = self.editor.task
        source = self.editor.source

        def ran(reply: Reply) -> None:
            if self.editor.source != source:
                return
            shown = self._shown_mark
            copies = bool(shown and shown.found_a_copy_in(source))
            self.watching.play(reply, self._sandbox.lines, keeps_place, copies)
            self._point_at_error(reply)
            self._bring_into_sight(self._parts["watch"].element, 4)

        if not TASKS[task].signature.has_board:
            trial = play_bot(source, SEEDS[:1])
            self._begin("code.running", trial, lambda mark: self._show(mark, source, is_trial=True))
        else:
            self._begin("code.running", self.watching.conversation(source), ran)

    def _show_file_menu(self) -> None:
        from line.web.views.code import file_menu  # Most visits never need it.

        file_menu.show(self.page, self.editor)

    def _run_on(self, board: Fields) -> None:
        """Run the program on `board`, beside any matching lab search to show where they part."""
        watching = self.watching
        task = self.editor.task
        watching.board.borrow(board)
        watching.versus = watching.versus or TASKS[task].in_lab
        watching.start_afresh()
        self.page.router.remember(self)
        focus(self._parts["watch"].element)  # The button that was pressed is about to be hidden.
        self._run()

    def _check(self) -> None:
        task = self.editor.task
        source = self.editor.source

        def marked(mark: Mark) -> None:
            self._coursework.record_check(task, mark.score, source)
            self._rescue_code()
            self._draw_standing()
            self._show(mark, source)
            self._parts["mark"].mark("data-score", str(mark.score))

        self._shown_mark = None
        self._draw_mark()
        self.watching.forget_run()
        self._begin("code.checking", mark_program(task, source), marked)

    def _show(self, mark: Mark, source: str, is_trial: bool = False) -> None:
        self._shown_mark = report.ShownMark(mark, self.editor.task, source, is_trial)
        self._draw_mark()
        failure = mark.failures[0] if mark.failures else None
        self.watching.board.follow_check(failure.place if failure else {})
        self.watching.start_afresh()
        self.page.router.remember(self)
        if failure and failure.lines and source == self.editor.source:
            self.editor.mark_error(failure.lines[-1], sentence(failure.message))
        self.watching.show_printed(mark.printed, mark.unprinted)
        self._bring_into_sight(self._parts["mark"].element, 130)

    def _point_at_error(self, reply: Reply) -> None:
        try:
            reply.check(TASKS[self.editor.task].function)
        except Slip as slip:
            where = html("slip.at_line", line=slip.lines[-1]) + " " if slip.lines else ""
            self._activity.complain(where + escape(explain(slip)))
            self.editor.mark_error(slip.lines[-1] if slip.lines else 0, explain(slip))

    def _bring_into_sight(self, element: Js, room_above: int) -> None:
        """Scroll down to an element in the window's lower half or beyond, as on a phone.

        `scrollIntoView` would scroll a host's page too.
        """
        top = element.getBoundingClientRect().top
        if top > window.innerHeight / 2:
            window.scrollBy(0, top - room_above)

    def _draw_standing(self) -> None:
        """Draw each task's mark so far, and name the set in which this task counts."""
        coursework = self._coursework
        task = self.editor.task
        tasks = [task] if self._trial else list(TASKS)
        self._parts["task-list"].show(report.task_list(tasks, task, coursework.marks()))
        self._task_name.show(report.task_name(task, coursework.marks()))
        session = coursework.set_for(task)
        standing = ""
        if self._trial:
            standing = html("code.trial")
        elif self._homework.course_note() in ("course.review", "course.preview", "course.not_sent"):
            standing = ""  # The note below it says that nothing counts.
        elif session:
            standing = html("code.counts_in", set=describe(session.assignment, True))
        else:
            sets = list(coursework.progress.all_sets())
            standing = html("code.counts_in_none") if sets else ""
            for assignment, _ in sets:
                if task in assignment.tasks:
                    standing += (
                        "<br>" + html("code.other_set", set=describe(assignment, True)) + " "
                    )
                    standing += button("code.count_there", "count_in", assignment.name(), "link")
        self._parts["counts-in"].show(standing)

    def _draw_mark(self) -> None:
        editor = self.editor
        marked = self._shown_mark
        shown = self._parts["mark"]
        if not marked or marked.task != editor.task:
            shown.reveal(False)
            shown.mark("data-score", None)
            return
        shown.reveal(True)
        shown.mark("class", marked.tone(editor.source))
        shown.show(marked.html(editor.source))

    def _draw_note(self) -> None:
        about_course = self._homework.course_note()
        is_at_risk = self.editor.task in self.editor.at_risk()
        # Where the browser keeps nothing, the page's own notice says so, and gives the reason.
        is_at_risk = is_at_risk and bool(self._homework.link)
        note = html(about_course or "code.not_kept") if about_course or is_at_risk else ""
        if not release.code:
            note = html("code.not_in_this_file")
        elif is_at_risk:
            note += " " + button("code.download", "download", style="link")
        self._parts["code-note"].reveal(note)
        self._parts["code-note"].show(note)
        self.element.toggleAttribute("data-cannot-run", not release.code)


def open_file(page: Page, name: str, file: TextFile) -> None:
    """Load a file into the task on show, or from another view, the task that it is named for."""
    view = page.router.current
    source = utf8_text(file.text(MAX_SOURCE))
    if not source.strip():
        raise InputError("code.empty_file")

    def put_in(opened: View) -> None:
        from line.web.views.code import file_menu

        assert isinstance(opened, CodeView)
        file_menu.replace(page, opened.editor, source)

    if isinstance(view, CodeView):
        put_in(view)
    else:
        task = name[: -len(".py")].lower()
        page.router.go(Route("code", {"task": task} if task in TASKS else {}), put_in)
