"""Opening, downloading and resetting a task's file, and going back to an earlier version."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.support.markup import escape
from line.web.components.controls import Handler
from line.web.components.notices import Notice
from line.web.dialogs import dialog_of
from line.web.page import Page
from line.web.platform import files
from line.web.words import button, date_and_time, html

if TYPE_CHECKING:
    from line.storage.programs import Version
    from line.web.views.code.editor import CodeEditor


def show(page: Page, editor: CodeEditor) -> None:
    dialog = dialog_of(page)
    versions = editor.versions()
    actions = [button("code." + name, name) for name in ("open", "download", "reset")]
    body = f'<div class="menu">{"".join(actions)}</div>'
    if versions:
        body += f"<h3>{html('code.versions')}</h3>"
    for number, version in enumerate(versions):
        body += f'<p class="kept">{_about(version)}</p>'
        body += f'<pre class="version" translate="no" tabindex="0">{escape(version.source)}</pre>'
        body += button("code.use_version", "version", str(number))

    def download(_: str) -> None:
        dialog.close()
        editor.download()

    handlers: dict[str, Handler] = {
        "open": lambda _: files.choose("program"),
        "download": download,
        "reset": lambda _: replace(page, editor, editor.starter),
        "version": lambda number: replace(page, editor, versions[int(number)].source),
    }
    dialog.show("code.file", body, handlers)


def replace(page: Page, editor: CodeEditor, source: str) -> None:
    task = editor.task
    before = editor.source
    page.close_dialog()
    key = "code.replaced_and_downloaded" if editor.replace(source) else "code.replaced"
    if editor.source != before:
        undo = "play.undo", lambda: replace(page, editor, before) if editor.task == task else None
        page.notices.show("news", Notice((key, {}), undo))


def _about(version: Version) -> str:
    time = version.time
    score = version.score
    label = html("code.kept_at", date=date_and_time(time)) if time else html("code.undated")
    return label if score is None else f"{label} <b>{html('code.scored', score=score)}</b>"
