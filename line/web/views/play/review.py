"""A replay in which each move stands beside the coach's, and can be tried again."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable

from line.coach.reviewing import judge_game, judge_move
from line.coach.verdicts import (
    Verdict,
    accuracy,
    missed_clears,
    turning_points,
)
from line.game.history import Game
from line.game.links import read_replay, read_rules
from line.game.turn import play
from line.links.address import Fields
from line.play.selection import Selection
from line.storage.puzzles import PuzzleStore
from line.storage.reviews import note_accuracy, was_played_here
from line.web.components.controls import Controls, Handler
from line.web.platform.dom import Output, element_from, find
from line.web.platform.timing import Job, Timer
from line.web.views.play import replay, review_marks
from line.web.views.play.coaching import when_ready
from line.web.views.play.motion import LONGEST_TURN
from line.web.views.play.picker import Picker
from line.web.views.play.review_chart import chart_of
from line.web.views.play.ways import mount
from line.web.words import button, html

if TYPE_CHECKING:
    from line.coach.verdicts import Move
    from line.web.views.play.view import PlayView

PUZZLES_A_GAME = 5
# For how long a move that has been played out stays on the board, in milliseconds.
LOOK = 900


class Review(replay.Replay):
    """The review mode. It shows the position before each move, while verdicts arrive in order."""

    name = "review"
    markup = "web/views/play/review.html"

    def __init__(self, view: PlayView, game: Game, turn: int) -> None:
        super().__init__(view, game, turn)
        self._verdicts: list[Verdict] = []
        self._lessons: list[Verdict] = []
        self._panel = Output(element_from('<div class="heading"></div>'))
        self._graph, self._try = [
            Output(find(p, self._element)) for p in ("svg", "[data-action=try]")
        ]
        self._picker = Picker(view.table, self._tried)
        self._is_trying = False
        self._chart = chart_of(game)
        self._caption = Output(find(".axis", self._element))
        find("svg", self._element).setAttribute("data-label", self._chart.label)
        self._judging = Job(slice_milliseconds=15)
        self._judging_try = Job()
        self._next_summary = Timer()
        handlers: dict[str, Handler] = {
            "moment": lambda turn: self._player.stop_at(int(turn)),
            "close": lambda _: view.close_mode(),
        }
        self._moments = Controls(self._panel.element, handlers)
        self._watching = Controls(find("#status", view.element), {"watch": self._watch})
        self._playing_out = Timer()

    def options(self) -> Fields:
        return dict(super().options(), review="1")

    def redraw(self) -> None:
        was_trying = self._is_trying
        super().redraw()
        if was_trying:
            self._toggle_trying()  # Or the coach's move would be given away.
        self._summarise()

    def tap(self, vertex: int) -> None:
        if self._is_trying:
            if self._playing_out.pending:
                self._draw_position()
            self._picker.tap(vertex)

    def point(self, vertex: int | None) -> None:
        self._picker.point(vertex)

    def key(self, key: str) -> bool:
        """Act on a shortcut. During a try, keys work the board and do not step to another move."""
        if not self._is_trying:
            return super().key(key)
        if key == "escape" and self._picker.selection.ball is None:
            self._toggle_trying()
            return True
        return self._picker.key(key)

    def leave(self) -> None:
        super().leave()
        for waiting in (self._judging, self._judging_try, self._next_summary, self._playing_out):
            waiting.cancel()
        self._moments.close()
        self._watching.close()
        self._panel.element.remove()

    def _handlers(self) -> dict[str, Handler]:
        view = self._view
        return {
            "try": view.page.taps.once(lambda _: self._toggle_trying()),
            "move": lambda way: self._player.step(way),
        }

    def _checked(self, _: None) -> None:
        super()._checked(None)
        self._view.session.note_review(self._game)
        mount(self._view.element, self._element, self._panel.element)
        work = judge_game(self._game, self._game.last_turn, self._found)
        self._judging.run(work, lambda _: self._finished(), delay=0)

    def _found(self, verdict: Verdict) -> None:
        self._verdicts.append(verdict)
        if verdict.turn == self._turn and not self._is_trying:
            self._draw(False)
        if not self._next_summary.pending:
            self._next_summary.set(250 + len(self._verdicts), self._summarise)

    def _finished(self) -> None:
        page = self._view.page
        game = self._game
        note_accuracy(page.store, self._fields(), accuracy(self._verdicts))
        missed = missed_clears(self._verdicts)[:PUZZLES_A_GAME]
        if missed and was_played_here(page.store, game):
            for verdict in missed:
                PuzzleStore(page.store).note_missed(game.position_at(verdict.turn).board)
        self._lessons = turning_points(self._verdicts)
        self._summarise()
        if self._lessons and not (self._turn or self._is_trying or self._player.playing):
            self._player.stop_at(self._lessons[0].turn)

    def _summarise(self) -> None:
        self._next_summary.cancel()
        if self._is_checked:
            self._graph.show(self._chart.markup(self._verdicts))
            self._draw_heading()

    def _draw_heading(self) -> None:
        key, details = self._chart.caption
        self._caption.show(html(key, **details))
        turns = self._game.last_turn
        heading = review_marks.heading(self._verdicts, self._lessons, turns, self._turn)
        self._panel.show(
            heading, refocus="[aria-current]" if "aria-current" in heading else "button"
        )

    def _verdict(self) -> Verdict | None:
        return self._verdicts[self._turn] if self._turn < len(self._verdicts) else None

    def _draw(self, is_next_move: bool) -> None:
        view = self._view
        game = self._game
        verdict = self._verdict()
        self._picker.selection = Selection()
        self._is_trying = False
        self._judging_try.cancel()
        self._draw_position()
        self._try.show(html("review.try"))
        self._try.allow(verdict)
        if len(self._verdicts) == game.last_turn:
            self._draw_heading()
        if verdict:
            self._show_verdict(verdict)
            view.status.show(review_marks.about_move(game, verdict) + _key(verdict))
        elif self._turn < game.last_turn:
            view.status.show(html("review.not_yet", turn=self._turn + 1))
        else:
            view.status.show(html("review.end", score=game.score))

    def _draw_position(self) -> None:
        self._playing_out.cancel()
        self._view.renderer.draw(self._game.rules, self._game.position)

    def _play_out(self, move: Move, then: Callable[[], object]) -> None:
        """Show a move with all that follows from it, and then go back to the position before it."""

        def go_back() -> None:
            self._draw_position()
            then()

        rules = self._game.rules
        renderer = self._view.renderer
        self._draw_position()
        renderer.draw(rules, *play(rules, self._game.position, *move))
        self._playing_out.set(LONGEST_TURN * renderer.motion.pace + LOOK, go_back)

    def _watch(self, whose: str) -> None:
        verdict = self._verdict()
        if verdict:
            self._player.stop()
            move = verdict.best if whose == "coach" else verdict.played
            self._play_out(move, lambda: self._show_verdict(verdict))

    def _show_verdict(self, verdict: Verdict) -> None:
        lit = review_marks.lit_by(self._game, verdict)
        self._show_moves(verdict, lit, not verdict.is_sound)

    def _show_moves(self, verdict: Verdict, lit: list[int], shows_coach: bool) -> None:
        renderer = self._view.renderer
        renderer.pick(None, None, lit)
        coach = review_marks.arrow(renderer, verdict.best, "coach") if shows_coach else ""
        style = "played praised" if verdict.is_sound else "played"
        renderer.arrows.show(coach + review_marks.arrow(renderer, verdict.played, style))

    def _toggle_trying(self) -> None:
        was_trying = self._is_trying
        self._player.stop()
        self._draw(False)
        if self._verdict() and not was_trying:
            self._is_trying = True
            self._draw_position()
            self._view.status.show(html("review.trying"))
            self._try.show(html("review.stop_trying"))

    def _tried(self, ball: int, goal: int) -> None:
        board = self._game.board
        first = self._verdicts[self._turn]

        def judged(verdict: Verdict) -> None:
            lit = review_marks.lit_by(self._game, verdict) if verdict.is_best else []
            self._play_out(verdict.played, lambda: self._show_moves(verdict, lit, False))
            self._view.status.show(review_marks.about_try(self._game, verdict, first))
            self._view.table.react("clear" if verdict.is_best else "move", 5)

        work = judge_move(self._game, self._turn, (board.cell(ball), board.cell(goal)))
        self._judging_try.run(work, judged)


def _key(verdict: Verdict) -> str:
    """The legend for the routes on the board. Each entry is a button that plays its move."""
    buttons = [_watch_button("played", "review.yours")]
    if not verdict.is_sound:
        buttons.append(_watch_button("coach", "review.coach"))
    style = "routes praised" if verdict.is_sound else "routes"
    return f'<span class="{style}">{"".join(buttons)}</span>'


def _watch_button(whose: str, key: str) -> str:
    return button(key, "watch", whose, style="link " + whose)


def open_link(view: PlayView, options: Fields) -> None:
    when_ready(view.page, read_rules(options), lambda: _open(view, options))


def _open(view: PlayView, options: Fields) -> None:
    def begin() -> None:
        replay.open_link(view, options, Review)
        view.page.router.remember(view)

    if view.session.could_help_to_a_medal(read_replay(options)):
        view.page.router.remember(view)  # The game stays on show, unless the player agrees.
        view.playing.with_aid("review", begin)
    else:
        replay.open_link(view, options, Review)
