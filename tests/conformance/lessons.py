"""The lab's figures and the exercises, down to the text of their SVG."""

from line.coursework.assignment import Assignment
from line.coursework.item import LEVELS
from line.figure.board_scene import BoardScene
from line.figure.export import document
from line.game.generator import Generator
from line.lab import editing
from line.lab.board_story import BoardStory
from line.lab.examples import BOARD_EXAMPLES
from line.lab.graph_story import GraphStory
from line.lab.heuristic_study import HeuristicStudy
from line.lab.setup import read_setup
from line.lab.source import Listing, coloured
from line.lab.tables import TABLES
from line.storage.entry import checksum
from line.support.messages import translate
from line.support.work import finish


def drawn(scene, message):
    sentence = translate("vi", message[0], message[1])
    # Shapes may come in any order, since MicroPython's dicts have none.
    shapes = (
        document([scene], [[sentence]], [("ramp", sentence)])
        .replace("<", "M")
        .replace('"', "M")
        .split("M")
    )
    return [sentence, checksum("".join(sorted(shapes)))]


def exercises():
    log = []
    for difficulty in LEVELS:
        items = Assignment({"difficulty": difficulty, "count": "15"}).items
        for index in range(15):
            exercise = items[index].exercise(2**32 - 1)
            while not exercise.done:
                log.append([exercise.question().scene.board.to_text(), exercise.solution()])
                exercise.submit(exercise.solution())
    return log


def run():
    log = exercises()
    more = Assignment(
        {"kinds": "matrix,order,relax,admissible", "difficulty": "hard", "count": "16"}
    )
    for index in range(16):
        log.append(drawn(*more.items[index].exercise(7).on_paper()[1]))
    for index in range(15):
        log.append(drawn(*Assignment({"count": "15"}).items[index].exercise(1).on_paper()[1]))
    layout = editing.resized(read_setup({}).layout, 14, 5)
    for edited in (editing.maze(layout, Generator(1)), editing.scattered(layout, 30, Generator(1))):
        log.append(edited.board.to_text())
    for name in sorted(TABLES):
        table = TABLES[name](layout.board)
        changes = table.set_cell(16, True) + table.set_cell(33, False)
        log.append([[(c.name, c.value, c.place) for c in changes], list(table.values(2))])
    for name in BOARD_EXAMPLES:
        setup = read_setup({"example": name, "versus_heuristic": "euclidean"})
        stories = [BoardStory(setup.layout, method, setup.diagonal) for method in setup.methods]
        study = finish(HeuristicStudy(stories[0].search).prepare())
        log.append(drawn(study.over(BoardScene(setup.layout.board)), study.verdict()))
        log.append([coloured(line) for line in Listing(stories[0].source()).lines])
        for story in stories + [GraphStory(setup.layout.board, setup.diagonal)]:
            list(story.prepare())
            for number in (0, story.last // 2, story.last):
                frame = story.frame(number)
                log.append(
                    [frame.state and frame.state.waiting] + drawn(frame.scene, frame.sentence)
                )
    return log
