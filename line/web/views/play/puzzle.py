"""Puzzles: clear a line in so many moves."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.game.events import Event
from line.game.generator import MAX_SEED
from line.game.position import Position
from line.game.rules import SIDES, Rules
from line.links.address import Fields, read_board, read_bytes, read_int, write_board
from line.links.route import Route
from line.play.selection import Selection
from line.puzzles.attempt import Attempt
from line.puzzles.making import MAX_MOVES, Puzzle, from_board, make_puzzle
from line.storage.puzzles import PuzzleStore
from line.support.messages import InputError
from line.support.resources import read_resource
from line.web import words
from line.web.components.controls import Controls, Handler
from line.web.dialogs import dialog_of, share
from line.web.platform.dom import Output, element_from, find
from line.web.views.play.narration import colour_name, place_name, spoken
from line.web.views.play.picker import Picker
from line.web.views.play.table import PlayMode
from line.web.views.play.ways import mount
from line.web.words import html

if TYPE_CHECKING:
    from line.web.views.play.view import PlayView

MISSED = "missed"
NO_NEW_BALLS = Rules(preview="none")
SHORTCUTS = {"u": "undo", "ctrl+z": "undo", "h": "hint", "n": "next", "escape": "close"}


class PuzzleMode(PlayMode):
    """`address` names the puzzle, and `level` is its number of moves, or MISSED."""

    name = "puzzle"

    def __init__(self, view: PlayView, address: Fields) -> None:
        self._view = view
        self._address = address
        self._level = address.get("in", MISSED)
        self._progress = PuzzleStore(view.page.store)
        self._attempt: Attempt | None = None
        self._hints = 0
        self._picker = Picker(view.table, self._move)
        self._element = element_from(read_resource("web/views/play/puzzle.html"))
        self._task = Output(element_from('<div class="task"></div>'))
        self._levels, self._undo, self._hint, self._next = [
            Output(find(part, self._element))
            for part in (
                ".levels",
                "[data-action=undo]",
                "[data-action=hint]",
                "[data-action=next]",
            )
        ]
        handlers: dict[str, Handler] = {
            "undo": lambda _: self._take_back(),
            "hint": lambda _: None if view.page.taps.is_repeat else self._give_hint(),
            "next": lambda _: self._go_to(self._level),
            "level": lambda level: None if level == self._level else self._go_to(level),
            "link": lambda _: self._share(),
            "close": lambda _: view.show_game(),
        }
        self._controls = Controls(self._element, handlers, view.page.complain)
        mount(view.element, self._element, self._task.element)

    def begin(self, puzzle: Puzzle, played: bytes) -> None:
        attempt = self._attempt = Attempt(puzzle)
        try:
            for index in range(0, len(played) - 1, 2):
                attempt.move(played[index], played[index + 1])
        except InputError:
            self._view.page.complain(InputError("error.bad_history", n=len(attempt.played) + 1))
        self.redraw()

    def options(self) -> Fields:
        played = (
            bytes([end for move in self._attempt.played for end in move]) if self._attempt else b""
        )
        return dict(self._address, played=played.hex()) if played else self._address

    def redraw(self) -> None:
        words.fill(self._element)
        self._draw()

    def tap(self, vertex: int) -> None:
        if self._attempt and self._attempt.moves_left and not self._attempt.is_solved:
            self._picker.tap(vertex)

    def point(self, vertex: int | None) -> None:
        self._picker.point(vertex)

    def key(self, key: str) -> bool:
        grid = self._view.renderer.grid
        if key.startswith("arrow"):
            grid.focus(grid.cursor)
        elif key == "escape" and self._picker.selection.ball is not None:
            self._picker.select(Selection())
        elif key in SHORTCUTS:
            self._controls.perform(SHORTCUTS[key])
        else:
            return False
        return True

    def leave(self) -> None:
        self._view.table.rebuilding.cancel()
        self._controls.close()
        self._element.remove()
        self._task.element.remove()

    def _draw(self, events: list[Event] | None = None) -> None:
        attempt, view = self._attempt, self._view
        if not attempt:
            view.status.show(html("puzzle.making"))
            return
        self._hints, self._picker.selection = 0, Selection()
        view.renderer.draw(NO_NEW_BALLS, Position(attempt.board, (), 0), events)
        name = html("puzzle.missed_name")
        if self._level != MISSED:
            name = html(
                "puzzle.name",
                number=self._address["puzzle"],
                level=html("puzzle.level_" + self._level),
            )
        done = " · " + html("puzzle.done") if self._progress.is_solved(self._address) else ""
        self._task.show(
            f"<h2>{html('puzzle.task', n=len(attempt.puzzle.solution))}</h2><p>{name}{done}</p>"
        )
        if attempt.is_solved:
            view.status.show(f'<span class="good">{html("puzzle.solved")}</span>')
        elif not attempt.moves_left:
            view.status.show(f'<span class="bad">{html("puzzle.failed")}</span>')
        else:
            view.status.show(
                html("puzzle.left" if attempt.played else "puzzle.rules", n=attempt.moves_left)
            )
        self._undo.allow(attempt.played)
        self._hint.allow(not attempt.is_solved)
        self._next.show(html("puzzle.next" if attempt.is_solved else "puzzle.skip"))
        self._next.mark("class", "primary" if attempt.is_solved else "")
        self._levels.show(self._level_buttons())

    def _level_buttons(self) -> str:
        counts = [
            (str(n), html("puzzle.count", n=self._progress.solved_count(n)))
            for n in range(1, MAX_MOVES + 1)
        ]
        waiting = len(self._progress.missed())
        if waiting or self._level == MISSED:
            counts.append((MISSED, html("puzzle.waiting", n=waiting)))
        return "".join(
            [
                f'<button data-action="level" data-value="{level}"'
                + f' aria-pressed="{str(level == self._level).lower()}">'
                + f"{html('puzzle.level_' + level)}<small>{count}</small></button>"
                for level, count in counts
            ]
        )

    def _move(self, ball: int, goal: int) -> None:
        if self._attempt:
            events = self._attempt.move(ball, goal)
            if self._attempt.is_solved:
                self._progress.note_solved(self._address)
                self._view.page.storage_watch.note_work()
            self._view.table.react("clear" if self._attempt.is_solved else "move", 7)
            self._changed(events)

    def _take_back(self) -> None:
        if self._attempt:
            self._attempt.undo()
            self._changed()

    def _changed(self, events: list[Event] | None = None) -> None:
        self._view.page.clear_notices()
        self._draw(events)
        self._view.page.router.remember(self._view)

    def _give_hint(self) -> None:
        """First the cell where the line is completed, and then the next move."""
        attempt, status = self._attempt, self._view.status
        if not attempt or attempt.is_solved:
            return
        moves, board = attempt.way_on(), attempt.board
        self._hints += 1
        if not moves:
            status.show(html("puzzle.go_back"))
        elif self._hints == 1:
            self._picker.select(Selection(None, None, [moves[-1][1]]))
            status.show(html("puzzle.hint_cell") + spoken(place_name(board.cell(moves[-1][1]))))
        else:
            ball, goal = moves[0]
            self._picker.select(Selection(ball, goal))
            places = {"start": place_name(board.cell(ball)), "goal": place_name(board.cell(goal))}
            told = words.text("play.hint_move", colour=colour_name(board.cells[ball]), **places)
            status.show(html("puzzle.hint_move") + " " + spoken(told))

    def _go_to(self, level: str) -> None:
        """The next one that is unsolved, after this one if it is of that level."""
        progress, is_same = self._progress, level == self._level
        if level == MISSED:
            waiting = progress.missed()
            place = waiting.index(self._address) + 1 if self._address in waiting else 0
            others = waiting[place:] + waiting
            address = others[0] if others else progress.next_unsolved(progress.last_level())
        else:
            after = int(self._address["puzzle"]) % MAX_SEED if is_same else 0
            address = progress.next_unsolved(int(level), after)
        self._view.page.router.go(Route("play", address, self._view.back))

    def _share(self) -> None:
        share.offer(
            dialog_of(self._view.page), "dialog.link", share.link_to(Route("play", self._address))
        )


def open_link(view: PlayView, options: Fields) -> None:
    progress, played = PuzzleStore(view.page.store), read_bytes(options, "played")
    if "board" in options:
        puzzle = from_board(read_board(options["board"], SIDES[1]))
        mode = PuzzleMode(view, {"puzzle": MISSED, "board": write_board(puzzle.board)})
        view.table.enter(mode)
        mode.begin(puzzle, played)
        return
    moves = read_int(
        options, "in", 1, MAX_MOVES, progress.last_level() if options["puzzle"] == "next" else 1
    )
    if options["puzzle"] == "next":
        options = progress.next_unsolved(moves)
    seed = read_int(options, "puzzle", 0, MAX_SEED)
    mode = PuzzleMode(view, {"puzzle": str(seed), "in": str(moves)})
    view.table.enter(mode)
    progress.note_level(moves)
    if not played:
        view.page.router.remember(view)  # With its number, since "next" will not stay the same one.
    view.table.rebuilding.run(
        make_puzzle(moves, seed), lambda made: mode.begin(made, played), view.page.complain
    )
