"""The daily challenge's calendar, its result to share, and the way to the coach's game of it."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable

from line.game.calendar import days_of_month, month_after, weekday
from line.game.history import Game
from line.game.links import replay_fields
from line.game.medals import medal_for
from line.links.route import Route
from line.storage.records import Records
from line.support.work import Work
from line.web.components.controls import Handler
from line.web.dialogs import dialog_of, share
from line.web.platform.dom import flag, icon
from line.web.platform.timing import Job
from line.web.views.play.context import par_of
from line.web.views.play.narration import spoken
from line.web.views.play.rival import Rival
from line.web.words import html, text

if TYPE_CHECKING:
    from line.web.views.play.view import PlayView

BARS = "▁▂▃▄▅▆▇█"
STRETCHES = 12


def show_calendar(view: PlayView) -> None:
    page = view.page
    today = view.page.games.clock.today()
    dialog = dialog_of(page)

    def loaded(records: Records) -> None:
        def turn_to(month: str, refocus: str = "") -> None:
            dialog.replace_body(_calendar(records, month, today), refocus)

        handlers: dict[str, Handler] = {
            "earlier": lambda month: turn_to(month, "[data-action=earlier]"),
            "later": lambda month: turn_to(month, "[data-action=later]"),
            "day": lambda date: page.router.go(Route("play", {"daily": date})),
        }
        month = (view.session.source.daily or today)[:7]
        dialog.show("dialog.daily", _calendar(records, month, today), handlers)

    _with_records(view, loaded)


def copy_result(view: PlayView) -> None:
    page = view.page
    saved = view.session.saved
    par = par_of(view.session)
    game = saved.game

    def loaded(records: Records) -> None:
        facts = [text("play.moves", n=game.turn)]
        if par is not None:
            facts.append(text("play.par", score=par) + f" ({game.score - par:+d})")
        medal = medal_for(game.score, par, saved.aided)
        facts += [text("dialog.medal_" + medal)] if medal else []
        if saved.aided:
            facts.append(text("play.aided"))
        first = records.first_daily(saved.source.daily or "")
        if first and (first[2], first[3]) != (game.score, saved.aided):
            facts.append(text("dialog.later_try", score=first[2]))
        lines = [
            text("dialog.daily_score", date=saved.source.daily, score=game.score),
            _bars(game) + " " + " · ".join(facts),
            text("dialog.streak", n=records.streak(page.games.clock.today())),
            share.link_to(view.game_route()),
        ]
        share.offer(dialog_of(page), "dialog.daily", "\n".join(lines))

    _with_records(view, loaded, game.rebuild_all())


def watch_coach(view: PlayView) -> None:
    game = view.page.once(Rival).game
    if game:
        fields = dict(replay_fields(game, game.turn), reasons="1")
        view.page.router.go(Route("play", fields, view.way_back()))


def _with_records(
    view: PlayView, then: Callable[[Records], object], first: Work[None] | None = None
) -> None:
    def load() -> Work[Records]:
        yield from first or ()
        return (yield from Records(view.page.games).load(view.session.saved.id))

    dialog = dialog_of(view.page)
    loading = Job(dialog.show_progress)
    dialog.show("dialog.daily", "", on_leave=loading.cancel)
    loading.run(load(), then, view.page.complain)


def _bars(game: Game) -> str:
    """A bar for the points in each stretch of the game, such as ▁▃█▂. It gives no move away."""
    scores = [game.position_at(game.turn * n // STRETCHES).score for n in range(STRETCHES + 1)]
    gains = [after - before for before, after in zip(scores, scores[1:])]
    return "".join([BARS[gain * (len(BARS) - 1) // max(gains + [10])] for gain in gains])


def _calendar(records: Records, month: str, today: str) -> str:
    days = days_of_month(month)
    cells = [f"<abbr>{name}</abbr>" for name in html("dialog.weekdays").split(" ")]
    cells += ["<i></i>"] * weekday(days[0])
    cells += [_day(records, date, today) for date in days]
    name = html(
        "dialog.month_of_year",
        month=text("dialog.months").split(",")[int(month[5:]) - 1],
        year=month[:4],
    )
    earlier = _turning("earlier", "back", month_after(month, -1), month > "2000")
    later = _turning("later", "forward", month_after(month, 1), month < today[:7])
    streak = html("dialog.streak", n=records.streak(today))
    return (
        f"<p>{html('dialog.about_daily')}</p><p><b>{streak}</b></p>"
        + f'<div class="month">{earlier}<h3>{name}</h3>{later}</div>'
        + f'<div class="calendar">{"".join(cells)}</div>'
    )


def _turning(action: str, picture: str, month: str, is_possible: bool) -> str:
    about = f'data-action="{action}" data-value="{month}" aria-label="{html("dialog." + action)}"'
    return (
        f'<button class="quiet" {about}{flag("disabled", not is_possible)}>{icon(picture)}</button>'
    )


def _day(records: Records, date: str, today: str) -> str:
    first = records.first_daily(date)
    name = html("dialog.daily_score", date=date, score=first[2]) if first else date
    score = f"{spoken(text('play.score'))}<small>{first[2]}</small>" if first else ""
    style = "done " + records.medal_on(date) if first else ""
    state = flag("disabled", date > today) + flag('aria-current="date"', date == today)
    return (
        f'<button class="{style}" data-action="day" data-value="{date}" title="{name}"{state}>'
        + f"{int(date[8:])} {score}</button>"
    )
