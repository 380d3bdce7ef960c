"""What a network becomes as its text is typed, and when that is another network altogether."""

from __future__ import annotations

from line.graph.network import Network
from line.graph.text.files import longest_text, read
from line.graph.text.reading import Reading, summary
from line.lab.network_editing import with_ends_named
from line.links.network_layout import MAX_VERTICES, NetworkLayout, goal_by_h, layout_of, usual_ends
from line.support.messages import InputError, Message

LONGEST_TEXT = longest_text(MAX_VERTICES)


class Retyping:
    """A network and the text that stands for it. Call `follow` when the layout may have changed.

    `statement` says how the text was read, and `error` says why it could not be.
    `displaced` is the network that the latest text has replaced with an unrelated one, if it has.
    """

    def __init__(self, layout: NetworkLayout) -> None:
        self.layout = layout
        self.statement: list[Message] = []
        self.error: InputError | None = None
        self.displaced: NetworkLayout | None = None
        # The direction that the user has chosen for a text that does not say.
        self._direction: bool | None = None
        # The layout from before this spell of typing, and the one with most edges during it.
        self._before = layout
        self._fullest: NetworkLayout | None = None
        self._explain()

    @property
    def text(self) -> str:
        return _text_of(self.layout) if self.layout.unread is None else self.layout.unread

    @property
    def has_begun(self) -> bool:
        """Whether typing has changed the layout since anything else did."""
        return self.layout is not self._before

    def follow(self, layout: NetworkLayout) -> bool:
        """Take in a change that typing did not make. Returns whether the text is now another."""
        old = self.layout
        if layout == old:
            return False
        self.layout = self._before = layout
        self._fullest = None
        if layout.network == old.network and (layout.typed, layout.unread) == (
            old.typed,
            old.unread,
        ):
            return False
        self._explain()
        return True

    def take(self, text: str, is_saved: bool, direction: bool | None = None) -> NetworkLayout:
        """The layout for a new text. `is_saved` says whether the present one is the user's work."""
        old = self.layout
        if is_saved and old.unread is None and _edge_count(old) >= _edge_count(self._fullest):
            self._fullest = old
        elif is_saved and not self.has_begun:
            self._fullest = old.with_texts(old.typed)
        if direction is not None or _is_mostly_new(text, _text_of(old)):
            self._direction = direction
        self.displaced = None
        try:
            self.layout = self._layout_for(text)
            self.error = None
        except InputError as error:
            self.error = error
            if len(text) <= LONGEST_TEXT:
                self.layout = old.with_texts(old.typed, text)
        return self.layout

    def can_be_read_as(self, is_directed: bool) -> bool:
        """Whether the text leaves its direction open, or says this one."""
        return _reading_or_none(self.text, is_directed) is not None

    def _layout_for(self, text: str) -> NetworkLayout:
        reading = self._read(text)
        fullest = self._fullest
        if fullest and _is_displaced(fullest, text, Network.from_reading(reading)):
            layout = layout_of(reading).with_texts(text)
            self.displaced = fullest
            self._before = layout
            self._fullest = None
        else:
            # From before the spell, so that a vertex that is retyped gets its place back.
            layout = _retyped(self._before, reading).with_texts(text)
        self.statement = reading.statement()
        return layout

    def _read(self, text: str) -> Reading:
        try:
            return read(text, None, self._direction, MAX_VERTICES)
        except InputError as error:
            if error.key not in ("graph.says_directed", "graph.says_undirected"):
                raise
        self._direction = None  # The text has since come to say which it is.
        return self._read(text)

    def _explain(self) -> None:
        """Work out again how the layout's texts were read."""
        layout = self.layout
        network = layout.network
        self.statement = [summary("edges", network.size, len(network.edges), network.directed)]
        self.error = self._direction = None
        for direction in (None, layout.network.directed) if layout.typed else ():
            reading = _reading_or_none(layout.typed, direction)
            if reading and Network.from_reading(reading) == network:
                self.statement = reading.statement()
                self._direction = direction
                break
        if layout.unread is not None:
            if _is_mostly_new(layout.unread, _text_of(layout)):
                self._direction = None
            try:
                layout_of(self._read(layout.unread))
            except InputError as error:
                self.error = error


def _reading_or_none(text: str, direction: bool | None) -> Reading | None:
    try:
        return read(text, None, direction, MAX_VERTICES)
    except InputError:
        return None


def _text_of(layout: NetworkLayout) -> str:
    return layout.typed or layout.text


def _edge_count(layout: NetworkLayout | None) -> int:
    return len(layout.network.edges) if layout else 0


def _is_displaced(old: NetworkLayout, text: str, network: Network) -> bool:
    """Whether a text is no edit of the old network's, and would lose a part of it."""
    is_worth_keeping = old.network.size > 2 or len(old.network.edges) > 1
    keeps_vertices = set(old.network.names) <= set(network.names)
    keeps_edges = _edges_of(old.network) <= _edges_of(network)
    loses_something = not (keeps_vertices and keeps_edges)
    return is_worth_keeping and loses_something and _is_mostly_new(text, _text_of(old))


def _edges_of(network: Network) -> set[tuple[str, str, float]]:
    if network.directed:
        return set(network.edges)
    return {(min(a, b), max(a, b), weight) for a, b, weight in network.edges}


def _is_mostly_new(text: str, old: str) -> bool:
    """Whether a text adds something, and has under half of the old one at its ends or as lines."""
    # MicroPython is slow to index a string.
    after = text.encode()
    before = old.encode()
    shorter = min(len(after), len(before))
    start = end = 0
    while start < shorter and after[start] == before[start]:
        start += 1
    while start + end < shorter and after[-1 - end] == before[-1 - end]:
        end += 1
    lines = set(after.split(b"\n"))
    in_kept_lines = sum([len(line) + 1 for line in before.split(b"\n") if line in lines])
    return start + end < len(after) and 2 * max(start + end, in_kept_lines) < len(before)


def _retyped(old: NetworkLayout, reading: Reading) -> NetworkLayout:
    """The network that was read. If it is still much like the old one, it keeps its places."""
    new = layout_of(reading)
    before, after = [
        {(min(a, b), max(a, b)) for a, b, _ in n.edges} for n in (old.network, new.network)
    ]
    is_alike = 2 * len(before & after) >= min(len(before), len(after))
    places = new.places or (old.places if is_alike else {})
    has_usual_ends = (old.start, old.goal) in _unchosen_ends(old.network) and not old.places
    if reading.ends or has_usual_ends or not (is_alike and before):
        return new.with_places(places)
    goal = None if old.goal is None else old.network.name(old.goal)
    return with_ends_named(new.network, old.network.name(old.start), goal, places)


def _unchosen_ends(network: Network) -> list[tuple[int, int | None]]:
    """The starts and goals that a network has when nobody has chosen any."""
    start, goal = usual_ends(network)
    return [(start, goal), (start, goal_by_h(network))]
