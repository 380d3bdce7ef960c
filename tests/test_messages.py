"""The catalogues are complete, agree with each other, and hold nothing unused."""

import json
import re
import unicodedata
from itertools import product
from string import Formatter

import pytest

from line import InputError, Network
from line.coach.verdicts import GRADES
from line.coursework.item import LEVELS
from line.coursework.kind import WAYS_TO_SHOW
from line.coursework.kinds import MIXED_KINDS
from line.coursework.ready_made import READY_MADE
from line.coursework.topics import GROUPS, TOPICS
from line.exercises.settings import SETTINGS
from line.exercises.traversals import EDGE_KINDS
from line.figure.key import SWATCHES
from line.game.rules import PRESETS, PREVIEWS, SCORINGS
from line.graph.network_stores import NETWORK_STORES
from line.graph.stores import STORES
from line.graph.text.files import KINDS as GRAPH_KINDS
from line.lab import moments
from line.lab.editor import PAINTS
from line.lab.examples import EXAMPLES
from line.lab.network_editor import TOOLS
from line.links.route import VIEWS
from line.programs.tasks import TASKS
from line.search.catalogue import ALGORITHMS, path_finders
from line.search.heuristics import HEURISTICS
from line.search.run import Search
from line.search.tables import STEP_TABLES
from line.storage import store
from line.storage.preferences import CHOICES
from line.support.messages import LANGUAGES, translate
from tests.support import ON_BOARDS, ON_NETWORKS, ROOT

SOURCE = "\n".join(
    path.read_text(encoding="utf-8")
    for path in [ROOT / "index.html", *ROOT.glob("line/**/*.py"), *ROOT.glob("line/**/*.html")]
)


def catalogue(language):
    return {
        f"{path.stem}.{key}": text
        for path in (ROOT / "line/locales" / language).glob("*.json")
        for key, text in json.loads(path.read_text(encoding="utf-8")).items()
    }


