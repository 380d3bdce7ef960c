"""What a figure in a lesson shows: a lab address, less whatever is beside the figure's point."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.figure.palette import CHOSEN, TOO_HIGH
from line.lab.search_story import SearchStory
from line.lab.setup import END, Setup, read_marks, read_setup, read_step
from line.lab.stories import stories_of
from line.lab.story import Frame, Story, joint_key
from line.links.address import Fields, read_int
from line.support.checks import one_of
from line.support.work import finish

if TYPE_CHECKING:
    from line.figure.scene import Scene
    from line.lab.story import Key

FIGURE_OPTIONS = ("step", "parts", "hide", "mark", "path", "shift")
PARTS = ("steps", "edit", "queue", "table", "result", "none")
_USUAL_PARTS = "steps,edit,queue,result"
# What can be hidden, with the swatches that then leave the key.
_HIDDEN_SWATCHES = {
    "numbers": ("",),
    "colours": ("ramp", "component", "visited"),
    "frontier": ("ring", "current", "fresh"),
    "waiting": (),
    "path": ("path",),
    "ends": ("ends",),
}


class FigurePlan:
    """A lesson's figure. `setup` is as it was written, and `step` is the step it opens at.

    `parts` are the controls and panels beside its picture.
    """

    def __init__(self, fields: Fields) -> None:
        setup = self.setup = read_setup(fields)
        self.step = read_step(fields, END)
        self.parts = _listed("parts", fields.get("parts", _USUAL_PARTS), PARTS)
        if setup.network or "shift" in fields:
            self.parts = [part for part in self.parts if part != "edit"]
        self.shows_store = "store" in fields and setup.mode == "graph"
        self._hidden = _listed("hide", fields.get("hide", ""), tuple(sorted(_HIDDEN_SWATCHES)))
        self._marks, self._path = [self._vertices(fields.get(n, "")) for n in ("mark", "path")]
        self._shift = read_int(fields, "shift", 1, 50, 0)

    def stories(self, setup: Setup) -> list[Story]:
        if not self._shift:
            return stories_of(setup)
        from line.lab.shift_story import ShiftStory  # Only one chapter has it.

        return [ShiftStory(setup.board_layout, self._shift)]

    def retouch(self, frame: Frame) -> None:
        scene = frame.scene
        scene.crop()
        if "path" in self._hidden:
            scene.path = []
        if "ends" in self._hidden:
            scene.start = None
            scene.goal = None
        # On a network, a waiting vertex without its ring would look like one that is done.
        is_unringed = self.setup.network and "frontier" in self._hidden
        if ("waiting" in self._hidden or is_unringed) and frame.state:
            waiting = set(frame.state.waiting)
            scene.fills = {
                n: [v for v in own if v not in waiting] for n, own in scene.fills.items()
            }
        scene.marked, scene.path = scene.marked + self._marks, self._path or scene.path
        if "numbers" in self._hidden:
            scene.labels = {}
            scene.notes = {}
        if "colours" in self._hidden:
            scene.fills = {n: v for n, v in scene.fills.items() if n in (CHOSEN, TOO_HIGH)}
        if "frontier" in self._hidden:
            scene.ringed = []
            scene.current = []
            scene.added_edges = []

    def trimmed(self, key: Key, scenes: list[Scene] | None = None) -> Key:
        """The key without what is hidden, or what none of `scenes` has, if those are given."""
        unwanted = [name for each in self._hidden for name in _HIDDEN_SWATCHES[each]]
        unwanted += [] if self.shows_store else ["removed"]
        if scenes:
            absent = [_absent_from(scene) for scene in scenes]
            unwanted += [name for name in absent[0] if all(name in each for each in absent)]
        return [entry for entry in key if entry[0].replace("network_", "") not in unwanted]

    def at_rest(self, setup: Setup, language: str) -> tuple[list[Story], list[Scene], Key]:
        """The figure as a picture that does not move."""
        stories = self.stories(setup)
        scenes = []
        keys = []
        for story in stories:
            finish(story.prepare())
            frame = story.frame(min(self.step, story.last))
            key = story.key()
            if setup.overlay and isinstance(story, SearchStory) and story.is_guided:
                from line.lab.heuristic_study import HeuristicStudy  # Few figures need it.

                study = finish(HeuristicStudy(story.search).prepare())
                frame.scene, key = study.over(frame.scene), study.key()
            self.retouch(frame)
            scenes.append(frame.scene)
            keys.append(key)
        return stories, scenes, self.trimmed(joint_key(stories, keys, language), scenes)

    def _vertices(self, text: str) -> list[int]:
        network = self.setup.network
        if network:
            return [network.vertex(name) for name in text.split(";") if name]
        return read_marks({"mark": text}, self.setup.board_layout.board)


def _listed(name: str, text: str, known: tuple[str, ...]) -> list[str]:
    return [one_of(name, each.strip(), known) for each in text.split(",") if each]


def _absent_from(scene: Scene) -> list[str]:
    """The swatches for the marks that a scene does not have."""
    kinds = [kind for _, _, kind in scene.edge_kinds]
    filled = [name for name, vertices in scene.fills.items() if vertices]
    marks = {
        "": scene.labels,
        "eighth": getattr(scene, "compass", None),
        "ring": scene.ringed,
        "current": scene.current,
        "path": scene.path,
        "edge": scene.edges,
        "added": scene.added_edges,
        "fresh": scene.added_edges,
        "removed": scene.removed_edges,
        "parent": scene.parents,
        "tree": [parent for parent in scene.parents.values() if parent is not None],
        "inconsistent": scene.flagged_edges,
        "too_high": TOO_HIGH in filled,
        "ramp": [name for name in filled if name.startswith("ramp")],
        "component": [name for name in filled if name.startswith("group")],
    }
    marks.update({kind: kind in kinds for kind in ("back", "forward", "cross", "bridge", "cycle")})
    return [name for name, is_there in marks.items() if not is_there]
