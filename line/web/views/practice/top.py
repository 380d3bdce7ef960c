"""The top of Practice: the way back, the heading, and the total or the topic's meter."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.support.markup import escape
from line.web.platform.dom import Js, Output, find, icon
from line.web.views.practice import item_list, topics_page
from line.web.words import html, text

if TYPE_CHECKING:
    from line.coursework.drill import Drill
    from line.coursework.session import AssignmentSession


class Top:
    def __init__(self, element: Js) -> None:
        self._whole = Output(element)
        names = ("up", "heading", "total", "score", "standing", "level")
        self._parts = {name: Output(find("#" + name, element)) for name in names}
        self.heading = self._parts["heading"].element

    def for_topics(self) -> None:
        self._draw("topics", "", text("page.practice"))

    def for_drill(self, drill: Drill) -> None:
        self._draw("exercise", text("page.practice"), text("topic." + drill.topic), "level")
        moved_up = f"<b>{html('topic.moved_up')}</b> " if drill.has_moved_up else ""
        level = topics_page.level_in_words(drill.record)
        self._parts["level"].show(
            f"<span>{moved_up}{level}</span>{topics_page.meter(drill.record)}"
        )

    def for_list(self, homework: AssignmentSession, leads_to_topics: bool) -> None:
        above = text("page.practice") if leads_to_topics else ""
        self._draw("list", above, _title(homework), "total")
        out_of = html("practice.out_of" if homework.is_finished else "practice.so_far")
        self._draw_total(homework, f"{out_of} {escape(item_list.standing(homework))}")

    def for_item(self, homework: AssignmentSession, index: int) -> None:
        items = homework.assignment.items
        kind = item_list.title_of(items[index], homework.record)
        heading = text("practice.heading", i=index + 1, n=len(items), kind=kind)
        self._draw("exercise", _title(homework), heading, "total")
        self._draw_total(homework, html("practice.in_all"))

    def for_obstacle(self, homework: AssignmentSession) -> None:
        self._draw("list", "", _title(homework))

    def _draw(self, screen: str, above: str, heading: str, figure: str = "") -> None:
        parts = self._parts
        self._whole.mark("data-screen", screen)
        parts["up"].show(f"{icon('back')}<span>{escape(above)}</span>")
        parts["up"].reveal(above)
        parts["heading"].show(escape(heading))
        parts["level"].reveal(figure == "level")
        parts["total"].reveal(figure == "total")
        if figure != "total":
            parts["total"].mark("data-score", None)

    def _draw_total(self, homework: AssignmentSession, standing: str) -> None:
        score = str(homework.score())
        self._parts["total"].mark("data-score", score)
        self._parts["score"].show(score)
        self._parts["standing"].show(standing)


def _title(homework: AssignmentSession) -> str:
    return homework.assignment.title or text("practice.untitled")
