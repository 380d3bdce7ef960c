"""The teacher's dialog: choosing exercises, then handing them out as a link, a frame or paper."""

from __future__ import annotations

from random import getrandbits
from typing import TYPE_CHECKING

from line.figure import svg
from line.game.generator import MAX_SEED
from line.messages import InputError
from line.practice.assignment import DIFFICULTIES, KINDS, MAX_COUNT, Assignment
from line.web import actions, browser, shell
from line.web.dialogs import dialog, share
from line.web.dom import document, find, listen, window
from line.web.practice.view import view
from line.web.timing import Job
from line.web.words import button, html, text

if TYPE_CHECKING:
    from collections.abc import Iterator

    from line.address import Fields
    from line.web.dom import Js

_printing = Job()
# What was last in the dialog, so that a link and its answer key can be made one after the other.
_form: Fields = {}


def _show(_: str) -> None:
    chosen = Assignment(_form) if _form else view.progress.assignment
    seed = _form.get("paper_seed") or (getrandbits(16) if chosen.seed is None else chosen.seed)
    levels = [(name, text("practice." + name)) for name in DIFFICULTIES]
    body = [
        dialog.checkbox("practice.about_" + kind, kind in chosen.kinds, f'name="{kind}"')
        for kind in KINDS
    ]
    ways = ("link", "embed", "worksheet", "key", "start")
    body += [
        dialog.number("practice.count", "count", chosen.count, (1, MAX_COUNT)),
        dialog.select("practice.difficulty", levels, chosen.difficulty, 'name="difficulty"'),
        dialog.number("practice.pass_mark", "pass", chosen.pass_mark, (0, 100)),
        dialog.number("practice.seed", "seed", seed, (0, MAX_SEED)),
        dialog.checkbox("practice.each", chosen.seed is None, 'name="each"'),
        '<div class="menu ways-out">',
        "".join([button("practice.do_" + way, "homework." + way) for way in ways]),
        "</div>",
    ]
    dialog.show("practice.set", "".join(body))


def _chosen(on_paper: bool = False) -> Assignment:
    """Paper always uses the seed, so that a worksheet and its key match."""
    fields = dialog.values()
    fields["kinds"] = ",".join([kind for kind in KINDS if kind in fields])
    if not fields["kinds"]:
        raise InputError("practice.no_kinds")
    fields["paper_seed"] = fields.get("seed", "")
    paper = Assignment(dict(fields, seed=fields["paper_seed"]))
    # The seed in the dialog still tells one week's set from the next.
    chosen = (
        Assignment(dict(fields, seed="each", set=str(paper.seed))) if "each" in fields else paper
    )
    _form.clear()
    _form.update(dict(chosen.fields(), paper_seed=fields["paper_seed"]))
    return paper if on_paper else chosen


def _back_button() -> str:
    return button("practice.back", "homework.show")


def _pages(assignment: Assignment, with_answers: bool, into: list[str]) -> Iterator[None]:
    seed = assignment.seed or 0
    title = html("practice.key_title" if with_answers else "practice.worksheet_title")
    about = html("practice.paper_set", level=text("practice." + assignment.difficulty), seed=seed)
    name = "" if with_answers else f"<p>{html('practice.name')} {'.' * 70}</p>"
    into.append(f"<h2>{title}</h2><p>{about}</p>{name}<ol>")
    for index in range(assignment.count):
        question, (solved, why) = assignment.exercise(seed, index).on_paper()
        scene, (key, details) = (solved, why) if with_answers else (question.scene, question.prompt)
        into.append(f"<li><p>{html(key, **details)}</p>{svg.document([scene], [''])}</li>")
        yield None
    into.append("</ol>")


def _print(with_answers: bool) -> None:
    pages: list[str] = []

    def ready() -> None:
        _put_away(None)
        document.body.insertAdjacentHTML("beforeend", f'<div id="paper">{"".join(pages)}</div>')
        browser.attempt(window, "print")

    _printing.run(_pages(_chosen(on_paper=True), with_answers, pages), ready)


def _put_away(_: Js) -> None:
    """The paper is what prints for as long as the dialog is open."""
    if find("#paper"):
        find("#paper").remove()


listen(dialog.element, "close", _put_away)
actions.register(
    "homework",
    show=_show,
    start=lambda _: shell.go("practice", _chosen().fields()),
    link=lambda _: share.offer_link("practice", _chosen().fields(), _back_button()),
    embed=lambda _: share.offer_embed("practice", _chosen().fields(), _back_button()),
    worksheet=lambda _: _print(False),
    key=lambda _: _print(True),
)
