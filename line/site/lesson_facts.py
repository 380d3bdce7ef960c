"""The numbers that a lesson may quote about a figure, worked out from the figure itself."""

from line.graph.scan import most_edges
from line.graph.stores import STORES
from line.lab.graph_story import GraphStory
from line.lab.heuristic_study import HeuristicStudy
from line.lab.setup import Method, Setup
from line.support.decimals import DECIMAL_MARKS, rounded_text
from line.support.work import finish

# For each language: what parts the thousands, and what begins the decimals.
_THOUSANDS = {"vi": "\xa0"}


def facts_of(setup: Setup, language: str) -> dict[str, str]:
    board = setup.board_layout.board
    graph = GraphStory(board, setup.diagonal)
    finish(graph.prepare())
    facts: dict[str, float] = {
        "vertices": len(graph.vertices),
        "edges": len(graph.edges),
        "components": len(graph.components),
        "bound": most_edges(board.width, board.height, setup.diagonal),
    }
    for prefix, method in zip(("", "versus_"), setup.methods):
        facts |= {prefix + name: value for name, value in _about(setup, method).items()}
    return {name: _written(value, language) for name, value in facts.items()}


def _about(setup: Setup, method: Method) -> dict[str, float]:
    """With no path there are no `steps` and no `cost`, so that a lesson cannot quote them."""
    store = STORES[setup.store](setup.board_layout.board, setup.diagonal)
    search = method.search(store, setup.board_layout).finish()
    facts: dict[str, float] = {
        "memory": store.memory(),
        "reads": store.reads,
        "visited": len(search.labels),
        "expanded": search.expanded,
        "frontier": search.largest_frontier,
        "too_high": len(finish(HeuristicStudy(search).prepare()).too_high),
    }
    if search.path:
        facts |= {"steps": len(search.path) - 1, "cost": search.cost or 0}
    return facts


def _written(value: float, language: str) -> str:
    thousands, point = _THOUSANDS.get(language, ","), DECIMAL_MARKS.get(language, ".")
    whole, _, tenths = rounded_text(value).partition(".")
    return f"{int(whole):,}".replace(",", thousands) + (point + tenths if tenths else "")
