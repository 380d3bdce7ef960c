"""A student's search on a network, as frames."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.figure.network_key import network_entries
from line.figure.network_scene import NetworkScene
from line.lab.drawings import drawing_of
from line.lab.moments import Moments
from line.lab.program_story import ProgramStory
from line.programs.replies import Reply, Slip
from line.programs.sweeps import lists_every_vertex
from line.support.messages import Message
from line.support.work import Work

if TYPE_CHECKING:
    from line.figure.scene import Scene
    from line.programs.network_case import NetworkCase


class NetworkProgramStory(ProgramStory):
    def __init__(self, task: str, case: NetworkCase, reply: Reply, moments: Moments) -> None:
        super().__init__(task, case.network, reply, moments)
        self._case = case

    def prepare(self) -> Work[None]:
        self._drawing = yield from drawing_of(self._case.layout)
        vertices = list(self._case.network.vertices())
        self.copies = lists_every_vertex(vertices, self._case.start, self.expanded)
        try:
            self._case.judge(self._task, self.reply)
        except Slip as slip:
            self.slip = slip

    def _success(self) -> Message:
        path = self._case.path_in(self.reply)
        if path is None:
            return "code.rightly_none_on_network", {}
        cost = self._case.network.cost_of(path)
        return "code.right_on_network", {"cost": cost, "n": len(self.expanded)}

    def key(self) -> list[tuple[str, str]]:
        return network_entries("ends", "current", "path") + [
            ("network_ring", "code.key_seen"),
            ("", "code.key_network"),
        ]

    def _scene(self) -> NetworkScene:
        return NetworkScene(self._drawing, self._case.start, self._case.goal)

    def _draw_result(self, scene: Scene) -> None:
        try:
            scene.path = [] if self.reply.error else self._case.path_in(self.reply) or []
        except Slip:
            pass
