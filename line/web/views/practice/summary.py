"""What a student sees at the end."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.web.components.form import row
from line.web.words import button, html, text

if TYPE_CHECKING:
    from line.practice.progress import Progress


def _marks(progress: Progress) -> list[tuple[str, int]]:
    kinds = [text("practice." + progress.assignment.kind_of(i)) for i in range(len(progress.marks))]
    return list(zip(kinds, progress.marks))


def _verdict(progress: Progress) -> str:
    key = "practice.passed" if progress.passed() else "practice.failed"
    return text(key, mark=progress.assignment.pass_mark)


def as_html(progress: Progress, grade: int | None) -> str:
    """`grade` is what the course site holds, if there is one."""
    rows = [f"<li><span>{kind}</span><b>{mark}%</b></li>" for kind, mark in _marks(progress)]
    kept = html("practice.grade_kept", score=grade) if grade and grade > progress.score() else ""
    return (
        f'<p class="total"><b id="score">{progress.score()}</b> / 100</p>'
        f"<p>{_verdict(progress)} {html('practice.how_scored')} {kept}</p><ol>{''.join(rows)}</ol>"
    ) + row(
        button("practice.copy", "copy", style="primary"),
        button("practice.again", "again"),
    )


def as_text(progress: Progress) -> str:
    level = text("practice." + progress.assignment.difficulty)
    lines = [
        text("practice.summary_title", score=progress.score()) + " " + _verdict(progress),
        text("practice.summary_set", level=level, seed=progress.seed, n=progress.attempt),
    ]
    lines += [f"{n}. {kind}: {mark}%" for n, (kind, mark) in enumerate(_marks(progress), 1)]
    return "\n".join(lines)
