"""What a search has yet to take, as a row of chips."""

from __future__ import annotations

from line.lab.search_story import SearchStory
from line.lab.story import Frame, Story
from line.search.step import VERTEX
from line.support.decimals import number_text
from line.support.markup import escape
from line.web import words
from line.web.components.controls import Controls
from line.web.platform.dom import Js, Output, find
from line.web.words import html

CHIPS_AT_FIRST = 12


class Frontier:
    """The front, stack or queue as the code holds it. A long one can be unfolded."""

    def __init__(self, element: Js) -> None:
        element.innerHTML = '<b class="caption"></b><ol></ol><button data-action="whole"></button>'
        self._element = Output(element)
        self._title, self._chips, self._more = [
            Output(find(p, element)) for p in ("b", "ol", "button")
        ]
        self._is_whole = False
        self._latest: tuple[Story, Frame] | None = None
        Controls(element, {"whole": lambda _: self._toggle()})

    def show(self, story: Story, frame: Frame) -> None:
        self._latest = (story, frame)
        state = frame.state
        self._element.reveal(state)
        if not (state and isinstance(story, SearchStory)):
            return
        name = story.search.store.name
        stale = html("lab.stale")
        chips = []
        for entry in state.frontier if self._is_whole else state.frontier[:CHIPS_AT_FIRST]:
            score = number_text(story.score_of(entry), words.language)
            chip = f"{escape(name(entry[VERTEX]))} <b>{score}</b>"
            if state.is_stale(entry):
                chip = f'<s title="{stale}">{chip}</s><span class="spoken">, {stale}</span>'
            chips.append(f"<li>{chip}</li>")
        hidden = len(state.frontier) - CHIPS_AT_FIRST
        title = html("lab.waiting_" + story.kind.frontier)
        self._title.show(f"{title} ({len(state.frontier)})")
        self._chips.show("".join(chips))
        self._more.reveal(hidden > 0)
        self._more.show(
            html("lab.show_fewer") if self._is_whole else html("lab.show_more", n=hidden)
        )

    def _toggle(self) -> None:
        self._is_whole = not self._is_whole
        if self._latest:
            self.show(*self._latest)
