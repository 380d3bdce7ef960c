"""A walk through stops, as a picture: a student's, or a shortest one to set beside it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.figure.board_scene import BoardScene
from line.figure.palette import CHOSEN
from line.lab.story import Frame, Story
from line.support.messages import Message
from line.support.work import Work

if TYPE_CHECKING:
    from line.programs.case import Case


def scene_of_tour(case: Case) -> BoardScene:
    """The board. Its stops are rings and not balls, so that a walk can be seen on them."""
    scene = BoardScene(case.board, case.start)
    scene.marked = case.stops
    return scene


def draw_walk(scene: BoardScene, case: Case, walk: list[int]) -> None:
    """Add a walk, and number the stops in the order in which it first reaches them."""
    reached = sorted([(walk.index(stop), stop) for stop in case.stops if stop in walk])
    scene.walk = walk
    scene.labels = {stop: str(place) for place, (_, stop) in enumerate(reached, 1)}
    scene.fills = {CHOSEN: list(scene.labels)}


class ShortestWalkStory(Story):
    """One picture, for each of the `last` frames of the program that it stands beside."""

    def __init__(self, case: Case, walk: list[int], last: int) -> None:
        self.last = last
        self._case = case
        self._walk = walk

    def prepare(self) -> Work[None]:
        yield None

    def frame(self, number: int) -> Frame:
        scene = scene_of_tour(self._case)
        draw_walk(scene, self._case, self._walk)
        return Frame(scene, ("code.shortest_has", {"n": len(self._walk) - 1}), ())

    def heading(self) -> list[Message]:
        return [("code.a_shortest_walk", {})]

    def outcome(self) -> Message:
        stops = [vertex for vertex in self._walk if vertex in self._case.stops]
        firsts = [vertex for place, vertex in enumerate(stops) if vertex not in stops[:place]]
        return "code.order_of_stops", {"stops": " → ".join(map(self._case.board.name, firsts))}

    def key(self) -> list[tuple[str, str]]:
        return [("", "code.key_stops"), ("", "code.key_walk")]
