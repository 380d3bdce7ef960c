"""A picture for each chapter, for the contents page: its idea, on one small graph."""

from line.figure.board_scene import BoardScene
from line.figure.scene import LAYERS, TEXT_STYLE
from line.figure.shapes import CELL, discs
from line.lab.setup import read_setup
from line.lab.stories import stories_of
from line.links.address import parse
from line.support.work import finish

_BALLS = "board=...........-.....2.....-.....3.....-.....6.....-....17.....-..........."
_ENDS = "from=1,3&to=9,2"
_SWAMP = "costs=11111111111-11133333111-11136963111-11136963111-11133333111-11113331111"
_SCATTERED = "board=...........-..1......5.-.....3.....-.....6.....-..2.....7..-..........."
_TWO_ROOMS = "board=......#....-..1..#...5.-....#......-...#....7..-..#........-.#........."
_NARROWS = "board=....2......-....6......-...........-.....1.....-.....3...4.-.....7..5.."
_WEB = (
    "network=A B 4%0AA C 2%0AB C 5%0AB D 3%0AC E 6%0AD E 1%0AD F 7%0AE F 2%0AB E 8"
    "&at=0,90;130,0;130,180;300,0;300,180;430,90"
)
_TREE = (
    "network=A B%0AA C%0AB D%0AB E%0AC F%0AC H&at=210,0;70,90;350,90;0,190;140,190;280,190;420,190"
)
# The lab's address for each chapter, and the share of its steps to show.
_PICTURES = {
    1: (f"{_SCATTERED}&mode=graph", 0.99),
    2: (f"{_TWO_ROOMS}&mode=graph", 1),
    3: (f"{_BALLS}&{_ENDS}", 1),
    4: (f"{_BALLS}&{_ENDS}&algorithm=dfs", 1),
    5: (f"{_BALLS}&{_ENDS}&algorithm=directed", 0.1),
    6: (f"{_SWAMP}&{_ENDS}&algorithm=dijkstra", 1),
    7: (f"{_BALLS}&{_ENDS}&algorithm=astar", 1),
    8: (f"{_SCATTERED}&from=0,5&to=10,0&algorithm=bidirectional", 1),
    9: (f"{_WEB}&mode=graph", 1),
    10: (f"{_NARROWS}&from=0,0&algorithm=cuts", 1),
    11: (f"{_WEB}&goal=none&algorithm=prim", 1),
    12: (f"{_TREE}&to=F&algorithm=deepening", 1),
}
_RIM = 6


def picture_for(chapter: int) -> str:
    """The chapter's picture as SVG. A chapter that a teacher has added gets the first one's."""
    address, share = _PICTURES.get(chapter, _PICTURES[1])
    story = stories_of(read_setup(parse(address)))[0]
    finish(story.prepare())
    scene = story.frame(int(story.last * share)).scene
    scene.labels = {}
    scene.added_edges = []
    scene.start = None
    scene.goal = None
    vertices = scene.dots
    scene.dots = []
    scene.ringed = []
    scene.current = []
    if isinstance(scene, BoardScene) and scene.board.costs:
        scene.fills = {}
    layers = scene.layers()
    drawn = "".join(piece for name in LAYERS for piece in layers.get(name, ()))
    if not isinstance(scene, BoardScene):
        box = " ".join(map(str, scene.corner() + scene.extent()[:2]))
        return f'<svg class="drawn" viewBox="{box}" {TEXT_STYLE} aria-hidden="true">{drawn}</svg>'
    drawn += "".join(discs(scene.board, vertices, 6, "#fff"))
    width, height = (side * CELL + 2 * _RIM for side in scene.board.shape)
    return f'<svg viewBox="-{_RIM} -{_RIM} {width} {height}" aria-hidden="true">{drawn}</svg>'
