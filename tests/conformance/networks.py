"""Networks: their drawings, their stories, their step tables and exercises."""

from line.coursework.assignment import Assignment, listed
from line.coursework.item import LEVELS
from line.coursework.kinds import network_kinds
from line.game.generator import Generator
from line.graph.network import Network
from line.graph.text.exact import write
from line.lab.examples import BOARD_EXAMPLES, EXAMPLES
from line.lab.setup import Setup, read_setup
from line.lab.stories import stories_of
from line.links.network_layout import NetworkLayout
from line.search.catalogue import ALGORITHMS
from line.search.tables import STEP_TABLES
from line.support.messages import translate
from line.support.table_text import latex
from line.support.work import finish
from tests.conformance.lessons import drawn

NAMES = ["Đà Nẵng", "an", "B", "Ánh", "v10", "v9"] + [str(n) for n in range(24)]


def random_layout(generator, size, edges, weights):
    def name():
        return NAMES[generator.below(size)]

    drawn_edges = [(name(), name(), generator.pick(weights)) for _ in range(edges)]
    network = Network(drawn_edges, generator.below(2), NAMES[:size], {name(): 1.5})
    return NetworkLayout(network, 0, generator.pick([None, size - 1]), {})


def told(setup):
    log = []
    for story in stories_of(setup.with_fallbacks()[0]):
        finish(story.prepare())
        frame = story.frame(story.last // 2)
        log += drawn(frame.scene, frame.sentence) + drawn(story.frame(999).scene, story.outcome())
        if setup.mode != "graph" and story.kind.table:
            table = STEP_TABLES[story.kind.table](story.search, "vi")
            for step in story.recording.steps:
                table.add(step)
            log.append(latex(table.texts()))
    return log


def worked(kind, level):
    """The exercises behind a link must be the same for the student and for whoever marks them."""
    exercise = Assignment(listed([{"kind": kind, "level": level}])).items[0].exercise(11)
    log = [write(exercise.network), sorted(exercise.places.items())]
    while not exercise.done:
        fault = exercise.fault([])
        log += [exercise.solution(), fault and translate("vi", *fault.message)]
        exercise.submit(exercise.solution())
    return log + [exercise.working("vi", exercise.questions, 40)]


def run():
    log = [told(read_setup({"example": name})) for name in EXAMPLES if name not in BOARD_EXAMPLES]
    log += [worked(kind.name, level) for kind in network_kinds() for level in LEVELS]
    generator = Generator(5)
    for size, edges, weights in (
        (4, 7, [0.1, 0.2, 0.3]),
        (7, 9, [-1, 0, 4, 5]),
        (6, 22, [1, 2]),
        (9, 8, [1]),
    ):
        layout = random_layout(generator, size, edges, weights)
        log += [told(Setup(layout, {"algorithm": name})) for name in ALGORITHMS]
    return log + [told(Setup(random_layout(generator, 30, 40, [3, 12]), {"mode": "graph"}))]
