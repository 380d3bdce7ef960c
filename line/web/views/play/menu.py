"""The play view's "More" menu, and the small things in it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.game.links import opening_fields, replay_fields
from line.links.route import Route
from line.web.components.controls import Handler
from line.web.components.form import Checkbox
from line.web.dialogs import dialog_of, records, settings, share
from line.web.views.play import help, replay
from line.web.words import button, html

if TYPE_CHECKING:
    from line.web.views.play.view import PlayView


def show(view: PlayView) -> None:
    page = view.page
    session = view.session
    is_heard = page.preferences.is_on(page.sound_setting)
    ways = [("dialog.records", "records"), ("dialog.calendar", "calendar")]
    if page.embedded:  # An embed has no top bar with these tabs.
        ways[1:] = [("dialog.daily", "daily"), ("page.puzzles", "puzzles")]
    ways += [("dialog.help", "help"), ("dialog.watch", "watch")]
    if session.source.is_own:
        is_1998 = page.preferences["skin"] == "1998"
        ways.append(("play.modern", "modern") if is_1998 else ("play.lines98", "lines98"))
    ways.append(("dialog.mute" if is_heard else "dialog.unmute", "mute"))
    ways.append(("page.settings", "settings") if page.embedded else ("dialog.embed", "embed"))
    this_game = [("dialog.review_game", "review")] if session.saved.finished else []
    this_game += [("dialog.replay_game", "replay"), ("dialog.explain", "explain")]
    this_game = (this_game if session.game.turn else []) + [("dialog.share_game", "link")]
    if session.can_end:
        this_game.append(("dialog.end", "end"))
    download = "" if page.embedded else share.download_button()
    body = [
        f'<h3>{html("dialog.this_game")}</h3><div class="menu-rows">{_buttons(this_game)}</div>',
        f'<h3>Line</h3><div class="menu-rows">{_buttons(ways)}{download}</div>',
    ]

    def on_board(action: str) -> None:
        page.close_dialog()
        view.controls.perform(action)

    handlers: dict[str, Handler] = {
        "calendar": lambda _: view.controls.perform("calendar"),
        "lines98": lambda _: on_board("lines98"),
        "modern": lambda _: on_board("modern"),
        "help": lambda _: help.show(view),
        "mute": lambda _: toggle_sound(view),
        "daily": lambda _: view.open_daily(),
        "puzzles": lambda _: view.open_puzzles(),
        "review": lambda _: replay.review_current(view),
        "records": lambda _: show_records(view),
        "explain": lambda _: explain(view),
        "watch": lambda _: _watch(view),
        "replay": lambda _: replay.open_current(view),
        "end": lambda _: _end(view),
        "link": lambda _: share_game(view),
        "settings": lambda _: settings.show(page),
        "embed": lambda _: _offer_embed(view, True),
        "download": lambda _: share.download_page(dialog_of(page)),
    }
    dialog_of(page).show("play.more", "".join(body), handlers)


def share_game(view: PlayView) -> None:
    _offer_link(view, view.session.saved.finished)


def show_records(view: PlayView) -> None:
    records.show(view.page)


def toggle_sound(view: PlayView) -> None:
    page = view.page
    name = view.page.sound_setting
    page.preferences.change(name, "off" if page.preferences.is_on(name) else "on")
    page.close_dialog()
    view.status.show(html("dialog.sound_" + page.preferences[name]))


def explain(view: PlayView) -> None:
    def begin() -> None:
        game = view.session.game
        if not game.turn:
            view.status.show(html("dialog.nothing_to_explain"))
            return
        work = game.rebuild(game.turn - 1)
        view.playing.rebuild(work, lambda _: replay.explain_move(view, game, game.turn))

    view.page.close_dialog()
    view.playing.in_turn(begin)


def _buttons(items: list[tuple[str, str]]) -> str:
    return "".join([button(key, action) for key, action in items])


def _watch(view: PlayView) -> None:
    def loaded() -> None:
        from line.web.views.play import demonstration

        demonstration.begin(view)

    view.page.close_dialog()
    view.page.use("demonstration", loaded)


def _end(view: PlayView) -> None:
    view.page.close_dialog()
    view.playing.end()


def _same_game(view: PlayView) -> Route:
    """The route at which someone else gets the same balls."""
    session = view.session
    return (
        view.game_route() if session.source.daily else Route("play", opening_fields(session.game))
    )


def _offer_link(view: PlayView, with_moves: bool) -> None:
    game = view.session.game
    route = _same_game(view)
    about = html("dialog.link_has_no_moves")
    if with_moves and game.turn:
        route = Route("play", replay_fields(game, game.turn))
        about = html("dialog.link_has_moves", n=game.turn)
    choice = Checkbox("moves", "dialog.with_moves", with_moves, on_change="moves")
    share.offer(
        dialog_of(view.page),
        "dialog.link",
        share.link_to(route),
        f"<p>{about}</p>" + (choice.html() if game.turn else ""),
        handlers={"moves": lambda ticked: _offer_link(view, bool(ticked))},
    )


def _offer_embed(view: PlayView, seeded: bool) -> None:
    route = _same_game(view)
    choice = ""
    if "seed" in route.options:
        choice = Checkbox("seeded", "dialog.same_game", seeded, on_change="seeded").html()
        if not seeded:
            del route.options["seed"]
    share.offer(
        dialog_of(view.page),
        "dialog.embed",
        share.embed_snippet(route),
        choice,
        handlers={"seeded": lambda ticked: _offer_embed(view, bool(ticked))},
        copy_now=False,
    )
