"""The dialog in which a student with no teacher chooses what to practise."""

from __future__ import annotations

from line.coursework.assignment import listed
from line.coursework.item import LEVELS
from line.coursework.ready_made import READY_MADE, ready_made
from line.links.route import Route
from line.web.components.controls import Handler, value_of
from line.web.components.form import Select, row
from line.web.components.kind_menu import kind_options
from line.web.dialogs import dialog_of
from line.web.page import Page
from line.web.platform import files
from line.web.words import button, html, text


def show(page: Page) -> None:
    dialog = dialog_of(page)

    def start(_: str) -> None:
        item = {name: value_of(dialog.find(f"[name={name}]")) for name in ("kind", "level")}
        page.router.go(Route("practice", listed([item] * 3)))

    def start_ready_made(name: str) -> None:
        # A title would make it another set in another language, with other progress.
        page.router.go(Route("practice", ready_made(name)))

    levels = [(name, text("practice." + name)) for name in LEVELS]
    sets = [button("item.ready_" + name, "ready", name) for name in READY_MADE]
    body = [
        f'<h3>{html("practice.by_chapter")}</h3><div class="menu">{"".join(sets)}</div>',
        f"<h3>{html('practice.one_kind')}</h3>",
        f'<label class="field"><span>{html("item.kind")}</span>',
        f'<select name="kind">{kind_options("", False)}</select></label>',
        Select("level", "item.level", levels, "medium").html(),
        row(
            button("practice.start", "start", style="primary"),
            button("practice.open_assignment", "open"),
        ),
    ]
    handlers: dict[str, Handler] = {
        "start": start,
        "ready": start_ready_made,
        "open": lambda _: files.choose(),
    }
    dialog.show("practice.set", "".join(body), handlers)
