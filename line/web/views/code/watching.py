"""Plays a run of the student's program on a board, perhaps beside one of the lab's searches."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable

from line.lab.board_program_story import BoardProgramStory
from line.lab.editor import Editor
from line.lab.examples import BOARD_EXAMPLES, EXAMPLES
from line.lab.program_story import Moment, ProgramStory
from line.lab.setup import END, Setup, has_graph, read_setup
from line.lab.stories import stories_of
from line.lab.story import Frame, Story
from line.lab.workspace import Workspace
from line.links.address import Fields
from line.links.layout import Layout
from line.programs.case import Case
from line.programs.replies import no_reply
from line.programs.tasks import TASKS
from line.search.catalogue import path_finders
from line.storage.store import SaveStore
from line.support.markup import escape
from line.support.messages import InputError
from line.web.components.form import options
from line.web.components.stage import Aside, Stage
from line.web.platform.browser import text_of
from line.web.platform.dom import Js, Output, find
from line.web.words import text

if TYPE_CHECKING:
    from line.programs.network_case import NetworkCase
    from line.programs.replies import Conversation, Reply
    from line.web.views.code.editor import CodeEditor

FIRST_BOARDS = {
    "edges": {"board": "..#.-....-.#.."},
    "dijkstra": {"costs": "11111-15911-11911-11111", "from": "0,1", "to": "4,2"},
    "astar": {"costs": "1111111-1139311-1139311-1139311-1113111", "from": "0,2", "to": "6,2"},
    "tour": {"board": "1..#..1-...#...-.......-.1.#.1.", "from": "2,2"},
    "heuristic": {"board": "......-...#..-...#..-......", "to": "5,1"},
}
_USUAL_BOARD = {"board": ".......-...#...-...#...-..##...-.......", "from": "1,2", "to": "6,2"}
EARLIER = "earlier"


class Watching(Aside):
    """The board, the variables and the output. `on_edit` is called when the board is edited.

    `versus` is the name of the search beside the program, or "".
    """

    setup: Setup

    def __init__(self, within: Js, code: CodeEditor, on_edit: Callable[[], None]) -> None:
        self._code, self._on_edit = code, on_edit
        self._output, self._printed = [
            Output(find(p, within)) for p in ("#printed", "#printed pre")
        ]
        element = self._element = find("#watch", within)
        editor = self._editor = Editor(lambda: self.setup, self._edit)
        self.stage = Stage(element, editor.tap, editor.drag, lambda: None, is_main=True)
        self.stage.aside = self
        self._boards, self._versus, self._variables = [
            Output(find("#" + part, element)) for part in ("code-board", "versus", "variables")
        ]
        self._lab = Workspace()
        self._story: ProgramStory | None = None
        self.versus = self._task = self._board_name = ""
        self._by_line = False
        # The student's board, while one that their program failed on is in its place.
        self._set_aside: Setup | None = None
        self._is_edited = False

    def open(self, task: str, address: Fields, store: SaveStore | None) -> None:
        """`store` has the visitor's own lab boards."""
        self._task, self._board_name, self._set_aside = task, "", None
        self._lab.store = store
        self.versus = address.get("versus", "") if address.get("versus") in path_finders() else ""
        paint = "ball" if task == "tour" else "wall"
        self._editor.use("cost" if TASKS[task].has_costs and task != "heuristic" else paint)
        self._use(read_setup(FIRST_BOARDS.get(task, _USUAL_BOARD)))
        if has_graph(address) or "example" in address:
            self._use(read_setup({n: v for n, v in address.items() if n != "versus"}))

    def options(self) -> Fields:
        fields = self._case().fields()
        return dict(fields, versus=self.versus) if self.versus else fields

    def choose_board(self, name: str) -> None:
        earlier, self._set_aside = self._set_aside, None
        before, self._board_name = self._board_name, "" if name == EARLIER else name
        try:
            self._use_named(name, earlier)
        except InputError:
            self._board_name = self._boards.element.value = before
            raise

    def _use_named(self, name: str, earlier: Setup | None) -> None:
        if earlier and name == EARLIER:
            self._use(earlier)
        elif name in EXAMPLES:
            self._use(read_setup({"example": name}))
        elif name:
            self._lab.open_own(name, is_chosen=False)
            self._use(self._lab.setup)

    def show_failure(self, place: Fields) -> None:
        """Once there is no board to show, the student's own comes back, if it costs no edit."""
        if "board" in place:
            self._is_edited = False
            self._set_aside, self._board_name = self._set_aside or self.setup, ""
            self._use(read_setup(place))
        elif self._set_aside and not self._is_edited:
            self._use(self._set_aside)
            self._set_aside = None

    def choose_by_line(self, by_line: bool) -> None:
        self._by_line = by_line
        self.forget_run()

    def choose_versus(self, name: str) -> None:
        self.versus = name
        self.show(self.stage.step)

    def conversation(self, source: str) -> Conversation[Reply]:
        """Only searches expand, so anything else is always watched line by line."""
        request = self._case().request(self._task, source)
        has_expansions = TASKS[self._task].function in ("search", "labels")
        request["watch"] = "expansions" if has_expansions and not self._by_line else "lines"
        return (yield request)

    def play(self, reply: Reply, lines: Js) -> None:
        moments = lines.length - 1 if lines else 0
        self._story = self._story_of(reply, moments, lambda n: text_of(lines, str(n), 50_000))
        is_worth_playing = TASKS[self._task].function in ("search", "labels") and not reply.error
        self.stage.set_pace(str(max(min(6000 // (moments + 1), 500), 16)))
        self.show(0 if is_worth_playing else END)
        if is_worth_playing:
            self.stage.player.toggle()

    def forget_run(self) -> None:
        """Its lines are no longer those in the editor."""
        if self._story:
            self._story = None
            self.show(0)

    def show(self, step: int) -> None:
        self.stage.player.stop()
        blank = self._story_of(no_reply("crash"), -1, str)
        stories: list[Story] = [self._story or blank]
        can_compare = TASKS[self._task].function in ("search", "labels")
        if self.versus and can_compare:
            setup = self.setup.with_option("algorithm", self.versus).with_fallbacks()[0]
            self.versus = setup.methods[0].algorithm
            stories += stories_of(setup)
        self._element.toggleAttribute("data-pair", len(stories) > 1)
        self._element.toggleAttribute("data-has-run", bool(self._story))
        self._element.toggleAttribute("data-searches", can_compare)
        self._show_choices()
        self.stage.show_stories(self.setup, stories, step)

    def show_frame(self, story: Story, frame: Frame) -> None:
        run, step = self._story, self.stage.step
        moment = run.moment(min(step, run.last - 1)) if run else None
        is_over = bool(run and step >= run.last)
        self._code.light(moment.line if moment and not is_over else 0)
        self._variables.show(_listing(moment, self._code.source, is_over) if moment else "")
        printed = run.reply.printed if run else ""
        self.show_printed(
            printed if is_over else printed[: moment.printed if moment else 0], printed
        )

    def show_printed(self, so_far: str, in_all: str) -> None:
        self._output.reveal(in_all)
        self._printed.show(escape(so_far))
        self._printed.element.scrollTop = self._printed.element.scrollHeight

    def _case(self) -> Case | NetworkCase:
        layout = self.setup.layout
        if isinstance(layout, Layout):
            return Case(layout, self.setup.diagonal, self._task == "tour")
        from line.programs.network_case import NetworkCase  # Boards do without.

        return NetworkCase(layout)

    def _story_of(self, reply: Reply, moments: int, read: Callable[[int], str]) -> ProgramStory:
        case = self._case()
        if isinstance(case, Case):
            return BoardProgramStory(self._task, case, reply, moments, read)
        from line.lab.network_program_story import NetworkProgramStory  # As above.

        return NetworkProgramStory(self._task, case, reply, moments, read)

    def _use(self, setup: Setup) -> None:
        if isinstance(setup.layout, Layout):
            self._use_board(setup)
        else:
            from line.programs.network_case import for_task  # As above.

            self.setup, self._story = Setup(for_task(setup.layout, self._task), {}), None
            self.show(0)

    def _use_board(self, setup: Setup) -> None:
        """The board is made to keep what the task promises about costs and diagonals."""
        layout, task = setup.board_layout, self._task
        if not TASKS[task].has_costs:
            layout = layout.with_board(layout.board.with_costs(None))
        if task not in ("dijkstra", "astar"):
            layout = layout.with_board(layout.board.with_edge_costs(None))
        diagonal = task == "heuristic" or (task == "dijkstra" and setup.diagonal)
        self.setup, self._story = Setup(layout, {"diagonal": str(int(diagonal))}), None
        if task == "edges":
            self.setup = self.setup.with_option("mode", "graph")
        self.show(0)

    def _edit(self, layout: Layout, is_new_stroke: bool, edited: int | None) -> None:
        self._board_name, self._is_edited = "", True
        self._use(self.setup.with_layout(layout))
        self._on_edit()

    def _show_choices(self) -> None:
        lab, takes_networks = self._lab, TASKS[self._task].function == "search"
        own = [
            (name, text("lab.own_network" if lab.is_network(name) else "lab.own_board", number=n))
            for n, name in lab.own_boards()
            if takes_networks or not lab.is_network(name)
        ]
        names = list(EXAMPLES) if takes_networks else BOARD_EXAMPLES
        examples = [(name, text("lab.example_" + name)) for name in names]
        here = [("", text("code.this_network" if self.setup.network else "code.this_board"))]
        if self._set_aside:
            here.append((EARLIER, text("code.earlier_board")))
        self._boards.show(options(here + own + examples, self._board_name))
        searches = [(n, text("code.beside", name=text(f"search.{n}_name"))) for n in path_finders()]
        self._versus.element.innerHTML = options([("", text("code.alone"))] + searches, self.versus)


def _listing(moment: Moment, source: str, is_over: bool) -> str:
    """Its line, for a screen on which the editor is out of sight, and then its variables."""
    lines = [] if is_over else source.split("\n")[moment.line - 1 : moment.line]
    rows = [f'<dt class="line">{moment.line}</dt><dd class="line">{escape(n)}</dd>' for n in lines]
    rows += [f"<dt>{escape(name)}</dt><dd>{escape(value)}</dd>" for name, value in moment.variables]
    return "".join(rows)
