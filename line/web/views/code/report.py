"""A task's statement, and its mark, as markup."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.address import encode
from line.marking.bots import rivals
from line.marking.tasks import TASKS
from line.markup import escape
from line.web.words import button, html, sentence

if TYPE_CHECKING:
    from line.marking.mark import Failure, Mark


def statement(task: str) -> str:
    """Text between backticks is code."""
    paragraphs = html(f"task.{task}_statement").split("\n")
    if TASKS[task].function == "search":
        paragraphs.append(html("task.about_search"))
    parts = "</p><p>".join(paragraphs).split("`")
    return (
        "<p>" + "".join([f"<code>{p}</code>" if n % 2 else p for n, p in enumerate(parts)]) + "</p>"
    )


def of_mark(mark: Mark, source: str) -> str:
    told = html("code.boards", n=mark.passed, tried=mark.tried) if mark.tried else ""
    failures = [_failure(each, source) for each in mark.failures]
    listed = f"<ul>{''.join(failures)}</ul>" if failures else ""
    total = f'<p class="total"><b>{mark.score}</b> / 100 <span>{told}</span></p>'
    return total + listed + _ranking(mark)


def _failure(failure: Failure, source: str) -> str:
    lines, place = source.split("\n"), failure.place
    quoted = [f"{n:>3}  {lines[n - 1].strip()}" for n in failure.lines if 0 < n <= len(lines)]
    where = html("slip.at_line", line=failure.lines[-1]) + " " if quoted else ""
    code = "<pre>" + escape("\n".join(quoted)) + "</pre>" if quoted else ""
    show = ""
    if place:
        key, action = (
            ("code.see_game", "replay") if "moves" in place else ("code.see_board", "case")
        )
        show = " " + button(key, action, encode(place), "link")
    return f"<li>{where}{escape(sentence(failure.message))}{show}{code}</li>"


def _ranking(mark: Mark) -> str:
    if not mark.games:
        return ""
    count = len(mark.games)
    rows = [
        (sum(points[:count]), name, [str(p) for p in points[:count]])
        for name, points in rivals().items()
    ]
    links = [
        f'<button class="link" data-action="replay" data-value="{escape(encode(replay))}">'
        + f"{points}</button>"
        for points, replay in mark.games
    ]
    rows.append((sum([points for points, _ in mark.games]), "you", links))
    head = (
        [html("code.player")]
        + [html("code.game", n=n + 1) for n in range(count)]
        + [html("code.sum")]
    )
    body = [
        f'<tr class="{name}"><th scope="row">{html("code.player_" + name)}</th>'
        + f"<td>{'</td><td>'.join(cells)}</td><td>{total}</td></tr>"
        for total, name, cells in sorted(rows, reverse=True)
    ]
    table = f"<table><tr><th>{'</th><th>'.join(head)}</th></tr>{''.join(body)}</table>"
    return table + f"<p>{html('code.about_replays')}</p>"
