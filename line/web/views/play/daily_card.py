"""The card over a finished daily challenge: its medal, the streak, the week and the next one."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable

from line.game.calendar import day_before, weekday
from line.game.medals import medal_for
from line.storage.records import Records
from line.web.page import Page
from line.web.platform.browser import Clock
from line.web.platform.dom import find
from line.web.platform.timing import Job, Timer
from line.web.views.play.rival import Rival
from line.web.words import button, html, text

if TYPE_CHECKING:
    from line.play.session import Session

_TICK_MILLISECONDS = 20_000


class DailyCard:
    """The card. `redraw` is called when the day changes, or more is known to show on it."""

    def __init__(self, page: Page, session: Session, redraw: Callable[[], object]) -> None:
        self._session = session
        self._redraw = redraw
        self._clock = Clock()
        self._records: Records | None = None
        self._reading = Job()
        self._tick = Timer()
        self._rival = page.once(Rival)

    def forget(self) -> None:
        """Call this when the card is put away, or its game has changed."""
        self._records = None
        self._reading.cancel()
        self._tick.cancel()

    def coach_score(self) -> int | None:
        """The coach's best on this challenge, or None while it plays."""
        game = self._rival.game_on(self._session.source, self._redraw)
        return game.score if game else None

    def html(self, par: int | None) -> str:
        saved = self._session.saved
        date = self._session.source.daily or ""
        if not (self._records or self._reading.running):
            self._reading.run(Records(self._session.games).load(), self._read, delay=0)
        score = saved.game.score
        today = self._clock.today()
        self._tick.set(_TICK_MILLISECONDS, lambda: self._count_down(today))
        medal = medal_for(score, par, saved.aided)
        streak = self._records.streak(today) if self._records else None
        totals = [("daily.score", score), ("daily.par", par), ("daily.streak", streak)]
        # An ending can be taken back, so until the real end the coach's moves stay hidden.
        has_rival = saved.game.rules.limit and not saved.ended_early
        if has_rival:
            totals.insert(2, ("daily.coach", self.coach_score()))
        figures = [
            f"<p><b>{'…' if value is None else value}</b>{html(key, n=value)}</p>"
            for key, value in totals
        ]
        day = html(
            "daily.date",
            day=int(date[8:]),
            month=text("dialog.months").split(",")[int(date[5:7]) - 1],
        )
        ways = button("daily.share", "copy_daily", style="primary") + button(
            "play.review", "review"
        )
        return (
            f'<div class="daily"><i class="medal" data-medal="{medal}"></i>'
            + f'<p class="caption">{day}</p><h2>{_title(medal, score, par, saved.ended_early)}</h2>'
            + f'<div class="totals">{"".join(figures)}</div>{self._remark(date, score)}'
            + (self._about_coach(score) if has_rival else "")
            + f'{self._week(today)}<div class="row">{ways}</div>'
            + f"<p>{self._next_one(today)}</p></div>"
        )

    def _read(self, records: Records) -> None:
        self._records = records
        self._redraw()

    def _remark(self, date: str, score: int) -> str:
        saved = self._session.saved
        first = self._records and self._records.first_daily(date)
        sentences = []
        if first and (first[2], first[3]) != (score, saved.aided):
            sentences.append(html("daily.first_try", score=first[2]))
        elif saved.aided:
            sentences.append(html("daily.aided"))
        if saved.ended_early and saved.game.rules.limit and saved.started <= date:
            sentences.append(html("daily.ended_early"))
        return f"<p>{' '.join(sentences)}</p>" if sentences else ""

    def _about_coach(self, score: int) -> str:
        best = self.coach_score()
        if best is None:
            return f'<p class="rival">{html("daily.coach_playing")}</p>'
        has_won = score > best and not self._session.saved.aided
        cheer = f"<b>{html('daily.beat_coach')}</b> " if has_won else ""
        watch = button("daily.watch_coach", "watch_coach", style="link")
        return f'<p class="rival">{cheer}{watch}</p>'

    def _week(self, today: str) -> str:
        """The last seven days, each of which opens its challenge."""
        dates = [today]
        names = html("dialog.weekdays").split(" ")
        days = []
        while len(dates) < 7:
            dates.insert(0, day_before(dates[0]))
        for date in dates:
            state = ""
            if self._records and self._records.first_daily(date):
                state = self._records.medal_on(date) or "done"
            name = html("daily.day_" + (state or "open"), date=date)
            days.append(
                f'<button class="quiet" data-action="day" data-value="{date}" title="{name}">'
                + f'{names[weekday(date)]}<i class="medal" data-medal="{state}"></i>'
                + f'<span class="spoken">{name}</span></button>'
            )
        return f'<div class="week">{"".join(days)}</div>'

    def _next_one(self, today: str) -> str:
        is_done = not self._records or self._records.first_daily(today)
        if self._session.source.daily != today and not is_done:
            return button("daily.play_today", "daily", style="link")
        calendar = button("play.calendar", "calendar", style="link")
        return f'<span id="next-daily">{self._time_left()}</span> {calendar}'

    def _time_left(self) -> str:
        hours, minutes = divmod(self._clock.minutes_to_midnight(), 60)
        return html("daily.next", hours=hours, minutes=minutes)

    def _count_down(self, today: str) -> None:
        """Update only the time left, so that the keyboard keeps its place on the card."""
        self._tick.set(_TICK_MILLISECONDS, lambda: self._count_down(today))
        if today != self._clock.today():
            self._redraw()
        elif find("#next-daily"):
            find("#next-daily").innerHTML = self._time_left()


def _title(medal: str, score: int, par: int | None, ended_early: bool) -> str:
    if not medal or par is None:
        return html("daily.stopped" if ended_early else "daily.finished")
    return html("daily.on_par" if score == par else "daily." + medal, n=abs(score - par))
