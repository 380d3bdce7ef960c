"""A network that a student's search is tried on. Networks never count toward the mark."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from line.board import Board
from line.graph.network import Network
from line.links.network_layout import NetworkLayout
from line.programs.path_judges import judge_cost, judge_path
from line.programs.replies import Reply, Slip
from line.programs.tasks import TASKS
from line.search.distances import costs_from
from line.support.messages import InputError
from line.support.work import finish

if TYPE_CHECKING:
    from line.links.address import Fields

# These slips' sentences speak of cells, so a network has its own.
_FOR_NETWORKS = {
    "slip.attribute": "slip.network_attribute",
    "slip.shape_search": "slip.network_shape",
}


class NetworkCase:
    def __init__(self, layout: NetworkLayout) -> None:
        self.layout = layout
        self.network = layout.network
        self.start = layout.start
        self.goal = layout.goal or 0

    def fields(self) -> Fields:
        return self.layout.fields()

    def request(self, task: str, source: str) -> dict[str, Any]:
        network = self.network
        # Of two edges with the same ends, only the lighter is offered.
        steps = [
            (
                v,
                [
                    (other, network.amount(cost))
                    for other, cost in network.edges_out(v)
                    if cost == network.cost(v, other)
                ],
            )
            for v in network.vertices()
        ]
        return {
            "source": source,
            "function": TASKS[task].function,
            "expands": True,
            "steps": steps,
            "names": network.names,
            "start": network.name(self.start),
            "goal": network.name(self.goal),
            "h": network.h,
        }

    def path_in(self, reply: Reply) -> list[int] | None:
        """The path in a reply. The runner reports vertex v as cell (v, 0) of a one-row board."""
        return reply.path(Board(self.network.size, 1))

    def judge(self, task: str, reply: Reply) -> None:
        """Raise a `Slip` if the path is wrong. The order of expansion is not judged here."""
        try:
            reply.check(TASKS[task].function)
        except Slip as slip:
            slip.key = _FOR_NETWORKS.get(slip.key, slip.key)
            raise
        network = self.network
        path = self.path_in(reply)
        least = finish(costs_from(network, self.start)).get(self.goal)
        if path is not None:
            judge_path(network, self.start, self.goal, path)
            judge_cost(task, network.cost_of(path), network.amount(least or 0), lambda cost: cost)
        elif least is not None:
            raise Slip("slip.gave_up", cost=network.amount(least))


def for_task(layout: NetworkLayout, task: str) -> NetworkLayout:
    """The layout adapted to a task: it has a goal, and no weights if the task has no costs."""
    network = layout.network
    if not TASKS[task].signature.takes_networks:
        raise InputError("code.not_on_networks")
    if not TASKS[task].has_costs:
        network = Network([edge[:2] for edge in network.edges], network.directed, network.names)
    elif network.has_negative:
        raise InputError("code.negative")
    goal = network.size - 1 if layout.goal is None else layout.goal
    return NetworkLayout(network, layout.start, goal, layout.places)
