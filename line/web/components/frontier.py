"""What a search has yet to take, as a row of chips."""

from __future__ import annotations

from line.lab.search_story import SearchStory, score_of
from line.lab.story import Frame, Story
from line.search.step import VERTEX
from line.support.decimals import rounded_text
from line.web import words
from line.web.words import html

WAITING_SHOWN = 14


def frontier_html(story: Story, frame: Frame) -> str:
    """The front, stack or queue as the code holds it, or during the trace back the path so far."""
    state, path = frame.state, frame.scene.path
    if not (state and isinstance(story, SearchStory)):
        return ""
    name, chips = story.search.store.name, []
    if path:
        for vertex in path[:WAITING_SHOWN]:
            label = (
                rounded_text(state.labels[vertex], words.language) if vertex in state.labels else ""
            )
            chips.append(f"{name(vertex)} <b>{label}</b>")
    else:
        stale = html("lab.stale")
        for entry in state.frontier[:WAITING_SHOWN]:
            chip = f"{name(entry[VERTEX])} <b>{rounded_text(score_of(entry), words.language)}</b>"
            if state.is_stale(entry):
                chip = f'<s title="{stale}">{chip}</s><span class="spoken">, {stale}</span>'
            chips.append(chip)
    count = len(path or state.frontier)
    if count > WAITING_SHOWN:
        chips.append(f"+{count - WAITING_SHOWN}")
    title = html("lab.waiting_" + ("trace" if path else story.kind.frontier))
    return (
        f"<b>{title} ({count})</b><ol>{''.join(['<li>' + chip + '</li>' for chip in chips])}</ol>"
    )
