"""What a search has yet to take, as a row of chips."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.lab.search_story import SearchStory
from line.support.decimals import rounded_text
from line.web.words import html

if TYPE_CHECKING:
    from line.lab.story import Frame, Story

WAITING_SHOWN = 14


def frontier_html(story: Story, frame: Frame) -> str:
    """The front, stack or queue, or during the trace back the path so far."""
    if not isinstance(story, SearchStory):
        return ""
    scene, labels = frame.scene, frame.labels
    vertices = scene.path or frame.waiting
    chips = []
    for vertex in vertices[:WAITING_SHOWN]:
        number = ""
        if vertex in labels:  # Along a path it is the cost so far, whatever the queue went by.
            number = (
                rounded_text(labels[vertex]) if scene.path else story.score(vertex, labels[vertex])
            )
        chips.append(f"<li>{scene.board.name(vertex)} <b>{number}</b></li>")
    if len(vertices) > WAITING_SHOWN:
        chips.append(f"<li>+{len(vertices) - WAITING_SHOWN}</li>")
    title = html("lab.waiting_" + ("trace" if scene.path else story.kind.frontier))
    return f"<b>{title} ({len(vertices)})</b><ol>{''.join(chips)}</ol>"
