"""The command's options and its entry point. An error is one line, and exit status 2."""

import argparse
import os
import sys
from io import TextIOWrapper
from typing import NoReturn

from line.cli import boards, graph_files
from line.graph.stores import STORES
from line.graph.text.files import KINDS
from line.programs.tasks import TASKS
from line.search.catalogue import ALGORITHMS
from line.search.heuristics import HEURISTICS
from line.support.messages import LANGUAGES, InputError
from line.support.table_text import TABLE_FORMATS


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"line-game: {' '.join(message.splitlines())}\n")


def _parser() -> _Parser:
    parser = _Parser(prog="line-game", description="The ball puzzle, and the graph theory in it.")
    commands = parser.add_subparsers(dest="command", required=True)

    play = commands.add_parser("play", help="serve the game on this computer and open it")
    play.add_argument("--port", type=int, default=8098, help="default: 8098; 0 takes a free one")
    play.add_argument("--no-browser", action="store_true", help="only print the address")

    build = commands.add_parser("build", help="write the site, two single files and a package")
    build.add_argument("--out", default="dist", metavar="DIR", help="default: dist")
    course = build.add_argument_group("the exercises in line-scorm.zip")
    about = "an assignment saved from Teach, in place of the next six options"
    course.add_argument("file", nargs="?", metavar="ASSIGNMENT.json", help=about)
    course.add_argument("--kinds", help="joined by commas; default: graph,wave,path,heuristic,trap")
    course.add_argument("--tasks", help="programs to write, such as bfs,astar; default: none")
    course.add_argument("--count", help="how many, 1 to 50, or 0 with --tasks; default: 10")
    course.add_argument("--difficulty", help="easy, medium or hard; default: medium")
    course.add_argument("--seed", help="a number, or `each` (the default) for one per student")
    course.add_argument("--pass-mark", dest="pass", help="0 to 100; default: 70")
    course.add_argument(
        "--title", default="", help="its name in the course; default: the assignment's"
    )
    course.add_argument("--lang", choices=LANGUAGES, help="default: the student's browser's")
    for command in (play, build):
        command.add_argument("--runtime", choices=("micropython", "pyodide"), default="micropython")

    path = commands.add_parser("path", help="search a board or a graph for a path")
    ends = "a vertex's name, or X,Y on a board, where 0,0 is top left; default: the file's own %s"
    path.add_argument("--from", dest="start", metavar="NAME", help=ends % "start")
    path.add_argument("--to", dest="goal", metavar="NAME", help=ends % "goal")
    for option, choices, default in (
        ("--algorithm", ALGORITHMS, "dijkstra, or wave on a board with no costs or diagonals"),
        ("--store", STORES, "slots, or with diagonals lists"),
        (
            "--heuristic",
            [*HEURISTICS, "given"],
            "manhattan; octile with diagonals; given on a graph",
        ),
    ):
        path.add_argument(option, type=str.lower, choices=choices, help="default: " + default)
    path.add_argument("--weight", type=float, default=1, help="w in A*'s g + w*h; default: 1")
    path.add_argument("--json", action="store_true", help="print the result as JSON")

    explore = commands.add_parser("explore", help="run an algorithm over a whole graph")
    explore.add_argument("--algorithm", type=str.lower, choices=ALGORITHMS, required=True)
    explore.add_argument("--from", dest="start", metavar="NAME", help="default: the first vertex")
    explore.add_argument("--to", dest="goal", metavar="NAME", help="stop here; default: no goal")
    output = explore.add_mutually_exclusive_group()
    output.add_argument("--json", action="store_true", help="print the result as JSON")
    output.add_argument(
        "--table", type=str.lower, choices=TABLE_FORMATS, help="print the step table"
    )
    for command, kinds in ((path, ("board", *KINDS)), (explore, KINDS)):
        about = "what the file is; default: told from its ends and its text"
        command.add_argument("--as", dest="kind", type=str.lower, choices=kinds, help=about)
        ways = command.add_mutually_exclusive_group()
        for option, directed in (("--directed", True), ("--undirected", False)):
            about = "for a graph file that does not say"
            ways.add_argument(
                option, dest="directed", action="store_const", const=directed, help=about
            )

    graph = commands.add_parser("graph", help="print a board's graph")
    graph.add_argument("--format", type=str.lower, choices=("edges", "dot"), default="edges")
    for command in (path, explore, graph):
        command.add_argument("file", metavar="FILE", help="or - for standard input")
    for command in (path, graph):
        command.add_argument(
            "--digits",
            type=str.lower,
            choices=("balls", "costs"),
            default="balls",
            help="what the board's digits are; default: balls",
        )
        command.add_argument("--diagonal", action="store_true", help="allow diagonal steps")

    grades = commands.add_parser("grades", help="mark students' hand-ins again from their answers")
    grades.add_argument("files", nargs="+", metavar="FILE", help="a hand-in, a folder or a zip")
    grades.add_argument("--out", metavar="FILE.csv", help="also write the table as CSV")
    about = "a class list from your course site: --out is then a file of scores to import there"
    grades.add_argument("--roster", metavar="EXPORT.csv", help=about)
    about = "leave out the student with this name or ID; may be given several times"
    grades.add_argument("--drop", action="append", default=[], metavar="STUDENT", help=about)
    about = "give the hand-in in FILE to the student of the class list with this name or ID"
    pair = "FILE", "STUDENT"
    grades.add_argument("--give", action="append", default=[], nargs=2, metavar=pair, help=about)
    about = "your own copy, which sets the title, the points and the pass mark"
    grades.add_argument("--assignment", metavar="FILE.json", help=about)
    about = "run the programs and mark them again. They run with your own rights, as in `check`"
    grades.add_argument("--run", action="store_true", help=about)
    grades.add_argument("--json", action="store_true", help="print one JSON object")

    about = (
        "mark a student's program. It runs the file as `python` would, with your own rights, in a"
        " process with a time limit: check only files that you trust"
    )
    check = commands.add_parser("check", help=about, description=about)
    check.add_argument("task", type=str.lower, choices=TASKS, metavar="TASK", help=", ".join(TASKS))
    check.add_argument("file", metavar="FILE.py")
    check.add_argument("--json", action="store_true", help="print the mark as JSON")
    return parser


def _about_file(text: str, options: argparse.Namespace) -> str:
    if options.command == "graph":
        return boards.graph(text, options)
    if options.command == "path" and graph_files.is_board(text, options):
        return boards.path(text, options)
    from line.cli import networks

    return (networks.path if options.command == "path" else networks.explore)(text, options)


def _run(options: argparse.Namespace) -> int:
    if options.command == "check":
        from line.cli.check import check  # Imported late, so as not to slow the other commands.

        return check(options)
    if options.command in ("path", "explore", "graph"):
        sys.stdout.write(_about_file(graph_files.text_of(options.file), options))
    elif options.command == "grades":
        from line.cli.grades import grades

        sys.stdout.write(grades(options))
    else:
        from line.cli import pages

        (pages.play if options.command == "play" else pages.build)(options)
    return 0


def main(arguments: list[str] | None = None) -> int:
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # A terminal may lack a name's letters.
    parser = _parser()
    try:
        try:
            return _run(parser.parse_args(arguments))
        finally:
            sys.stdout.flush()
    except (InputError, argparse.ArgumentError) as error:
        parser.error(str(error))
    except OSError as error:
        # Python flushes again on exit, which must not fail a second time.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if not isinstance(error, BrokenPipeError):  # A reader such as `head` has all it wants.
            parser.error(f"{error.filename or 'cannot write the output'}: {error.strerror}")
    except KeyboardInterrupt:
        return 130
    return 0
