"""The board or network that Run uses: the task's own, one that is chosen, or one from a Check."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.board.contents import EMPTY
from line.lab.examples import BOARD_EXAMPLES, EXAMPLES
from line.lab.setup import Setup, has_graph, read_setup
from line.lab.workspace import Workspace
from line.links.address import Fields
from line.links.layout import Layout
from line.programs.case import MAX_STOPS, Case, balls_on
from line.programs.tasks import TASKS
from line.support.messages import InputError, Message

if TYPE_CHECKING:
    from line.programs.network_case import NetworkCase
    from line.storage.store import SaveStore

EARLIER = "earlier"
FIRST = "first"
# On fewer cells than this, nearly any search is right.
_TELLING_CELLS = 6


class RunBoard:
    """The graph that Run uses. `name` is its entry in the menu, or "" if it is the student's."""

    setup: Setup

    def __init__(self) -> None:
        self._lab = Workspace()
        self._task = self.name = ""
        # The student's board, while one that their program failed on is in its place.
        self._set_aside: Setup | None = None
        self._is_edited = False

    @property
    def is_borrowed(self) -> bool:
        return bool(self._set_aside) and not self._is_edited

    def open(self, task: str, address: Fields, store: SaveStore | None) -> None:
        """Begin with the address's graph, or the task's own. `store` has the lab's boards."""
        self._task = task
        self._lab.store = store
        self.choose(FIRST)
        if has_graph(address) or "example" in address:
            self._use(read_setup({n: v for n, v in address.items() if n != "versus"}))
        self.name = ""

    def own_fields(self) -> Fields:
        """The student's own board as fields, so that a reload does not bring back a Check's."""
        return self.case(self._set_aside if self.is_borrowed else None).fields()

    def case(self, setup: Setup | None = None) -> Case | NetworkCase:
        setup = setup or self.setup
        layout = setup.layout
        if isinstance(layout, Layout):
            return Case(layout, setup.diagonal, TASKS[self._task].signature.has_stops)
        from line.programs.network_case import NetworkCase  # Only networks need it.

        return NetworkCase(layout)

    def choose(self, name: str) -> None:
        if name == EARLIER and self._set_aside:
            self._use(self._set_aside)
        elif name == FIRST:
            self._use(read_setup(TASKS[self._task].first_board))
        elif name in EXAMPLES:
            self._use(read_setup({"example": name}))
        elif name:
            self._lab.open_own(name, is_chosen=False)
            self._use(self._lab.setup)
        self.name = "" if name == EARLIER else name
        self._set_aside = None

    def edit(self, layout: Layout) -> None:
        """Raises `InputError` for a board with more stops than a tour may have."""
        if TASKS[self._task].signature.has_stops and len(balls_on(layout.board)) > MAX_STOPS:
            raise InputError("code.too_many_stops", limit=MAX_STOPS)
        self.name = ""
        self._is_edited = True
        self._use(self.setup.with_layout(layout))

    def borrow(self, place: Fields) -> None:
        """Put a board from a Check in the place of the student's own."""
        if not self.is_borrowed:
            self._set_aside = self.setup
        self.name = ""
        self._is_edited = False
        self._use(read_setup(place))

    def follow_check(self, place: Fields) -> None:
        """Show the board of the first slip unless it is too small to learn from."""
        layout = read_setup(place).board_layout if "board" in place else None
        if layout and len(layout.board.cells) >= _TELLING_CELLS and layout.start != layout.goal:
            self.borrow(place)
        elif self.is_borrowed:
            self.choose(EARLIER)

    def menu(self) -> list[tuple[str, Message]]:
        lab = self._lab
        takes_networks = TASKS[self._task].signature.takes_networks
        entries: list[tuple[str, Message]] = [
            ("", ("code.this_network" if self.setup.network else "code.this_board", {}))
        ]
        if self._set_aside:
            entries.append((EARLIER, ("code.earlier_board", {})))
        entries.append((FIRST, ("code.first_board", {})))
        for number, name in lab.own_boards():
            if takes_networks or not lab.is_network(name):
                key = "lab.own_network" if lab.is_network(name) else "lab.own_board"
                entries.append((name, (key, {"number": number})))
        examples = list(EXAMPLES) if takes_networks else BOARD_EXAMPLES
        if TASKS[self._task].has_costs:
            examples = [name for name in examples if name != "negative"]  # It would be refused.
        return entries + [(name, ("lab.example_" + name, {})) for name in examples]

    def _use(self, setup: Setup) -> None:
        """Use a set-up, less any costs and diagonals that the task promises not to have."""
        layout = setup.layout
        task = self._task
        if not isinstance(layout, Layout):
            from line.programs.network_case import for_task  # As above.

            self.setup = Setup(for_task(layout, task), {})
            return
        if not TASKS[task].has_costs:
            layout = layout.with_board(layout.board.with_costs(None))
        if not TASKS[task].has_edge_costs:
            layout = layout.with_board(layout.board.with_edge_costs(None))
        if TASKS[task].signature.has_stops:
            extra = balls_on(layout.board)[MAX_STOPS:]
            layout = layout.with_board(layout.board.with_content(extra, EMPTY))
        diagonals = TASKS[task].diagonals
        diagonal = diagonals == "always" or (diagonals == "sometimes" and setup.diagonal)
        mode = "graph" if TASKS[task].signature.result == "edges" else "search"
        self.setup = Setup(layout, {"diagonal": str(int(diagonal)), "mode": mode})
