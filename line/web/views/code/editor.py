"""The student's file for one task at a time, saved as it is typed."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable

from pyscript.ffi import create_proxy

from line.programs.tasks import MAX_SOURCE, starter
from line.support.messages import InputError
from line.web import words
from line.web.platform import files
from line.web.platform.browser import (
    attempt,
    attempt_later,
    bridge,
    release,
    reload_if_outdated,
    text_of,
)
from line.web.platform.dom import Js

if TYPE_CHECKING:
    from line.coursework.coursework import Coursework
    from line.storage.programs import Version


class CodeEditor:
    """The code editor. It loads and saves code even before CodeMirror has arrived.

    `on_event` is called with "change", "download" or "run", and `complain` with any error.
    """

    def __init__(
        self,
        holder: Js,
        coursework: Coursework,
        on_event: Callable[[str], None],
        complain: Callable[[InputError], None],
    ) -> None:
        self.task = self.source = ""
        self._coursework = coursework
        self._progress = coursework.progress
        self._holder = holder
        self._on_event = on_event
        self._complain = complain
        self._widget: Js = None
        self._downloaded: dict[str, str] = {}
        self._opened: set[str] = set()
        if release.code:
            self._load()

    @property
    def starter(self) -> str:
        return self._starter_for(self.task)

    def use(self, coursework: Coursework) -> None:
        """Save code to another `Coursework` from now on. Call `open` next."""
        if coursework is not self._coursework:
            self._coursework = coursework
            self._progress = coursework.progress
            self.task = ""

    def versions(self) -> list[Version]:
        return [each for each in self._progress.versions(self.task) if each.source != self.source]

    def at_risk(self) -> list[str]:
        """The tasks whose code is neither stored nor in a file."""
        unsafe = [task for task in sorted(self._opened) if not self._progress.is_code_safe(task)]
        return [
            task for task in unsafe if self._downloaded.get(task) != self._progress.load_code(task)
        ]

    def is_kept(self) -> bool:
        """Whether a reload would lose nothing."""
        return self._progress.store.all_stored and not self.at_risk()

    def open(self, task: str) -> None:
        """Show a task's stored code, which another tab or an import may have changed."""
        stored = self._progress.load_code(task)
        source = self._starter_for(task) if stored is None else stored
        if (task, source) != (self.task, self.source):
            self.task = task
            self.source = source
            self._opened.add(task)
            self._open_in_widget()

    def replace(self, source: str) -> bool:
        """Replace the code. The old code is kept as a version, or downloaded if that fails.

        Returns whether it had to be downloaded.
        """
        if len(source) > MAX_SOURCE:
            raise InputError("error.too_long", limit=MAX_SOURCE)
        old = None if self.source in (source, self.starter) else self.source
        self._call("replace", source)
        is_safe = self._take(self._text() if self._widget else source, old)
        if old and not is_safe:
            files.save(self.task + ".py", old, "text/x-python")
        return not is_safe

    def download(self, task: str = "") -> None:
        task = task or self.task
        source = self._downloaded[task] = (
            self.source if task == self.task else self._progress.load_code(task) or ""
        )
        files.save(task + ".py", source, "text/x-python")
        self._on_event("download")

    def perform(self, command: str) -> None:
        self._call("perform", command)

    def light(self, line: int) -> None:
        self._call("light", line)

    def mark_error(self, line: int, message: str = "") -> None:
        self._call("markError", line, message)

    def _starter_for(self, task: str) -> str:
        item = self._coursework.item_for(task)
        return starter(task, words.language, item.has_starter if item else True)

    def _open_in_widget(self) -> None:
        """Show the code in CodeMirror, with an undo history for each task and `Coursework`.

        That keeps a teacher's trial apart from the student's own file.
        """
        self._call("open", self.source, f"{self.task} {id(self._coursework)}")

    def _call(self, name: str, *arguments: object) -> None:
        if self._widget:
            attempt(self._widget, name, *arguments)

    def _text(self) -> str:
        return text_of(self._widget, "text", MAX_SOURCE)

    def _load(self) -> None:
        def arrived(outcome: Js) -> None:
            if not outcome.ok:
                reload_if_outdated(
                    lambda: self._complain(InputError("code.no_editor")), self.is_kept
                )
                return
            listener = create_proxy(self._on_event_from_editor)
            self._widget = attempt(
                outcome.value, "makeEditor", self._holder, MAX_SOURCE, listener
            ).value
            self._open_in_widget()

        attempt_later(arrived, bridge, "importModule", release.code.editor)

    def _on_event_from_editor(self, event: str) -> None:
        if event == "change":
            self._take(self._text())
        elif event == "full":
            self._complain(InputError("error.too_long", limit=MAX_SOURCE))
        else:
            self._on_event(event)

    def _take(self, source: str, replaced: str | None = None) -> bool:
        if source == self.source:
            return True
        self.source = source
        is_safe = self._coursework.save_code(self.task, source, replaced)
        self._on_event("change")
        return is_safe
