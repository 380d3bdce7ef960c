"""What a student sees when a try is finished: its mark, their answers, and the ways on."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.web.components.form import row
from line.web.views.practice.item_list import mark_html, onward_button
from line.web.words import button, html

if TYPE_CHECKING:
    from line.coursework.item_session import ItemSession
    from line.coursework.session import AssignmentSession
    from line.storage.tries import Try

TRIES_OFFERED = 8


def in_homework(homework: AssignmentSession, index: int, session: ItemSession, chosen: int) -> str:
    """The result of the finished try at index `chosen`, with the way to the others."""
    finished = [each for each in session.tries.all if each.is_done]
    made = finished[chosen if chosen < len(finished) else -1]
    counted = session.tries.counted(session.item.repeats)
    verdict = html("practice.try_scored", mark=made.mark)
    if session.mark != made.mark:
        is_practice = made not in session.tries.counting(session.item.repeats)
        key = "practice.first_stays" if is_practice else "practice.best_stays"
        verdict += " " + html(key, mark=session.mark)
    elif session.item.repeats and made.mark < 100:
        verdict += " " + html("practice.rest_is_practice")
    tabs = [
        f'<button class="quiet" data-action="show_try" data-value="{number}"'
        + f' aria-pressed="{str(each is made).lower()}">'
        + f"{html('practice.try_n', n=number + 1, mark=each.mark)}</button>"
        for number, each in enumerate(finished)
        if each is counted or number >= len(finished) - TRIES_OFFERED
    ]
    following = homework.next_to_do(index)
    ways = [button("practice.to_list", "up", style="primary")]
    if following is not None:
        ways = [onward_button(homework, following)]
    ways.append(button("practice.again" if session.item.repeats else "practice.again_new", "again"))
    return _result(session, made, verdict, row(*tabs) if len(tabs) > 1 else "", ways)


def in_drill(session: ItemSession) -> str:
    made = session.in_hand
    ways = [button("topic.next_graph", "next_graph", style="primary")]
    return _result(session, made, html("practice.try_scored", mark=made.mark), "", ways)


def _result(session: ItemSession, made: Try, verdict: str, tabs: str, ways: list[str]) -> str:
    # The first question need not wait for these.
    from line.coursework.answers import AnsweredTry
    from line.web.components.answers import answers_html

    lesson = button("practice.read_more", "lesson", style="link") if made.mark < 100 else ""
    return (
        f'<p class="verdict">{mark_html(made.mark)}<span>{verdict} {lesson}</span></p>{tabs}'
        + answers_html(AnsweredTry(session.item, made))
        + f'<div class="onward">{"".join(ways)}</div>'
    )
