"""Links and embed snippets, copied to the clipboard or else shown to copy by hand."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.address import encode
from line.markup import escape
from line.web import actions, browser, shell, words
from line.web.dialogs import dialog
from line.web.dom import find, window

if TYPE_CHECKING:
    from line.address import Fields
    from line.web.dom import Js


def link_to(view: str, address: Fields, embed: bool = False) -> str:
    fields = dict(address)
    fields["view"] = view
    fields["lang"] = words.language
    if embed:
        fields["embed"] = "1"
    return str(window.location.href.partition("#")[0]) + "#" + encode(fields)


def download_link() -> str:
    if not browser.release.download:
        return ""
    label = words.html("dialog.download")
    return f'<a class="button" href="{browser.release.download}" download>{label}</a>'


def offer(title_key: str, text: str, more: str = "") -> None:
    """Show `text` in the dialog, with a button that copies it."""
    box = (
        f'<textarea id="to-copy" rows="5" readonly autofocus aria-labelledby="dialog-title">'
        f"{escape(text)}</textarea>"
    )
    on_disk = f"<p>{words.html('dialog.on_disk')}</p>" if "file:" in text else ""
    copy_button = words.button("dialog.copy", "share.copy", style="primary")
    dialog.show(title_key, box + on_disk + dialog.row(copy_button, more))


def copy(_: str = "") -> None:
    box = find("#to-copy")
    box.focus()
    box.select()

    def tried(outcome: Js) -> None:
        if box.isConnected:
            dialog.say("dialog.copied" if outcome.ok else "dialog.copy_by_hand")

    browser.attempt_later(tried, window, "navigator.clipboard.writeText", box.value)


def offer_link(view: str, address: Fields, more: str = "") -> None:
    offer("dialog.link", link_to(view, address), more)
    copy()


def offer_embed(view: str, address: Fields, more: str = "") -> None:
    source, title = escape(link_to(view, address, True)), "Line: " + words.html("page." + view)
    size = f'width="100%" height="{600 if view == "play" else 720}"'
    snippet = f'<iframe src="{source}" title="{title}" {size} style="border:0"'
    offer("dialog.embed", snippet + ' allow="clipboard-write"></iframe>', more)


def _link(_: str) -> None:
    if shell.current:
        offer_link(shell.current.name, shell.current.shared_address())


def _embed(seeded: str) -> None:
    if not shell.current:
        return
    address, more = shell.current.shared_address(), ""
    if shell.current.name == "play" and "seed" in address and "moves" not in address:
        more = dialog.checkbox("dialog.same_game", bool(seeded), 'data-change="share.embed"')
        if not seeded:
            del address["seed"]
    offer_embed(shell.current.name, address, more)


actions.register("share", copy=copy, link=_link, embed=_embed)
