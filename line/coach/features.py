"""What the coach notices about a board. Each thing that it can notice has a number."""

from __future__ import annotations

from typing import TYPE_CHECKING, Iterator

from line.board import Board
from line.board.bits import stride_of
from line.coach.geometry import KINDS, RINGS, Geometry
from line.game.rules import LINE_LENGTH, PREVIEWS, Rules
from line.search.bit_wave import regions_of

if TYPE_CHECKING:
    # A window in which a colour has two balls or more: its feature if every gap is blocked and
    # out of reach, the colour's balls outside it, and for each gap its bit and what it adds to the
    # feature if open and if supplied.
    Prospect = tuple[int, int, list[tuple[int, int, int]]]

# A window, as one colour sees it, is five digits in base 5. A ball of that colour is 0. Any other
# cell is GAP, plus OPEN if it is empty, plus SUPPLIED if a spare ball of the colour can get there.
GAP, OPEN, SUPPLIED = 1, 1, 2
DIGITS = 5
WINDOW_CODES = DIGITS**LINE_LENGTH
_PLACE_VALUES = [DIGITS ** (LINE_LENGTH - 1 - place) for place in range(LINE_LENGTH)]
PATCH_CODES = 2**9
PHASES = 2 * len(PREVIEWS)
MOST_DUE, MOST_BALLS, MOST_MOBILE, SIZE_BANDS = 3, 11, 7, 41

# Where each family's numbers begin. These describe one colour:
WINDOW = 0
DUE = WINDOW + KINDS * WINDOW_CODES  # how many are yet to land, in each phase
STOCK = DUE + PHASES * (MOST_DUE + 1)  # how many there are, and how many touch the largest region
# And these describe the whole board:
PATCH = STOCK + (MOST_BALLS + 1) * (MOST_MOBILE + 1)  # which cells around an empty one are empty
REGION = PATCH + RINGS * PATCH_CODES  # the size of a connected group of empty cells
ROOM = REGION + SIZE_BANDS  # the number of empty cells
PHASE = ROOM + SIZE_BANDS  # the kind of preview, and whether the player moves again
COLOURS = PHASE + PHASES
NEW_BALLS = COLOURS + 8
AREA = NEW_BALLS + 8
FEATURES = AREA + 15


def size_band(size: int) -> int:
    """Small sizes are told apart exactly, and larger ones in fours."""
    return min(size, 12 + size // 4, SIZE_BANDS - 1)


def patches_of(board: Board) -> list[int]:
    """For each vertex, nine bits that say which cells of the 3×3 square around it are empty."""
    width, empty = board.width, board.empty_bits
    whole_row, stride = (1 << width) - 1, stride_of(width)
    rows = [0] + [(empty >> y * stride & whole_row) << 1 for y in range(board.height)] + [0]
    return [
        above >> x & 7 | (level >> x & 7) << 3 | (below >> x & 7) << 6
        for above, level, below in zip(rows, rows[1:], rows[2:])
        for x in range(width)
    ]


class Observer:
    """Describes the boards that one position can lead to.

    A move leaves most colours where they were, so their prospects are worked out only once.
    """

    def __init__(self, rules: Rules, geometry: Geometry) -> None:
        self.rules = rules
        self.geometry = geometry
        self._prospects: dict[tuple[int, ...], list[Prospect]] = {}

    def describe(self, board: Board, due: list[int], moves_again: bool) -> Iterator[list[int]]:
        """Yield the board's features, then each colour's. `due` has the colours yet to land."""
        phase = 2 * PREVIEWS.index(self.rules.preview) + moves_again
        regions = regions_of(board)
        sizes = [count_bits(region) for region in regions]
        yield self._board_features(board, sizes, phase)

        # A ball on a region's rim can go anywhere in it, or to another rim cell that is vacated.
        reaches = [region | self.geometry.spread(region) for region in regions]
        widest = reaches[sizes.index(max(sizes))] if regions else 0
        groups: list[list[int]] = [[] for _ in range(self.rules.colours + 1)]
        for vertex, content in enumerate(board.cells):
            groups[content].append(vertex)
        for colour in range(1, len(groups)):
            balls = sum([self.geometry.bits[vertex] for vertex in groups[colour]])
            stock = min(len(groups[colour]), MOST_BALLS) * (MOST_MOBILE + 1)
            yield [
                STOCK + stock + min(count_bits(balls & widest), MOST_MOBILE),
                DUE + phase * (MOST_DUE + 1) + min(due.count(colour), MOST_DUE),
            ] + _window_features(
                self._prospects_of(tuple(groups[colour]), balls),
                board.empty_bits,
                [reach for reach in reaches if reach & balls],
            )

    def _board_features(self, board: Board, sizes: list[int], phase: int) -> list[int]:
        patches = [
            PATCH + ring * PATCH_CODES + patch
            for content, ring, patch in zip(board.cells, self.geometry.rings, patches_of(board))
            if not content
        ]
        settings = [
            ROOM + size_band(sum(sizes)),
            PHASE + phase,
            COLOURS + self.rules.colours,
            NEW_BALLS + self.rules.new_balls,
            AREA + len(board.cells) // 16,
        ]
        return patches + [REGION + size_band(size) for size in sizes] + settings

    def _prospects_of(self, vertices: tuple[int, ...], balls: int) -> list[Prospect]:
        prospects = self._prospects.get(vertices)
        if prospects is None:
            prospects = self._prospects[vertices] = []
            geometry = self.geometry
            tallies = [0] * len(geometry.windows)
            for vertex in vertices:
                for window in geometry.through[vertex]:
                    tallies[window] += 1
                    if tallies[window] == 2:
                        prospects.append(_prospect(geometry, window, balls))
        return prospects


def _prospect(geometry: Geometry, window: int, balls: int) -> Prospect:
    feature, spare = WINDOW + geometry.kinds[window] * WINDOW_CODES, balls
    gaps = []
    for vertex, place_value in zip(geometry.windows[window], _PLACE_VALUES):
        bit = geometry.bits[vertex]
        if bit & balls:
            spare ^= bit
        else:
            feature += GAP * place_value
            gaps.append((bit, OPEN * place_value, SUPPLIED * place_value))
    return feature, spare, gaps


def _window_features(prospects: list[Prospect], empty: int, reaches: list[int]) -> list[int]:
    features = []
    for feature, spare, gaps in prospects:
        supplied = blockers = 0
        for reach in reaches:
            if reach & spare:
                supplied |= reach
        for bit, if_open, if_supplied in gaps:
            if bit & empty:
                feature += if_open
            else:
                blockers += 1
            if bit & supplied:
                feature += if_supplied
        # A mere pair with two balls in its way is not worth a thought.
        if blockers < 2 or len(gaps) < 3:
            features.append(feature)
    return features


def count_bits(bits: int) -> int:
    return bin(bits).count("1")
