"""What a picture of a graph shows."""

from __future__ import annotations

from typing import TYPE_CHECKING, Iterable, Mapping, Self

from line.figure.palette import GROUPS, RAMP, TRAY

if TYPE_CHECKING:
    from line.graph.graph import Edge

# From the bottom to the top. The fixed ones depend only on what is drawn, and not on its marks.
LAYERS = ("under", "frame", "pieces", "over", "costs", "writing", "signs")
FIXED_LAYERS = ("frame", "pieces", "costs")
TEXT_STYLE = 'font-family="system-ui, Segoe UI, Arial, sans-serif" text-anchor="middle"'


class Scene:
    """A drawing of a graph, with marks on its vertices and edges. An empty mark is not drawn.

    A subclass says how one kind of graph is drawn. `drawn` is that graph: the part of the picture
    that stays the same from one step to the next.
    """

    smallest_text = 0  # The size of its least text, if the picture must not shrink without limit.
    is_a_picture = True  # If not, it is shown as a table.

    def __init__(self, drawn: object, start: int | None = None, goal: int | None = None) -> None:
        self.drawn = drawn
        self.start = start
        self.goal = goal
        self.palette = TRAY
        self.decimal_mark = "."
        # On the page, colours may follow the theme. In a file they cannot.
        self.is_themed = True
        # The vertices to fill, under each of the palette's names.
        self.fills: dict[str, list[int]] = {}
        self.labels: dict[int, str] = {}
        # Small print under a label, such as g and h.
        self.notes: dict[int, str] = {}
        # Vertices, each as a dot with its number.
        self.dots: list[int] = []
        self.edges: list[Edge] = []
        self.added_edges: list[Edge] = []
        self.removed_edges: list[Edge] = []
        self.ringed: list[int] = []
        self.current: list[int] = []
        # Circled, as an answer is.
        self.marked: list[int] = []
        self.path: list[int] = []
        self.best_path: list[int] = []
        # An arrow goes from each vertex toward its parent.
        self.parents: dict[int, int | None] = {}
        self.flagged_edges: list[Edge] = []
        # Edges that a search has classified, each as its two ends and its kind, such as "back".
        self.edge_kinds: list[tuple[int, int, str]] = []

    def extent(self) -> tuple[int, int, int]:
        """The picture's whole width and height, and the width of a margin that suits it."""
        raise NotImplementedError

    def corner(self) -> tuple[int, int]:
        """The coordinates of the picture's top left corner."""
        margin = self.extent()[2]
        return -margin, -margin

    def crop(self) -> None:
        """Trim any spare room round the picture."""

    def layers(self) -> dict[str, Iterable[str]]:
        """The SVG of each of `LAYERS` but the writing. It is made in short pieces, on demand."""
        raise NotImplementedError

    def writing(self) -> list[str]:
        """The SVG of the text, in groups. Text is slow to lay out, and few groups change."""
        raise NotImplementedError

    def highlight(self, vertices: list[int]) -> str:
        """The SVG that marks the vertices that the reader is pointing at."""
        raise NotImplementedError

    def copy(self) -> Self:
        twin = type(self)(self.drawn)
        for name, value in self.__dict__.items():
            setattr(twin, name, value.copy() if isinstance(value, (dict, list)) else value)
        return twin

    def shade(self, labels: Mapping[int, float], highest: float) -> None:
        """Colour vertices along the ramp, by label."""
        groups: list[list[int]] = [[] for _ in RAMP]
        last = len(RAMP) - 1
        highest = max(highest, 1)
        for vertex, label in labels.items():
            groups[int(label * last // highest)].append(vertex)
        self.fills = dict(zip(RAMP, groups))

    def colour_groups(self, groups: list[list[int]]) -> None:
        """Fill each group of vertices, such as a component, with a colour of its own."""
        for index, group in enumerate(groups):
            self.fills.setdefault(GROUPS[index % len(GROUPS)], []).extend(group)
