"""Opening, downloading and resetting a task's file, and going back to an earlier version."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.support.markup import escape
from line.web.components.dialog import dialog_of
from line.web.components.notices import Notice
from line.web.platform import files
from line.web.views.code.editor import starter
from line.web.words import button, html

if TYPE_CHECKING:
    from line.web.components.controls import Handler
    from line.web.views.code.view import CodeView


def show(view: CodeView) -> None:
    editor, dialog = view.editor, dialog_of(view.page)
    versions = [each for each in editor.drafts.versions(editor.task) if each != editor.source]
    actions = [button("code." + name, name) for name in ("open", "download", "reset")]
    body = f'<div class="menu">{"".join(actions)}</div>'
    if versions:
        body += f"<h3>{html('code.versions')}</h3>"
    for number, source in enumerate(versions):
        use = button("code.use_version", "version", str(number))
        body += f'<pre class="version" tabindex="0">{escape(source)}</pre>{use}'

    def download(_: str) -> None:
        dialog.close()
        view.download()

    handlers: dict[str, Handler] = {
        "open": lambda _: files.choose(),
        "download": download,
        "reset": lambda _: replace(view, starter(editor.task)),
        "version": lambda number: replace(view, versions[int(number)]),
    }
    dialog.show("code.file", body, handlers)


def replace(view: CodeView, source: str) -> None:
    editor, task, before = view.editor, view.editor.task, view.editor.source
    view.page.close_dialog()
    editor.replace(source)
    if editor.source != before:
        undo = "play.undo", lambda: replace(view, before) if editor.task == task else None
        view.page.notices.show("news", Notice(("code.replaced", {}), undo))
