"""A kind of item: one row of the table in `kinds.py`."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable, Mapping

from line.support.messages import Message

if TYPE_CHECKING:
    from line.exercises.exercise import Exercise

WAYS_TO_SHOW = ("drawing", "matrix", "lists")
_TITLES_BY_PRIORITY = {"g": "item.uniform_cost_table", "h": "item.greedy_table"}


class Kind:
    """A kind of exercise, or a program to write.

    graph      What an exercise is set on: a "board" or a "network".
    make       Its class of `Exercise`.
    task       For a program, the name of its task.
    has_start  Whether the teacher chooses a start in a network, and `has_goal` likewise.
    digits     What the digits of a teacher's board stand for: "balls" or "costs".
    writes     The form of the graph that the student writes, in which it is never shown.
    picks      Whether it picks its question at random even on a teacher's own board.
    settings   The names of the settings that it takes, from `line.exercises.settings`.
    variants   For a mixed kind, the kinds that it may turn out to be.
    """

    def __init__(
        self,
        name: str,
        graph: str = "",
        make: Callable[..., Exercise] | None = None,
        task: str = "",
        has_start: bool = False,
        has_goal: bool = False,
        digits: str = "balls",
        writes: str = "",
        picks: bool = False,
        settings: tuple[str, ...] = (),
        variants: tuple[Kind, ...] = (),
    ) -> None:
        self.name = name
        self.make = make
        self.task = task
        self.has_start = has_start
        self.has_goal = has_goal
        self.digits = digits
        self.settings = settings
        self.picks = picks or bool(variants)
        self.variants = variants or (self,)
        self.is_on_board = graph == "board"
        self.is_on_network = graph == "network"
        self.is_known = bool(make or task or variants)
        self.ways_to_show = [way for way in WAYS_TO_SHOW if way != writes]
        # The message key of its own name.
        self.title = "practice.task_" + task if task else "item." + name

    def needs_goal(self, settings: Mapping[str, str]) -> bool:
        return self.has_goal or ("until" in self.settings and settings.get("until") == "goal")

    def title_with(self, settings: Mapping[str, str]) -> str:
        """The message key of its name, which for A*'s table is that of the search that is run."""
        return _TITLES_BY_PRIORITY.get(settings.get("priority", ""), self.title)

    def label(self, settings: Mapping[str, str]) -> Message:
        """Its name in a list of items."""
        if self.task:
            return "practice.program", {"name": (self.title, {})}
        return self.title_with(settings), {}
