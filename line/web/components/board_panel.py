"""Draws a question on a board: its picture, and any number or table that is to be filled in."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable

from line.exercises.forms import BoardForm, EdgesForm
from line.figure.board_scene import BoardScene
from line.support.checks import is_digits
from line.web.components.controls import Handler, value_of
from line.web.components.diagram import Diagram
from line.web.components.entries import entries_html
from line.web.platform.browser import framed
from line.web.platform.dom import Js, Output, find, listen, window
from line.web.platform.taps import TapGuard

if TYPE_CHECKING:
    from line.coursework.item_session import Act, ItemSession

_BOUNCE_MILLISECONDS = 150


class BoardPanel:
    """A question on a board. Each input is given to `act` as something to do to the session."""

    def __init__(
        self,
        element: Js,
        taps: TapGuard,
        act: Callable[[Act], None],
        check: Callable[[], object],
        is_main: bool,
    ) -> None:
        self._taps = taps
        self._act = act
        self._diagram = Diagram(find(".diagram", element), self._tap, self._drag, lambda _: None)
        self._diagram.describes_all = True
        # A swipe must scroll a lesson, and a page that the question is framed in.
        self._diagram.let_finger_draw(is_main and not framed)
        self._picture = Output(self._diagram.holder)
        self._room = Output(find(".room", element))
        self._entries = Output(find("[data-part=entries]", element))
        self._number = find("[data-part=number]", element)
        self._form: BoardForm | None = None
        self._last_tapped: int | None = None
        self.handlers: dict[str, Handler] = {
            "type": lambda typed: act(lambda session: session.enter(_number_in(typed))),
            "flip": self._flip,
        }
        listen(self._number, "keydown", lambda event: self._key_in_number(event, check))

    @property
    def can_drag(self) -> bool:
        """Whether a drag draws. On a touch screen, a swipe may have to scroll the page instead."""
        return self._diagram.finger_draws or not window.matchMedia("(pointer: coarse)").matches

    def draw(self, session: ItemSession, form: BoardForm) -> None:
        self._form = form
        scene = session.scene()
        assert isinstance(scene, BoardScene)
        self._picture.reveal(True)
        self._diagram.draw(scene)
        self._show_entries(form)
        if "number" in form.controls:
            self._show_number(form.answer)

    def clear(self) -> None:
        self._picture.reveal(False)
        self._entries.show("")
        self._diagram.clear()

    def first_control(self) -> Js:
        if self._form and "number" in self._form.controls:
            return self._number
        return find('[role=gridcell][tabindex="0"]', self._diagram.holder)

    def _show_number(self, answer: list[int]) -> None:
        """Put the answer in its field, without disturbing a number that is half typed."""
        if _number_in(value_of(self._number)) != (answer[0] if answer else None):
            self._number.value = answer[0] if answer else ""

    def _show_entries(self, form: BoardForm) -> None:
        markup = entries_html(form, form.answer)
        lines = markup.split("<tr>")[1:]
        across = max([1] + [line.count("<button") for line in lines])
        sizes = f"--lines:{len(lines)};--across:{across};--cells:{form.scene.board.height}"
        self._room.mark("style", sizes)
        self._entries.reveal(markup)
        self._entries.show(markup)

    def _is_second_tap_on(self, place: int) -> bool:
        last = self._last_tapped
        self._last_tapped = place
        return self._taps.is_repeat and place == last

    def _tap(self, vertex: int) -> None:
        is_second = self._is_second_tap_on(vertex)
        # The cell that ends one edge often begins the next, so two quick taps on it are meant.
        is_chained = isinstance(self._form, EdgesForm) and self._taps.pause > _BOUNCE_MILLISECONDS
        if is_chained or not is_second:
            self._act(lambda session: session.tap(vertex))

    def _flip(self, entry: str) -> None:
        if not self._is_second_tap_on(int(entry)):
            self._act(lambda session: session.enter(int(entry)))

    def _drag(self, left: int, reached: int, first: bool) -> None:
        self._act(lambda session: session.drag(left, reached, first))

    def _key_in_number(self, event: Js, check: Callable[[], object]) -> None:
        if event.key == "Enter":
            check()


def _number_in(typed: str) -> int | None:
    """A whole number, which may be written as 12.0."""
    whole, _, decimals = typed.replace(",", ".").partition(".")
    return int(whole) if is_digits(whole, 6) and not decimals.strip("0") else None
