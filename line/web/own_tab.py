"""Moves work from a frame to a tab of its own, since a browser may drop a frame's storage."""

from __future__ import annotations

from line.links.address import encode
from line.links.route import Route
from line.storage import backup
from line.storage.entry import checked_id
from line.storage.keys import GAME
from line.storage.merging import Merge
from line.support.work import Work, finish
from line.web.components.notices import Notice
from line.web.page import Page
from line.web.platform.browser import attempt, page_url, pieces_of
from line.web.platform.dom import to_js, window
from line.web.platform.timing import Job
from line.web.views.play.view import PlayView


def offer(page: Page) -> None:
    way_out = "page.own_tab", lambda: _open_tab(page)
    if page.store.all_stored:
        page.notices.show("frame", Notice(("page.frame_may_forget", {}), way_out, quiet=True))
    else:
        key = (
            "page.frame_cannot_save_code" if page.router.is_at("code") else "page.frame_cannot_save"
        )
        notice = Notice((key, {}), way_out, "page.not_saving_short", True)
        page.notices.show("storage", notice)


def take_work(page: Page) -> None:
    """In the new tab: merge in what the frame has. Only a frame of this site can be read."""

    def taken(game_id: str | None) -> None:
        view = page.router.current
        page.reload()
        if game_id and isinstance(view, PlayView):
            view.resume(game_id)
        page.router.remember(page.router.current)

    Job().run(_merge_from_frame(page), taken, page.complain)


def _open_tab(page: Page) -> None:
    """Open the tab. The work is left on `window` for it to take, as storage may not have it."""
    view = page.router.current
    lines = window.Array.new()
    lines.unshift(finish(backup.export(page.store, lambda line: lines.push(line))))
    saved = view.session.saved if isinstance(view, PlayView) and not view.back else None
    window.lineWork = lines
    window.lineGame = to_js([saved.id, saved.last_saved] if saved and saved.last_saved else [])
    fields = dict((view.route() if view else Route()).fields(), carry="1")
    if page.router.language:
        fields["lang"] = page.router.language
    attempt(window, "open", page_url() + "#" + encode(fields))


def _merge_from_frame(page: Page) -> Work[str | None]:
    """Import the frame's work, and return this tab's ID for the game that it was showing."""
    work = attempt(window, "opener.lineWork.join", "")
    game = "".join(pieces_of(attempt(window, "opener.lineGame.join", " "), "value"))
    if work.ok:
        yield from backup.import_into(page.games, lambda: pieces_of(work, "value"))
    if not game:
        return None
    game_id, _, text = game.partition(" ")
    game_id = Merge(page.games).add_game(GAME + checked_id(game_id), text)
    return game_id if page.games.load(game_id) else None
