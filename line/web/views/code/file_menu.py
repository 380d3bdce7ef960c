"""Opening, downloading and resetting a task's file, and going back to an earlier version."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.support.markup import escape
from line.web.components.controls import Handler
from line.web.components.notices import Notice
from line.web.dialogs import dialog_of
from line.web.page import Page
from line.web.platform import files
from line.web.words import button, html

if TYPE_CHECKING:
    from line.web.views.code.editor import CodeEditor


def show(page: Page, editor: CodeEditor) -> None:
    dialog, versions = dialog_of(page), editor.versions()
    actions = [button("code." + name, name) for name in ("open", "download", "reset")]
    body = f'<div class="menu">{"".join(actions)}</div>'
    if versions:
        body += f"<h3>{html('code.versions')}</h3>"
    for number, source in enumerate(versions):
        use = button("code.use_version", "version", str(number))
        body += f'<pre class="version" translate="no" tabindex="0">{escape(source)}</pre>{use}'

    def download(_: str) -> None:
        dialog.close()
        editor.download()

    handlers: dict[str, Handler] = {
        "open": lambda _: files.choose(),
        "download": download,
        "reset": lambda _: replace(page, editor, editor.starter),
        "version": lambda number: replace(page, editor, versions[int(number)]),
    }
    dialog.show("code.file", body, handlers)


def replace(page: Page, editor: CodeEditor, source: str) -> None:
    task, before = editor.task, editor.source
    page.close_dialog()
    told = "code.replaced_and_downloaded" if editor.replace(source) else "code.replaced"
    if editor.source != before:
        undo = "play.undo", lambda: replace(page, editor, before) if editor.task == task else None
        page.notices.show("news", Notice((told, {}), undo))
