"""The neural network's input features: each thing that it can notice on a board has a number."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable

from line.board import Board
from line.board.bits import places_in, stride_of, vertices_in
from line.coach.geometry import KINDS, RINGS, Geometry
from line.game.rules import LINE_LENGTH, PREVIEWS, Rules
from line.search.bit_wave import regions_of
from line.support.caching import cache

if TYPE_CHECKING:
    # A window in which a colour has two balls or more: its feature if every gap is blocked and
    # out of reach; for each gap its bit and what it adds if open and if supplied; and the window's
    # axis with the gaps' vertices.
    Prospect = tuple[int, list[tuple[int, int, int]], tuple[int, list[int]]]
    # Features that belong together, by their numbers.
    Group = tuple[int, ...]
    # The groups that are about the whole board, and a group for each colour.
    Description = tuple[list[Group], list[Group]]

# A window, as one colour sees it, is five digits in base 5. A ball of that colour is 0. Any other
# cell is GAP, plus OPEN if it is empty, plus SUPPLIED if a spare ball of the colour can get there.
GAP = 1
OPEN = 1
SUPPLIED = 2
DIGITS = 5
WINDOW_CODES = DIGITS**LINE_LENGTH
PATCH_CODES = 2**9
PHASES = 2 * len(PREVIEWS)
MOST_DUE = 3
MOST_BALLS = 11
MOST_MOBILE = 7
SIZE_BANDS = 41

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
    """The bucket for a size. Small sizes have one each, and larger ones share in fours."""
    return min(size, 12 + size // 4, SIZE_BANDS - 1)


def patches_in_row(board: Board, y: int) -> list[int]:
    """For each cell of a row, nine bits that say which cells of its 3×3 square are empty."""
    whole_row = (1 << board.width) - 1
    stride = stride_of(board.width)
    three_rows = board.empty_bits << stride >> y * stride
    above = (three_rows & whole_row) << 1
    level = (three_rows >> stride & whole_row) << 1
    below = (three_rows >> 2 * stride & whole_row) << 1
    return [
        above >> x & 7 | (level >> x & 7) << 3 | (below >> x & 7) << 6 for x in range(board.width)
    ]


class Observer:
    """Describes the boards that one position can lead to.

    A move leaves most rows and most colours as they were, so each is worked out only once.
    """

    def __init__(self, rules: Rules, geometry: Geometry) -> None:
        self.rules = rules
        self.geometry = geometry
        self._lane = stride_of(geometry.width) * geometry.height
        self._one_lane = (1 << self._lane) - 1
        self._first_patches = [PATCH + ring * PATCH_CODES for ring in geometry.rings]
        # For each row: the span of its cells and those of the rows beside it. By what those cells
        # hold, the dict remembers the row's patches and its balls.
        self._rows: list[tuple[int, int, int, dict[bytes, tuple[Group, int]]]] = [
            (y, max(y - 1, 0) * geometry.width, (y + 2) * geometry.width, {})
            for y in range(geometry.height)
        ]
        self.prospect: Callable[[tuple[int, int]], Prospect] = cache(
            lambda key: _prospect(geometry, *key)
        )
        self._colours: Callable[[int], Colour] = cache(self._new_colour)

    def describe(self, board: Board, due: list[int], moves_again: bool) -> Description:
        """The board's features in groups, and each colour's. `due` has the colours yet to land."""
        phase = 2 * PREVIEWS.index(self.rules.preview) + moves_again
        regions = regions_of(board)
        sizes = [count_bits(region) for region in regions]
        groups, all_balls = self._by_rows(board)
        groups.append(self._whole_board(board, sizes, phase))

        # A ball on a region's rim can go anywhere in it, or to another rim cell that is vacated.
        reaches = [region | self.geometry.spread(region) for region in regions]
        widest = reaches[sizes.index(max(sizes))] if regions else 0
        colours = []
        none_due = DUE + phase * (MOST_DUE + 1)
        lane = self._lane
        one_lane = self._one_lane
        for number in range(1, self.rules.colours + 1):
            all_balls >>= lane
            waiting = none_due + min(due.count(number), MOST_DUE) if due else none_due
            colour = self._colours(all_balls & one_lane)
            colours.append(colour.features(board, waiting, reaches, widest))
        return groups, colours

    def _new_colour(self, balls: int) -> Colour:
        return Colour(self, balls)

    def _by_rows(self, board: Board) -> tuple[list[Group], int]:
        """Each row's patches, and one number that holds all the colours' bitboards."""
        groups = []
        all_balls = 0
        cells = board.cells
        for y, first, end, known in self._rows:
            near = cells[first:end]
            row = known.get(near)
            if row is None:
                row = known[near] = self._row(board, y)
            groups.append(row[0])
            all_balls |= row[1]
        return groups, all_balls

    def _row(self, board: Board, y: int) -> tuple[Group, int]:
        patches = []
        balls = 0
        cells = board.cells
        firsts = self._first_patches
        vertex = y * board.width
        for patch in patches_in_row(board, y):
            if cells[vertex]:
                balls |= self.geometry.bits[vertex] << cells[vertex] * self._lane
            else:
                patches.append(firsts[vertex] + patch)
            vertex += 1
        return tuple(patches), balls

    def _whole_board(self, board: Board, sizes: list[int], phase: int) -> Group:
        return tuple([REGION + size_band(size) for size in sizes]) + (
            ROOM + size_band(sum(sizes)),
            PHASE + phase,
            COLOURS + self.rules.colours,
            NEW_BALLS + self.rules.new_balls,
            AREA + len(board.cells) // 16,
        )


class Colour:
    """The balls of one colour, with the windows in which they have a prospect."""

    def __init__(self, observer: Observer, balls: int) -> None:
        geometry = observer.geometry
        vertices = self._vertices = vertices_in(balls, geometry.width, geometry.height)
        once = twice = 0
        for vertex in vertices:
            through = geometry.through_bits[vertex]
            twice |= once & through
            once |= through
        self._balls = watched = balls
        self._stock = STOCK + min(len(vertices), MOST_BALLS) * (MOST_MOBILE + 1)
        self._prospects = []
        for window in places_in(twice, len(geometry.windows)):
            cells = geometry.window_bits[window]
            inside = balls & cells
            self._prospects.append((balls - inside, observer.prospect((window, inside))))
            watched |= cells
        self._watched = watched
        self._known: dict[tuple[int, ...], Group] = {}

    def features(self, board: Board, waiting: int, reaches: list[int], widest: int) -> Group:
        """This colour's features, cached by the cells that matter, which few moves touch."""
        balls = self._balls
        watched = self._watched
        empty = board.empty_bits
        key: tuple[int, ...] = waiting, empty & watched, widest & balls
        for reach in reaches:
            if reach & balls:
                key += (reach & watched,)
        features = self._known.get(key)
        if features is None:
            stock = self._stock + min(count_bits(key[2]), MOST_MOBILE)
            features = self._known[key] = (waiting, stock) + _window_features(
                self._prospects, empty, key[3:]
            )
        return features


def _prospect(geometry: Geometry, window: int, balls: int) -> Prospect:
    feature = WINDOW + geometry.kinds[window] * WINDOW_CODES
    gaps = []
    vertices = []
    place_value = WINDOW_CODES
    for vertex in geometry.windows[window]:
        bit = geometry.bits[vertex]
        place_value = place_value // DIGITS
        if not bit & balls:
            feature += GAP * place_value
            gaps.append((bit, OPEN * place_value, SUPPLIED * place_value))
            vertices.append(vertex)
    return feature, gaps, (geometry.axes[window], vertices)


def _window_features(
    prospects: list[tuple[int, Prospect]], empty: int, reaches: tuple[int, ...]
) -> Group:
    """The feature of each window. A prospect comes with the spare balls, those outside it."""
    features = []
    for spare, (feature, gaps, _) in prospects:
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
        # A mere pair with two balls in its way is too weak to count.
        if blockers < 2 or len(gaps) < 3:
            features.append(feature)
    return tuple(features)


def count_bits(bits: int) -> int:
    return bin(bits).count("1")
