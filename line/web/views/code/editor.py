"""The student's file for one task at a time, saved as it is typed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from pyscript.ffi import create_proxy

from line.programs.tasks import MAX_SOURCE
from line.support.messages import InputError
from line.web import words
from line.web.platform import files
from line.web.platform.browser import attempt, attempt_later, bridge, release, text_of

if TYPE_CHECKING:
    from collections.abc import Callable

    from line.storage.programs import Drafts
    from line.web.page import Page
    from line.web.platform.dom import Js


class CodeEditor:
    """It works before CodeMirror has come. `on_event` is told of "change" and "run"."""

    def __init__(
        self, page: Page, holder: Js, drafts: Drafts, on_event: Callable[[str], None]
    ) -> None:
        self.task = self.source = ""
        self.drafts = drafts
        self._page, self._holder, self._on_event = page, holder, on_event
        self._widget: Js = None
        self._downloaded: dict[str, str] = {}
        self._opened: set[str] = set()
        if release.code:
            self._load()

    @property
    def is_starter(self) -> bool:
        return self.source == starter(self.task)

    def at_risk(self) -> list[str]:
        """The tasks whose code is neither stored nor in a file."""
        unsafe = [task for task in sorted(self._opened) if not self.drafts.is_safe(task)]
        return [task for task in unsafe if self._downloaded.get(task) != self.drafts.load(task)]

    def open(self, task: str) -> None:
        """It also takes in what another tab or an import has stored."""
        stored = self.drafts.load(task)
        source = starter(task) if stored is None else stored
        if (task, source) != (self.task, self.source):
            self.task, self.source = task, source
            self._opened.add(task)
            self._call("open", source)

    def replace(self, source: str) -> None:
        """What was there is kept as a version, and is one undo away."""
        if len(source) > MAX_SOURCE:
            raise InputError("error.too_long", limit=MAX_SOURCE)
        if not (self.is_starter or source == self.source):
            self.drafts.keep_version(self.task, self.source)
        self._call("replace", source)
        self._took(source if not self._widget else self._text())

    def download(self, task: str = "") -> None:
        task = task or self.task
        source = self._downloaded[task] = (
            self.source if task == self.task else self.drafts.load(task) or ""
        )
        files.save(task + ".py", source, "text/x-python")

    def perform(self, command: str) -> None:
        self._call("perform", command)

    def light(self, line: int) -> None:
        self._call("light", line)

    def mark_error(self, line: int, message: str = "") -> None:
        self._call("markError", line, message)

    def _call(self, name: str, *arguments: object) -> None:
        if self._widget:
            attempt(self._widget, name, *arguments)

    def _text(self) -> str:
        return text_of(self._widget, "text", MAX_SOURCE)

    def _load(self) -> None:
        def arrived(outcome: Js) -> None:
            if not outcome.ok:
                self._page.complain(InputError("code.no_editor"))
                return
            told = create_proxy(self._told)
            self._widget = attempt(
                outcome.value, "makeEditor", self._holder, MAX_SOURCE, told
            ).value
            self._call("open", self.source)

        attempt_later(arrived, bridge, "importModule", release.code.editor)

    def _told(self, event: str) -> None:
        if event == "change":
            self._took(self._text())
        elif event == "full":
            self._page.complain(InputError("error.too_long", limit=MAX_SOURCE))
        else:
            self._on_event(event)

    def _took(self, source: str) -> None:
        if source != self.source:
            self.source = source
            self.drafts.save(self.task, source)
            self._on_event("change")


def starter(task: str) -> str:
    return words.text(f"task.{task}_starter")
