"""Links and embed snippets: sent to another app, copied, or else shown to copy by hand."""

from __future__ import annotations

from line.links.route import Route, write_address
from line.links.shared import for_sharing
from line.support.markup import escape
from line.web import words
from line.web.components.controls import Handler
from line.web.components.dialog import Dialog
from line.web.components.form import row
from line.web.platform import files
from line.web.platform.browser import attempt, attempt_later, bridge, focus, page_url, release
from line.web.platform.dom import Js, to_js, window


def link_to(route: Route, language: str = "") -> str:
    """A link to a route. With no language, it opens in the visitor's own."""
    return page_url() + "#" + for_sharing(write_address(route, language))


def embed_snippet(route: Route) -> str:
    """An iframe that embeds a route. It keeps the current language, to match its host's page."""
    address = for_sharing(write_address(route, words.language, embedded=True))
    source = escape(page_url() + "#" + address)
    size = f'width="100%" height="{600 if route.view == "play" else 720}"'
    return (
        f'<iframe src="{source}" title="Line: {words.html("page." + route.view)}" {size}'
        ' style="border:0" allow="clipboard-write"></iframe>'
    )


def download_button() -> str:
    return words.button("dialog.download", "download") if release.download else ""


def download_page(dialog: Dialog) -> None:
    """Download Line as one file. That is not kept for offline use, so it needs the host."""

    def reached(outcome: Js) -> None:
        if outcome.ok:
            files.save_from(release.download, release.download)
        else:
            dialog.say(words.html("dialog.download_needs_network"), is_bad=True)

    attempt_later(reached, bridge, "reachHost")


def offer(
    dialog: Dialog,
    title_key: str,
    text: str,
    about: str = "",
    buttons: str = "",
    handlers: dict[str, Handler] | None = None,
    copy_now: bool = True,
) -> None:
    """Show `text` with a button that copies it. `about` is markup that goes under it."""

    def copy(_: str = "") -> None:
        box = dialog.find("#to-copy")
        focus(box)
        box.setSelectionRange(0, box.textLength)

        def tried(outcome: Js) -> None:
            if box.isConnected:
                dialog.say(words.html("dialog.copied" if outcome.ok else "dialog.copy_by_hand"))

        attempt_later(tried, window, "navigator.clipboard.writeText", text)

    def send(_: str) -> None:
        attempt_later(lambda _: None, window, "navigator.share", to_js({"text": text}))

    can_send = copy_now and has_share_sheet()
    sending = words.button("dialog.send", "send", style="primary") if can_send else ""
    body = [
        '<textarea id="to-copy" rows="5" readonly data-focus aria-labelledby="dialog-title">',
        escape(text) + "</textarea>",
        about,
        f"<p>{words.html('dialog.on_disk')}</p>" if "file:" in text else "",
        row(
            sending,
            words.button("dialog.copy", "copy", style="" if can_send else "primary"),
            buttons,
        ),
    ]
    dialog.show(title_key, "".join(body), dict(handlers or {}, copy=copy, send=send))
    if can_send:
        focus(dialog.find("[data-action=send]"))
    elif copy_now:
        copy()


def has_share_sheet() -> bool:
    """Whether this is a phone or a tablet that lets the page pass text to its other apps."""
    can_share = attempt(window, "navigator.canShare", to_js({"text": "Line"}))
    return bool(can_share.ok and can_share.value and window.matchMedia("(pointer: coarse)").matches)
