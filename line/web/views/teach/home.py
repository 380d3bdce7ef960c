"""The first page of Teach, as markup, and the views that can be embedded."""

from __future__ import annotations

from line.coursework.assignment import Assignment, items_in
from line.coursework.ready_made import READY_MADE
from line.lab.examples import EXAMPLES
from line.links.address import Fields, encode
from line.links.topics import TOPICS
from line.programs.tasks import TASKS
from line.support.markup import escape
from line.web import words
from line.web.components.form import options, row
from line.web.dialogs.set_names import describe
from line.web.words import button, html, text


def as_html(own: list[tuple[str, Fields]], in_practice: Assignment | None) -> str:
    listed = "".join([_own(name, fields) for name, fields in own])
    ready = [button("item.ready_" + name, "ready", name) for name in READY_MADE]
    mine = [
        f'<ul class="own">{listed}</ul>' if own else f"<p>{html('teacher.none_yet')}</p>",
        row(
            button("teacher.new", "new", style="primary"),
            button("practice.open_assignment", "open"),
        ),
    ]
    if in_practice:
        mine.append(
            f"<p><b>{html('teacher.in_practice')}</b><br>{escape(describe(in_practice))}</p>"
        )
        mine.append(row(button("teacher.hand_out", "hand_out_practice")))
    embed = f'<select id="to-embed" aria-label="{html("teacher.what")}">{_embeddable()}</select>'
    cards = [
        _card("teacher.mine", *mine),
        _card(
            "teacher.ready_made",
            _words("teacher.about_ready_made"),
            f'<div class="ready">{"".join(ready)}</div>',
        ),
        _card(
            "teacher.marking", _words("teacher.about_marking"), row(button("page.grades", "grades"))
        ),
        _card(
            "teacher.embedding",
            row(embed, button("teacher.get_snippet", "snippet")),
            _words("teacher.about_embedding"),
        ),
    ]
    return f"<h2>{html('page.teach')}</h2>{_words('teacher.intro')}" + "".join(cards)


def title_of(fields: Fields) -> str:
    return fields.get("title") or text("teacher.untitled")


def _own(name: str, fields: Fields) -> str:
    about = html("item.n_items", n=len(items_in(fields)))
    about += " · " + html("practice.set_n", number=fields.get("set", "0"))
    about += " · " + html("teacher.made", date=words.date_and_time(int(fields["time"])))
    opener = f'<button class="link" data-action="edit" data-value="{escape(name)}">'
    opener += escape(title_of(fields)) + "</button>"
    tools = button("teacher.copy", "copy", name, "quiet") + button(
        "teacher.delete", "delete", name, "quiet"
    )
    return f"<li><span>{opener}<small>{about}</small></span>{tools}</li>"


def _card(title: str, *parts: str) -> str:
    return f'<section class="card"><h3>{html(title)}</h3>{"".join(parts)}</section>'


def _words(key: str) -> str:
    return f"<p>{html(key)}</p>"


def _embeddable() -> str:
    """The menu's options for the views that can be embedded. Each value is an address."""
    chapters = sorted({int(chapter) for chapter, _ in TOPICS.values()})
    groups: dict[str, list[tuple[Fields, str]]] = {
        "play": [
            ({}, text("page.play")),
            ({"daily": "today"}, text("page.daily")),
            ({"puzzle": "rated"}, text("page.puzzles")),
        ],
        "learn": [({}, text("teacher.contents"))]
        + [({"chapter": str(n)}, text("teacher.chapter", n=n)) for n in chapters],
        "lab": [({"example": name}, text("lab.example_" + name)) for name in EXAMPLES],
        "practice": [({"count": "10"}, text("practice.n_exercises", n=10))],
        "code": [({"task": task}, text("practice.task_" + task)) for task in TASKS],
    }
    parts = []
    for view in ("play", "learn", "lab", "practice", "code"):
        choices = [(encode(dict(fields, view=view)), name) for fields, name in groups[view]]
        parts.append(f'<optgroup label="{html("page." + view)}">{options(choices, "")}</optgroup>')
    return "".join(parts)
