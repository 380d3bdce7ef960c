"""Every row of the table of searches gives a sentence, JSON and a table that hold its answer."""

import csv
import io
import json
import re

import pytest

from line.cli.main import main
from line.figure.export import document
from line.lab.setup import read_setup
from line.lab.stories import stories_of
from line.search.catalogue import ALGORITHMS
from line.support.messages import LANGUAGES, translate
from line.support.work import finish

NAMES = ("Ash", "Bay", "Cove", "Dale", "Elm")
ROADS = "Ash -- Bay 4\nAsh -- Cove 1\nCove -- Bay 2\nBay -- Dale 3\nDale -- Elm 1"
GRAPHS = {
    "undirected": ROADS,
    "acyclic": ROADS.replace("--", "->"),
    "cyclic": ROADS.replace("--", "->") + "\nBay -> Ash 1\nElm -> Dale 2",
}
CASES = [
    (name, graph)
    for name in ALGORITHMS
    for graph in GRAPHS
    if not read_setup({"network": GRAPHS[graph], "algorithm": name}).with_fallbacks()[1]
]
every_case = pytest.mark.parametrize(("name", "graph"), CASES)


def story_of(name, graph):
    (story,) = stories_of(read_setup({"network": GRAPHS[graph], "algorithm": name}))
    finish(story.prepare())
    return story


@pytest.fixture
def explore(name, graph, tmp_path, capsys):
    def run(*options):
        (tmp_path / "graph.txt").write_text(GRAPHS[graph])
        main(["explore", str(tmp_path / "graph.txt"), "--algorithm", name, "--to", "Elm", *options])
        return capsys.readouterr().out

    return run


def names_in(text):
    return re.findall("|".join(NAMES), text)


def test_only_a_search_for_boards_is_left_out():
    left_out = set(ALGORITHMS) - {name for name, _ in CASES}
    assert left_out == {name for name in ALGORITHMS if ALGORITHMS[name].needs_board}


@every_case
def test_every_sentence_is_whole_in_every_language(name, graph):
    story = story_of(name, graph)
    sentences = [story.frame(number).sentence for number in range(story.last + 1)]
    for language in LANGUAGES:
        for sentence in [*sentences, story.outcome()]:
            assert not re.search(r"[{}\[\]]|None|search\.", translate(language, *sentence))


@every_case
def test_the_sentence_the_json_and_the_printed_answer_agree(name, graph, explore):
    story = story_of(name, graph)
    answer = json.loads(explore("--json"))
    printed = explore().partition("\n")[2]
    assert names_in(printed) == names_in(json.dumps(answer)) != []
    if story.search.path:
        assert set(map(story.wording.name, story.search.path)) <= set(answer["parent"]) | {"Elm"}
    else:
        found = [value for key, value in answer.items() if key != "parent"]
        listed = names_in(json.dumps(found))
        assert names_in(translate("en", *story.outcome()))[: len(listed)] == listed != []


@every_case
def test_the_table_has_a_full_row_for_each_step_that_has_one(name, graph, explore):
    story = story_of(name, graph)
    if not story.kind.table:
        with pytest.raises(SystemExit):
            explore("--table", "csv")
        return
    headings, *rows = csv.reader(io.StringIO(explore("--table", "csv")))
    assert len(rows) == len([step for step in story.recording.steps if step.has_row]) > 1
    assert {len(row) for row in rows} == {len(headings)}
    assert all(cell for row in rows for cell in row)


@pytest.mark.parametrize("name", ALGORITHMS)
@pytest.mark.parametrize("graph", [{"board": "..#.-....", "diagonal": "1"}, {"network": ROADS}])
def test_every_frame_can_be_drawn(name, graph):
    (story,) = stories_of(read_setup(dict(graph, algorithm=name)).with_fallbacks()[0])
    finish(story.prepare())
    pictures = [document([story.frame(number).scene]) for number in range(story.last + 1)]
    assert len(set(pictures)) > 1


def test_strong_components_are_named_and_coloured_apart():
    story = story_of("strong", "cyclic")
    told = "2 strongly connected components: Ash, Bay, Cove; Dale, Elm."
    assert translate("en", *story.outcome()) == told
    fills = story.frame(story.last).scene.fills
    assert fills["group0"] == [0, 1, 2]
    assert fills["group1"] == [3, 4]
    assert story.frame(story.last).scene.notes == {0: "#1", 1: "#1", 2: "#1", 3: "#2", 4: "#2"}


def test_the_command_says_that_a_goal_is_not_used_and_why_there_is_no_order(tmp_path, capsys):
    (tmp_path / "graph.txt").write_text(ROADS)
    main(["explore", str(tmp_path / "graph.txt"), "--algorithm", "topological", "--to", "Elm"])
    warnings = capsys.readouterr().err
    assert "--to is not used" in warnings
    assert "Only a directed graph can have an order" in warnings


def test_a_path_that_is_one_step_too_long_is_said_to_be():
    (story,) = stories_of(read_setup({"network": "A B\nB C\nA C", "algorithm": "dfs"}))
    finish(story.prepare())
    assert translate("en", *story.outcome()).startswith("2 steps, 1 step longer")
