"""The set-up on show, its undo history, and the visitor's own boards.

A board is stored from its first edit. One that came by a link is stored apart, so that the
board which the lab opens with stays the one that the visitor drew.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.lab.setup import read_setup
from line.links.address import read_int
from line.search.catalogue import ALGORITHMS
from line.storage.entry import new_id
from line.storage.keys import LAB, LAST

if TYPE_CHECKING:
    from line.lab.setup import Setup
    from line.links.address import Fields
    from line.links.layout import Layout
    from line.storage.store import SaveStore
    from line.support.messages import InputError

_PREFIX, _RESUMED = LAB, LAST + "lab"
UNDO_DEPTH = 200


class Workspace:
    """Call one of the `open` methods first. With no store, as in an embed, nothing is kept.

    Call `save` soon after any change.
    `objection` says why the last change had to bring another store or search with it.
    """

    setup: Setup

    def __init__(self) -> None:
        self.store: SaveStore | None = None
        self.board_id = ""
        self.objection: InputError | None = None
        self._came_by_link = self._is_unsaved = False
        self._earlier: list[Layout] = []
        self._number = 0
        self._last_saved: str | None = None

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    @property
    def is_own(self) -> bool:
        return not self._came_by_link

    def open_link(self, address: Fields, is_reload: bool = False) -> None:
        """An address may lag behind the last edit, so a reload goes by what is stored."""
        self.save()
        setup, board_id = read_setup(address), address.get("mine", "")
        stored = self._read(board_id)
        if stored and (is_reload or stored[1].layout == setup.layout):
            self.open_own(board_id, is_chosen=False)
            if stored[1].layout == setup.layout:
                self._set(setup)
        else:
            self._begin(setup, came_by_link=True)

    def open_example(self, name: str) -> None:
        """It keeps to Graph mode, and to the store that was chosen."""
        self.save()
        kept = {key: value for key, value in self.setup.options.items() if key == "store"}
        if self.setup.mode == "graph":
            kept["mode"] = "graph"
        self._begin(read_setup(dict(kept, example=name)))

    def open_own(self, board_id: str = "", is_chosen: bool = True) -> None:
        """By default the board last worked on, or failing that the first example."""
        self.save()
        resumed = self._resumed_id()
        board_id = board_id or resumed
        stored = self._read(board_id)
        if not stored:
            self._begin(read_setup({}))
            return
        earlier = self._earlier if board_id == self.board_id else []
        self._begin(stored[1], came_by_link=not is_chosen and board_id != resumed)
        self.board_id, self._number, self._earlier = board_id, stored[0], earlier
        if self.store:
            self._last_saved = self.store.text(_PREFIX + board_id)
            if is_chosen and board_id != resumed:
                self.store.write(_RESUMED, {"board": board_id})

    def own_boards(self) -> list[tuple[int, str]]:
        """The number and the ID of each, the latest first."""
        store = self.store
        if not store:
            return []
        found = [(store.read(key, _read_number), key) for key in store.keys(_PREFIX)]
        return sorted([(n, key[len(_PREFIX) :]) for n, key in found if n], reverse=True)

    def choose(self, name: str, value: str) -> None:
        """Set an option. Choosing a search that needs diagonals turns them on."""
        setup = self.setup.with_option(name, value)
        if value in ALGORITHMS and setup.with_fallbacks()[1]:
            slanted = setup.with_option("diagonal", "1")
            if slanted.with_fallbacks()[0].options[name] == value:
                setup = slanted
        self._set(setup)
        self._is_unsaved = self._is_unsaved or bool(self.board_id)

    def edit(self, layout: Layout, is_new_stroke: bool = True) -> None:
        if layout != self.setup.layout:
            if is_new_stroke:
                self._earlier = self._earlier[1 - UNDO_DEPTH :] + [self.setup.layout]
            self._set(self.setup.with_layout(layout))
            self._is_unsaved = True

    def bring_in(self, layout: Layout) -> None:
        """A board from a file or from text is a new one of the visitor's own."""
        if layout != self.setup.layout:
            self.save()
            self.board_id, self._came_by_link = "", False
            self.edit(layout)

    def undo(self) -> None:
        """Only the board goes back. The mode, the search and the store stay as they are."""
        if self._earlier:
            self.edit(self._earlier.pop(), is_new_stroke=False)

    def skip_saving_edit(self) -> None:
        """The last edit was a link's own, and no work of the visitor's."""
        self._is_unsaved = False

    def delete(self) -> None:
        """The board stays on show, so that any edit keeps it after all."""
        self.save()
        if self.store and self.board_id:
            self.store.remove(_PREFIX + self.board_id)
            self.board_id = ""

    def save(self) -> None:
        """If another tab has changed this board since, both versions are kept."""
        store, is_unsaved, self._is_unsaved = self.store, self._is_unsaved, False
        if not (store and is_unsaved):
            return
        if not self.board_id or store.text(_PREFIX + self.board_id) not in (None, self._last_saved):
            self.board_id = new_id()
            self._number = 1 + max([0] + [number for number, _ in self.own_boards()])
        fields = dict(self.setup.address(), number=str(self._number))
        self._last_saved = store.write(_PREFIX + self.board_id, fields)
        resumed = self._resumed_id()
        has_none = store.text(_PREFIX + resumed) is None
        if resumed != self.board_id and (has_none or not self._came_by_link):
            store.write(_RESUMED, {"board": self.board_id})

    def address(self) -> Fields:
        address = self.setup.address()
        return dict(address, mine=self.board_id) if self.board_id else address

    def _begin(self, setup: Setup, came_by_link: bool = False) -> None:
        self.board_id, self._came_by_link, self._earlier = "", came_by_link, []
        self._set(setup)

    def _set(self, setup: Setup) -> None:
        self.setup, self.objection = setup.with_fallbacks()

    def _resumed_id(self) -> str:
        return (self.store and self.store.read(_RESUMED, lambda fields: fields.get("board"))) or ""

    def _read(self, board_id: str) -> tuple[int, Setup] | None:
        if not (self.store and board_id):
            return None
        return self.store.read(_PREFIX + board_id, lambda f: (_read_number(f), read_setup(f)))


def _read_number(fields: Fields) -> int:
    return read_int(fields, "number", 1, 10**9)
