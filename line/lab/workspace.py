"""The set-up on show, its undo history, and the visitor's own boards and networks.

A board is stored from its first edit, and the lab reopens with the one that was last drawn on.
The exception is someone else's board that came by a link, which never takes that place.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable

from line.lab.examples import BOARD_EXAMPLES, example_on
from line.lab.setup import Setup, read_setup
from line.links.address import Fields
from line.links.any_layout import text_fields, with_texts_from
from line.links.layout import Layout
from line.search.catalogue import ALGORITHMS
from line.storage.boards import board_fields, own_boards, read_number
from line.storage.entry import checksum, new_id
from line.storage.keys import LAB, LAST
from line.storage.store import SaveStore
from line.support.messages import InputError

if TYPE_CHECKING:
    from line.links.any_layout import AnyLayout

_RESUMED = LAST + "lab"
_EARLIER_UNREAD = LAST + "lab_text"  # Where version 3 kept one text that it could not read.
UNDO_DEPTH = 200


class Workspace:
    """The lab's state. Call an `open` method first. With no store, as in an embed, nothing is kept.

    Call `save` soon after any change.
    `objection` says why the last change had to bring another store or search with it.
    """

    setup: Setup

    def __init__(self) -> None:
        self.store: SaveStore | None = None
        self.board_id = ""
        self.objection: InputError | None = None
        self._came_by_link = self._is_unsaved = False
        self._undo_steps: list[Callable[[], object]] = []
        # The boards removed since the page was loaded: each one's ID, number and fields.
        self.removed: list[tuple[str, int, Fields]] = []
        self._number = 0
        self._last_saved: str | None = None

    @property
    def can_undo(self) -> bool:
        return bool(self._undo_steps)

    @property
    def is_own(self) -> bool:
        return not self._came_by_link

    @property
    def is_stored(self) -> bool:
        """Whether the board is among the visitor's own, or is about to be."""
        return bool(self.store and (self.board_id or self._is_unsaved))

    def open_link(self, address: Fields, is_reload: bool = False) -> None:
        """Open an address. A reload uses the stored board, as the address may be out of date."""
        self.save()
        setup = read_setup(address)
        board_id = address.get("mine", "")
        stored = self._read(board_id)
        is_same = stored and stored[1].layout.fields() == setup.layout.fields()
        if stored and (is_reload or is_same):
            self.open_own(board_id, is_chosen=False)
            if is_same:
                self._set(Setup(self.setup.layout, setup.options, setup.example))
        else:
            self._begin(setup, came_by_link=True)
            self._take_in_earlier_unread()

    def open_example(self, name: str) -> None:
        """Open a worked example, keeping Graph mode and the chosen store."""
        self.save()
        kept = {key: value for key, value in self.setup.options.items() if key == "store"}
        if (name in BOARD_EXAMPLES) == bool(self.setup.network):
            kept = {}
        if self.setup.mode == "graph":
            kept["mode"] = "graph"
        self._begin(read_setup(dict(kept, example=name)))
        self._take_in_earlier_unread()

    def open_own(self, board_id: str = "", is_chosen: bool = True) -> None:
        """Open one of the visitor's boards: by default the last used, or else the first example."""
        self.save()
        board_id = board_id or self._resumed_id()
        stored = self._read(board_id)
        if not (stored and self.store):
            self._begin(read_setup({}))
            return
        steps = self._undo_steps if board_id == self.board_id else []
        self._begin(stored[1])
        self.board_id = board_id
        self._number = stored[0]
        self._undo_steps = steps
        self._last_saved = self.store.text(LAB + board_id)
        if is_chosen:
            self._resume_here()
        self._take_in_earlier_unread()

    def own_boards(self) -> list[tuple[int, str]]:
        return own_boards(self.store) if self.store else []

    def is_network(self, board_id: str) -> bool:
        return bool(self.store and self.store.read(LAB + board_id, lambda f: "network" in f))

    def choose(self, name: str, value: str) -> None:
        """Set an option. Choosing a search that needs diagonals turns them on."""
        setup = self.setup.with_option(name, value)
        if value in ALGORITHMS and setup.with_fallbacks()[1]:
            slanted = setup.with_option("diagonal", "1")
            if slanted.with_fallbacks()[0].options[name] == value:
                setup = slanted
        self._set(setup)
        self._is_unsaved = self._is_unsaved or bool(self.board_id)

    def edit(self, layout: AnyLayout, is_new_stroke: bool = True) -> None:
        if layout != self.setup.layout:
            if self._came_by_link and not self.board_id:
                self._came_by_link = not example_on(self.setup.layout.fields())
            if is_new_stroke:
                before = self.setup.layout
                self._note_undo(lambda: self.edit(before, is_new_stroke=False))
            self._set(self.setup.with_layout(layout))
            self._is_unsaved = True

    def bring_in(self, layout: AnyLayout) -> None:
        """Begin a new board of the visitor's own. The one on show stays saved as it is."""
        if layout == self.setup.layout:
            return
        self.save()
        left = self.setup, self.board_id, self._number, self._last_saved

        def go_back() -> None:
            self.save()
            self.setup, self.board_id, self._number, self._last_saved = left
            self._resume_here()

        self._note_undo(go_back)
        self.board_id = ""
        self._came_by_link = False
        self.edit(layout, is_new_stroke=False)

    def branch(self, kept: AnyLayout, layout: AnyLayout) -> int:
        """Put the board back to `kept`, and begin another. Returns the kept board's number."""
        self.edit(kept, is_new_stroke=False)
        self.save()
        number = self._number
        self.bring_in(layout)
        return number

    def undo(self) -> None:
        """Take back the last stroke, new board or removal."""
        if self._undo_steps:
            self._undo_steps.pop()()

    def skip_saving_edit(self) -> None:
        """Do not save the last edit, which a link made and not the visitor."""
        self._is_unsaved = False

    def delete(self) -> None:
        """Remove the board from the visitor's own. It stays on show."""
        self.save()
        if self.store and self.board_id:
            self.store.remove(LAB + self.board_id)
            self.removed.append((self.board_id, self._number, self._stored_fields()))
            self.board_id = ""
            self._note_undo(self.put_back)

    def put_back(self) -> None:
        """Restore and open the board that was last removed."""
        if self.store and self.removed:
            board_id, number, fields = self.removed.pop()
            if self.store.text(LAB + board_id) is None:
                is_taken = number in [each for each, _ in self.own_boards()]
                kept = self._next_number() if is_taken else number
                self.store.write(LAB + board_id, board_fields(fields, kept))
            self.open_own(board_id)

    def save(self) -> bool:
        """Save the board. Returns whether it became a copy, since another tab has changed it."""
        store = self.store
        is_unsaved = self._is_unsaved
        self._is_unsaved = False
        if not (store and is_unsaved):
            return False
        stored = store.text(LAB + self.board_id) if self.board_id else None
        is_forked = stored not in (None, self._last_saved)
        if is_forked or not self.board_id:
            self.board_id, self._number = new_id(), self._next_number()
        fields = board_fields(self._stored_fields(), self._number)
        self._last_saved = store.write(LAB + self.board_id, fields)
        if not (self._came_by_link and self._read(self._resumed_id())):
            self._resume_here()
        return is_forked

    def address(self) -> Fields:
        address = self.setup.address()
        return dict(address, mine=self.board_id) if self.board_id else address

    def _stored_fields(self) -> Fields:
        return dict(self.setup.address(), **text_fields(self.setup.layout))

    def _take_in_earlier_unread(self) -> None:
        store = self.store
        layout = self.setup.layout
        if not store or isinstance(layout, Layout) or layout.unread is not None:
            return
        earlier = store.read(_EARLIER_UNREAD, dict) or {}
        if earlier.get("for") == checksum(layout.text):
            self.edit(layout.with_texts(layout.typed, earlier.get("text")), is_new_stroke=False)
            self.save()
            if store.is_stored(LAB + self.board_id):
                store.remove(_EARLIER_UNREAD)

    def _begin(self, setup: Setup, came_by_link: bool = False) -> None:
        self.board_id = ""
        self._came_by_link = came_by_link
        self._undo_steps = []
        self._set(setup)

    def _set(self, setup: Setup) -> None:
        self.setup, self.objection = setup.with_fallbacks()

    def _note_undo(self, step: Callable[[], object]) -> None:
        self._undo_steps = self._undo_steps[1 - UNDO_DEPTH :] + [step]

    def _next_number(self) -> int:
        return 1 + max([0] + [number for number, _ in self.own_boards()])

    def _resume_here(self) -> None:
        if self.store and self.board_id and self.board_id != self._resumed_id():
            self.store.write(_RESUMED, {"board": self.board_id})

    def _resumed_id(self) -> str:
        return (self.store and self.store.read(_RESUMED, lambda fields: fields.get("board"))) or ""

    def _read(self, board_id: str) -> tuple[int, Setup] | None:
        if not (self.store and board_id):
            return None
        return self.store.read(LAB + board_id, _number_and_setup)


def _number_and_setup(fields: Fields) -> tuple[int, Setup]:
    setup = read_setup(fields)
    layout = with_texts_from(fields, setup.layout)
    return read_number(fields), Setup(layout, setup.options, setup.example)
