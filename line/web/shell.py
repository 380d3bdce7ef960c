"""Keeps the address, the language and the view on show in step."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.address import choice, encode, parse
from line.messages import LANGUAGES, InputError
from line.web import actions, kept, notice, parts, words
from line.web.browser import attempt, framed, keep_offline, release, tell_host
from line.web.dom import attribute, document, find, find_all, listen, root, to_js, window
from line.web.timing import Timer

if TYPE_CHECKING:
    from typing import Any

    from line.address import Fields
    from line.web.dom import Js
    from line.web.view import View

VIEWS = ("play", "lab", "practice")
# These options belong to the page, and last from one view to the next.
PAGE_OPTIONS = ("lang", "embed")


# The play view's markup is in the page itself, to be seen before Python is up.
first_painted: Js = find("#play")
current: View | None = None
# The address that sent the visitor to the lab. It is kept in the lab's own, to outlast a reload.
way_back: Fields = {}
_views: dict[str, View] = {}
_page_options: Fields = {}
_loading = False
_known_hash = ""


def embedded() -> bool:
    return _page_options.get("embed") == "1"


def follow_address(_: object = None) -> None:
    global _known_hash
    _known_hash = window.location.hash
    notice.drop_errors()
    try:
        address = parse(release.course or _known_hash[1:])
    except InputError as error:
        notice.complain(error)
        address = {}
    _page_options.clear()
    for name, choices in (("lang", list(LANGUAGES)), ("embed", ["0", "1"]), ("view", list(VIEWS))):
        if name in address:
            try:
                address[name] = choice(address, name, choices, "")
            except InputError as error:
                notice.complain(error)
                del address[name]
    _page_options.update({name: address[name] for name in PAGE_OPTIONS if name in address})
    root.toggleAttribute("data-embed", embedded())
    _show(address.get("view", "play"), address)


def go(name: str, address: Fields) -> None:
    """Move to another place in a way that the browser's Back button undoes."""
    notice.drop_errors()
    # A frame shares its history with the host page, and must not add to it.
    _write("replaceState" if framed else "pushState", name, address)
    _show(name, with_page_options(address))


def explain_in_lab(address: Fields) -> None:
    if current:
        remember(current)
        go("lab", dict(address, back=encode(dict(current.address(), view=current.name))))


def remember(view: View) -> None:
    """Put the view's state in the address, so that a reload comes back to it."""
    # If the address has just been changed from outside, that change is about to be followed.
    if view is current and not _loading and window.location.hash == _known_hash:
        _write("replaceState", view.name, view.address())


def with_page_options(address: Fields) -> Fields:
    whole = dict(address)
    whole.update(_page_options)
    return whole


def _write(method: str, name: str, address: Fields) -> None:
    global _known_hash
    whole = with_page_options(address)
    if name == "lab" and way_back and "back" not in whole:
        whole["back"] = encode(way_back)
    whole["view"] = name
    if name == "play":
        del whole["view"]
    here = window.location.href
    there = here.partition("#")[0] + ("#" + encode(whole) if whole else "")
    if there != here:
        attempt(window, "history." + method, None, "", there)
    _known_hash = window.location.hash


def _show(name: str, address: Fields) -> None:
    global _loading
    _loading = True
    parts.forget_waiting()
    parts.load(name, lambda module: _swap_in(module, address))


def _swap_in(module: Any, address: Fields) -> None:
    global current, _loading
    _loading = False
    view = _views[module.view.name] = module.view
    way_back.clear()
    if view.name == "lab" and parse(address.get("back", "")).get("view") in ("play", "practice"):
        way_back.update(parse(address["back"]))
    find("#dialog").close()
    had_focus = current and current.element.contains(document.activeElement)
    if current:
        current.leave()
    if view is not current:
        holder = find("#view")
        if not holder.contains(view.element):
            holder.replaceChildren(view.element)
        current = view
        root.setAttribute("data-view", view.name)
    _choose_language()
    view.open(address)
    if had_focus and not view.element.contains(document.activeElement):
        find("#view").focus(to_js({"preventScroll": True}))
    for link in find_all("nav a"):
        if attribute(link, "data-value") == view.name:
            link.setAttribute("aria-current", "page")
        else:
            link.removeAttribute("aria-current")
    if framed and embedded():
        from line.web.embed import reporter

        reporter.watch([view.element, find("#notice")], view.wanted_height)
    if not root.hasAttribute("data-ready"):
        _announce_ready(view)


def _announce_ready(view: View) -> None:
    find("#trouble").hidden = True
    root.setAttribute("data-ready", "")
    if not release.single:
        document.head.append(find("#installable").content)
    tell_host("line.ready", view=view.name)
    Timer().set(50, keep_offline)


def _choose_language() -> None:
    words.choose([_page_options.get("lang", ""), kept.settings["lang"]])
    words.fill(document)
    notice.redraw()


def refresh() -> None:
    """Draw everything again, after a change of language or settings."""
    _choose_language()
    if current:
        current.redraw()


def set_language(language: str) -> None:
    kept.change("lang", language)
    if "lang" in _page_options:
        del _page_options["lang"]
        if language in LANGUAGES:
            _page_options["lang"] = language
        if current:
            remember(current)
    refresh()


def switch_to(name: str) -> None:
    if _loading or not current or name != current.name:
        last = _views[name].address() if name in _views else {}
        go(name, dict(way_back) if way_back.get("view") == name else last)


def start() -> None:
    actions.register(
        "page",
        view=switch_to,
        language=lambda _: set_language(words.next_language()),
        dismiss=notice.dismiss,
    )
    listen(window, "hashchange", follow_address)
    follow_address()
