"""The contents page, and each chapter's header and footer."""

from __future__ import annotations

import json
from typing import Any

from line.links.address import Fields, encode
from line.storage.reading import count_passed, last_place
from line.storage.store import SaveStore
from line.support.markup import escape
from line.support.resources import read_resource
from line.web.components.form import row
from line.web.words import button, html


class Contents:
    """The index of the chapters, which count from 1. Its titles and questions are already HTML."""

    def __init__(self, language: str) -> None:
        self._chapters = json.loads(read_resource(f"lessons/{language}/index.json"))
        self.count = len(self._chapters)

    def page(self, store: SaveStore) -> str:
        place = last_place(store)
        listing = ""
        pictures = json.loads(read_resource("lessons/pictures.json"))
        for number, chapter in enumerate(self._chapters, 1):
            if chapter["group"] or number == 1:
                listing += "</ol>" if listing else ""
                listing += f"<h3>{chapter['group']}</h3>" if chapter["group"] else ""
                listing += f'<ol class="chapters" start="{number}">'
            card = pictures[number - 1] + _card(number, chapter, store)
            listing += f"<li>{_link({'chapter': str(number)}, card, 'card')}</li>"
        if place.get("chapter") in [str(number + 1) for number in range(self.count)]:
            way_in = _link(place, html("learn.resume", number=place["chapter"]), "button primary")
        else:
            way_in = _link({"chapter": "1"}, html("learn.begin"), "button primary")
        top = f"<div><h2>{html('learn.title')}</h2><p>{html('learn.about')}</p></div>{way_in}"
        return f'<div class="welcome">{top}</div>{listing}</ol>'

    def header(self, number: int) -> str:
        chapter = self._chapters[number - 1]
        title = chapter["title"]
        question = chapter["question"]
        above = f"<span>{_link({}, html('learn.contents'))} · </span>"
        above += html("learn.chapter", number=number)
        above += " · " + html("learn.optional") if chapter["optional"] else ""
        return f'<p class="above">{above}</p><h2>{title}</h2><p class="lead">{question}</p>'

    def footer(self, number: int) -> str:
        ways = [
            _link(
                {"chapter": str(other)},
                f"<small>{html(key)}</small> {self._chapters[other - 1]['title']}",
                "button",
            )
            for key, other in (("learn.previous", number - 1), ("learn.next", number + 1))
            if 1 <= other <= self.count
        ]
        tools = [("learn.link", "link"), ("dialog.embed", "embed"), ("learn.print", "print")]
        buttons = [button(key, action, style="link") for key, action in tools]
        contents = _link({}, html("learn.contents"))
        onward = f'<div class="onward">{"".join(ways)}</div>'
        return f'<div class="below">{onward}{row(contents, *buttons)}</div>'


def _card(number: int, chapter: dict[str, Any], store: SaveStore) -> str:
    markup = f"<b>{number}. {chapter['title']}</b> <span>{chapter['question']}</span>"
    if chapter["optional"]:
        markup += f" <em>{html('learn.optional')}</em>"
    exercises = chapter["exercises"]
    if exercises:
        done = count_passed(store, exercises)
        markup += f' <small style="--done:{done / len(exercises):.2f}">'
        markup += html("learn.done", done=done, n=len(exercises)) + "</small>"
    return markup


def _link(options: Fields, words: str, style: str = "") -> str:
    address = escape(encode(dict(options, view="learn")))
    return (
        f'<a class="{style}" href="#{address}" data-action="go" data-value="{address}">{words}</a>'
    )
