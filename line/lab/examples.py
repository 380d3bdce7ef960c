"""The worked examples, as addresses. The catalogue has a sentence on the point of each."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.address import parse

if TYPE_CHECKING:
    from line.address import Fields

EXAMPLES = ("open", "obstacle", "apart", "cup", "weight", "maze")

_EXAMPLES = {
    "open": (
        "from=2,3&to=8,6&mode=compare&algorithm=wave&versus=directed",
        ".......... " * 10,
    ),
    "obstacle": (
        "from=1,4&to=8,5",
        """
        ..........
        ..........
        .....#....
        .....#....
        .1...#....
        .....#....
        ...###....
        ..........
        ..........
        ..........
        """,
    ),
    "apart": (
        "from=1,1&to=8,7",
        """
        .......3..
        .1....2...
        ......4...
        .....5....
        ....6.....
        ....7.....
        ..23......
        .4........
        5.........
        ..........
        """,
    ),
    "cup": (
        "from=0,4&to=9,4&mode=compare&algorithm=directed&versus=wave",
        """
        ..........
        ..........
        ..######..
        .......#..
        1......#..
        .......#..
        .......#..
        .......#..
        ..######..
        ..........
        """,
    ),
    "weight": (
        "from=0,5&to=9,5&mode=compare&algorithm=astar&weight=3&versus=astar",
        """
        ..........
        ..........
        ..........
        ..........
        .########.
        1.......#.
        ........#.
        ........#.
        ........#.
        ..........
        """,
    ),
    "maze": (
        "from=0,0&to=10,10&algorithm=astar",
        """
        1..#.....#.
        ##.###.#.#.
        .#...#.#...
        .###.#.###.
        .....#.#.#.
        .#####.#.#.
        ...#...#...
        ##.#.###.##
        .#.#.#.#.#.
        .#.#.#.#.#.
        .....#.....
        """,
    ),
}


def example_fields(name: str) -> Fields:
    address, rows = _EXAMPLES[name]
    return parse(f"example={name}&{address}&board=" + "-".join(rows.split()))
