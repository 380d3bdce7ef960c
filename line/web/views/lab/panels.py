"""The words around the lab's figure: settings, sentence, result, legend and pseudocode."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.figure.scene import RAMP
from line.lab.examples import EXAMPLES
from line.lab.search_story import SearchStory
from line.lab.setup import METHOD_FIELDS
from line.search.best_first import HEURISTICS
from line.search.run import ALGORITHMS, MAX_WEIGHT
from line.web.components.form import Number, Select, options
from line.web.platform.browser import focus
from line.web.platform.dom import Output, document, find, find_all, flag, show_pressed
from line.web.words import html, text

if TYPE_CHECKING:
    from line.lab.setup import Method, Setup
    from line.lab.story import Frame, Story
    from line.web.components.player import Player
    from line.web.platform.dom import Js

OPTIONS = ("mode", "store") + METHOD_FIELDS[0] + METHOD_FIELDS[1]
WAITING_SHOWN = 14


class Panels:
    def __init__(self, element: Js) -> None:
        self._element = element
        self._methods, self._sentences, self._results = [
            [Output(each) for each in find_all(kind, element)]
            for kind in (".method", ".sentence", ".result")
        ]
        self._examples, self._point, self._legend, self._waiting, self._code = [
            Output(find(part, element))
            for part in ("#example", "#point", "#legend", "#waiting", "#code ol")
        ]
        self._undo = Output(find("#undo", element))
        self._shown: object = None
        self._pseudocode: list[str] = []

    def offer_way_back(self, view_name: str | None) -> None:
        button = find("#lab-back", self._element)
        button.hidden = view_name is None
        if view_name:
            find("span", button).textContent = text("lab.back_to_" + view_name)

    def show_setup(self, setup: Setup, can_undo: bool) -> None:
        self._undo.allow(can_undo)
        shown = sorted(setup.options.items()), text("lab.examples")
        if shown == self._shown:
            return
        self._shown = shown
        self._element.setAttribute("data-mode", setup.mode)
        show_pressed(self._element, "mode", setup.mode)
        named = [("", text("lab.examples"))] + [(e, text("lab.example_" + e)) for e in EXAMPLES]
        self._examples.show(options(named, ""))
        self._examples.element.value = setup.example
        point = "lab.point_" + setup.example if setup.example else "lab.how_to_edit"
        self._point.show(html("lab.how_to_edit_graph" if setup.mode == "graph" else point))
        focused = document.activeElement.getAttribute("data-change")
        for slot, method, names in zip(self._methods, setup.methods, METHOD_FIELDS):
            slot.show(_method_fields(method, names))
        if focused and find(f'[data-change="{focused}"]', self._element):
            focus(find(f'[data-change="{focused}"]', self._element))
        topic = "graph" if setup.mode == "graph" else setup.methods[0].algorithm
        self._pseudocode = html("lab.code_" + topic).split("\n")
        self._legend.show(_legend("compare" if setup.mode == "compare" else topic))

    def show_outcomes(self, stories: list[Story]) -> None:
        """With no stories, say that they are being worked out."""
        if not stories:
            for slot in self._results:
                slot.mark("data-steps", None)
                slot.show(html("lab.working"))
        for slot, story in zip(self._results, stories):
            key, details = story.outcome()
            slot.show(html(key, **details))
            steps = str(story.length).lower() if isinstance(story, SearchStory) else None
            slot.mark("data-steps", steps)

    def show_frames(self, stories: list[Story], frames: list[Frame], player: Player) -> None:
        # A screen reader could not keep up with playback, and would read on long after it.
        self._sentences[0].mark("aria-live", "off" if player.playing else "polite")
        for slot, story, frame in zip(self._sentences, stories, frames):
            count = f"<small>{min(player.frame, story.last)}/{story.last}</small> "
            slot.show(count + html(frame.sentence[0], **frame.sentence[1]))
        if len(frames) == 1:
            story, frame = stories[0], frames[0]
            lines = [
                f"<li{flag('aria-current=step', number in frame.lines)}>{line}</li>"
                for number, line in enumerate(self._pseudocode)
            ]
            self._code.show("".join(lines))
            if isinstance(story, SearchStory):
                self._waiting.show(_waiting(story, frame))


def weight_field(name: str, value: str = "") -> Number:
    return Number(name, "lab.weight", value, (0, MAX_WEIGHT), on_change=name, step="0.5")


def _method_fields(method: Method, names: tuple[str, str, str]) -> str:
    searches = [(name, text("lab." + name)) for name in ALGORITHMS]
    fields = [Select(names[0], "lab.algorithm", searches, method.algorithm, names[0]).html()]
    if ALGORITHMS[method.algorithm].ranked:
        guesses = [(name, text("lab." + name)) for name in HEURISTICS]
        fields.append(Select(names[1], "lab.heuristic", guesses, method.heuristic, names[1]).html())
    if method.algorithm == "astar":
        fields.append(weight_field(names[2], method.weight_text).html())
    return "".join(fields)


def _legend(topic: str) -> str:
    if topic == "graph":
        keys = ["vertex", "edge", "added", "removed", "component"]
    else:
        keys = ["ramp", "ring", "path"]
        if topic != "wave":
            keys.append("current")
        if topic == "directed":
            keys.append("eighth")
    ramp = f'style="background:linear-gradient(90deg,{",".join(RAMP)})"'
    items = [
        f'<span><i class="key-{key}"{flag(ramp, key == "ramp")}></i>'
        + html("lab.key_" + key)
        + "</span>"
        for key in keys
    ]
    if topic in ("greedy", "astar"):
        items.append(f"<span>{html('lab.key_' + topic)}</span>")
    return "".join(items)


def _waiting(story: SearchStory, frame: Frame) -> str:
    """The front, stack or queue, or during the trace back the path so far."""
    scene = frame.scene
    vertices = scene.path or frame.waiting
    chips = [
        f"<li>{scene.board.name(vertex)} <b>{story.score(vertex, frame.labels[vertex])}</b></li>"
        for vertex in vertices[:WAITING_SHOWN]
    ]
    if len(vertices) > WAITING_SHOWN:
        chips.append(f"<li>+{len(vertices) - WAITING_SHOWN}</li>")
    title = html("lab.waiting_" + ("trace" if scene.path else story.algorithm))
    return f"<h2>{title} ({len(vertices)})</h2><ol>{''.join(chips)}</ol>"
