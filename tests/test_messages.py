"""The catalogues are complete, agree with each other, and hold nothing unused."""

import json
import re
import unicodedata
from string import Formatter

import pytest

from line.messages import LANGUAGES
from tests.support import ROOT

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
    english, other = catalogue("en"), catalogue(language)
    assert other.keys() == english.keys()
    for key, text in other.items():
        assert text == unicodedata.normalize("NFC", text)
        assert (blanks(text), text.count("\n")) == (
            blanks(english[key]),
            english[key].count("\n"),
        ), key


def test_every_key_in_the_source_has_a_message():
    english = catalogue("en")
    names = "|".join({key.partition(".")[0] for key in english})
    source = re.sub(r'data-(action|change|input)="[^"]+"', "", SOURCE)
    keys = re.findall(
        rf"""(?:data-t=|data-label=|(?:text|html|button|Error|Move|tell|say|show)\(\s*)["']((?:{names})\.\w*[^\W_])["']""",
        source,
    )
    assert len(keys) > 150
    assert set(keys) - english.keys() == set()


def test_every_message_is_used():
    """A key may be put together from its words, so each of them must at least appear."""
    words = set(re.findall(r"[a-z]+", SOURCE))
    unused = [key for key in catalogue("en") if not set(re.findall(r"[a-z]+", key)) <= words]
    assert unused == []
