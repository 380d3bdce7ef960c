"""A shared link outlasts mail and chat programs, and one that is cut says so."""

import gzip
import json
import shutil
import subprocess
from base64 import urlsafe_b64encode
from html.parser import HTMLParser

import pytest
from hypothesis import given
from hypothesis import strategies as st

from line.coursework import package
from line.coursework.assignment import Assignment, listed
from line.links.address import MAX_LENGTH
from line.links.route import Address, Route, write_address
from line.links.shared import for_packing, for_sharing
from tests.support import ROOT

AWKWARD = ['A -> "<b>" 2.5', "...-..#-...", "(a) [b] {c} 'd' |e| *f* ~g~ `h`", "Huế 😀 100% a&b?!."]
FIND_LINKS = """
const linkify = new (require("linkify-it").LinkifyIt)();
const texts = JSON.parse(require("fs").readFileSync(0, "utf8"));
console.log(JSON.stringify(texts.map((text) => linkify.match(text).map((link) => link.raw))));
"""


def shared(options):
    return for_sharing(write_address(Route("lab", options), "vi"))


def packed(text):
    return urlsafe_b64encode(gzip.compress(text.encode())[10:]).decode().rstrip("=")


def test_linkify_it_keeps_the_whole_link():
    links = ["https://example.org/line/#" + shared({"network": text}) for text in AWKWARD]
    texts = [around.format(link) for link in links for around in ("{}", "See {}.", "(see {}) now")]
    command = [shutil.which("node"), "-e", FIND_LINKS]
    found = subprocess.check_output(command, input=json.dumps(texts), text=True, cwd=ROOT)
    assert json.loads(found) == [[link] for link in links for _ in range(3)]


@given(st.text(st.characters(codec="utf-8"), min_size=1).filter(lambda text: text == text.strip()))
def test_any_value_comes_back(text):
    assert Address(shared({"network": text})).route.options == {"network": text}


@pytest.mark.parametrize("options", [{"network": AWKWARD[0]}, {"z": packed("network=A:")}])
def test_a_link_that_is_cut_anywhere_says_so_and_opens_no_part_of_itself(options):
    link = shared(options)
    for end in range(1, len(link)):
        address = Address(link[:end])
        assert address.error.key == "error.cut_link"
        assert address.route.options == {}


@pytest.mark.parametrize("ending", ["&embed=1", ".", ").", "%3E"])
def test_a_link_may_be_added_to(ending):
    address = Address(shared({"step": "3"}) + ending)
    assert address.error is None
    assert address.route.options == {"step": "3"}


def test_a_compressed_link_holds_its_fields_and_later_ones_win():
    inside = for_packing({"network": AWKWARD[3], "step": "1"})
    options = Address(shared({"z": packed(inside), "step": "2"})).route.options
    assert options == {"network": AWKWARD[3], "step": "2"}


def test_a_changed_letter_or_a_huge_content_is_refused():
    whole = packed("network=" + "A -> B 4%0A" * 3)
    changed = [whole[:n] + "!A"[whole[n] != "A"] + whole[n + 1 :] for n in range(0, 20, 3)]
    for text in [*changed, whole[:-9], packed("a=" + "b" * MAX_LENGTH)]:
        assert Address(shared({"z": text})).error.key == "error.damaged_link"


class Scripts(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.parts = []
        self.feed(html.strip())

    def handle_starttag(self, tag, attrs):
        self.parts.append(tag)

    def handle_data(self, data):
        self.parts.append(data)


@pytest.mark.parametrize("say", ["</script><b>x</b>", "</SCRIPT >", "<!--<script>", "\u2028'\"\\"])
def test_a_teachers_text_stays_text_in_a_package(say):
    assignment = Assignment(dict(listed([{"kind": "cuts", "say": f"a{say}b"}]), title=f"a{say}b"))
    tag, script = Scripts(package.additions(assignment)[1]).parts
    assert tag == "script"
    assert "<" not in script
    address = json.loads(script.partition(" = ")[2])
    assert Assignment(Address(address).route.options).name() == assignment.name()
