"""The records dialog: best scores, finished and unfinished games, and deleting them."""

from __future__ import annotations

from line.game.links import replay_in
from line.game.rules import PRESETS, Rules
from line.game.source import DAILY_MOVES
from line.links.address import Fields
from line.links.route import Route
from line.storage.best import rule_set
from line.storage.deleting import Deletion
from line.storage.keys import ASIDE, GAME, RESULT
from line.storage.records import Records, Tally, read_ahead
from line.storage.results import Result, load_result
from line.storage.reviews import accuracy_of
from line.support.messages import Message
from line.support.work import Work
from line.web import words
from line.web.components.controls import Handler
from line.web.components.form import Select, row
from line.web.dialogs import dialog_of, record_rows
from line.web.dialogs.rule_names import name_of
from line.web.exporting import export
from line.web.page import Page
from line.web.platform import files
from line.web.platform.timing import Job
from line.web.views.play.replay import open_replay
from line.web.views.play.view import PlayView
from line.web.views.view import View
from line.web.words import button, html

CHARTED = 20
LISTED = 5
MORE_LISTED = 20
_DAILY_RULES = rule_set(PRESETS["standard"].limited_to(DAILY_MOVES), False)


class RecordsDialog:
    """The dialog's state. It lasts as long as the page, so Undo still works after it is closed."""

    def __init__(self, page: Page) -> None:
        self._page = page
        self._dialog = dialog_of(page)
        self._records = Records(page.games)
        self._loading = Job(self._dialog.show_progress, slice_milliseconds=55)
        # Closing the dialog stops the loading, but not a deletion or its undoing.
        self._changing = Job(self._dialog.show_progress)
        self._is_open = False
        self._deletions: list[Deletion] = []
        self._chosen = ""
        self._listed = {"recent": LISTED, "unfinished": LISTED}

    def open(self, messages: list[Message], is_bad: bool) -> None:
        self._page.notices.clear("news")
        self._chosen = ""
        self._listed = {"recent": LISTED, "unfinished": LISTED}
        self._dialog.show("dialog.records", "", self._handlers(), self._left)
        self._is_open = True
        self._load(messages, is_bad)

    @property
    def _play(self) -> PlayView | None:
        view = self._page.router.current
        return view if isinstance(view, PlayView) else None

    def _rules_in_play(self) -> tuple[Rules, bool]:
        game = self._play.session.game if self._play else None
        return (game.rules, game.given_board is not None) if game else (PRESETS["standard"], False)

    def _handlers(self) -> dict[str, Handler]:
        return {
            "rules": self._choose_rules,
            "more": self._list_more,
            "replay": lambda result_id: self._replay(result_id, {}),
            "review": lambda result_id: self._replay(result_id, {"review": "1"}),
            "resume": self._resume,
            "delete": lambda key: self._delete([key]),
            "delete_all": lambda kind: self._delete(self._keys_of(kind)),
            "undo": lambda _: self._undo(),
            "export": lambda _: self._page.transfer(lambda: export(self._page)),
            "import": lambda _: files.choose("export"),
        }

    def _load(self, messages: list[Message], is_bad: bool) -> None:
        def loaded(records: Records) -> None:
            self._records = records
            self._draw()
            undo = button("records.undo", "undo", style="link") if self._deletions else ""
            self._dialog.say((words.paragraph(messages) + " " + undo).strip(), is_bad)

        in_play = self._play.session.saved.id if self._play else ""
        self._loading.run(Records(self._page.games).load(in_play), loaded, delay=0)

    def _draw(self, focus: str = "") -> None:
        records = self._records
        tally = self._tally()
        choices = [(name, _name_of(each)) for name, each in sorted(records.tallies.items())]
        recent = self._results(tally.recent(max(self._listed["recent"], CHARTED)))
        figures = record_rows.figures(tally, records.streak(self._page.games.clock.today()))
        body = [
            Select("rules", "records.rules", choices, self._chosen, on_change="rules").html(),
            figures,
            record_rows.section(
                "records.best", self._result_rows(self._results(tally.best())), is_ranked=True
            ),
            record_rows.section(
                "records.recent",
                self._result_rows(recent[: self._listed["recent"]]),
                record_rows.score_chart(recent[:CHARTED]),
            ),
            self._below("recent", tally.played),
            record_rows.accuracy_chart(self._accuracies(recent[:CHARTED])),
            "" if tally.played else f"<p>{html('records.none')}</p>",
            record_rows.section("records.unfinished", self._unfinished_rows()),
            self._below("unfinished", records.unfinished_count),
            self._about_aside(),
            row(button("records.export", "export"), button("records.import", "import")),
        ]
        self._dialog.replace_body("".join(body), focus)

    def _tally(self) -> Tally:
        """The chosen rules' tally: by default, of the rules last played. It may have no results."""
        tallies = self._records.tallies
        in_play = self._rules_in_play()
        tallies.setdefault(rule_set(*in_play), Tally(*in_play))
        if self._chosen not in tallies:
            is_playing = self._play and self._play.session.game.turn
            last = None if is_playing else self._records.last_played()
            self._chosen = last or rule_set(*in_play)
        return tallies[self._chosen]

    def _results(self, ids: list[str]) -> list[Result]:
        return [result for result in [load_result(self._page.store, i) for i in ids] if result]

    def _result_rows(self, results: list[Result]) -> list[str]:
        # An embedded lab or exercise has no way back from the play view.
        can_replay = bool(self._play) or not self._page.embedded
        return [
            record_rows.result_row(each, self._accuracy_in_words(each), can_replay)
            for each in results
        ]

    def _accuracy_in_words(self, result: Result) -> Message | None:
        for key, is_old in (("records.accurate", False), ("records.accurate_before", True)):
            accuracy = accuracy_of(self._page.store, result.fields, is_old)
            if accuracy is not None:
                return key, {"n": accuracy}
        return None

    def _accuracies(self, results: list[Result]) -> list[tuple[int, bool]]:
        found = [(accuracy_of(self._page.store, each.fields), each.aided) for each in results]
        return [(accuracy, aided) for accuracy, aided in found if accuracy is not None]

    def _unfinished_rows(self) -> list[str]:
        rows = []
        for game_id in self._records.unfinished(self._listed["unfinished"]):
            saved = self._page.games.load(game_id)
            if saved:
                # An embed must not take a game away from the full page.
                suits_embed = bool(self._play and (saved.source.embedded or saved.source.daily))
                rows.append(record_rows.game_row(saved, suits_embed or not self._page.embedded))
        return rows

    def _below(self, kind: str, count: int) -> str:
        """The buttons under a list that is too long to go through one by one."""
        if count <= LISTED:
            return ""
        unlisted = count - self._listed[kind]
        more = button("records.more", "more", kind, "link") if unlisted > 0 else ""
        delete = button("records.delete_" + kind, "delete_all", kind, "link")
        return f'<div class="row bulk">{more}{delete}</div>'

    def _about_aside(self) -> str:
        count = len(self._keys_of("aside"))
        delete = button("records.delete", "delete_all", "aside", "link")
        return f"<p>{html('records.aside', n=count)} {delete}</p>" if count else ""

    def _keys_of(self, kind: str) -> list[str]:
        records = self._records
        if kind == "aside":
            return self._page.store.keys(ASIDE)
        if kind == "unfinished":
            return [GAME + each for each in records.unfinished(records.unfinished_count)]
        # The daily challenges stay, for the streak.
        kept = records.daily_ids | set(self._tally().best())
        return [RESULT + each[1] for each in self._tally().rows if each[1] not in kept]

    def _choose_rules(self, chosen: str) -> None:
        self._chosen = chosen
        self._listed["recent"] = LISTED
        self._draw("[name=rules]")

    def _list_more(self, kind: str) -> None:
        self._listed[kind] += MORE_LISTED
        self._draw(f"[data-action=more][data-value={kind}]")

    def _replay(self, result_id: str, options: Fields) -> None:
        for result in self._results([result_id]):
            back = self._play.way_back() if self._play else None
            open_replay(self._page, dict(replay_in(result.fields), **options), back)

    def _resume(self, game_id: str) -> None:
        def resume_in(view: View) -> None:
            assert isinstance(view, PlayView)
            view.resume(game_id)

        if self._play:
            resume_in(self._play)
        else:
            self._page.router.go(Route(), resume_in)

    def _delete(self, keys: list[str]) -> None:
        message: Message = "records.deleted", {"n": len(keys)}
        if not keys:
            self._changed(message)
        elif not self._changing.running:
            self._deletions.append(Deletion(self._page.games, keys))
            self._changing.run(self._deletions[-1].run(), lambda _: self._changed(message))

    def _undo(self) -> None:
        def undone(all_fit: bool) -> None:
            if all_fit:
                self._deletions.pop()
            self._changed(("records.restored" if all_fit else "records.no_room", {}), not all_fit)

        if self._deletions and not self._changing.running:
            self._changing.run(self._deletions[-1].undo(), undone)

    def _changed(self, message: Message, is_bad: bool = False) -> None:
        self._page.reload()
        if self._is_open:
            self._load([message], is_bad)

    def _left(self) -> None:
        self._is_open = False
        self._loading.cancel()


def _name_of(tally: Tally) -> str:
    if tally.has_only_dailies and rule_set(tally.rules, tally.board_given) == _DAILY_RULES:
        return words.text("dialog.daily")
    given = " · " + words.text("records.given_board") if tally.board_given else ""
    return name_of(tally.rules) + given


def prepare(page: Page) -> Work[None]:
    yield from read_ahead(page.games)


def show(page: Page, messages: list[Message] | None = None, is_bad: bool = False) -> None:
    page.once(RecordsDialog).open(messages or [], is_bad)
