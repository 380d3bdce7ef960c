"""The browser's Back button, with a dialog open and after a change of language."""

from playwright.sync_api import expect


def in_the_lab(visit):
    visitor = visit("seed=1")
    visitor["nav"].get_by_text("Lab").click()
    visitor["#lab"].wait_for()
    return visitor


def test_back_closes_a_dialog_and_only_then_leaves_the_view(visit):
    visitor = in_the_lab(visit)
    for _ in range(2):
        visitor.press("Share")
        visitor["dialog[open]"].wait_for()
        visitor.page.go_back()
        expect(visitor["dialog[open]"]).to_have_count(0)
        expect(visitor["#lab"]).to_be_visible()
    visitor.page.go_back()
    expect(visitor["#play"]).to_be_visible()


def test_dialogs_that_were_closed_leave_no_dead_step_and_lose_no_edit(visit):
    visitor = in_the_lab(visit)
    visitor.press("Share", "Close", "Share", "Close", "Edit")
    visitor.tap((0, 0))
    edited = visitor.board()
    visitor["nav"].get_by_text("Learn").click()
    visitor[".chapters"].first.wait_for()
    visitor.page.go_back()
    visitor["#lab"].wait_for()
    assert visitor.board() == edited
    visitor.page.go_back()
    expect(visitor["#play"]).to_be_visible()


def test_back_keeps_the_language_that_the_visitor_chose(visit):
    student = visit("view=practice&seed=1&count=2&lang=en")
    student[".onward [data-action=item]"].click()
    student["#show-me"].wait_for()
    student["[data-action=language]"].click()
    expect(student["html"]).to_have_attribute("lang", "vi")
    student.page.go_back()
    student[".items"].wait_for()
    expect(student["html"]).to_have_attribute("lang", "vi")
    student.reload()
    expect(student["html"]).to_have_attribute("lang", "vi")
