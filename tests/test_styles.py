"""A view's, a dialog's or a component's styles reach only what is inside its own root."""

import re
from collections import Counter

import pytest

from line.site.page import lean_styles
from tests.support import ROOT

SHEETS = {
    path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
    for path in sorted([*ROOT.glob("assets/**/*.css"), *ROOT.glob("line/**/*.css")])
}
SHARED = ("assets/css/bar.css", "assets/css/board.css", "assets/css/page.css")
COMPONENTS = [name for name in SHEETS if "/components/" in name]
DIALOG = r":where\(dialog:has\(\.[\w-]+\)\)"
# The printed worksheet takes the place of the whole page.
PAPER = r"#paper(\.\w+)?|:root:has\(#paper\)"


def selectors(source):
    """Each selector of a stylesheet, with the number of style rules that it is nested in."""
    heads = []
    for text, mark in re.findall(r"([^{};]*)([{};])", lean_styles(source)):
        if mark == "}":
            heads.pop()
        elif mark == "{":
            if not text.startswith("@") and not any(h.startswith("@keyframes") for h in heads):
                depth = sum(not head.startswith("@") for head in heads)
                yield from ((each, depth) for each in split_list(text))
            heads.append(text)


def split_list(text):
    """`a,:is(b,c)` gives `a` and `:is(b,c)`."""
    found = []
    for piece in text.split(","):
        if found and found[-1].count("(") > found[-1].count(")"):
            found[-1] += "," + piece
        else:
            found.append(piece)
    return found


def roots(source):
    return {selector for selector, depth in selectors(source) if depth == 0}


def allowed_roots(name):
    """A pattern for the roots that the stylesheet of this name may have."""
    if name.endswith(("/paper.css", "/printing.css")):
        return PAPER
    if "/components/" in name:
        return r"\.[\w-]+|:where\(dialog\)"
    if "/dialogs/" in name:
        return DIALOG
    view = re.search(r"(?:views|css)/(\w+)", name)[1]
    element = rf":where\(#{view}(-view)?\)( \.[\w-]+)?"
    page = rf'(html)?\[data-view="{view}"\](\[[^]]+\])?'
    return f"{element}|{page}|{DIALOG}"


def strays(name, source):
    """The selectors that can match outside the stylesheet's roots."""
    beside_or_above = r"^[+~]|&\S* [+~]|\([^)]*&"
    return [
        selector
        for selector, depth in selectors(source)
        if (
            re.search(beside_or_above, selector)
            if depth
            else not re.fullmatch(allowed_roots(name), selector)
        )
    ]


@pytest.mark.parametrize("name", [name for name in SHEETS if name not in SHARED])
def test_every_rule_is_under_its_own_root(name):
    assert strays(name, SHEETS[name]) == []


@pytest.mark.parametrize(
    "rule",
    [
        ".top { gap: 0 }",
        "@media print { .top { gap: 0 } }",
        ":where(#lab), .top { gap: 0 }",
        ":where(#learn) { .top { gap: 0 } }",
        ":where(#lab) { & + .top { gap: 0 } }",
        ":where(#lab) { body:has(&) .top { gap: 0 } }",
    ],
)
def test_a_rule_that_reaches_outside_is_found(rule):
    assert strays("line/web/views/lab/view.css", rule)


def test_a_component_or_a_dialog_shares_its_root_with_nothing():
    claimed = Counter(
        root
        for name, source in SHEETS.items()
        for root in roots(source)
        if name in COMPONENTS or re.fullmatch(DIALOG, root)
    )
    claimed.update({root for name in SHARED for root in roots(SHEETS[name])})
    assert [root for root, count in claimed.items() if count > 1] == []


def test_an_animation_is_defined_once():
    """Nesting does not scope the name of an animation."""
    names = re.findall(r"@keyframes (\S+)", "".join(SHEETS.values()))
    assert sorted(names) == sorted(set(names))


def test_the_build_strips_comments_and_spaces_but_keeps_the_meaning():
    source = """/* Two
       lines. */
    .a :is(.b, .c):hover,
    & :focus {
      grid-template:
        "top top" /* One. */
        / calc(1px + 2px) 1fr;
      @media (width > 1px) and (hover: hover) {
        gap: 0;
      }
    }
    """
    assert lean_styles(source) == (
        '.a :is(.b,.c):hover,& :focus{grid-template:"top top" / calc(1px + 2px) 1fr;'
        "@media (width > 1px) and (hover:hover){gap:0}}"
    )
