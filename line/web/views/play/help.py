"""How to play: the rules, three ways to score, and the keys."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.board import Board
from line.game.lines import runs_through
from line.web.dialogs import dialog_of
from line.web.words import html

if TYPE_CHECKING:
    from line.game.rules import Rules
    from line.web.views.play.view import PlayView

KEYS = ("arrows", "enter", "escape", "undo", "redo", "hint", "new", "explain", "mute", "help")
# In each picture, the ball in the middle comes last.
SHAPES = (
    ("five", ".......\n.......\n.33333.\n.......\n......."),
    ("seven", ".......\n.......\n3333333\n.......\n......."),
    ("cross", "...3...\n...3...\n.33333.\n...3...\n...3..."),
)


def show(view: PlayView) -> None:
    rules = view.session.game.rules
    sentences = [html(f"dialog.help_{n}") for n in range(1, 5)]
    if rules.limit:
        sentences[-1] = html("dialog.help_limit", n=rules.limit)
    steps = "".join([f"<li>{each}</li>" for each in sentences])
    pictures = "".join([_picture(name, Board.from_text(shape), rules) for name, shape in SHAPES])
    rows = []
    for name in KEYS:
        keys, _, effect = html("dialog.key_" + name).partition(": ")
        rows.append(f"<dt><kbd>{keys}</kbd></dt><dd>{effect}</dd>")
    body = [
        f'<ol>{steps}</ol><div class="shapes">{pictures}</div>',
        f"<p>{html('dialog.points_' + rules.scoring)}</p>",
        f"<p>{html('dialog.about_daily')}</p>" if view.session.source.daily else "",
        f"<h3>{html('dialog.keyboard')}</h3><dl>{''.join(rows)}</dl>",
    ]
    dialog_of(view.page).show("dialog.help", "".join(body))


def _picture(name: str, board: Board, rules: Rules) -> str:
    last = len(board.cells) // 2
    points = rules.points(sum([len(run) for run in runs_through(board, last)]), by_player=True)
    cells = [
        f'<i class="ball{" last" if vertex == last else ""}" data-colour="{colour}"></i>'
        if colour
        else "<i></i>"
        for vertex, colour in enumerate(board.cells)
    ]
    caption = f"{html('dialog.shape_' + name)} <b>{html('dialog.shape_points', n=points)}</b>"
    return f"<figure><div>{''.join(cells)}</div><figcaption>{caption}</figcaption></figure>"
