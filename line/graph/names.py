"""The natural order of vertices' names: 2 before 10, and then by letter, as in exam papers."""

from __future__ import annotations

import re
from typing import Iterable

from line.support.checks import is_digits

# Spelled out, because MicroPython's `lower` knows only ASCII. A letter sorts as its plain form.
_FORMS = (
    "aAàáảãạăằắẳẵặâầấẩẫậäåÀÁẢÃẠĂẰẮẲẴẶÂẦẤẨẪẬÄÅ cCçÇ dDđĐ eEèéẻẽẹêềếểễệëÈÉẺẼẸÊỀẾỂỄỆË iIìíỉĩịîïÌÍỈĨỊÎÏ"
    + " nNñÑ oOòóỏõọôồốổỗộơờớởỡợöÒÓỎÕỌÔỒỐỔỖỘƠỜỚỞỠỢÖ uUùúủũụưừứửữựûüÙÚỦŨỤƯỪỨỬỮỰÛÜ yYỳýỷỹỵỲÝỶỸỴ"
)
_PLAIN = {form: forms[0] for forms in _FORMS.split(" ") for form in forms}
_NUMBER = re.compile("[0-9]+")


def in_natural_order(names: Iterable[str]) -> list[str]:
    return [name for _, name in sorted([(_spelling(name), name) for name in names])]


def lookalikes(names: Iterable[str]) -> list[str]:
    """The names that differ from another only in Unicode form, such as é and e + U+0301."""
    accented = [name for name in names if len(name.encode()) > len(name)]
    apart = {
        _spelling("".join([char for char in name if not "\u0300" <= char <= "\u036f"])): name
        for name in accented
        if any("\u0300" <= char <= "\u036f" for char in name)
    }
    return sorted([name for name in accented if apart and apart.get(_spelling(name), name) != name])


def folded(text: str) -> str:
    """A text in lower case and without accents, alike on every interpreter."""
    if len(text.encode()) == len(text):
        return text.lower()
    return "".join([_PLAIN.get(char, char.lower() if char < "~" else char) for char in text])


def _spelling(name: str) -> str:
    """A name's sort key: lower case, without accents, and with numbers ordered by value."""
    if is_digits(name):
        return _by_length(name)
    return _NUMBER.sub(lambda found: _by_length(found.group(0)), folded(name))


def _by_length(digits: str) -> str:
    digits = digits.lstrip("0")
    return "0" + chr(65 + len(digits)) + digits
