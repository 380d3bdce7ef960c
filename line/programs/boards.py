"""The boards that programs are marked on, the smallest first.

Those in `tables/traps.json` were found by `tools/find_traps.py`. Changing any board changes marks.
"""

from __future__ import annotations

import json

from line.board import MAX_SIDE, Board
from line.board.contents import EMPTY, WALL
from line.game.generator import Generator
from line.links.address import parse, read_board
from line.links.layout import Layout, read_layout
from line.programs.case import Case
from line.programs.tasks import TASKS
from line.support.resources import read_resource

# Rows are joined by "-". Each has its start and its goal as vertex numbers.
_EDGE_CASES = (
    ("1", 0, 0),
    ("11", 0, 1),
    ("1#1", 0, 2),
    ("1-1-1-1", 3, 0),
    ("11-11", 0, 3),
    ("11111", 3, 0),
    ("11#-#11", 0, 5),  # Catches a search that wraps from one row to the next.
    ("111-111-111", 4, 4),
    ("11#1-11#1-11#1", 0, 11),  # A search that forgets where it has been goes round for ever.
    ("1111-1111-1111-1111", 5, 15),
    ("11111-11111-11111-11111-11111", 12, 0),
    ("1111111-1#####1-11111#1-11111#1-1111111", 14, 20),
)
_WITH_COSTS = (
    ("191-111", 0, 2),  # The fewest steps are not the cheapest.
    ("131-111-111", 0, 2),
    ("1211-1121-1111", 0, 3),
    # A heuristic that overestimates even a little misses the cheaper, lower road.
    ("1111111111111161-1##############1-1111111111111111", 0, 15),
    # A small number will not do for infinity.
    ("999999999999-###########9-999999999999-9###########-999999999999", 0, 59),
)
_WITH_DIAGONALS = (
    ("11-19", 0, 3),  # The first way to the goal is not the cheapest.
    ("111-191-#11", 0, 7),
    ("11#-19#-#11", 0, 8),  # Nor is the first way to a cell that the path must go through.
)
_SEEDED = 18
_COSTS = [1, 1, 1, 2, 3, 5, 9]


def cases_for(task: str) -> list[Case]:
    row = TASKS[task]
    has_costs = row.has_costs
    always_diagonal = row.diagonals == "always"
    drawn = [(each, always_diagonal) for each in _EDGE_CASES + (_WITH_COSTS if has_costs else ())]
    if row.diagonals != "never":
        drawn += [(each, True) for each in _WITH_DIAGONALS]
    cases = [
        Case(Layout(read_board(rows, MAX_SIDE, "costs"), start, goal), diagonal)
        for (rows, start, goal), diagonal in drawn
    ]
    for address in json.loads(read_resource("programs/tables/traps.json")).get(task, []):
        cases.append(Case(read_layout(parse(address), MAX_SIDE)))
    for number in range(_SEEDED):
        diagonal = always_diagonal or (row.diagonals == "sometimes" and number % 2 == 1)
        is_plain = not has_costs or number % (2 if always_diagonal else 6) == 0
        layout = _seeded(number, is_plain)
        if row.has_edge_costs and number % 6 == 4:
            layout = layout.with_board(_with_costs_on_edges(layout.board, Generator(number)))
        cases.append(Case(layout, diagonal))
    order = sorted([(len(case.board.cells), place) for place, case in enumerate(cases)])
    return [cases[place] for _, place in order]


def _with_costs_on_edges(board: Board, generator: Generator) -> Board:
    slots = range(board.width * (2 * board.height - 1))
    return board.with_costs(None).with_edge_costs(bytes([generator.pick(_COSTS) for _ in slots]))


def plain_case() -> Case:
    return Case(Layout(Board(3, 3), 0, 8))


def _shape(number: int) -> tuple[int, int]:
    return 4 + number // 2, 3 + (number + 1) // 3 + number % 3


def _seeded(number: int, is_plain: bool) -> Layout:
    generator = Generator(number)
    (width, height) = _shape(number)
    size = width * height
    draws = [generator.below(5 * len(_COSTS)) for _ in range(size)]
    cells = bytearray([EMPTY if draw % 5 else WALL for draw in draws])
    start = generator.below(height) * width + generator.below(2)
    goal = generator.below(height) * width + width - 1 - generator.below(2)
    cells[start] = cells[goal] = EMPTY
    costs = None if is_plain else bytes([_COSTS[draw // 5] for draw in draws])
    board = Board(width, height, bytes(cells)).with_costs(costs)
    return Layout(board, start, goal) if number % 4 else Layout(board, goal, start)
