"""The debugger, which plays back a run of the student's program, alone or beside a lab search."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable

from line.lab.board_program_story import board_program_story
from line.lab.editor import Editor
from line.lab.moments import Moments
from line.lab.program_story import ProgramStory
from line.lab.rival_story import RivalStory
from line.lab.run_board import RunBoard
from line.lab.search_story import SearchStory
from line.lab.setup import END
from line.lab.stories import stories_of
from line.lab.story import Frame, Story
from line.links.address import Fields
from line.programs.case import Case
from line.programs.replies import no_reply
from line.programs.tasks import TASKS
from line.search.catalogue import path_finders
from line.support.markup import escape
from line.support.messages import InputError
from line.web.components.form import options
from line.web.components.stage import Aside, Stage
from line.web.platform.browser import text_of
from line.web.platform.dom import Js, Output, find
from line.web.views.code.variables import Variables
from line.web.words import button, explain, html, sentence, text

if TYPE_CHECKING:
    from line.links.layout import Layout
    from line.programs.replies import Conversation, Reply
    from line.storage.store import SaveStore
    from line.web.views.code.editor import CodeEditor

_PARTS: tuple[str, ...] = (
    "code-board",
    "versus",
    "borrowed",
    "rival-name",
    "difference",
    "cut-short",
    "line-now",
    "board-note",
    "left-out",
)
_LONGEST_LINE = 50_000


class Watching(Aside):
    """The board, the variables and the output. `on_edit` is called when the board is edited.

    `versus` is the name of the search beside the program, or "". `is_running` says whether a run
    is on its way.
    """

    def __init__(
        self,
        within: Js,
        code: CodeEditor,
        on_edit: Callable[[], None],
        is_running: Callable[[], bool],
    ) -> None:
        self._is_running = is_running
        self._code = code
        self._on_edit = on_edit
        self._output, self._printed = [
            Output(find(p, within)) for p in ("#printed", "#printed pre")
        ]
        element = self._element = find("#watch", within)
        self._parts = {name: Output(find("#" + name, element)) for name in _PARTS}
        self.board = RunBoard()
        self._editor = Editor(lambda: self.board.setup, self._edit)
        self.stage = Stage(element, self._tap, self._drag, self._stepped, is_main=True)
        self.stage.aside = self
        self.stage.retouch = lambda frame: frame.scene.crop()
        self._variables = Variables(find("#variables", element), self.stage.sides[0].highlight)
        self.run: ProgramStory | None = None
        self._rival: RivalStory | None = None
        self.versus = self._task = ""
        self._by_line = False
        # What to do once the stories have been prepared.
        self._when_ready: Callable[[], object] | None = None

    @property
    def _expands(self) -> bool:
        return TASKS[self._task].signature.expands

    @property
    def _has_graph(self) -> bool:
        return TASKS[self._task].signature.given == "graph"

    def open(self, task: str, address: Fields, store: SaveStore | None) -> None:
        """Take up a task and its board. Call `show` next."""
        self._task = task
        self.versus = address.get("versus", "") if address.get("versus") in path_finders() else ""
        self._editor.use(TASKS[task].paint)
        signature = TASKS[task].signature
        self._editor.ends = ("start",) * signature.has_start + ("goal",) * signature.has_goal
        self.board.open(task, address, store)
        self.run = None
        self.stage.step = 0

    def options(self) -> Fields:
        fields = self.board.own_fields()
        return dict(fields, versus=self.versus) if self.versus else fields

    def choose_by_line(self, by_line: bool) -> None:
        self._by_line = by_line

    def choose_versus(self, name: str) -> None:
        self.versus = name
        self.show(self.stage.step, self.go_to_difference)

    def conversation(self, source: str) -> Conversation[Reply]:
        """Ask the sandbox to run `source`, recording each expansion or each line.

        A task that is given no graph has no expansions, so it is always recorded line by line.
        """
        request = self.board.case().request(self._task, source)
        request["watch"] = "expansions" if self._has_graph and not self._by_line else "lines"
        return (yield request)

    def play(self, reply: Reply, lines: Js, keeps_place: bool, copies: bool) -> None:
        """Show a finished run. With `keeps_place`, open it at the expansion that was on show.

        `copies` says that a Check has found the program to search a copy of the graph.
        """
        before = self.run
        step = self.stage.step
        moments = Moments(
            reply.moments, lambda n: text_of(lines, str(n), _LONGEST_LINE) if lines else ""
        )
        self.run = self._story_of(reply, moments)
        self.run.copies = copies
        self.stage.set_pace(str(max(min(6000 // moments.end, 500), 16)))
        if before and keeps_place:
            self.show(
                END if step >= before.last else moments.first_with(before.expansions_at(step))
            )
        elif reply.error or not self._expands:
            self.show(END)
        else:
            self.show(0, self._begin_playing)

    def go_to_difference(self) -> bool:
        """Go to where the program and the lab's search first differ. Returns whether they do."""
        difference = self._rival.difference if self._rival else None
        if difference:
            self.stage.player.stop_at(difference.frame)
        return bool(difference)

    def forget_run(self) -> None:
        """Drop the run, if any. Call this when the editor's code is no longer the code that ran."""
        if self.run:
            self.start_afresh()

    def start_afresh(self) -> None:
        """Drop the run and show the board alone. Call this when the board has changed."""
        self.run = None
        self.show(0)

    def show(self, step: int, then: Callable[[], object] | None = None) -> None:
        self.stage.player.stop()
        blank = Moments(-1, lambda _: "")
        stories: list[Story] = [self.run or self._story_of(no_reply("crash"), blank)]
        self._rival = None
        self._when_ready = then
        if self.versus and self._expands:
            stories.append(self._search_beside())
        model = self.run.model_answer() if self.run else None
        if model:
            stories.append(model)
            self._parts["rival-name"].show(escape(sentence(model.heading()[0])))
        self._parts["board-note"].show("")
        self._element.toggleAttribute("data-pair", len(stories) > 1)
        self._element.toggleAttribute("data-long", self._board_is_long())
        self._element.toggleAttribute("data-has-run", bool(self.run))
        self._element.toggleAttribute("data-searches", self._expands)
        self._element.toggleAttribute("data-has-graph", self._has_graph)
        self._show_choices()
        self.stage.show_stories(self.board.setup, stories, step)

    def show_frame(self, story: Story, frame: Frame) -> None:
        run = self.run
        step = self.stage.step
        parts = self._parts
        moment = run.moments.at(step) if run else None
        line = moment.line if moment else 0
        self._code.light(line)
        # For a screen on which the editor is out of sight.
        source = "".join(self._code.source.split("\n")[line - 1 : line]).strip()
        parts["line-now"].show(f"<b>{line}</b> {escape(source)}" if line else "")
        self._variables.show(run.moments.variables(step) if run else [], self._vertex_named)
        left_out = moment.left_out if moment else 0
        parts["left-out"].show(html("code.more_variables", n=left_out) if left_out else "")
        printed = run.reply.printed if run else ""
        unprinted = run.reply.unprinted if run else 0
        is_under_way = moment and run and step < run.last
        self.show_printed(printed, unprinted, moment.printed if moment and is_under_way else None)
        is_cut_short = run and run.reply.is_cut_short
        parts["cut-short"].show(
            html("code.cut_short", n=run.last - 1) if run and is_cut_short else ""
        )
        self._show_difference(frame)

    def point_at_cell(self, vertex: int | None) -> None:
        self._variables.point_at(vertex)

    def show_printed(self, kept: str, unprinted: int, so_far: int | None = None) -> None:
        """Show the output that was `kept`, after some that was not, up to the length `so_far`."""
        self._output.reveal(kept)
        shown = kept if so_far is None else kept[: max(so_far - unprinted, 0)]
        note = f"<i>{html('code.unprinted', n=unprinted)}</i>\n" if unprinted else ""
        if self._printed.show(note + escape(shown)) and shown:
            self._printed.element.scrollTop = self._printed.element.scrollHeight

    def _show_difference(self, frame: Frame) -> None:
        rival = self._rival
        box = self._parts["difference"]
        difference = rival.difference if rival else None
        verdict = escape(sentence(rival.verdict())) if rival else ""
        is_here = bool(difference and difference.frame == self.stage.step)
        if difference and is_here and difference.choice is not None:
            frame.scene.marked = [difference.choice]
        elif difference and not is_here:
            verdict += " " + button("code.go_there", "difference", style="link")
        box.show(verdict)
        box.mark("class", "differs" if difference else "")

    def _search_beside(self) -> Story:
        setup = self.board.setup.with_option("algorithm", self.versus).with_fallbacks()[0]
        search = stories_of(setup)[0]
        self.versus = setup.methods[0].algorithm
        self._parts["rival-name"].show(escape(sentence(search.heading()[0])))
        if self.run and isinstance(search, SearchStory):
            self._rival = RivalStory(self.run, search, TASKS[self._task].signature.has_goal)
        return self._rival or search

    def _board_is_long(self) -> bool:
        case = self.board.case()
        return isinstance(case, Case) and case.board.width >= 3 * case.board.height

    def _story_of(self, reply: Reply, moments: Moments) -> ProgramStory:
        case = self.board.case()
        if isinstance(case, Case):
            return board_program_story(self._task, case, reply, moments)
        from line.lab.network_program_story import NetworkProgramStory  # Not needed for a board.

        return NetworkProgramStory(self._task, case, reply, moments)

    def _vertex_named(self, written: str) -> int | None:
        """The vertex that text such as "(2, 3)" or "'A'" names, or None."""
        setup = self.board.setup
        inside = written[1:-1]
        if setup.network:
            return setup.network.vertex(inside) if inside in setup.network.names else None
        if written[0] != "(":
            return None
        (x, y) = map(int, inside.split(", "))
        board = setup.board_layout.board
        return y * board.width + x if x < board.width and y < board.height else None

    def _begin_playing(self) -> None:
        if not self.go_to_difference():
            self.stage.player.toggle()

    def _stepped(self) -> None:
        then = self._when_ready
        self._when_ready = None
        if then:
            then()

    def _tap(self, vertex: int) -> None:
        if self._may_edit():
            self._editor.tap(vertex)
            self.stage.show_held(self._editor.held)
        else:
            self._variables.point_at(vertex)

    def _drag(self, left: int, reached: int, first: bool) -> None:
        if self._may_edit():
            self._editor.drag(left, reached, first)

    def _may_edit(self) -> bool:
        """An edit would end the run that is on show, so the student must ask for that first."""
        if self.run:
            way = button("code.edit_board", "reasons", style="link")
            self._parts["board-note"].show(f"{html('code.run_on_show')} {way}")
        return not (self.run or self._is_running())

    def _edit(self, layout: Layout, is_new_stroke: bool) -> None:
        try:
            self.board.edit(layout)
        except InputError as error:
            self._parts["board-note"].show(escape(explain(error)))
        else:
            self.start_afresh()
            self._on_edit()

    def _show_choices(self) -> None:
        menu = [(name, sentence(words)) for name, words in self.board.menu()]
        searches = [(n, text("code.beside", name=text(f"search.{n}_name"))) for n in path_finders()]
        self._parts["code-board"].show_menu(options(menu, ""), self.board.name)
        alone = [("", text("code.alone"))]
        self._parts["versus"].show_menu(options(alone + searches, ""), self.versus)
        self._parts["borrowed"].reveal(self.board.is_borrowed)
