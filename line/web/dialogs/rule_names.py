"""A rule set in words."""

from __future__ import annotations

from line.game.links import rule_fields
from line.game.rules import Rules
from line.web import words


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
    name = words.text("dialog.preset_" + preset) if preset else describe(rules)
    return name + " · " + words.text("dialog.limited", n=rules.limit) if rules.limit else name
