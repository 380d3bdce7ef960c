"""One chapter. Its text is there at once, and each live part starts as it comes into view."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable

from pyscript.ffi import create_proxy

from line.links.address import parse
from line.links.route import Route
from line.storage.keys import FIGURE, PREDICTION
from line.storage.reading import read_choice
from line.web import words
from line.web.page import Page
from line.web.platform.dom import Js, attribute, element_from, find, find_all, listen, to_js, window
from line.web.platform.timing import Timer

if TYPE_CHECKING:
    from line.web.views.learn.exercise import ExerciseBox
    from line.web.views.learn.figure import Figure


class Chapter:
    """A chapter's text, with its predictions, figures and exercises.

    A place is the name of a heading, a figure or an exercise. `leave_for(route, place)` goes to a
    route, with a way back to that place.
    """

    def __init__(self, page: Page, number: int, html: str, leave_for: Callable[..., None]) -> None:
        self._page = page
        self._number = number
        self._leave_for = leave_for
        self.element = element_from(
            f'<article id="chapter" lang="{words.language}">{html}</article>'
        )
        self._parts: dict[str, Figure | ExerciseBox] = {}
        self._in_view: list[Js] = []
        self._next_start = Timer()
        self._watcher = window.IntersectionObserver.new(
            create_proxy(self._came_into_view), to_js({"rootMargin": "200px"})
        )
        for holder in find_all("[data-address]", self.element):
            self._watcher.observe(holder)
        listen(self.element, "click", self._clicked)

    def place_in_view(self) -> str:
        """The last place that begins above the middle of the window, or "" at the page's top."""
        places = find_all("[data-place]", self.element)
        middle = window.innerHeight / 2
        passed = [each for each in places if each.getBoundingClientRect().top < middle]
        return attribute(passed[-1], "data-place") if passed and window.scrollY else ""

    def comes_after(self, place: str, other: str) -> bool:
        names = [attribute(each, "data-place") for each in find_all("[data-place]", self.element)]
        return other not in names or names.index(place) > names.index(other)

    def find_place(self, name: str) -> Js:
        places = find_all("[data-place]", self.element)
        found = [each for each in places if attribute(each, "data-place") == name]
        return found[0] if found else None

    def refresh(self) -> None:
        """Show what is stored, which another tab or the other language may have changed."""
        for key, prediction in self._predictions():
            choice = self._page.store.read(key, read_choice)
            buttons = find_all("[data-action=guess]", prediction)
            if choice is not None and choice < len(buttons):
                _reveal(prediction, buttons[choice])
        for part in self._parts.values():
            part.refresh()

    def stop(self) -> None:
        for part in self._parts.values():
            part.stop()

    def prepare_to_print(self) -> None:
        for holder in find_all("[data-address]", self.element):
            paper = find(".on-paper", holder)
            if not paper:
                paper = holder.appendChild(element_from('<div class="on-paper"></div>'))
            paper.innerHTML = self._part_in(holder).on_paper()

    def _part_in(self, holder: Js) -> Figure | ExerciseBox:
        place = attribute(holder, "data-place")
        if place not in self._parts:
            fields = parse(attribute(holder, "data-address"))
            store = self._page.store

            def leave_for(route: Route) -> None:
                self._leave_for(route, place)

            # Imported here, so that the text need not wait for them.
            if holder.matches("figure"):
                from line.web.views.learn.figure import Figure

                self._parts[place] = Figure(
                    holder, fields, store, f"{FIGURE}{self._number}-{place}", leave_for
                )
            else:
                from line.web.views.learn.exercise import ExerciseBox

                self._parts[place] = ExerciseBox(holder, fields, self._page, leave_for)
            self._watcher.unobserve(holder)
        return self._parts[place]

    def _came_into_view(self, entries: Js, _: Js) -> None:
        self._in_view += [entry.target for entry in entries if entry.isIntersecting]
        self._next_start.set(0, self._start_next)

    def _start_next(self) -> None:
        if not (self._in_view and self.element.isConnected):
            return
        self._part_in(self._in_view.pop(0))
        self._next_start.set(0, self._start_next)

    def _clicked(self, event: Js) -> None:
        control = event.target.closest("[data-action]")
        action = attribute(control, "data-action") if control else ""
        if action == "guess":
            self._guess(control)
        elif action == "show_figure":
            control.closest("figure").removeAttribute("data-waits")
            self.refresh()

    def _predictions(self) -> list[tuple[str, Js]]:
        return [
            (f"{PREDICTION}{self._number}-{attribute(each, 'data-name')}", each)
            for each in find_all(".predict", self.element)
        ]

    def _guess(self, chosen: Js) -> None:
        """Save the reader's choice in a prediction and reveal the answer. Only the first counts."""
        store = self._page.store
        for key, prediction in self._predictions():
            for choice, button in enumerate(find_all("[data-action=guess]", prediction)):
                if button.isSameNode(chosen) and store.text(key) is None:
                    store.write(key, {"choice": str(choice)})
        self.refresh()


def _reveal(prediction: Js, chosen: Js) -> None:
    if not prediction.hasAttribute("data-made"):
        prediction.setAttribute("data-made", "")
        prediction.nextElementSibling.removeAttribute("data-waits")
        chosen.setAttribute("aria-pressed", "true")
        is_right = chosen.hasAttribute("data-right")
        find(".why b", prediction).textContent = words.text(
            "learn.right" if is_right else "learn.wrong"
        )
