"""The game in one browser tab. Each change is saved at once, and views draw from this state."""

from __future__ import annotations

from typing import TYPE_CHECKING, Sequence

from line.game.calendar import day_before, day_number
from line.game.events import Event
from line.game.history import Game
from line.game.links import opening_fields
from line.game.rules import Rules
from line.game.source import OWN, GameSource
from line.links.address import Fields
from line.play.selection import Selection
from line.storage.reviews import is_reviewed, note_reviewed
from line.storage.saved_game import SavedGame
from line.support.messages import InputError
from line.support.work import Work

if TYPE_CHECKING:
    from line.storage.games import GameStore


class Session:
    """The game being played, and the player's actions on it. Call `open` first.

    `home` is the source in which New starts a game: the player's own, or the embed's.
    """

    saved: SavedGame

    def __init__(self, games: GameStore) -> None:
        self.games = games
        self.home = OWN
        self.selection = Selection()
        # The best score before this game, and whether this game has passed it.
        self.record_to_beat = 0
        self._has_passed_record = False

    @property
    def game(self) -> Game:
        return self.saved.game

    @property
    def source(self) -> GameSource:
        return self.saved.source

    @property
    def best(self) -> int:
        return self.games.best.last_seen(self.saved.rule_set)

    @property
    def holds_record(self) -> bool:
        return self._has_passed_record and not self.saved.aided and self.game.score == self.best

    @property
    def can_undo(self) -> bool:
        return self.game.turn > 0

    @property
    def can_redo(self) -> bool:
        return self.game.turn < self.game.last_turn and not self.saved.finished

    @property
    def can_end(self) -> bool:
        return self.game.turn > 0 and not self.saved.finished

    @property
    def can_win_medal(self) -> bool:
        saved = self.saved
        return bool(saved.source.daily and self.game.rules.limit) and not (
            saved.aided or saved.finished
        )

    def open(self, address: Fields, embedded: bool = False) -> None:
        """Resume the game at this address, or begin one there."""
        address = dict(address, embed="1" if embedded else "0")
        if address.get("daily", "").lower() in ("today", "1"):
            address["daily"] = self._day_to_play(embedded)
        source = GameSource(address)
        saved = self.games.game_at(source)
        if saved:
            self._take_up(saved)
        else:
            self._check_day(source)
            # A seeded game opens the same way next time, so it need not be saved yet.
            self._begin(source.new_game(), source, keep=source.seed is None)
        if source.embedded:
            self.home = source
        elif self.home.embedded != embedded:
            self.home = OWN.in_embed(embedded)

    def refresh(self) -> None:
        """Reload after an import or a deletion. Keep this game if it has moves and still exists."""
        saved = self.games.load(self.saved.id)
        if saved and saved.game.moves and saved.source.key == self.source.key:
            self._take_up(saved)
        else:
            self.open(self.source.address(), self.home.embedded)

    def start(self, rules: Rules) -> None:
        self._begin(Game(rules), self.home)

    def restart(self) -> None:
        self._begin(self.source.new_game(), self.source)

    def resume(self, game_id: str) -> None:
        """Go on with an unfinished game. One that was begun in an embed moves out of it."""
        saved = self.games.load(game_id)
        if not saved:
            raise InputError("play.gone")
        saved.source = saved.source.in_embed(self.home.embedded)
        self.games.save(saved)
        self._take_up(saved)

    def play_on(self, replay: Game, turn: int) -> None:
        """Go on from a replay in a copy, marked as aided. The game that it came from is kept."""
        if self.is_at(replay, turn):
            return
        if self.could_help_to_a_medal(replay):
            self._mark_as_aided()  # The copy would show its next balls, and give hints for it.
        is_this_game = self.is_replay_of_game(replay)
        source = self.source
        if source.daily or not is_this_game:
            source = GameSource(opening_fields(replay)).in_embed(self.home.embedded)
        copy = replay.copy(replay.last_turn)
        copy.go_to(turn)
        self._begin(copy, source, aided=True)

    def is_replay_of_game(self, replay: Game) -> bool:
        return replay.last_turn == self.game.turn and self._begins_with(replay)

    def is_at(self, replay: Game, turn: int) -> bool:
        """Whether this turn of a replay is the move that the game is waiting for."""
        return self.is_replay_of_game(replay) and turn == self.game.turn and not self.saved.finished

    def could_help_to_a_medal(self, replay: Game) -> bool:
        """Whether the replay is of this daily challenge, while its medal can still be won."""
        return self.can_win_medal and bool(replay.moves) and self._begins_with(replay)

    def _begins_with(self, replay: Game) -> bool:
        game = self.game
        same_moves = replay.moves == game.moves[: 2 * min(replay.last_turn, game.turn)]
        return same_moves and opening_fields(replay) == opening_fields(game)

    def move(self, ball: int, goal: int) -> list[Event]:
        """Play the move, or raise `IllegalMove`."""
        board = self.game.board
        events = self.game.move(board.cell(ball), board.cell(goal))
        if self.game.score > self.record_to_beat and not self.saved.aided:
            self._has_passed_record = True
        self._changed()
        return events

    def undo(self) -> Work[bool]:
        """Undo the last move, or the player's ending of the game. Returns whether it could."""
        saved = self.saved
        turn = self.game.turn
        if not self.can_undo:
            return False
        if saved.ended_early:
            saved.ended_early = False
            saved.aided = saved.aided or self._is_reviewed()
        else:
            yield from saved.game.rebuild(turn - 1)
            saved.game.undo()
            saved.aided = True
        self._changed()
        return True

    def redo(self) -> Work[bool]:
        if not self.can_redo:
            return False
        yield from self.game.rebuild(self.game.turn + 1)
        self.game.redo()
        self._changed()
        return True

    def end(self) -> None:
        if self.can_end:
            self.saved.ended_early = True
            self._changed()

    def take_hint(self, ball: int, goal: int, lit: Sequence[int] = ()) -> None:
        self._mark_as_aided()
        self.selection = Selection(ball, goal, lit)

    def note_review(self, reviewed: Game) -> None:
        """Record that the coach reviewed a game. If it is still going, that counts as a hint."""
        note_reviewed(self.games.store, reviewed, reviewed.last_turn)
        self._check_reviewed()

    def _check_reviewed(self) -> None:
        if self.can_end and not self.saved.aided and self._is_reviewed():
            self._mark_as_aided()

    def _is_reviewed(self) -> bool:
        return is_reviewed(self.games.store, self.game)

    def _mark_as_aided(self) -> None:
        if not self.saved.aided:
            self.saved.aided = True
            self._changed()

    def _changed(self) -> None:
        self.selection = Selection()
        self.games.save(self.saved)

    def _begin(
        self, game: Game, source: GameSource, aided: bool = False, keep: bool = True
    ) -> None:
        saved = SavedGame(game, source, self.games.clock.today())
        saved.aided = aided
        if keep:
            self.games.save(saved)
        self._take_up(saved)

    def _take_up(self, saved: SavedGame) -> None:
        self.saved = saved
        self.selection = Selection()
        self.games.best.raise_to(saved.rule_set, 0)  # Another tab may have beaten it.
        self.games.take_up(saved)
        self.record_to_beat = self.best
        self._has_passed_record = 0 < self.best == saved.game.score
        self._check_reviewed()

    def _day_to_play(self, embedded: bool) -> str:
        """The date of the challenge to open: today, or in an embed, yesterday's if half played.

        A host gives its frame the same address after midnight, which must not drop a game.
        """
        today = self.games.clock.today()
        if embedded and not self.games.game_at(GameSource({"daily": today})):
            saved = self.games.game_at(GameSource({"daily": day_before(today)}))
            if saved and saved.game.turn and not saved.finished:
                return day_before(today)
        return today

    def _check_day(self, source: GameSource) -> None:
        # Somewhere in the world it is already tomorrow, so a friend's link may be a day ahead.
        if source.daily and day_number(source.daily) > day_number(self.games.clock.today()) + 1:
            raise InputError("error.future")
