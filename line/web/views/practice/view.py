"""The practice view: the topics, a drill, an assignment's list of items, or one of its items."""

from __future__ import annotations

from line.coursework.assignment import Assignment, assignment_named
from line.coursework.drill import Drill
from line.coursework.item_session import Act, ItemSession
from line.coursework.ready_made import ready_made
from line.coursework.session import AssignmentSession
from line.coursework.topics import TOPICS, record_of
from line.links.address import Fields, choice, encode, parse, read_int
from line.links.route import Route
from line.links.topics import lesson_on
from line.storage.keys import LAST
from line.support.messages import InputError
from line.support.resources import read_resource
from line.web.components.controls import Controls, Handler
from line.web.components.form import row
from line.web.components.notices import Notice
from line.web.components.question import QuestionHost
from line.web.dialogs import dialog_of, share
from line.web.homework import Homework
from line.web.page import Page
from line.web.platform import files
from line.web.platform.browser import focus, release
from line.web.platform.dom import Output, element_from, find, window
from line.web.views.practice import course_status, item_list, result, topics_page
from line.web.views.practice.top import Top
from line.web.views.view import View
from line.web.words import button, html

ALL_TOPICS = {"topic": "all"}
_LAST_TOPIC = LAST + "topic"


class PracticeView(View):
    """With `homework`, it shows that assignment's list, or the item at `_index`."""

    name = "practice"

    def __init__(self, page: Page) -> None:
        self.page = page
        self._work = page.once(Homework)
        self.coursework = self._work.coursework
        self.homework: AssignmentSession | None = None
        self._index: int | None = None
        self._drill: Drill | None = None
        self._chosen_try = -1
        self._goes_ungraded = False
        element = self.element = element_from(read_resource("web/views/practice/view.html"))
        self._top = Top(element)
        self._note = Output(find("#course-note", element))
        self._body = Output(find("#summary", element))
        self._question = QuestionHost(
            find("#exercise", element),
            self._body,
            page.taps,
            self._answer,
            self._leave_for,
            is_main=True,
        )
        self.controls = Controls(element, self._handlers(), page.complain)

    def open(self, options: Fields) -> None:
        page = self.page
        try:
            self._choose(options if options or page.embedded else self._work_in_hand())
        except InputError as error:
            page.complain(error)
            self._choose(ALL_TOPICS)
        if not page.embedded:
            page.router.remember(self)
        self.catch_up()

    def options(self) -> Fields:
        if not self.homework:
            return {"topic": self._drill.topic} if self._drill else ALL_TOPICS
        item = {} if self._index is None else {"item": str(self._index + 1)}
        return dict(self._list_options(self.homework), **item)

    def route_for(self, tab: str) -> Route:
        return Route(self.name, ALL_TOPICS if self.page.router.current is self else self.options())

    def catch_up(self) -> None:
        if self.homework:
            self.coursework.in_hand()
        session = self._session()
        if session:
            session.catch_up()
        self.redraw()

    def redraw(self) -> None:
        session = self._session()
        if self.homework:
            self._draw_homework(self.homework, session)
        elif self._drill and session:
            self._top.for_drill(self._drill)
            self._body.show(result.in_drill(session) if session.is_over else "")
        else:
            self._top.for_topics()
            self._body.show(topics_page.as_html(self.coursework.progress))
        note = "" if self._is_blocked() else self._work.course_note()
        self._note.reveal(note)
        self._note.show(html(note) if note else "")
        self._question.show(session, html("topic.rule") if self._drill else "")

    def key(self, key: str) -> bool:
        session = self._session()
        if key != "c" or not session or session.is_over:
            return False
        self._question.controls.perform("go_on" if session.solved else "check")
        return True

    def wanted_height(self) -> int:
        session = self._session()
        if session and not session.is_over and not self._question.is_sheet:
            return 700 if window.innerWidth < 560 else 560
        return super().wanted_height()

    def _draw_homework(self, homework: AssignmentSession, session: ItemSession | None) -> None:
        link = self._work.link
        if link and self._is_blocked():
            self._top.for_obstacle(homework)
            self._body.show(course_status.obstacle(link))
        elif session and self._index is not None:
            self._top.for_item(homework, self._index)
            finished = ""
            if session.is_over:
                finished = result.in_homework(homework, self._index, session, self._chosen_try)
            self._body.show(finished)
        else:
            self._top.for_list(homework, not self.page.embedded)
            self._body.show(item_list.as_html(homework, link))

    def _work_in_hand(self) -> Fields:
        """The address of what the student left unfinished, or else that of the topics."""
        store = self.page.store
        topic = (store.read(_LAST_TOPIC, dict) or {}).get("topic", "")
        if topic in TOPICS and record_of(store, topic).tries.is_half_done:
            return {"topic": topic}
        homework = self.coursework.in_hand()
        if not homework or not (homework.record.is_begun or homework.record.is_assigned):
            return ALL_TOPICS
        index = homework.half_done()
        if index is not None:
            return dict(self._list_options(homework), item=str(index + 1))
        return ALL_TOPICS if homework.is_finished else self._list_options(homework)

    def _choose(self, options: Fields) -> None:
        page = self.page
        last = self.homework.assignment if self.homework else None
        self.homework = None
        self._drill = None
        self._index = None
        self._chosen_try = -1
        if "topic" not in options:
            self._open_homework(options, last)
            return
        topic = choice(options, "topic", ["all"] + list(TOPICS), "all")
        if topic != "all":
            self._drill = Drill(page.store, topic)
            if not page.embedded:
                page.store.write(_LAST_TOPIC, self.options())

    def _open_homework(self, options: Fields, last: Assignment | None) -> None:
        """Open an assignment. The `last` one is not read again on the way between its items."""
        page = self.page
        asked = {name: value for name, value in options.items() if name not in ("item", "student")}
        assignment = last if last and last.fields() == asked else assignment_named(encode(asked))
        number = read_int(options, "item", 1, len(assignment.items), 0)
        is_assigned = None if page.embedded else options.get("student") == "1"
        self.homework = self.coursework.open(assignment, is_assigned)
        if number and not assignment.items[number - 1].task:
            self._index = number - 1
        if not page.embedded:
            self.coursework.progress.note_last_set(assignment)
            page.store.remove(_LAST_TOPIC)

    def _list_options(self, homework: AssignmentSession) -> Fields:
        fields = homework.assignment.fields()
        is_assigned = homework.record.is_assigned or self.page.embedded
        return dict(fields, student="1") if is_assigned else fields

    def _session(self) -> ItemSession | None:
        """The exercise on show, if there is one."""
        if self._drill:
            return self._drill.session
        if not self.homework or self._index is None or self._is_blocked():
            return None
        return self.homework.open_item(self._index)

    def _handlers(self) -> dict[str, Handler]:
        page = self.page
        once = page.taps.once
        link = self._work.link

        return {
            "up": once(lambda _: self._go_up()),
            "item": once(self._go_to_item),
            "topic": once(lambda topic: self._go({"topic": topic})),
            "open": once(lambda address: self._go(parse(address))),
            "ready": once(lambda name: self._go(ready_made(name, bool(release.code)))),
            "open_file": lambda _: files.choose("assignment"),
            "again": once(lambda _: self._question.act(ItemSession.try_again)),
            "next_graph": once(lambda _: self._question.act(lambda _: self._next_graph())),
            "show_try": self._show_try,
            "lesson": lambda _: self._open_lesson(),
            "rules": lambda _: dialog_of(page).show(
                "practice.question",
                self._question.question_in_full() + button("practice.read_more", "lesson"),
                {"lesson": lambda _: self._open_lesson()},
            ),
            "copy": lambda _: self._copy_summary(),
            "finish": once(lambda _: self._ask_to_finish()),
            "reopen": lambda _: link.reopen() if link else None,
            "go_ungraded": lambda _: self._go_ungraded(),
        }

    def _go(self, options: Fields) -> None:
        self.page.router.go(Route(self.name, options, self.back))
        window.scrollTo(0, 0)
        focus(self._top.heading)

    def _go_up(self) -> None:
        homework = self.homework
        is_in_an_item = self._index is not None
        self._go(self._list_options(homework) if homework and is_in_an_item else ALL_TOPICS)

    def _go_to_item(self, number: str) -> None:
        if not self.homework:
            return
        listing = self._list_options(self.homework)
        task = self.homework.assignment.items[int(number) - 1].task
        if task:
            self.page.router.go(Route("code", {"task": task}, Route(self.name, listing, self.back)))
        else:
            self._go(dict(listing, item=number))

    def _answer(self, session: ItemSession, act: Act) -> None:
        self.page.clear_notices()
        was_over = session.is_over
        if not self.coursework.answer(session, act):
            self.page.notices.show("news", Notice(("practice.moved_on", {})))
        drill = self._drill
        if drill and drill.session.is_over and drill.session.in_hand.mark == 100:
            drill.next_exercise()  # There is nothing to look back on.
        if self.homework and session.is_over:
            self.homework.news = []  # It may speak of this very item as still to do.
        self._chosen_try = -1
        self.redraw()
        if was_over or session.is_over:
            window.scrollTo(0, 0)

    def _next_graph(self) -> None:
        if self._drill and self._drill.session.is_over:
            self._drill.next_exercise()

    def _show_try(self, index: str) -> None:
        self._chosen_try = int(index)
        self.redraw()

    def _open_lesson(self) -> None:
        session = self._session()
        if session:
            made = session.in_hand
            topic = session.item.exercise(made.seed, made.place).topic
            self.page.router.go(Route("learn", lesson_on(topic), self.route()))

    def _leave_for(self, route: Route) -> None:
        self.page.router.go(Route(route.view, route.options, self.route()))

    def _copy_summary(self) -> None:
        if self.homework:
            summary = item_list.as_text(self.homework)
            share.offer(dialog_of(self.page), "practice.finished", summary)

    def _ask_to_finish(self) -> None:
        """Finishing cannot be undone, so ask first unless all is done and passed."""
        homework = self.homework
        if not homework or (homework.is_finished and homework.passed):
            self._finish()
            return
        left = len(homework.assignment.items) - homework.assignment.count_done(homework.record)
        outcome = "course.would_pass" if homework.passed else "course.would_fail"
        facts = html("course.not_done", n=left) if left else ""
        facts += " " + html(outcome, score=homework.score(), mark=homework.pass_mark)
        ways = row(
            button("course.keep_going", "close", style="primary"),
            button("course.finish_now", "finish"),
        )
        handlers: dict[str, Handler] = {"finish": lambda _: self._finish()}
        dialog_of(self.page).show("course.finish", f"<p>{facts}</p>{ways}", handlers)

    def _finish(self) -> None:
        self.page.close_dialog()
        self._work.finish()
        self.redraw()
        focus(self._body.element)

    def _is_blocked(self) -> bool:
        link = self._work.link
        return bool(link and link.obstacle) and not self._goes_ungraded

    def _go_ungraded(self) -> None:
        self._goes_ungraded = True
        self.redraw()
