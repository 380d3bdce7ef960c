"""Step tables: a search's working as exam papers ask for it, with a row for each step."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeAlias

from line.search.recording import State
from line.search.step import COST, PARENT, VERTEX, Entry, Step
from line.support.decimals import DECIMAL_MARKS, number_text
from line.support.messages import translate

if TYPE_CHECKING:
    from line.search.run import Search

# A cell's text, and how it stands out: "", "least", "changed" or "over". A "list" has entries
# with semicolons between them.
TableCell: TypeAlias = "tuple[str, str]"

NOTHING = "–"
ANY_WIDTH = 10**6


class StepTable:
    """A table that is given a search's steps in order. A subclass says what its columns hold.

    A table that would be wider than so many `letters` `is_brief`, if it has such a form. To know
    its width, the search must have run.
    """

    titles: tuple[str, ...]
    stars_least = True
    is_brief = False

    def __init__(self, search: Search, language: str, letters: int = ANY_WIDTH) -> None:
        self._search = search
        self._language = language
        self._name = search.store.name
        # A decimal comma could not be told from a comma between two things.
        has_decimals = DECIMAL_MARKS.get(language) == "," and getattr(search.store, "scale", 0) != 1
        self._comma = "; " if has_decimals else ", "
        self._state = State(search.algorithm.frontier)
        self.headings = [self._words(title) for title in self.titles]
        self.rows: list[list[TableCell]] = []
        # For each step, how many rows there are once it has been taken.
        self.rows_after: list[int] = []

    def add(self, step: Step) -> None:
        self._state.add(step)
        if step.has_row:
            self.rows.append(self._row(step))
        self.rows_after.append(len(self.rows))

    def texts(self) -> list[list[str]]:
        """The headings, and then the rows."""
        return [self.headings] + [[text for text, _ in row] for row in self.rows]

    def _row(self, step: Step) -> list[TableCell]:
        raise NotImplementedError

    def _words(self, key: str, **details: object) -> str:
        return translate(self._language, "table." + key, details)

    def _number(self, label: float) -> str:
        return number_text(self._search.amount(label), self._language)

    def _names(self, vertices: list[int]) -> TableCell:
        return ", ".join(map(self._name, vertices)) or NOTHING, ""

    def _taken(self, step: Step) -> TableCell:
        return self._names(step.expanded if step.taken is None else [step.taken])


class QueueTable(StepTable):
    """Columns for the vertex taken, the vertices that it adds, and the queue or stack after."""

    def __init__(self, search: Search, language: str, letters: int = ANY_WIDTH) -> None:
        is_stack = search.algorithm.frontier == "stack"
        self.titles = ("pop", "pushes", "stack") if is_stack else ("take", "marks", "queue")
        super().__init__(search, language)

    def _row(self, step: Step) -> list[TableCell]:
        waiting = ", ".join(map(self._entry_text, self._state.frontier)) or NOTHING
        is_stack = self._search.algorithm.frontier == "stack"
        added = list(reversed(step.labelled)) if is_stack else step.labelled
        return [self._taken(step), self._names(added), (waiting, "")]

    def _entry_text(self, entry: Entry) -> str:
        name = self._name(entry[VERTEX])
        return f"[{name}]" if self._state.is_stale(entry) else name


class LabelTable(StepTable):
    """A column of (d, parent) for each vertex. The least has a star, and a finished one a dash.

    Its brief form has one column, which lists only the entries that change.
    """

    titles: tuple[str, ...] = ("take",)

    def __init__(self, search: Search, language: str, letters: int = ANY_WIDTH) -> None:
        super().__init__(search, language)
        vertices = sorted(set(search.store.vertices()) | {search.start})
        names = list(map(self._name, vertices))
        self.is_brief = letters < ANY_WIDTH and self._width(names) > letters
        self.headings += [self._words("changes")] if self.is_brief else names
        self._columns = {vertex: column for column, vertex in enumerate(vertices)}
        # The latest row, with nothing picked out. A step changes only a few of its cells.
        self._cells: list[TableCell] = [(search.algorithm.unreached, "over")] * len(vertices)

    def _row(self, step: Step) -> list[TableCell]:
        if self.is_brief:
            return [self._taken(step), self._changes(step)]
        order = self._state.waiting
        changed = step.labelled
        for vertex in changed:
            self._cells[self._columns[vertex]] = self._label(vertex), ""
        for vertex in step.expanded if step.taken is None else [step.taken]:
            self._cells[self._columns[vertex]] = NOTHING, "over"
        cells = self._with_changes(changed)
        if order and not step.is_final and self.stars_least:
            text, kind = cells[self._columns[order[0]]]
            cells[self._columns[order[0]]] = text + "*", ("least " + kind).strip()
        return [self._taken(step)] + cells

    def _width(self, names: list[str]) -> int:
        """About how many letters wide the full table is."""
        number = max([len(self._number(label)) for label in self._search.labels.values()] + [1])
        entry = number + sum(map(len, names)) // len(names) + len("(, )*")
        return max(map(len, names + self.headings)) + sum([max(len(n), entry) for n in names])

    def _changes(self, step: Step) -> TableCell:
        changes = [f"{self._name(v)}: {self._label(v)}" for v in sorted(set(step.labelled))]
        return "; ".join(changes) or NOTHING, "list"

    def _with_changes(self, changed: list[int]) -> list[TableCell]:
        cells = list(self._cells)
        for vertex in changed:
            cells[self._columns[vertex]] = cells[self._columns[vertex]][0], "changed"
        return cells

    def _label(self, vertex: int) -> str:
        entry = self._state.marks[vertex]
        parent = NOTHING if entry[PARENT] is None else self._name(entry[PARENT])
        return f"({self._number(entry[COST])}{self._comma}{parent})"


class RoundTable(LabelTable):
    """(d, parent) for each vertex, after each round."""

    titles = ("round",)

    def _row(self, step: Step) -> list[TableCell]:
        if self.is_brief:
            return [(str(len(self.rows)), ""), self._changes(step)]
        for vertex in step.labelled:
            self._cells[self._columns[vertex]] = self._label(vertex), ""
        return [(str(len(self.rows)), "")] + self._with_changes(step.labelled)


class SumTable(StepTable):
    """Columns for the vertex taken, and for the frontier with g + h = f, the least first."""

    titles = ("take", "frontier")

    def _row(self, step: Step) -> list[TableCell]:
        state = self._state
        sums = [self._sum(entry) for entry in state.frontier if not state.is_stale(entry)]
        return [self._taken(step), ("; ".join(sums) or NOTHING, "list")]

    def _sum(self, entry: Entry) -> str:
        problem = self._search.problem
        g = entry[COST]
        h = problem.h(entry[VERTEX])
        weight = problem.weight if "weight" in self._search.algorithm.options else 1
        times = "" if weight == 1 else number_text(weight, self._language) + "·"
        numbers = self._number(g), times + self._number(h), self._number(g + weight * h)
        return self._name(entry[VERTEX]) + ": {} + {} = {}".format(*numbers)


class GuessTable(SumTable):
    """The same with h alone, which is all that a greedy search goes by."""

    titles = ("take", "frontier_by_h")

    def _sum(self, entry: Entry) -> str:
        return f"{self._name(entry[VERTEX])}: {self._number(self._search.problem.h(entry[VERTEX]))}"


class CallTable(StepTable):
    """The vertex that is entered or left, the stack of calls, and the algorithm's own columns."""

    def __init__(self, search: Search, language: str, letters: int = ANY_WIDTH) -> None:
        self.titles = ("step", "calls") + search.algorithm.columns
        super().__init__(search, language)
        self._wording = search.wording()

    def _row(self, step: Step) -> list[TableCell]:
        event = self._words(step.name, name=self._taken(step)[0])
        calls = [entry[VERTEX] for entry in reversed(self._state.frontier)]
        facts = step.facts(self._wording)
        own = [_fact_cell(facts.get(column)) for column in self._search.algorithm.columns]
        return [(event, ""), self._names(calls)] + own


def _fact_cell(fact: object) -> TableCell:
    """A number or a list of names. A fact that is missing, or an empty list, is a dash."""
    return str(fact) if isinstance(fact, (int, str)) else NOTHING, ""


# The keys are the values of `Algorithm.table`.
STEP_TABLES: dict[str, type[StepTable]] = {
    "queue": QueueTable,
    "labels": LabelTable,
    "rounds": RoundTable,
    "sums": SumTable,
    "guesses": GuessTable,
    "calls": CallTable,
}
