"""A lesson's figure as it is printed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.figure.export import document
from line.figure.key import swatches_in
from line.figure.listings import LISTINGS
from line.figure.palette import PAPER
from line.lab.search_story import SearchStory
from line.lab.tables import TABLES
from line.search.tables import STEP_TABLES
from line.support.markup import escape
from line.web import words
from line.web.components.key import key_html
from line.web.components.tables import table_html

if TYPE_CHECKING:
    from line.lab.lesson_figure import FigurePlan
    from line.lab.setup import Setup


def figure_on_paper(plan: FigurePlan, setup: Setup) -> str:
    """The HTML of a printed figure: its picture and key, and any store or table beside it."""
    language = words.language
    stories, scenes, key = plan.at_rest(setup, language)
    captions = [[story.title(language)] for story in stories]
    if "result" in plan.parts or setup.layout != plan.setup.layout:
        for caption, story in zip(captions, stories):
            caption.append(words.sentence(story.outcome()))
    has_words = len(captions) > 1 or len(captions[0]) > 1
    picture = document(scenes, captions if has_words else (), (), PAPER, language)
    picture += f'<div class="legend">{key_html(key, swatches_in(PAPER))}</div>'
    if plan.shows_store:
        return picture + _store(setup)
    if "table" in plan.parts and isinstance(stories[0], SearchStory) and stories[0].kind.table:
        return picture + _step_table(stories[0], plan.step)
    return picture


def _store(setup: Setup) -> str:
    if setup.network:
        return table_html(
            "lab." + setup.store, LISTINGS[setup.store](setup.network, words.language)
        )
    table = TABLES[setup.store](setup.board_layout.board, setup.diagonal)
    lines = [
        f"{table.heading(row):>8} |" + "".join([f"{value:>3}" for value in table.values(row)])
        for row in range(table.rows())
    ]
    return '<pre translate="no">' + escape("\n".join(lines)) + "</pre>"


def _step_table(story: SearchStory, step: int) -> str:
    table = STEP_TABLES[story.kind.table](story.search, words.language)
    for each in story.recording.steps[: step + 1]:
        table.add(each)
    return table_html("lab.table", table.texts())
