"""The taps and typing with which a student gives the right answer to a question on a network."""

from collections.abc import Iterator

from line.exercises.components import GroupSheet
from line.exercises.edge_sheets import Joins, KindForEachEdge, SomeEdges, TreeEdges
from line.exercises.on_networks import NetworkExercise
from line.exercises.row_sheets import CallSheet, LabelSheet, QueueSheet, RoundSheet
from line.exercises.sheet import Sheet, chosen, ordered

# ("tap", vertex), ("brush", number), or ("fill", a blank's index, its code).
Input = tuple[str, int] | tuple[str, int, int]


def inputs_for(exercise: NetworkExercise) -> Iterator[Input]:
    sheet = exercise.question().form
    assert isinstance(sheet, Sheet)
    codes = sheet.codes(exercise.solution())
    yield from _taps(exercise, sheet, codes)
    for index, blank in enumerate(sheet.blanks):
        if not blank.is_tapped and codes[blank.first] != sheet.given[blank.first]:
            yield "fill", index, codes[blank.first]


def _taps(exercise: NetworkExercise, sheet: Sheet, codes: list[int]) -> Iterator[Input]:
    if isinstance(sheet, (KindForEachEdge, GroupSheet)):
        for brush in sorted(set(codes)):
            yield "brush", brush
            for index in chosen([code == brush for code in codes]):
                ends = sheet.pairs[index] if isinstance(sheet, KindForEachEdge) else [index]
                yield from [("tap", vertex) for vertex in ends]
    else:
        yield from [("tap", vertex) for vertex in _vertices(exercise, sheet, codes)]


def _vertices(exercise: NetworkExercise, sheet: Sheet, codes: list[int]) -> list[int]:
    network = exercise.network
    first = sheet.blanks[0].codes_in(codes)
    if isinstance(sheet, Joins):
        return [end for index in chosen(codes) for end in divmod(index, network.size)]
    if isinstance(sheet, SomeEdges):
        return [end for index in chosen(first) for end in sheet.pairs[index]]
    if isinstance(sheet, TreeEdges):
        children = [network.vertex(name) for name, _ in sheet.lines]
        return [end for code, child in zip(codes, children) for end in (code - 1, child)]
    if isinstance(sheet, QueueSheet):
        return ordered(codes)  # The whole queue: a tap on a vertex that waits does no harm.
    if isinstance(sheet, LabelSheet):
        return ordered(first)
    if isinstance(sheet, CallSheet):
        return ordered(codes[1:])
    if isinstance(sheet, RoundSheet):
        return chosen([code != given for code, given in zip(codes[::2], sheet.given[::2])])
    if not sheet.tapped:
        return []
    own = sheet.tapped.codes_in(codes)
    return chosen(own) if sheet.tapped.kind == "some" else ordered(own)
