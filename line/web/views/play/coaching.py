"""Fetches what the coach needs for one game, beyond its own download."""

from __future__ import annotations

from typing import Callable

from line.game.rules import Rules
from line.web.page import Page


def when_ready(page: Page, rules: Rules, act: Callable[[], object]) -> None:
    """Call `act` once the coach can judge such a game. Only a move limit needs more tables."""
    if rules.limit:
        page.use("points", act)
    else:
        act()
