"""The lessons build, agree between languages, and say nothing that is not so."""

import re
import shutil
from fractions import Fraction
from html import unescape
from math import sqrt

import pytest

from line import Board
from line.board.bits import bit_of
from line.board.contents import MAX_COST
from line.board.neighbours import slot_of
from line.coursework.assignment import Assignment, listed
from line.coursework.kinds import ON_BOARDS, ON_NETWORKS
from line.game.generator import Generator
from line.graph.scan import most_edges
from line.lab.setup import read_setup
from line.lab.stories import stories_of
from line.links.address import parse
from line.links.topics import TOPICS, lesson_on
from line.search.directed import ranked_directions
from line.site import lessons
from line.site.sources import SiteError
from line.support.work import finish
from tests.conformance.readers import damaged
from tests.support import ROOT

CHAPTERS = range(1, 9)
BUILT = lessons.files()


def source(number, language="en"):
    return (ROOT / f"lessons/{language}/{number}.md").read_text(encoding="utf-8")


def html(number, language="en"):
    return BUILT[f"line/lessons/{language}/{number}.html"]


def stories(number, name):
    address = re.search(rf"^@figure {name} (\S+)", source(number), re.M)[1]
    found = stories_of(read_setup(parse(address)))
    for story in found:
        finish(story.prepare())
    return found


def right_choices(number):
    return re.findall(r"\(x\) (.+?) \|", source(number))


@pytest.mark.parametrize("number", CHAPTERS)
def test_a_chapter_has_its_parts(number):
    text = html(number)
    prose = re.sub(r"<(pre|figure|ol class).*?</(pre|figure|ol)>", "", text, flags=re.S)
    assert 500 <= len(unescape(re.sub(r"<[^>]+>", "", prose)).split()) <= 1000
    assert text.count("<figure") >= 3
    assert text.count('class="predict"') >= 1
    assert text.count('class="exercise-box"') in (2, 3)


@pytest.mark.parametrize("number", CHAPTERS)
def test_both_languages_have_the_same_figures_places_answers_and_numbers(number):
    def skeleton(language):
        marks = re.findall(
            r'data-(?:place|address)="[^"]*"|"guess"(?: data-right)?', html(number, language)
        )
        quoted = re.findall(r"\{[a-z_.]+\}", source(number, language))
        return marks, sorted(quoted), written_numbers(number, language)

    assert skeleton("vi") == skeleton("en")


def written_numbers(number, language):
    """Those that are typed into the text, and are not worked out from a figure."""
    text = re.sub(r"(?m)^@(figure \S+ \S+|numbers.*|exercise.*)", "", source(number, language))
    return {found.replace(",", ".") for found in re.findall(r"\d+(?:[.,]\d+)?", text)}


def test_every_typed_number_above_9_is_accounted_for():
    """Smaller ones are coordinates, labels and parts of formulas."""
    side = 10
    expected = {
        1: {side, 2 * (side - 1) ** 2 + 2 * side - 1},
        2: {side, side * side, slot_of(6, 10, 4)},
        3: {stories(3, "wave")[0].length + 1},
        4: {side},
        6: {round(sqrt(2), 1), round(MAX_COST * sqrt(2), 1), stories(6, "better")[0].search.cost},
        7: {round(sqrt(2), 1)},
    }
    for number in CHAPTERS:
        typed = {float(each) for each in written_numbers(number, "en") if len(each) > 1}
        assert typed == expected.get(number, set()), number
    assert most_edges(side, side) == 180


def test_each_prediction_comes_true():
    scan = stories(1, "scan")[0]
    assert (stories(1, "move")[0].length, right_choices(1)) == (None, ["No", "One"])
    assert len(scan.frame(scan.vertices.index(5) + 1).scene.added_edges) == 1
    assert Fraction(2 * most_edges(10, 10), 100**2) < Fraction(1, 20)
    assert right_choices(2)[1] == str(slot_of(6, 10, 4))
    assert right_choices(3)[0] == str(stories(3, "wave")[0].length + 1)
    assert stories(3, "apart")[0].length is None
    assert len(stories(3, "open")[0].search.labels) == 7 * 7
    queue = stories(4, "queue")[0]
    assert [step.taken - queue.layout.start for step in queue.recording.steps[1:4]] == [0, -5, -1]
    breadth, depth = stories(4, "near")
    assert (breadth.length, depth.length > 10) == (2, True)
    assert ranked_directions(5, 2) == [(1, 0), (0, 1), (0, -1), (-1, 0)]
    clear, wall, cup = [stories(5, name)[0] for name in ("clear", "wall", "cup")]
    assert (clear.search.expanded, wall.length, cup.length > cup.least) == (
        clear.length,
        wall.least,
        True,
    )
    breadth, cheapest = stories(6, "swamp")
    assert breadth.length == 6 and breadth.search.cost > cheapest.search.cost
    offers = [
        g for step in stories(6, "better")[0].recording.steps for v, _, g in step.reached if v == 4
    ]
    assert [round(g, 1) for g in offers] == [12.7, 10]
    blind, guided = [each.search for each in stories(7, "astar")]
    assert guided.cost == blind.cost and guided.expanded < blind.expanded
    for name in ("greedy", "heavy", "slant"):
        assert stories(7, name)[0].search.cost > stories(7, name)[0].least
    one, two = [each.search.expanded for each in stories(8, "two")]
    assert 0.4 < two / one < 0.6
    plain, jumping = [each.search for each in stories(8, "jump")]
    assert plain.cost == jumping.cost


