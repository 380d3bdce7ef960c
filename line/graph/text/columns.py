"""What the columns of an edge list hold, according to its header."""

from __future__ import annotations

from line.graph.names import folded
from line.graph.text.reading import Reading
from line.graph.text.words import WEIGHT_WORDS, TextRow, number_in, split_words, unquoted
from line.support.messages import InputError, excerpt

_STARTS = "from,source,src,start,origin,tail,u,node1,vertex1,tu,dinhdau,dau,diemdau,diemdi,noidi"
_ENDS = "to,target,dst,dest,destination,end,head,v,node2,vertex2,den,toi,dinhcuoi,cuoi,diemcuoi"
_ENDS += ",diemden,noiden"
_DIRECTIONS = ("directed", "direction", "oneway")
_NEVER_WEIGHTS = ("", "id", "index", "no", "stt", "key", "year", "date", "timestamp", "edge")
_DIRECTED = ("directed", "cohuong")
_UNDIRECTED = ("undirected", "mutual", "vohuong")
_YES = ("true", "yes", "1")
_NO = ("false", "no", "0")


class Columns:
    """Where a row has its `start`, its `end`, and perhaps its `weight` and its `direction`."""

    def __init__(self, header: TextRow, below: list[TextRow], reading: Reading) -> None:
        self._line, self._words = header
        self._titles = [_title(word) for word in self._words]
        self._below = [cells for _, cells in below]
        self.start = _place_of(self._titles, _STARTS)
        self.end = _place_of(self._titles, _ENDS)
        others = [n for n in range(len(self._titles)) if n not in (self.start, self.end)]
        self.direction = next((n for n in others if self._gives_direction(n)), None)
        others = [n for n in others if n != self.direction]
        self.weight = self._place_of_weights(others, reading)
        for place in others:
            if place != self.weight and self._titles[place]:
                reading.note("graph.unused_column", name=excerpt(unquoted(self._words[place])))

    def edge_in(self, row: TextRow) -> TextRow:
        """A row's start, end and any weight."""
        line, cells = row
        if any(cells[len(self._titles) :]) or len(cells) <= max(self.start, self.end):
            raise InputError(
                "graph.wrong_length", line=line, n=len(cells), expected=len(self._titles)
            )
        edge = [cells[self.start], cells[self.end]]
        return line, edge if self.weight is None else edge + [_cell(cells, self.weight)]

    def is_directed(self, row: TextRow) -> bool:
        line, cells = row
        place = self.direction or 0
        value = _title(_cell(cells, place))
        is_flag = self._titles[place] in ("directed", "oneway")
        if value in _DIRECTED or (is_flag and value in _YES):
            return True
        if value in _UNDIRECTED or (is_flag and value in _NO):
            return False
        raise InputError("graph.bad_direction", line=line, text=excerpt(_cell(cells, place)))

    def _gives_direction(self, place: int) -> bool:
        values = [_title(_cell(cells, place)) for cells in self._below]
        is_said = any(value in _DIRECTED + _UNDIRECTED for value in values)
        return is_said or self._titles[place] in _DIRECTIONS

    def _place_of_weights(self, places: list[int], reading: Reading) -> int | None:
        known = [n for n in places if self._titles[n] in map(_title, WEIGHT_WORDS)]
        known = [n for n in known if self._titles[n] in ("weight", "trongso")] or known
        found = known or [n for n in places if self._may_hold_weights(n)]
        if len(found) > 1:
            a, b = [excerpt(self._words[n]) for n in found[:2]]
            raise InputError("graph.which_weights", line=self._line, a=a, b=b)
        if found and not known:
            reading.note("graph.weights_from", name=excerpt(unquoted(self._words[found[0]])))
        return found[0] if found else None

    def _may_hold_weights(self, place: int) -> bool:
        """Whether a column has numbers. One that is spoilt, as `4 km` is, will then be refused."""
        firsts = [unquoted(_cell(cells, place)).lstrip("-$")[:1] for cells in self._below]
        numbers = len([first for first in firsts if first.isdigit()])
        return self._titles[place] not in _NEVER_WEIGHTS and 2 * numbers >= len(firsts)


def has_headings(cells: list[str]) -> bool:
    """Whether a row names a column for the start of an edge, and one for its end."""
    titles = [_title(cell) for cell in cells[:50]]
    are_words = all(number_in(cell) is None for cell in cells[:50])
    return are_words and _place_of(titles, _STARTS) >= 0 and _place_of(titles, _ENDS) >= 0


def _title(word: str) -> str:
    """A heading in lower case, without its accents, its spaces or a unit in brackets."""
    return "".join(split_words(folded(unquoted(word)).partition("(")[0], " _-."))


def _place_of(titles: list[str], headings: str) -> int:
    places = [n for n, title in enumerate(titles) if title in headings.split(",")]
    return places[0] if places else -1


def _cell(cells: list[str], place: int) -> str:
    return cells[place] if place < len(cells) else ""
