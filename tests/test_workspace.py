"""The lab keeps the visitor's own boards, apart from links and examples."""

import pytest

from line import Board
from line.lab import editing
from line.lab.examples import BOARD_EXAMPLES, example_fields
from line.lab.workspace import Workspace
from line.links.layout import Layout
from tests.tabs import Tab

LINK = {"board": "...-...", "algorithm": "bfs"}


def lab(tab):
    workspace = Workspace()
    workspace.store = tab.another("seed=1").store
    workspace.open_own()
    return workspace


def wall(workspace, vertex):
    layout = workspace.setup.layout
    workspace.edit(layout.with_board(layout.board.with_content([vertex], 8)))
    workspace.save()
    return workspace.setup.layout


def layouts(tab):
    workspace = lab(tab)
    found = []
    for _, board_id in workspace.own_boards():
        workspace.open_own(board_id, is_chosen=False)
        found.append(workspace.setup.layout)
    return found


def test_a_link_never_takes_the_place_of_the_visitors_board():
    tab = Tab()
    workspace = lab(tab)
    drawn = wall(workspace, 0)
    workspace.open_link(LINK)
    assert lab(tab).setup.layout == drawn
    assert layouts(tab) == [drawn]
    edited = wall(workspace, 1)
    assert lab(tab).setup.layout == drawn
    assert layouts(tab) == [edited, drawn]


@pytest.mark.parametrize("name", BOARD_EXAMPLES)
def test_the_lab_reopens_with_an_example_that_was_drawn_on_however_it_was_reached(name):
    tab = Tab()
    workspace = lab(tab)
    wall(workspace, 0)
    workspace.open_link(dict(example_fields(name), algorithm="dfs"))
    drawn = wall(workspace, workspace.setup.layout.board.empty_vertices()[3])
    assert lab(tab).setup.layout == drawn
    assert workspace.is_own


def test_an_example_or_a_file_that_is_edited_becomes_another_board():
    tab = Tab()
    workspace = lab(tab)
    first = wall(workspace, 0)
    workspace.open_example("maze")
    second = wall(workspace, 1)
    workspace.bring_in(Layout(Board(2, 2)))
    workspace.save()
    assert layouts(tab) == [lab(tab).setup.layout, second, first]


def test_a_reload_has_the_last_edit_even_if_the_address_lags():
    tab = Tab()
    workspace = lab(tab)
    wall(workspace, 0)
    address = workspace.address()
    latest = wall(workspace, 1)
    reloaded = lab(tab)
    reloaded.open_link(address, is_reload=True)
    assert reloaded.setup.layout == latest
    assert reloaded.board_id == workspace.board_id


def test_two_tabs_and_an_import_keep_every_version():
    tab = Tab()
    other = Tab()
    wall(lab(tab), 0)
    other.merge(tab.export())
    first = lab(tab)
    second = lab(tab)
    versions = [wall(first, 1), wall(second, 2), wall(lab(other), 3)]
    for _ in range(2):
        tab.merge(other.export())
    assert len(layouts(tab)) == 3
    assert all(version in layouts(tab) for version in versions)


def test_a_board_of_the_same_size_is_a_new_one_and_undo_goes_back_to_the_first():
    tab = Tab()
    workspace = lab(tab)
    workspace.open_link({"example": "swamp"})
    first = wall(workspace, 0)
    pasted = editing.retyped(first, "..........\n" * 9 + ".....#....", "balls")
    workspace.bring_in(pasted)
    workspace.save()
    assert pasted.board.costs is None
    assert layouts(tab) == [pasted, first]
    workspace.undo()
    assert workspace.setup.layout == first
    assert lab(tab).setup.layout == first
    assert [pasted, wall(workspace, 1)] == layouts(tab)


def test_removing_a_board_can_be_undone_at_once_or_after_another_has_taken_its_number():
    tab = Tab()
    workspace = lab(tab)
    drawn = wall(workspace, 0)
    workspace.delete()
    assert layouts(tab) == []
    workspace.undo()
    assert layouts(tab) == [drawn]
    workspace.delete()
    other = wall(workspace, 1)
    workspace.put_back()
    assert layouts(tab) == [drawn, other]
    assert [n for n, _ in workspace.own_boards()] == [2, 1]


def test_several_removed_boards_can_all_be_put_back():
    tab = Tab()
    workspace = lab(tab)
    drawn = []
    for vertex in range(2):
        workspace.open_example("cup")
        drawn.append(wall(workspace, vertex))
    for _, board_id in workspace.own_boards():
        workspace.open_own(board_id)
        workspace.delete()
    workspace.put_back()
    workspace.put_back()
    assert layouts(tab) == drawn[::-1]


def test_undo_takes_back_only_the_board():
    workspace = lab(Tab())
    before = workspace.setup.layout
    wall(workspace, 0)
    for name, value in (("mode", "graph"), ("algorithm", "dfs"), ("store", "lists")):
        workspace.choose(name, value)
    options = workspace.setup.options
    workspace.undo()
    assert workspace.setup.layout == before
    assert workspace.setup.options == options
    workspace.open_example("cup")
    assert workspace.setup.mode == "graph"
    assert workspace.setup.store == "lists"


def test_what_cannot_take_the_board_gives_way_and_says_why():
    workspace = lab(Tab())
    workspace.choose("algorithm", "jump")
    assert workspace.setup.diagonal
    assert workspace.objection is None
    workspace.choose("diagonal", "")
    assert workspace.setup.methods[0].algorithm == "astar"
    assert "needs diagonals" in str(workspace.objection)
