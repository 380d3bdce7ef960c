"""The first page of Practice: a suggestion, the student's homework, and the topics."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.coursework.item import LEVELS
from line.coursework.ready_made import READY_MADE
from line.coursework.topics import GROUPS, TOPICS, record_of, suggestion
from line.links.address import encode
from line.storage.drills import RIGHT_IN_A_ROW, DrillRecord
from line.support.markup import escape
from line.web.components.form import row
from line.web.dialogs.set_names import describe
from line.web.views.practice.item_list import progress_in_words
from line.web.words import button, html, sentence

if TYPE_CHECKING:
    from line.coursework.assignment import Assignment
    from line.coursework.progress_store import ProgressStore
    from line.storage.work_record import WorkRecord

SETS_IN_SIGHT = 2


def as_html(progress: ProgressStore) -> str:
    records = {topic: record_of(progress.store, topic) for topic in TOPICS}
    topic, why = suggestion(records)
    suggested = (
        f'<section class="card next"><div><small>{html("topic.next_for_you")}</small>'
        + f"<h3>{html('topic.' + topic)}</h3><p>{escape(sentence(why))}</p></div>"
        + f"{button('topic.practise', 'topic', topic, 'primary')}</section>"
    )
    groups = [_group(name, chapters, topics, records) for name, chapters, topics in GROUPS]
    sets = [button("item.ready_" + name, "ready", name) for name in READY_MADE]
    return (
        f'<p class="aside">{html("topic.about")}</p>'
        + f'<div class="lead">{suggested}{_homework(progress)}</div>'
        + f'<div class="groups">{"".join(groups)}</div>'
        + f"<details><summary>{html('practice.by_chapter')}</summary>{row(*sets)}</details>"
        + row(button("practice.open_assignment", "open_file", style="link"))
    )


def meter(record: DrillRecord) -> str:
    """A bar for each level, which fills as the student gets it right."""
    bars = []
    for level in range(len(LEVELS)):
        is_in_hand = level == record.levels and record.time
        style = "passed" if level < record.levels else "begun" if is_in_hand else ""
        bars.append(f'<i class="{style}" style="--right:{record.streak}"></i>')
    return f'<span class="levels" aria-hidden="true">{"".join(bars)}</span>'


def level_in_words(record: DrillRecord) -> str:
    if record.levels == len(LEVELS):
        return html("topic.mastered")
    level: object = "practice." + LEVELS[record.levels], {}
    return html("topic.level", level=level, streak=record.streak, n=RIGHT_IN_A_ROW)


def _group(
    name: str, chapters: tuple[int, ...], topics: tuple[str, ...], records: dict[str, DrillRecord]
) -> str:
    where = html("topic.chapters", n=len(chapters), numbers=", ".join(map(str, chapters)))
    rows = [
        f'<li><button class="quiet" data-action="topic" data-value="{topic}">'
        + f"<span>{html('topic.' + topic)}</span>{meter(records[topic])}"
        + f'<span class="spoken">: {level_in_words(records[topic])}</span></button></li>'
        for topic in topics
    ]
    heading = f"<h3>{html('topic.group_' + name)} <small>{where}</small></h3>"
    return f'<section class="card">{heading}<ul>{"".join(rows)}</ul></section>'


def _homework(progress: ProgressStore) -> str:
    """The sets that were assigned or begun: first the last one opened, and last those finished."""
    last = progress.last_set()
    sets = [each for each in progress.all_sets() if each[1].is_assigned or each[1].is_begun]
    order = [
        (
            not (last and last.identity == assignment.identity),
            assignment.count_done(record) == len(assignment.items),
            place,
        )
        for place, (assignment, record) in enumerate(sets)
    ]
    rows = [_set(*sets[place]) for _, _, place in sorted(order)]
    if not rows:
        return ""
    listing = f"<ul>{''.join(rows[:SETS_IN_SIGHT])}</ul>"
    if len(rows) > SETS_IN_SIGHT:
        more = html("practice.other_sets", n=len(rows) - SETS_IN_SIGHT)
        others = "".join(rows[SETS_IN_SIGHT:])
        listing += f"<details><summary>{more}</summary><ul>{others}</ul></details>"
    title = f"<small>{html('practice.your_homework')}</small>"
    return f'<section class="card homework">{title}{listing}</section>'


def _set(assignment: Assignment, record: WorkRecord) -> str:
    fields = dict(assignment.fields(), student="1") if record.is_assigned else assignment.fields()
    return (
        f'<li><button class="quiet" data-action="open" data-value="{escape(encode(fields))}">'
        + f"<b>{escape(describe(assignment, record.is_assigned))}</b>"
        + f" <small>{progress_in_words(assignment, record)}</small></button></li>"
    )
