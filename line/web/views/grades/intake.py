"""Takes the files that a teacher gives into a gradebook, one at a time, to spare memory."""

from __future__ import annotations

from typing import Callable

from line.coursework.gradebook import MAX_FILE_BYTES, Gradebook, is_junk, is_zip
from line.support.messages import Message
from line.web.platform import archive, files
from line.web.platform.dom import Js
from line.web.platform.files import TextFile
from line.web.platform.timing import Job, Timer


class Intake:
    """A queue of files on their way into a gradebook. `show` is told the share that is done."""

    def __init__(
        self, gradebook: Gradebook, show: Callable[[float], object], done: Callable[[], object]
    ) -> None:
        self._gradebook = gradebook
        self._show = show
        self._done = done
        # Each file, with whether it came out of a zip. The next is the last.
        self._waiting: list[tuple[Js, bool]] = []
        self._taken = 0

    def take(self, chosen: list[Js], from_zip: bool = False) -> None:
        self._waiting += [(file, from_zip) for file in reversed(chosen)]
        self._take_next()

    def _take_next(self, _: object = None) -> None:
        while self._waiting and is_junk(files.name_of(self._waiting[-1][0])):
            self._waiting.pop()
        if not self._waiting:
            self._done()
            return
        file, from_zip = self._waiting.pop()
        name = files.name_of(file)
        self._taken = self._taken + 1

        def show(share: float | None) -> None:
            done = self._taken - 1 + (1 if share is None else share)
            self._show(done / (self._taken + len(self._waiting)))

        def arrived(opened: TextFile) -> None:
            work = self._gradebook.add(name, opened.text(MAX_FILE_BYTES))
            Job(show).run(work, self._take_next)

        def refuse(reason: Message) -> None:
            self._gradebook.refuse(name, reason)
            Timer().set(0, self._take_next)

        show(0)
        if not is_zip(name):
            files.read(file, MAX_FILE_BYTES, arrived, lambda e: refuse((e.key, e.details)), True)
        elif from_zip:
            refuse(("grades.inner_zip", {}))
        else:
            archive.unzip(file, lambda inside: self.take(inside, True), refuse)
