"""The play view's "More" menu, and its help."""

from __future__ import annotations

from line.web import actions, kept, shell, words
from line.web.dialogs import dialog
from line.web.dialogs.share import download_link
from line.web.play.replay import lab_address
from line.web.play.view import view
from line.web.words import button, html

KEYS = ("arrows", "enter", "escape", "undo", "redo", "hint", "new", "explain", "mute", "help")


def _show(_: str) -> None:
    saved = view.saved
    muted = kept.settings[kept.sound_setting()] == "off"
    items = [
        button("dialog.help", "menu.help"),
        button("dialog.unmute" if muted else "dialog.mute", "menu.mute"),
        button("dialog.daily", "menu.daily"),
        button("dialog.records", "records.show"),
        button("dialog.explain", "menu.explain"),
        button("dialog.watch", "coaching.watch"),
    ]
    if saved.game.moves:
        items.append(button("dialog.replay_game", "replay.current"))
    if saved.game.turn and not saved.finished:
        items.append(button("dialog.end", "menu.end"))
    items.append(button("dialog.share_game", "share.link"))
    if shell.embedded():
        items.append(button("page.settings", "settings.show"))
    else:
        items += [button("dialog.embed", "share.embed", "1"), download_link()]
    dialog.show("play.more", '<div class="menu">' + "".join(items) + "</div>")


def _help(_: str) -> None:
    steps = "".join([f"<li>{html('dialog.help_' + str(n))}</li>" for n in range(1, 5)])
    rows = []
    for name in KEYS:
        keys, _, effect = words.html("dialog.key_" + name).partition(": ")
        rows.append(f"<dt><kbd>{keys}</kbd></dt><dd>{effect}</dd>")
    five = '<p class="five">' + '<i class="ball" data-colour="3"></i>' * 5 + "</p>"
    scoring = html("dialog.points_" + view.saved.game.rules.scoring)
    keyboard = f"<h3>{html('dialog.keyboard')}</h3><dl>{''.join(rows)}</dl>"
    dialog.show("dialog.help", f"{five}<ol>{steps}</ol><p>{scoring}</p>{keyboard}")


def _mute(_: str) -> None:
    name = kept.sound_setting()
    kept.change(name, "on" if kept.settings[name] == "off" else "off")
    dialog.close()
    view.status.show(html("dialog.sound_" + kept.settings[name]))


def _end(_: str) -> None:
    dialog.close()

    def end() -> None:
        view.saved.ended_early = True
        view.changed(html("play.final_score", score=view.saved.game.score))

    view.in_turn(end)


def _explain() -> None:
    dialog.close()
    game = view.saved.game
    view.rebuilder.run(
        game.rebuild(max(game.turn - 1, 0)),
        lambda: shell.explain_in_lab(lab_address(game, game.turn)),
    )


actions.register(
    "menu",
    show=_show,
    help=_help,
    mute=_mute,
    end=_end,
    explain=lambda _: view.in_turn(_explain),
    daily=lambda _: shell.go("play", {"daily": "today"}),
)
