"""Puzzles: clear a line in so many moves."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.game.events import Event
from line.game.generator import MAX_SEED
from line.game.position import Position
from line.game.rules import SIDES, Rules
from line.links.address import Fields, read_board, read_bytes, read_int, write_board
from line.links.route import Route
from line.play.puzzles import Ladder
from line.play.selection import Selection
from line.puzzles.attempt import PuzzleAttempt
from line.puzzles.making import MAX_MOVES, Puzzle, from_board, make_puzzle
from line.puzzles.rating import difficulty_of
from line.support.messages import InputError
from line.support.resources import read_resource
from line.web import words
from line.web.components.controls import Controls, Handler
from line.web.dialogs import dialog_of, share
from line.web.platform.dom import Output, element_from, find
from line.web.views.play.narration import narrate_hint, place_name, spoken
from line.web.views.play.picker import Picker
from line.web.views.play.table import PlayMode
from line.web.views.play.ways import mount
from line.web.words import button, html

if TYPE_CHECKING:
    from line.web.views.play.view import PlayView

MISSED = "missed"
NO_NEW_BALLS = Rules(preview="none")
SHORTCUTS = {"u": "undo", "ctrl+z": "undo", "h": "hint", "n": "next", "escape": "close"}


class PuzzleMode(PlayMode):
    """A puzzle on the board. `address` names it: by its seed and its moves, or by its board."""

    name = "puzzle"

    def __init__(self, view: PlayView, ladder: Ladder, address: Fields) -> None:
        self._view = view
        self._address = address
        self._ladder = ladder
        self._progress = ladder.progress
        # What this puzzle has done to the rating.
        self.change = self._cost_of_leaving = 0
        # Whether Next gives a puzzle of the same length, and not one that fits the rating.
        self.keeps_length = False
        self._attempt: PuzzleAttempt | None = None
        self._hints = 0
        self._picker = Picker(view.table, self._move)
        self._element = element_from(read_resource("web/views/play/puzzle.html"))
        self._task = Output(element_from('<div class="task"></div>'))
        self._undo, self._hint, self._next = [
            Output(find(f"[data-action={name}]", self._element))
            for name in ("undo", "hint", "next")
        ]
        taps = view.page.taps
        handlers: dict[str, Handler] = {
            "undo": lambda _: self._take_back(),
            "hint": taps.once(lambda _: self._give_hint()),
            "next": taps.once(lambda _: self._go_on()),
            "choose": lambda _: self._offer_others(),
            "close": lambda _: view.show_game(),
        }
        self._controls = Controls(self._element, handlers, view.page.complain)
        mount(view.element, self._element, self._task.element)

    def begin(self, puzzle: Puzzle, played: bytes) -> None:
        attempt = self._attempt = PuzzleAttempt(puzzle)
        try:
            for index in range(0, len(played) - 1, 2):
                attempt.move(played[index], played[index + 1])
        except InputError:
            self._view.page.complain(InputError("error.bad_history", n=len(attempt.played) + 1))
        self._follow()
        self.redraw()

    def options(self) -> Fields:
        options = dict(self._address)
        if self._played():
            options["played"] = self._played().hex()
        if self.keeps_length:
            options["then"] = "same"
        return options

    def redraw(self) -> None:
        words.fill(self._element)
        self._draw()

    def tap(self, vertex: int) -> None:
        if self._attempt and self._attempt.moves_left and not self._attempt.is_solved:
            self._picker.tap(vertex)

    def point(self, vertex: int | None) -> None:
        self._picker.point(vertex)

    def key(self, key: str) -> bool:
        if self._picker.key(key):
            return True
        if key in SHORTCUTS:
            self._controls.perform(SHORTCUTS[key])
        return key in SHORTCUTS

    def leave(self) -> None:
        self._view.table.rebuilding.cancel()
        self._controls.close()
        self._element.remove()
        self._task.element.remove()

    def _draw(self, events: list[Event] | None = None) -> None:
        attempt = self._attempt
        view = self._view
        if not attempt:
            view.status.show(html("puzzle.making"))
            return
        self._picker.selection = Selection()
        self._hints = 0
        view.renderer.draw(NO_NEW_BALLS, Position(attempt.board, (), 0), events)
        self._draw_task(len(attempt.puzzle.solution))
        if attempt.is_solved:
            view.status.show(f'<span class="good">{self._praise()}</span>')
        elif not attempt.moves_left:
            view.status.show(f'<span class="bad">{html("puzzle.failed")}</span>')
        elif attempt.played:
            view.status.show(html("puzzle.left", n=attempt.moves_left))
        else:
            is_rated = self._progress.is_rated(self._address)
            view.status.show(html("puzzle.rules_rated" if is_rated else "puzzle.rules"))
        self._undo.allow(attempt.played)
        self._undo.mark("class", "" if attempt.moves_left or attempt.is_solved else "primary")
        self._hint.allow(not attempt.is_solved)
        self._next.show(html("puzzle.next" if attempt.is_solved else "puzzle.skip"))
        self._next.mark("class", "primary" if attempt.is_solved else "")

    def _draw_task(self, moves: int) -> None:
        name = html("puzzle.missed_name")
        if "in" in self._address:
            seed = int(self._address["puzzle"])
            name = html("puzzle.name", number=seed, difficulty=difficulty_of(moves, seed))
        done = " · " + html("puzzle.done") if self._progress.is_solved(self._address) else ""
        change = f"+{self.change}" if self.change > 0 else f"−{-self.change}"
        change = (
            f'<i class="{"up" if self.change > 0 else "down"}">{change}</i>' if self.change else ""
        )
        self._task.show(
            f"<div><h2>{html('puzzle.task', n=moves)}</h2><p>{name}{done}</p></div>"
            + f'<p class="rating"><span class="caption">{html("puzzle.rating")}</span>'
            + f'<span>{change} <b id="rating">{self._ladder.rating}</b></span></p>'
        )

    def _praise(self) -> str:
        if self.change > 0 and self._ladder.run > 1:
            return html("puzzle.solved_run", n=self._ladder.run)
        return html("puzzle.solved")

    def _played(self) -> bytes:
        moves = self._attempt.played if self._attempt else []
        return bytes([end for move in moves for end in move])

    def _follow(self) -> None:
        self.change = self._ladder.follow(self._address, self._played()) or self.change

    def _note(self, outcome: str) -> None:
        self.change = self._ladder.note(self._address, outcome) or self.change
        self._view.page.storage_watch.note_work()

    def _move(self, ball: int, goal: int) -> None:
        attempt = self._attempt
        table = self._view.table
        if attempt:
            events = attempt.move(ball, goal)
            self._follow()
            if attempt.is_solved or not attempt.moves_left:
                self._note("won" if attempt.is_solved else "lost")
            self._changed(events)
            happening = "record" if attempt.is_solved else "move"
            table.renderer.motion.when_popped(lambda: table.react(happening))

    def _take_back(self) -> None:
        if self._attempt:
            self._attempt.undo()
            self._follow()
            self._changed()

    def _changed(self, events: list[Event] | None = None) -> None:
        self._view.page.clear_notices()
        self._draw(events)
        self._view.page.router.remember(self._view)

    def _give_hint(self) -> None:
        """Give a hint: first the cell that completes the line, and then the next move."""
        attempt = self._attempt
        status = self._view.status
        if not attempt or attempt.is_solved:
            return
        moves = attempt.way_on()
        board = attempt.board
        self._hints += 1
        self._note("lost")
        self._draw_task(len(attempt.puzzle.solution))
        if not moves:
            status.show(html("puzzle.go_back"))
        elif self._hints == 1:
            self._picker.select(Selection(None, None, [moves[-1][1]]))
            status.show(html("puzzle.hint_cell") + spoken(place_name(board.cell(moves[-1][1]))))
        else:
            ball, goal = moves[0]
            self._picker.select(Selection(ball, goal))
            status.show(html("puzzle.hint_move") + " " + narrate_hint(board, ball, goal))

    def _go_on(self) -> None:
        self._note_leaving()
        waiting = self._progress.missed() if "board" in self._address else []
        place = waiting.index(self._address) + 1 if self._address in waiting else 0
        others = [each for each in waiting[place:] + waiting if each != self._address]
        if others:
            self._open(others[0])
        elif self.keeps_length:
            self._open_of_length(int(self._address["in"]))
        else:
            self._open_fitting()

    def _open_fitting(self) -> None:
        self._note_leaving()
        self._open(self._ladder.next_puzzle())

    def _open_of_length(self, moves: int) -> None:
        self._note_leaving()
        self._open(dict(self._progress.next_unseen(moves), then="same"))

    def _note_leaving(self) -> None:
        """Rate an unsolved puzzle that is left: as lost after a move, and as skipped before one."""
        attempt = self._attempt
        if attempt and not attempt.is_solved and self._progress.is_rated(self._address):
            self._note("lost" if self._progress.played_so_far(self._address) else "skipped")
            self._cost_of_leaving = self.change

    def _open(self, address: Fields) -> None:
        """Go to another puzzle, which shows the rating points lost by leaving this one."""

        def arrived(_: object) -> None:
            mode = self._view.table.mode
            if isinstance(mode, PuzzleMode) and self._cost_of_leaving < 0:
                mode.change = self._cost_of_leaving
                mode.redraw()

        self._note_leaving()
        self._view.page.router.go(Route("play", address, self._view.back), arrived)

    def _offer_others(self) -> None:
        view = self._view
        missed = self._progress.missed()
        dialog = dialog_of(self._view.page)
        ways = [button(f"puzzle.level_{n}", "level", str(n)) for n in range(1, MAX_MOVES + 1)]
        if self.keeps_length:
            ways.append(button("puzzle.fitting", "fitting"))
        if missed:
            ways.append(
                f'<button data-action="missed">{html("puzzle.missed", n=len(missed))}</button>'
            )
        ways += [button("puzzle.link", "link"), button("page.back_to_play", "game")]
        link = share.link_to(Route("play", self._address))
        handlers: dict[str, Handler] = {
            "level": lambda moves: self._open_of_length(int(moves)),
            "fitting": lambda _: self._open_fitting(),
            "missed": lambda _: self._open(missed[0]),
            "link": lambda _: share.offer(dialog, "dialog.link", link),
            "game": lambda _: view.show_game(),
        }
        about = html("puzzle.count", n=self._progress.solved_count()) + " " + html("puzzle.about")
        dialog.show(
            "page.puzzles", f'<p>{about}</p><div class="menu">{"".join(ways)}</div>', handlers
        )


def open_link(view: PlayView, options: Fields) -> None:
    ladder = Ladder(view.page.games)
    played = read_bytes(options, "played")
    if "board" in options:
        puzzle = from_board(read_board(options["board"], SIDES[1]))
        mode = PuzzleMode(view, ladder, {"puzzle": MISSED, "board": write_board(puzzle.board)})
        view.table.enter(mode)
        mode.begin(puzzle, played)
        return
    keeps_length = options.get("then") == "same"
    if options["puzzle"] == "rated":
        options = ladder.next_puzzle()
    moves = read_int(options, "in", 1, MAX_MOVES, 1)
    if options["puzzle"] == "next":
        options = ladder.progress.next_unsolved(moves)
    seed = read_int(options, "puzzle", 0, MAX_SEED)
    mode = PuzzleMode(view, ladder, {"puzzle": str(seed), "in": str(moves)})
    mode.keeps_length = keeps_length
    view.table.enter(mode)
    if not played:
        view.page.router.remember(view)  # With its number, since "next" will not stay the same one.
    view.table.rebuilding.run(
        make_puzzle(moves, seed), lambda made: mode.begin(made, played), view.page.complain
    )