def test_the_code_in_the_lessons_does_what_it_says():
    for number in (4, 6):
        *setup, last = re.search(r"```python\n(.*?)\n```", source(number), re.S)[1].split("\n")
        names = {}
        exec("\n".join(setup), names)
        assert eval(last, names) == eval(last.partition("# gives ")[2])
    board, front = Board(3, 3), bit_of(5, 3)
    names = {"width": 3, "front": front, "unlabelled": board.empty_bits - front}
    exec(re.search(r"```python\n(.*?)```", source(8), re.S)[1], names)
    assert names["front"] == sum(bit_of(vertex, 3) for vertex in (2, 4, 8))


def test_every_topic_and_every_exercise_leads_to_a_section():
    for topic in TOPICS:
        place = lesson_on(topic)
        assert f'data-place="{place["section"]}"' in html(place["chapter"])
    every = Assignment(listed([{"kind": kind} for kind in (*ON_BOARDS, *ON_NETWORKS)]))
    assert {every.exercise(0, index).topic for index in range(every.count)} <= set(TOPICS)


@pytest.fixture
def fork(tmp_path):
    """Builds a copy of the lessons in which chapter 2 has this text from its fifth line on."""
    shutil.copytree(ROOT / "lessons/en", tmp_path / "lessons/en")

    def fork(text, encoding="utf-8"):
        (tmp_path / "lessons/en/2.md").write_bytes(f"# Mine\n\n> Why?\n\n{text}".encode(encoding))
        return lessons.files(tmp_path)["line/lessons/vi/2.html"]

    return fork


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("@figure a board=..-. | Ragged", "Row 2"),
        ("@figure a board=..&algoritm=bfs | A slip", "not “algoritm”"),
        ("@figure a board=..&algorithm=jump | No diagonals", "diagonal"),
        ("@figure a board=..&step=soon | Bad step", "step must be"),
        ("@figure a board=..", "needs a caption"),
        ("@figure board=.. | No name", "write a name"),
        ("@figur a board=.. | A slip", "not “@figur”"),
        ("@predict Well? | Yes | No | Because", "(x) Right choice"),
        ("@exercise kinds=sudoku", "kinds must be"),
        ("It takes {nothing.steps} steps.", "no figure is called nothing"),
        ("{a.steps}\n@numbers a board=.%23.", "a has no steps"),
    ],
)
def test_a_bad_line_fails_the_build_by_file_and_line(fork, line, message):
    with pytest.raises(SiteError, match=r"^lessons/en/2\.md:5: .*" + re.escape(message)):
        fork(line)


def test_a_damaged_line_is_built_or_refused_by_file_and_line(tmp_path):
    path, generator, refusals = tmp_path / "lessons/en/1.md", Generator(3), []
    path.parent.mkdir(parents=True)
    lines = [line for n in CHAPTERS for line in source(n).splitlines() if line.startswith("@")]
    for line in lines * 8:
        path.write_text(f"# Mine\n> Why?\n{damaged(line, generator)}", encoding="utf-8")
        try:
            lessons.Chapter(path, "en")
        except SiteError as error:
            refusals.append(str(error))
    assert 0 < len(refusals) < 8 * len(lines)
    assert all(re.match(r"lessons/en/1\.md:\d: ", refusal) for refusal in refusals)


def test_a_teachers_chapter_as_it_is_really_typed(fork):
    link = "https://example.org/line/#view=lab&board=1..-.%23.&from=0,0&to=2,1&lang=vi"
    lines = ["<script>x</script> ![a](http://x/y.png)", f"@figure a {link} | {{a.steps}} steps "]
    built = fork("\r\n".join([*lines, "```", "@figure", "```"]), "utf-8-sig")
    assert ("<script" in built, "<img" in built, built.count("<figure")) == (False, False, 1)
    assert "<span>3 steps</span>" in built
