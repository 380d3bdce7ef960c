"""Choosing the rules of a new game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.game.rules import COLOURS, NEW_BALLS, PRESETS, PREVIEWS, SCORINGS, SIDES
from line.saves.homes import names_an_opening
from line.saves.links import read_rules, rule_fields
from line.web import actions, words
from line.web.dialogs import dialog
from line.web.play.view import view

if TYPE_CHECKING:
    from line.game.rules import Rules


def describe(rules: Rules) -> str:
    parts = [
        f"{rules.width}×{rules.height}",
        words.text("dialog.n_colours", n=rules.colours),
        words.text("dialog.n_balls", n=rules.new_balls) if rules.new_balls != 3 else "",
        words.text("dialog.shows_" + rules.preview) if rules.preview != "cells" else "",
        words.text("dialog.scoring_1992") if rules.scoring != "modern" else "",
    ]
    return " · ".join([part for part in parts if part])


def name_of(rules: Rules) -> str:
    preset = rule_fields(rules).get("preset")
    return words.text("dialog.preset_" + preset) if preset else describe(rules)


def _show(_: str) -> None:
    saved = view.saved
    rules = saved.game.rules
    cards = [
        f'<button data-action="new_game.preset" data-value="{name}"'
        f"{' autofocus aria-current=true' * (PRESETS[name] == rules)}>"
        f"<b>{name_of(PRESETS[name])}</b><small>{describe(PRESETS[name])}</small></button>"
        for name in ("standard", "easy", "lines98", "classic")
    ]
    previews = [(name, words.text("dialog.preview_" + name)) for name in PREVIEWS]
    scorings = [(name, words.text("dialog.scoring_" + name)) for name in SCORINGS]
    custom = [
        dialog.number("dialog.width", "width", rules.width, SIDES),
        dialog.number("dialog.height", "height", rules.height, SIDES),
        dialog.number("dialog.colours", "colours", rules.colours, COLOURS),
        dialog.number("dialog.balls", "balls", rules.new_balls, NEW_BALLS),
        dialog.select("dialog.preview", previews, rules.preview, 'name="preview"'),
        dialog.select("dialog.scoring", scorings, rules.scoring, 'name="scoring"'),
        dialog.row(words.button("dialog.start", "new_game.custom", style="primary")),
    ]
    if names_an_opening(saved.home):
        cards.append(words.button("play.restart", "new_game.restart"))
    in_progress = saved.game.turn and not saved.finished
    dialog.show(
        "play.new_game",
        (f"<p>{words.html('dialog.game_is_kept')}</p>" if in_progress else "")
        + f'<div class="menu cards">{"".join(cards)}</div>'
        + f"<details{' open' * (rules not in PRESETS.values())}>"
        + f"<summary>{words.html('dialog.custom')}</summary>{''.join(custom)}</details>",
    )


def _start(rules: Rules) -> None:
    dialog.close()
    view.start_game(rules)


def _restart(_: str) -> None:
    dialog.close()
    actions.perform("play.restart")


def _custom(_: str) -> None:
    fields = dialog.values()
    fields["size"] = fields.get("width", "0") + "x" + fields.get("height", "0")
    _start(read_rules(fields))


actions.register(
    "new_game",
    show=_show,
    preset=lambda name: _start(PRESETS[name]),
    custom=_custom,
    restart=_restart,
)