def blanks(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


@pytest.mark.parametrize("language", sorted(set(LANGUAGES) - {"en"}))
def test_a_translation_has_every_message_with_the_same_blanks(language):
    english = catalogue("en")
    other = catalogue(language)
    assert other.keys() == english.keys()
    for key, text in other.items():
        assert text == unicodedata.normalize("NFC", text)
        assert blanks(text) == blanks(english[key]), key
        assert text.count("\n") == english[key].count("\n"), key


def family(pattern, *choices):
    return {pattern.format(*values) for values in product(*choices)}


WAYS = ("first", "back", "forward", "last", "run", "pause")
BY_COSTS = ("dijkstra", "uniform_cost", "astar", "prim", "bellman_ford", "bellman_ford_in_place")
MARKED = ("cuts", "bridges", "too_high", "inconsistent")


# The keys that the source puts together from parts, each from the table that it takes them from.
def keys_of_steps():
    """The messages that each search's own steps and answers ask for, on a few small networks."""
    keys = set()
    texts = ("A -> B\nB -> C\nC -> D", "A -> B -1\nB -> A -1\nC:", "A -- B", "A -- B\nC:")
    texts += ("A -- B\nB -- C\nC -- A",)
    for name, text in product(ALGORITHMS, texts):
        network = Network.from_text(text)
        try:
            search = Search(network, 0, network.size - 1, name)
        except InputError:
            continue
        for step in search.steps():
            is_stuck = step.name == "expand" and not step.gained
            keys.add(search.wording().key("stuck" if is_stuck else step.name))
            if search.algorithm.table == "calls" and step.has_row:
                keys.add("table." + step.name)
        keys.add(search.answer.sentence(search.wording())[0])
    return keys


BUILT_KEYS = set().union(
    family("page.{}", (*VIEWS, store.DAMAGED, store.NEWER, store.FORKED)),
    family("play.colour_{}", range(1, 8)),
    family("dialog.{}", WAYS),
    family("dialog.help_{}", "1234"),
    family("dialog.shape_{}", ("five", "seven", "cross")),
    family("dialog.{}_{}", ("use", "medal_or"), ("hint", "undo", "review", "copy")),
    family(
        "dialog.key_{}",
        ["arrows", "enter", "escape", "undo", "redo", "hint", "new", "explain", "mute", "help"],
    ),
    family("dialog.preset_{}", PRESETS),
    family("dialog.{}_{}", ("points", "scoring"), SCORINGS),
    family("dialog.preview_{}", PREVIEWS),
    family("dialog.shows_{}", PREVIEWS[1:]),
    family("dialog.set_{}", set(CHOICES) - {"embed_sound", "skin_marks"}),
    *(family(f"dialog.{name}_{{}}", CHOICES[name]) for name in ("theme", "skin", "speed", "sound")),
    {"dialog.lang_browser"},
    family("records.{}", ("played", "mean", "longest", "daily_streak")),
    family("records.delete_{}", ("recent", "unfinished")),
    family(
        "figure.{}",
        ["empty", "ball", "wall", "start", "goal", "label", "on_path", "current", "ringed"],
    ),
    family("lab.{}", (*HEURISTICS, *STORES, "resize", "scatter", "maze", "clear")),
    family("lab.with_{}", HEURISTICS),
    family("search.{}_{}", ALGORITHMS, ("name", "key", "code")),
    family("search.{}_{}", path_finders(), ("start", "expand", "none", "trace")),
    family("search.{}_found", set(path_finders()) - {"bellman_ford", "bellman_ford_in_place"}),
    family("search.{}_stuck", set(path_finders()) - {"wave", "bidirectional"}),
    family("search.is_{}", ("back", "forward", "cross", "bridge")),
    family("lab.waiting_{}", [each.frontier for each in ALGORITHMS.values()]),
    family(
        "network.take_{}",
        [name for name in ALGORITHMS if ALGORITHMS[name].weighs and name != "jump"],
    ),
    family("network.how_{}", TOOLS),
    family("network.about_{}", NETWORK_STORES),
    {"network.undirected", "lab.given", "lab.with_given", "lab.keys_network", "lab.keys_vertex"},
    family("graph.family_{}", GRAPH_KINDS),
    family("table.{}", ("take", "marks", "queue", "pop", "pushes", "stack", "round", "frontier")),
    family("table.{}", ("frontier_by_h", "changes")),
    family("table.{}", ("step", "calls")),
    family("table.{}", [column for each in ALGORITHMS.values() for column in each.columns]),
    keys_of_steps(),
    family("key.{}", {name.removeprefix("network_") for name in SWATCHES} - {"marked"}),
    family("lab.keys_{}", ("step", "ends", "play", "cell", "place", "undo", "layers", "present")),
    {"lab.digits_balls", "lab.digits_costs"},
    family("lab.about_{}", STORES),
    family("lab.{}_{}", ("example", "point"), EXAMPLES),
    family("page.back_to_{}", VIEWS),
    family("learn.shift_{}", range(7)),
    family("learn.edit_{}", (*PAINTS, "start", "goal")),
    family("lab.scan_{}", ("neither", "right", "down", "both")),
    family("lab.entry_{}_{}", ("cell", "edge"), ("yes", "no")),
    family("lab.{}", ("changed", "deleted", "appended", "unchanged")),
    family("practice.{}", LEVELS),
    family("item.{}", (*ON_BOARDS, *ON_NETWORKS)),
    family("item.{}", [kind.name for kind in MIXED_KINDS]),
    family("topic.{}", TOPICS),
    family("topic.group_{}", [name for name, _, _ in GROUPS]),
    family("answers.{}", ("right", "wrong", "shown")),
    family("grades.{}", ("into_moodle", "into_canvas", "moodle_steps", "canvas_steps")),
    # `test_mistakes.py` checks that these are the mistakes that can be made.
    {key for key in catalogue("en") if key.startswith("mistake.")},
    family("{}.items_{}", ("practice", "teacher", "grades"), ("changed", "added", "removed")),
    family("item.ready_{}", READY_MADE),
    family("teacher.show_{}", WAYS_TO_SHOW),
    family("sheet.{}_{}", ("the", "shown", "ask", "rule", "write"), ("matrix", "lists")),
    family("sheet.{}_wrong", ("in", "out", "degree")),
    family("sheet.ask_{}_{}", ("bfs", "dfs"), ("order", "tree", "until")),
    family("sheet.{}_{}", ("then", "how"), ("queue", "new_d", "new_g", "new_f", "new_h")),
    family("sheet.least_{}", "dgfh"),
    family("sheet.{}_{}", ("ask_tree", "tree_not"), SETTINGS["aim"]),
    family("sheet.write_{}", STEP_TABLES),
    family("setting.{}", (*SETTINGS, "route", "route_all", "route_goal")),
    *(family(f"setting.{name}_{{}}", values) for name, values in SETTINGS.items()),
    family("sheet.{}_{}", ("rule", "wrong"), ("bfs", "dfs")),
    family("sheet.{}{}", ("", "is_"), EDGE_KINDS),
    family("sheet.name_{}", ("bfs", "depth_first", "greedy", *BY_COSTS)),
    family("sheet.rule_{}_rows", ("bfs", "greedy", *BY_COSTS)),
    family("sheet.{}_changes", BY_COSTS),
    family("sheet.{}_{}", ("ask", "rule", "none", "right", "rightly_no"), MARKED),
    family("practice.{}_{}", ("ask", "rule", "right"), ("matrix", "lists")),
    family("practice.{}_{}", ("ask", "rule", "wrong"), ("bfs", "dfs")),
    family("practice.ask_{}", ("take", "relax", "cost")),
    family("practice.verdict_{}", ("right", "wrong", "shown")),
    family("practice.{}_{}", ("ask", "missing", "right"), ("lands", "leaves")),
    family("practice.{}_{}", ("slot", "right_slot"), ("right", "below")),
    family("practice.{}_{}", ("ask", "rule"), ("directed", "astar")),
    family("practice.round_{}", ("missing", "extra", "again")),
    family("teacher.do_{}", ("link", "embed", "package", "file")),
    {"teacher.random", "teacher.typed"},
    family("practice.task_{}", TASKS),
    family("task.{}_{}", TASKS, ("statement", "starter")),
    family(
        "slip.{}",
        (
            "time",
            "memory",
            "exception",
            "syntax",
            "missing",
            "recursion",
            "flood",
            "again",
            "input",
            "time_in_all",
            "exit",
            "dict",
            "subscript",
            "attribute",
            "number",
            "module",
            "coordinates",
        ),
    ),
    family("slip.shape_{}", [task.function for task in TASKS.values()]),
    family("slip.not_{}", ("bfs", "dijkstra")),
    family("slip.edge_{}", ("twice", "blocked", "apart")),
    family("code.player_{}", ("you", "coach", "greedy", "random")),
    family("code.{}", ("open", "reset")),
    family("code.with_{}", "dhf"),
    family("code.kind_{}", moments.KINDS),
    {"figure.marked", "dialog.earlier", "dialog.later"},
    family("why.{}", ("took", "took_out", "late")),
    family("why.{}", ("missed", "longer", "blocked", "broke", "spoiled", "feeds", "ready")),
    family("why.{}", ("stranded", "gathers", "meets", "unblocks", "cut_off", "opens", "shut_in")),
    family("{}{}", ("daily.", "daily.day_", "dialog.medal_"), ("gold", "silver", "bronze")),
    {"daily.day_done", "daily.day_open"},
    family("review.move_{}", (*dict(GRADES), "missed", "put_off", "lost", "fed", "unexplained")),
    family("puzzle.level_{}", "123"),
    family("coach.{}", ("clears", "feeds", "row", "line", "unblocks", "opens", "displaces")),
    family("coach.{}", ("joins", "awaits", "quiet", "even", "safest", "richest")),
    family("coach.{}", ("scores", "completes", "too_late")),
    family("coach.{}_{}", ("builds", "frees", "waits", "feeds"), ("cross", "line")),
    family("why.{}_{}", ("cross", "long"), ("early", "let_go", "blocked", "filled", "broke")),
    family("why.{}_{}", ("cross", "long"), ("builds", "frees")),
    family("review.cost_{}", ("loose", "mistake", "blunder", "unexplained")),
)


def test_the_catalogues_hold_exactly_the_messages_that_the_source_uses():
    english = catalogue("en")
    names = "|".join({key.partition(".")[0] for key in english})
    written = set(re.findall(rf"""["']((?:{names})\.\w*[^\W_])["']""", SOURCE))
    assert sorted((written | BUILT_KEYS) ^ english.keys()) == []


@pytest.mark.parametrize(("language", "cost"), [("en", "12.5"), ("vi", "12,5")])
def test_a_number_has_the_decimal_mark_of_its_language_and_a_name_is_left_alone(language, cost):
    told = translate(language, "practice.new_g", {"cell": "v1.2", "g": 12.5})
    assert told == "v1.2: " + cost
