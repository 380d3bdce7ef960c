"""The numbers that a lesson may quote about a figure, worked out from the figure itself."""

from line.board.contents import EMPTY, WALL
from line.game.solver import Solver
from line.graph.components import degrees_and_components
from line.graph.scan import most_edges
from line.graph.stores import STORES
from line.lab.graph_story import GraphStory
from line.lab.heuristic_study import HeuristicStudy
from line.lab.setup import Method, Setup
from line.search.answers import Tree
from line.support.decimals import DECIMAL_MARKS, rounded_text
from line.support.work import finish

# The thousands separator, for the languages in which it is not a comma.
_THOUSANDS = {"vi": "\xa0"}


def facts_of(setup: Setup, language: str) -> dict[str, str]:
    facts = _about_graph(setup)
    for prefix, method in zip(("", "versus_"), setup.methods):
        facts |= {prefix + name: value for name, value in _about(setup, method).items()}
    return {name: _written(value, language) for name, value in facts.items()}


def _about_graph(setup: Setup) -> dict[str, float]:
    network = setup.network
    if network:
        components = degrees_and_components(network)[1]
        return {
            "vertices": network.size,
            "edges": len(network.edges),
            "components": len(components),
        }
    board = setup.board_layout.board
    graph = GraphStory(board, setup.diagonal)
    finish(graph.prepare())
    balls = [vertex for vertex, content in enumerate(board.cells) if EMPTY < content < WALL]
    return {
        "vertices": len(graph.vertices),
        "edges": len(graph.edges),
        "components": len(graph.components),
        "bound": most_edges(board.width, board.height, setup.diagonal),
        "moves": sum(len(Solver(board).reach(ball)) for ball in balls),
    }


def _about(setup: Setup, method: Method) -> dict[str, float]:
    """The numbers of one search. With no path, `steps` and `cost` are left out."""
    facts: dict[str, float] = {}
    if setup.network:
        search = method.search(setup.network, setup.layout).finish()
    else:
        store = STORES[setup.store](setup.board_layout.board, setup.diagonal)
        search = method.search(store, setup.layout).finish()
        facts |= {"memory": store.memory(), "reads": store.reads}
    if method.kind.goal != "none" and setup.layout.goal is not None:
        facts["too_high"] = len(finish(HeuristicStudy(search).prepare()).too_high)
    facts |= {"visited": len(search.labels), "expanded": search.expanded}
    facts["frontier"] = search.largest_frontier
    if isinstance(search.answer, Tree):
        facts["weight"] = search.amount(search.answer.weight)
    if search.path:
        facts |= {"steps": len(search.path) - 1, "cost": search.cost or 0}
    return facts


def _written(value: float, language: str) -> str:
    thousands = _THOUSANDS.get(language, ",")
    point = DECIMAL_MARKS.get(language, ".")
    whole, _, tenths = rounded_text(value).partition(".")
    return f"{int(whole):,}".replace(",", thousands) + (point + tenths if tenths else "")
