"""What a search finds. Each kind of answer gives its own sentence, its JSON and its marks."""

from __future__ import annotations

from typing import TYPE_CHECKING, Sequence, TypeAlias

from line.support.messages import Message

if TYPE_CHECKING:
    from line.graph.graph import Edge
    from line.search.wording import Wording

Json: TypeAlias = "dict[str, object]"
# An edge's two ends, and the kind of mark that it gets, such as "back".
MarkedEdge: TypeAlias = "tuple[int, int, str]"


class SearchAnswer:
    """What a search returns.

    `ending` names a last step that presents the answer, or is "" if the search needs none.
    `edges` are marked in the picture at that step. If the answer `stands_alone`, a crowded
    picture leaves out the working.
    """

    ending = "done"
    path: list[int] | None = None
    edges: Sequence[MarkedEdge] = ()
    stands_alone = False
    expanded: int | None = None  # Given by a search that leaves out steps when it is not watched.

    def sentence(self, wording: Wording) -> Message:
        return wording.key("result_" + self.ending), self.facts(wording)

    def facts(self, wording: Wording) -> dict[str, object]:
        """The values for the blanks of the answer's sentences."""
        raise NotImplementedError

    def json(self, wording: Wording, reached: Json) -> Json:
        """The answer as plain data. `reached` gives each vertex's parent, and its turn or cost."""
        raise NotImplementedError


class Path(SearchAnswer):
    """The vertices from the start to the goal, or None if the goal was not reached."""

    ending = ""

    def __init__(self, path: list[int] | None, expanded: int | None = None) -> None:
        self.path = path
        self.expanded = expanded

    def sentence(self, wording: Wording) -> Message:
        return "search.path" if self.path else "search.no_path", self.facts(wording)

    def facts(self, wording: Wording) -> dict[str, object]:
        if not self.path:
            return {}
        return {"n": len(self.path) - 1, "cost": wording.graph.cost_of(self.path)}

    def json(self, wording: Wording, reached: Json) -> Json:
        return reached


class Order(SearchAnswer):
    """All the vertices, in some order."""

    def __init__(self, vertices: list[int]) -> None:
        self.vertices = vertices

    def facts(self, wording: Wording) -> dict[str, object]:
        return {"order": wording.vertices(self.vertices)}

    def json(self, wording: Wording, reached: Json) -> Json:
        return dict(reached, order=names_of(wording, self.vertices))


class Cycle(SearchAnswer):
    """The vertices of a cycle, beginning with its lowest."""

    ending = "cycle"

    def __init__(self, vertices: list[int]) -> None:
        first = vertices.index(min(vertices))
        self.vertices = vertices[first:] + vertices[:first]
        following = self.vertices[1:] + self.vertices[:1]
        self.edges = [(vertex, after, "cycle") for vertex, after in zip(self.vertices, following)]

    def facts(self, wording: Wording) -> dict[str, object]:
        return {"cycle": wording.vertices(self.vertices), "first": wording.name(self.vertices[0])}

    def json(self, wording: Wording, reached: Json) -> Json:
        return {"cycle": names_of(wording, self.vertices)}


class Tree(SearchAnswer):
    """A tree's `branches` and their total `weight`. `left_out` counts the vertices outside it."""

    def __init__(self, branches: list[Edge], weight: float, left_out: int) -> None:
        self.branches = branches
        self.weight = weight
        self.left_out = left_out
        self.ending = "partial" if left_out else "done"

    def facts(self, wording: Wording) -> dict[str, object]:
        weight = wording.graph.amount(self.weight)
        return {"edges": wording.edges(self.branches), "weight": weight, "n": self.left_out}

    def json(self, wording: Wording, reached: Json) -> Json:
        weight = wording.graph.amount(self.weight)
        return {"edges": _pairs(wording, self.branches), "weight": weight}


class Cuts(SearchAnswer):
    """The cut vertices and the bridges."""

    stands_alone = True

    def __init__(self, vertices: list[int], bridges: list[Edge]) -> None:
        self.vertices = vertices
        self.bridges = bridges

    def facts(self, wording: Wording) -> dict[str, object]:
        return {"vertices": wording.vertices(self.vertices), "bridges": wording.edges(self.bridges)}

    def json(self, wording: Wording, reached: Json) -> Json:
        vertices = names_of(wording, self.vertices)
        return {"vertices": vertices, "bridges": _pairs(wording, self.bridges)}


class Groups(SearchAnswer):
    """The vertices in groups, such as components."""

    def __init__(self, groups: list[list[int]]) -> None:
        self.groups = groups

    def facts(self, wording: Wording) -> dict[str, object]:
        return {"groups": wording.groups(self.groups), "n": len(self.groups)}

    def json(self, wording: Wording, reached: Json) -> Json:
        return {"components": [names_of(wording, group) for group in self.groups]}


def names_of(wording: Wording, vertices: list[int]) -> list[str]:
    return [wording.name(vertex) for vertex in vertices]


def _pairs(wording: Wording, edges: list[Edge]) -> list[tuple[str, str]]:
    return [(wording.name(start), wording.name(end)) for start, end in edges]
