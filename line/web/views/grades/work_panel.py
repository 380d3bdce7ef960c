"""The panel beside the table. It follows the mark that the teacher chooses, by tap or by key."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable

from line.coursework.common_mistakes import words_for
from line.links.route import Route
from line.web.back_stop import BackStop
from line.web.components.controls import Handler
from line.web.components.notices import Notice
from line.web.components.printing import Printer
from line.web.platform.browser import focus
from line.web.platform.dom import Js, Output, attribute, find, find_all, listen, to_js, window
from line.web.views.grades import work
from line.web.views.grades.paper import marked_paper

if TYPE_CHECKING:
    from line.coursework.report import Report
    from line.support.messages import Message
    from line.web.page import Page

# How far each key moves: down the students, and along the items.
_MOVES = {"ArrowUp": (-1, 0), "ArrowDown": (1, 0), "ArrowLeft": (0, -1), "ArrowRight": (0, 1)}
_WIDE = "(min-width: 900px)"


class WorkPanel:
    """`chosen` is the number of a row and the index of an item, or None while it is closed.

    `show_row` must make sure that the table has the row with a number on show.
    """

    def __init__(self, page: Page, view: Js, show_row: Callable[[int], object]) -> None:
        self.chosen: tuple[int, int] | None = None
        self._page = page
        self._view = view
        self._show_row = show_row
        self._panel = Output(find("#work", view))
        self._printer = Printer()
        self._report: Report | None = None
        self._is_named = True
        self.handlers: dict[str, Handler] = {
            "work": self._open_mark,
            "example": lambda number: self._open_example(int(number)),
            "present": lambda number: self._present(int(number)),
            "turn": lambda number: self._turn_to(int(number)),
            "in_lab": lambda step: self._show_step(int(step)),
            "print": lambda number: self._print(int(number)),
            "close_work": lambda _: self._close(),
        }
        listen(view, "keydown", self._key_pressed)
        self._back_stop = page.once(BackStop)
        self._back_stop.closers.append(self._uncover_table)

    def follow(self, report: Report | None) -> None:
        """Go on with a new report. The same hand-in stays open, if it still has a row."""
        old = self._report
        self._report = report
        if self.chosen and old:
            hand_in = old.rows[self.chosen[0]].hand_in
            is_same = report and report.assignment.name() == old.assignment.name()
            rows = [row.hand_in for row in report.rows] if report and is_same else []
            self.chosen = (rows.index(hand_in), self.chosen[1]) if hand_in in rows else None
        self.draw()

    def draw(self) -> None:
        report = self._report
        chosen = self.chosen
        self._panel.reveal(chosen)
        self._panel.show(work.panel(report, *chosen, self._is_named) if report and chosen else "")
        marks = find_all("td [tabindex='0']", self._view)
        for button in marks:
            button.tabIndex = -1
            button.removeAttribute("aria-current")
        stop = self._mark_button() or find("td [data-action=work]", self._view)
        if stop:
            stop.tabIndex = 0
        if self._mark_button() and self._is_named:
            stop.setAttribute("aria-current", "true")

    def put_paper_away(self) -> None:
        self._printer.put_away()

    def _choose(self, number: int, column: int, is_named: bool = True) -> None:
        report = self._report
        if report and 0 <= number < len(report.rows) and 0 <= column < len(report.means):
            self.chosen = number, column
            self._is_named = is_named
            self._show_row(number)
            self.draw()
            self._panel.element.scrollTop = 0

    def _open_mark(self, place: str) -> None:
        number, column = place.split()
        self._choose(int(number), int(column))
        if self._covers_table():
            self._back_stop.place()
            focus(self._panel.element)

    def _open_example(self, number: int) -> None:
        if self._report:
            mistake = self._report.mistakes[number]
            self._choose(mistake.example, mistake.index, is_named=False)
            if self._covers_table():
                self._back_stop.place()
            focus(self._panel.element)
            steps = find_all(".answers li", self._panel.element)
            for step in steps[mistake.usual_step :][:1]:
                self._panel.element.scrollTop = step.offsetTop - 100

    def _turn_to(self, number: int) -> None:
        if self.chosen:
            self._choose(number, self.chosen[1])

    def _covers_table(self) -> bool:
        return bool(self.chosen and self._view.isConnected) and not window.matchMedia(_WIDE).matches

    def _uncover_table(self) -> bool:
        was_covered = self._covers_table()
        if was_covered:
            self._close()
        return was_covered

    def _close(self) -> None:
        button = self._mark_button()
        self.chosen = None
        self.draw()
        if button:
            focus(button)

    def _key_pressed(self, event: Js) -> None:
        is_on_a_mark = attribute(event.target, "data-action") == "work"
        if event.key == "Escape" and self.chosen:
            self._close()
        elif event.key in _MOVES and is_on_a_mark:
            event.preventDefault()
            number, column = attribute(event.target, "data-value").split()
            down, along = _MOVES[event.key]
            self._choose(int(number) + down, int(column) + along)
            button = self._mark_button()
            if button:
                focus(button)
                button.scrollIntoView(to_js({"block": "nearest", "inline": "nearest"}))

    def _mark_button(self) -> Js:
        place = "{} {}".format(*self.chosen) if self.chosen else ""
        return find(f'td [data-value="{place}"]', self._view)

    def _present(self, number: int) -> None:
        """Show an example of a common mistake in the lab, or here if it has no graph."""
        if not self._report:
            return
        common = self._report.mistakes[number]
        student = self._report.rows[common.example]
        own = [each for column, each in student.mistakes() if column == common.index]
        index = [(each.kind, each.step) for each in own].index((common.kind, common.usual_step))
        is_program = self._report.assignment.items[common.index].task
        route = work.lab_route(student, common.index, index if is_program else common.usual_step)
        if route:
            self._go(route, common.kind, own[index].message)
        else:
            self._open_example(number)

    def _show_step(self, step: int) -> None:
        if not (self._report and self.chosen):
            return
        number, column = self.chosen
        student = self._report.rows[number]
        own = [each for index, each in student.mistakes() if index == column]
        is_program = self._report.assignment.items[column].task
        mistake = own[step] if is_program else next(each for each in own if each.step == step)
        route = work.lab_route(student, column, step)
        if route:
            self._go(route, mistake.kind, mistake.message)

    def _go(self, route: Route, kind: str, feedback: Message | None) -> None:
        message: Message = "grades.a_student", {"what": words_for(kind)}
        notice = Notice(message, more=[feedback] if feedback else [])
        onward = Route(route.view, route.options, Route("grades"))
        self._page.router.go(onward, lambda _: self._page.notices.show("news", notice))

    def _print(self, number: int) -> None:
        if self._report:
            self._printer.print(marked_paper(self._report, self._report.rows[number]))
