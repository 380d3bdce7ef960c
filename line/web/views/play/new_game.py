"""Choosing the rules of a new game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.game.links import read_rules
from line.game.rules import COLOURS, LIMITS, NEW_BALLS, PRESETS, PREVIEWS, SCORINGS, SIDES, Rules
from line.web import words
from line.web.components.controls import Handler
from line.web.components.form import FieldGroup, Number, Select, row
from line.web.dialogs import dialog_of
from line.web.dialogs.rule_names import describe, name_of
from line.web.platform.dom import flag

if TYPE_CHECKING:
    from line.web.views.play.view import PlayView


def show(view: PlayView) -> None:
    session = view.session
    dialog = dialog_of(view.page)
    rules = session.game.rules.limited_to(None) if session.source.daily else session.game.rules
    cards = [_card(name, rules) for name in ("standard", "lines98", "easy", "classic")]
    if session.source.can_restart:
        cards.append(words.button("play.restart", "restart"))
    form = _custom_form(rules)

    def start_custom(_: str) -> None:
        fields = form.read(dialog.element)
        view.start(read_rules(dict(fields, size=fields["width"] + "x" + fields["height"])))

    displaced = session.games.game_at(session.home)
    is_kept = session.can_end or (displaced and displaced.game.turn and not displaced.finished)
    promise = "dialog.game_is_kept" if view.page.store.all_stored else "dialog.game_not_kept"
    body = [
        f"<p>{words.html(promise)}</p>" if is_kept else "",
        f'<div class="menu cards">{"".join(cards)}</div>',
        f"<details{flag('open', rules not in PRESETS.values())}>",
        f"<summary>{words.html('dialog.custom')}</summary>{form.html()}",
        row(words.button("dialog.start", "custom", style="primary")) + "</details>",
    ]
    handlers: dict[str, Handler] = {
        "preset": lambda name: view.start(PRESETS[name]),
        "custom": start_custom,
        "restart": lambda _: view.restart(),
    }
    dialog.show("play.new_game", "".join(body), handlers)


def _card(preset: str, in_use: Rules) -> str:
    rules = PRESETS[preset]
    current = flag("data-focus aria-current=true", rules == in_use)
    return (
        f'<button data-action="preset" data-value="{preset}"{current}>'
        f"<b>{name_of(rules)}</b><small>{describe(rules)}</small></button>"
    )


def _custom_form(rules: Rules) -> FieldGroup:
    previews = [(name, words.text("dialog.preview_" + name)) for name in PREVIEWS]
    scorings = [(name, words.text("dialog.scoring_" + name)) for name in SCORINGS]
    return FieldGroup(
        [
            Number("width", "dialog.width", rules.width, SIDES),
            Number("height", "dialog.height", rules.height, SIDES),
            Number("colours", "dialog.colours", rules.colours, COLOURS),
            Number("balls", "dialog.balls", rules.new_balls, NEW_BALLS),
            Select("preview", "dialog.preview", previews, rules.preview),
            Select("scoring", "dialog.scoring", scorings, rules.scoring),
            Number("limit", "dialog.limit", rules.limit or "", LIMITS, may_be_blank=True),
        ],
        submit="custom",
    )
