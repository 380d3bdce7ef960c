"""A network with its start and goal, and how they are written in an address."""

from __future__ import annotations

from line.graph.network import Network
from line.graph.text import exact
from line.graph.text.files import longest_text, read
from line.graph.text.reading import Reading
from line.links.address import Fields, choice, pair, read_int
from line.support.checks import in_range
from line.support.messages import InputError

MAX_VERTICES = 60
MAX_EDGES = MAX_VERTICES * MAX_VERTICES
FURTHEST = 20_000  # The limit on a vertex's x and y, either side of 0.
_USUAL_GAP = 130


class NetworkLayout:
    """A network with a start and perhaps a goal, as vertex numbers. Editing makes a new one.

    `places` says, by name, where the user has put some or all of the vertices.
    `text` is Line's own form of the network. `typed` is the user's text that gave it, or "", and
    `unread` is a later text of theirs that could not be read. Those two are stored, but not shared.
    """

    def __init__(
        self,
        network: Network,
        start: int,
        goal: int | None,
        places: dict[str, tuple[int, int]],
        typed: str = "",
        unread: str | None = None,
    ) -> None:
        if network.size > MAX_VERTICES:
            raise InputError("graph.too_many_vertices", n=network.size, limit=MAX_VERTICES)
        if len(network.edges) > MAX_EDGES:
            raise InputError("graph.too_many_edges", n=len(network.edges), limit=MAX_EDGES)
        self.network = network
        self.start = start
        self.goal = goal
        self.places = {name: places[name] for name in network.names if name in places}
        self.text = exact.write(network)
        self.typed = "" if typed == self.text else typed
        self.unread = unread
        if len(self.text) > longest_text(MAX_VERTICES):  # It could not be read back.
            raise InputError("graph.too_long", limit=longest_text(MAX_VERTICES))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, NetworkLayout) and self.__dict__ == other.__dict__

    def with_ends(self, start: int, goal: int | None) -> NetworkLayout:
        return NetworkLayout(self.network, start, goal, self.places, self.typed, self.unread)

    def with_places(self, places: dict[str, tuple[int, int]]) -> NetworkLayout:
        return NetworkLayout(self.network, self.start, self.goal, places, self.typed, self.unread)

    def with_texts(self, typed: str, unread: str | None = None) -> NetworkLayout:
        return NetworkLayout(self.network, self.start, self.goal, self.places, typed, unread)

    def fields(self) -> Fields:
        network = self.network
        fields = {"network": self.text, "from": network.name(self.start)}
        if self.goal is None:
            fields["goal"] = "none"
        else:
            fields["to"] = network.name(self.goal)
        if network.directed and not network.edges:
            fields["directed"] = "1"
        if network.listed:
            lists = [map(network.vertex, network.listed.get(name, [])) for name in network.names]
            fields["listed"] = ";".join([",".join(map(str, each)) for each in lists])
        if self.places:
            places = [self.places.get(name) for name in network.names]
            fields["at"] = ";".join(["{},{}".format(*place) if place else "" for place in places])
        return fields


def read_network_layout(fields: Fields) -> NetworkLayout:
    directed = {"": None, "0": False, "1": True}[choice(fields, "directed", ("", "0", "1"), "")]
    layout = _layout_in(fields["network"], directed)
    network = layout.network
    start = layout.start
    goal = layout.goal
    places = layout.places
    if "from" in fields:
        start = network.vertex(fields["from"])
    if "to" in fields:
        goal = network.vertex(fields["to"])
    if choice(fields, "goal", ("", "none"), ""):
        goal = None
    for name, text in zip(network.names, fields.get("at", "").split(";", network.size)):
        if text:
            x, y = [in_range("at", n, -FURTHEST, FURTHEST) for n in pair("at", text, ",")]
            places[name] = x, y
    for name, text in zip(network.names, fields.get("listed", "").split(";", network.size)):
        if text:
            network.listed[name] = [_listed_name(network, number) for number in text.split(",")]
    return NetworkLayout(network, start, goal, places)


def _listed_name(network: Network, number: str) -> str:
    return network.name(read_int({"listed": number}, "listed", 0, network.size - 1, 0))


def _layout_in(text: str, directed: bool | None) -> NetworkLayout:
    """The layout for Line's own text, or for a graph file that someone has put in an address.

    An address has a goal unless it says `goal=none`.
    """
    network = exact.read(text, directed) if len(text) <= longest_text(MAX_VERTICES) else None
    if network:
        layout = NetworkLayout(network, usual_ends(network)[0], None, {})
    else:
        layout = layout_of(read(text, None, directed, MAX_VERTICES))
    goal = usual_ends(layout.network)[1] if layout.goal is None else layout.goal
    return layout.with_ends(layout.start, goal)


def layout_of(reading: Reading) -> NetworkLayout:
    """The layout for a graph file. It has a goal only if the file names one, or has h for one."""
    network = Network.from_reading(reading)
    ends = [network.vertex(name) for name in reading.ends]
    start = ends[0] if ends else usual_ends(network)[0]
    goal = ends[1] if len(ends) > 1 else goal_by_h(network)
    return NetworkLayout(network, start, goal, _scaled(reading.positions))


def goal_by_h(network: Network) -> int | None:
    """The one vertex at which h is 0, whether that is written or left out, or else None."""
    written = [name for name in network.names if network.h.get(name) == 0]
    at_goal = written or [name for name in network.names if name not in network.h]
    return network.vertex(at_goal[0]) if network.h and len(at_goal) == 1 else None


def usual_ends(network: Network) -> tuple[int, int]:
    """The default start and goal: the first vertex and the last, or a textbook's S and G or T.

    If just one vertex has h = 0, that is the goal.
    """
    names = network.names
    start = 0
    goal = network.size - 1
    for first, before, lasts in (("S", "R", "GT"), ("s", "r", "tg")):
        if first in names and before not in names:
            start = names.index(first)
            others = [name for name in names if name != first] or names
            goal = names.index(next(iter([name for name in lasts if name in names]), others[-1]))
    at_goal = [name for name, h in network.h.items() if h == 0]
    return start, names.index(at_goal[0]) if len(at_goal) == 1 else goal


def _scaled(positions: dict[str, tuple[float, float]]) -> dict[str, tuple[int, int]]:
    """A file's own positions, in any unit, brought to a size at which its vertices have room."""
    points = list(positions.values())
    gaps = [max(abs(x - a), abs(y - b)) for x, y in points for a, b in points if (x, y) != (a, b)]
    if not gaps:
        return {}
    scale = min(_USUAL_GAP / min(gaps), FURTHEST / 5 / max(gaps))
    left = min([x for x, _ in points])
    top = max([y for _, y in points])
    return {
        name: (int((x - left) * scale + 0.5), int((top - y) * scale + 0.5))
        for name, (x, y) in positions.items()
    }
