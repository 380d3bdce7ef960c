"""The practice view: each input goes to the session, and what it changed is drawn."""

from __future__ import annotations

from line.coursework.assignment import Assignment
from line.coursework.session import Act, PracticeSession
from line.links.address import Fields
from line.links.route import Route
from line.links.topics import lesson_on
from line.support.markup import escape
from line.support.messages import InputError
from line.support.resources import read_resource
from line.web.components.controls import Controls, Handler
from line.web.components.notices import Notice
from line.web.components.question import QuestionHost
from line.web.dialogs import dialog_of, share
from line.web.homework import Homework
from line.web.page import Page
from line.web.platform.browser import focus
from line.web.platform.dom import Output, element_from, find, window
from line.web.views.practice import summary
from line.web.views.view import View
from line.web.words import button, html, text


class PracticeView(View):
    name = "practice"
    session: PracticeSession

    def __init__(self, page: Page) -> None:
        self.page = page
        self._homework = page.once(Homework)
        self.coursework = self._homework.coursework
        self.link = self._homework.link
        element = self.element = element_from(read_resource("web/views/practice/view.html"))
        self._heading, self._marks, self._note, self._summary, self._choose, self._tasks = [
            Output(find("#" + part, element))
            for part in ("heading", "marks", "course-note", "summary", "choose", "tasks")
        ]
        self._question = QuestionHost(
            find("#exercise", element),
            self._summary,
            page.taps,
            self._answer,
            self._leave_for,
            is_main=True,
        )
        self._goes_ungraded = False
        self.controls = Controls(element, self._handlers(), page.complain)

    def open(self, options: Fields) -> None:
        page = self.page
        is_resuming = not options and not page.embedded
        try:
            assignment = (
                self.coursework.progress.last_set() if is_resuming else None
            ) or Assignment(options)
        except InputError as error:
            page.complain(error)
            self.open({})
            return
        is_assigned = None if is_resuming or page.embedded else options.get("student") == "1"
        self.session = self.coursework.open(assignment, is_assigned)
        if not page.embedded:
            self.coursework.progress.note_last_set(assignment)
            page.router.remember(self)
        self.redraw()

    def options(self) -> Fields:
        fields = self.session.assignment.fields()
        return dict(fields, student="1") if self._is_assigned() else fields

    def catch_up(self) -> None:
        self.session.catch_up()
        self.redraw()

    def redraw(self) -> None:
        session = self.session
        progress = self.session.progress
        assignment = session.assignment
        is_blocked = self._is_blocked()
        marks = ["" if m is None else "right" if m == 100 else "partly" for m in session.marks()]
        self._marks.show("".join([f'<i class="{mark}"></i>' for mark in marks]))
        self._marks.element.parentNode.hidden = is_blocked
        self._choose.reveal(not self._is_assigned())
        self._draw_course_note()
        self._draw_tasks()
        if self.link and is_blocked:
            self._summary.show(summary.obstacle(self.link))
        elif session.is_over:
            self._heading.show(html("practice.finished"))
            self._summary.show(summary.as_html(session, self.link))
        else:
            item = assignment.items[progress.index]
            heading = [
                text(
                    "practice.heading",
                    i=progress.index + 1,
                    n=assignment.count if assignment.rotation else assignment.size,
                    kind=text(item.title),
                )
            ]
            if len(set(assignment.points)) > 1:
                heading.append(text("practice.points", n=item.points))
            self._heading.show(
                escape(" · ".join(([assignment.title] if assignment.title else []) + heading))
            )
        self._question.show(session, is_held_back=is_blocked)

    def key(self, key: str) -> bool:
        if key != "c" or self.session.is_over or self._is_blocked():
            return False
        self._question.controls.perform("go_on" if self.session.solved else "check")
        return True

    def finish(self) -> None:
        self._homework.finish()
        self.page.close_dialog()
        self.redraw()
        focus(self._summary.element)

    def wanted_height(self) -> int:
        if self._question.is_sheet and not self.session.is_over:
            return super().wanted_height()
        return 700 if window.innerWidth < 560 else 560

    def _handlers(self) -> dict[str, Handler]:
        page = self.page

        return {
            "again": page.taps.once(lambda _: self._question.act(PracticeSession.try_again)),
            "task": lambda task: page.router.go(Route("code", {"task": task}, self.route())),
            "lesson": lambda _: self._open_lesson(),
            "rules": lambda _: dialog_of(page).show(
                "practice.question",
                self._question.question_in_full() + button("practice.read_more", "lesson"),
                {"lesson": lambda _: self._open_lesson()},
            ),
            "copy": lambda _: share.offer(
                dialog_of(page), "practice.finished", summary.as_text(self.session)
            ),
            "finish": page.taps.once(lambda _: self.finish()),
            "reopen": lambda _: self.link.reopen() if self.link else None,
            "go_ungraded": lambda _: self._go_ungraded(),
        }

    def _answer(self, session: PracticeSession, act: Act) -> None:
        self.page.clear_notices()
        if not self.coursework.answer(session, act):
            self.page.notices.show("news", Notice(("practice.moved_on", {})))
        self.redraw()

    def _open_lesson(self) -> None:
        topic = self.session.progress.exercise.topic
        self.page.router.go(Route("learn", lesson_on(topic), self.route()))

    def _leave_for(self, route: Route) -> None:
        self.page.router.go(Route(route.view, route.options, self.route()))

    def _is_assigned(self) -> bool:
        return self.session.record.is_assigned or self.page.embedded

    def _is_blocked(self) -> bool:
        return bool(self.link and self.link.obstacle) and not self._goes_ungraded

    def _go_ungraded(self) -> None:
        self._goes_ungraded = True
        self.redraw()

    def _draw_tasks(self) -> None:
        programs = self.session.record.programs
        tasks = self.session.assignment.tasks
        buttons = [
            f'<button data-action="task" data-value="{task}">{html("practice.task_" + task)}'
            + f" <b>{programs[task][0] if task in programs else '–'}</b></button>"
            for task in tasks
        ]
        self._tasks.reveal(tasks and not self._is_blocked())
        self._tasks.show(f"<span>{html('practice.programs')}</span>" + "".join(buttons))

    def _draw_course_note(self) -> None:
        note = "" if self._is_blocked() else self._homework.course_note()
        self._note.reveal(note)
        self._note.show(html(note) if note else "")
