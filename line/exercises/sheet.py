"""The form of an answer on a network: a few lines, each with some blanks to fill in."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable, Sequence

from line.exercises.forms import Answer, Form
from line.graph.text.words import number_in
from line.support.messages import Message

if TYPE_CHECKING:
    from line.exercises.forms import Words
    from line.figure.scene import Scene

# A blank's content is kept as a non-negative integer, its code. Numbers have codes from 2 up.
EMPTY = 0
UNREADABLE = 1
_NO_NUMBER = ("", "-", "–", "∞", "inf", "oo")
_HUNDREDTHS = 100
_MOST = 10**6


def code_of(number: float) -> int:
    whole = round(number * _HUNDREDTHS)
    return 2 + (2 * whole if whole >= 0 else -2 * whole - 1)


def number_of(code: int) -> float:
    whole = (code - 2) // 2 if code % 2 == 0 else -((code - 1) // 2)
    return whole // _HUNDREDTHS if whole % _HUNDREDTHS == 0 else whole / _HUNDREDTHS


def typed_code(text: str) -> int:
    text = text.strip(" ").replace("−", "-").lower()
    if text in _NO_NUMBER:
        return EMPTY
    number = number_in(text)
    return UNREADABLE if number is None or abs(number) >= _MOST else code_of(number)


class Blank:
    """Something to fill in. `kind` says how, and what its codes are:

    number    It is typed, and has one code. `hint` stands in it while it is empty.
    choice    One of the `options`, counted from 1.
    some      Any of the options. It has a code for each, which is 1 if that is chosen.
    order     Options in some order. It has a code for each place, which is the option there.
    """

    def __init__(
        self,
        kind: str,
        title: Words,
        options: Sequence[Words] = (),
        hint: str = "",
        is_needed: bool = False,
    ) -> None:
        self.kind = kind
        self.title = title
        self.options = options
        self.hint = hint
        self.is_needed = is_needed
        self.size = len(options) if kind in ("some", "order") else 1
        self.needed_by: Blank | None = None  # A blank that, once changed, needs this one filled.
        self.first = 0  # The place of its first code, among all those of its sheet.

    def allows(self, code: int) -> bool:
        return self.kind == "number" or code <= (1 if self.kind == "some" else len(self.options))

    def written_out(self, codes: list[int]) -> list[Words]:
        """What stands in it, given the codes of its whole sheet."""
        own = codes[self.first : self.first + self.size]
        if self.kind == "number":
            is_number = own[0] > UNREADABLE
            return [("sheet.a_number", {"n": number_of(own[0])})] if is_number else []
        return [self.options[n] for n in (chosen(own) if self.kind == "some" else ordered(own))]


class Sheet(Form):
    """A form made of `lines`, each with a label and some blanks.

    `given` holds the codes that the blanks start with. The answer lists only the changes, as an
    index and its new code in turn: [3, 1, 5, 2] sets code 3 to 1 and code 5 to 2.

    `draw` makes the picture for a list of codes. A tap on a vertex fills the blank `tapped`.
    """

    def __init__(
        self, lines: Sequence[tuple[Words, list[Blank]]], how: str, given: list[int] | None = None
    ) -> None:
        super().__init__()
        self.lines = lines
        self.how = how
        self.blanks = [blank for _, blanks in lines for blank in blanks]
        self._owners: list[Blank] = []
        for blank in self.blanks:
            blank.first = len(self._owners)
            self._owners += [blank] * blank.size
        self.given = given or [EMPTY] * len(self._owners)
        self.tapped: Blank | None = None
        self.draw: Callable[[list[int]], Scene | None] = lambda codes: None
        self.takes_minus = False

    @property
    def missing(self) -> Message | None:
        codes = self.codes(self.answer)
        for label, blanks in self.lines:
            for blank in blanks:
                name = _name_of(blank, label)
                if blank.kind == "number" and codes[blank.first] == UNREADABLE:
                    return "sheet.unreadable", {"name": name}
                other = blank.needed_by
                is_half_done = other and codes[other.first] not in (EMPTY, self.given[other.first])
                if (blank.is_needed or is_half_done) and not codes[blank.first]:
                    return "sheet.unfinished", {"name": name}
        return None if self.answer else (self.how, {})

    def allow_nothing(self, words: str) -> None:
        """Offer a button that says there is nothing to fill in."""
        self.nothing = words
        self.controls = ("check", "no-path", "clear")

    def fits(self, answer: Answer) -> bool:
        pairs = list(zip(answer[::2], answer[1::2]))
        owners = self._owners
        return len(answer) % 2 == 0 and all(
            n < len(owners) and owners[n].allows(c) for n, c in pairs
        )

    def codes(self, answer: Answer) -> list[int]:
        codes = list(self.given)
        for index in range(0, len(answer), 2):
            codes[answer[index]] = answer[index + 1]
        return codes

    def answer_for(self, codes: list[int]) -> Answer:
        changed = [(n, code) for n, code in enumerate(codes) if code != self.given[n]]
        return [each for pair in changed for each in pair]

    def fill(self, blank: int, value: int) -> None:
        """Put a code in the blank with this index.

        In a "some" or "order" blank, `value` is instead an option to toggle, counted from 1.
        """
        target = self.blanks[blank]
        codes = self.codes(self.answer)
        first = target.first
        end = target.first + target.size
        if target.kind == "some":
            codes[first + value - 1] ^= 1
        elif target.kind == "order":
            order = [code for code in codes[first:end] if code]
            order = [code for code in order if code != value] if value in order else order + [value]
            codes[first:end] = order + [EMPTY] * (target.size - len(order))
        else:
            codes[first] = value
        self.answer = self.answer_for(codes)

    def tap(self, vertex: int) -> None:
        if self.tapped:
            self.fill(self.blanks.index(self.tapped), vertex + 1)

    def restore(self, saved: Answer) -> None:
        self.answer = list(saved) if self.fits(saved) else []

    def written_out(self, answer: Answer) -> list[tuple[Words, list[Words]]]:
        codes = self.codes(answer)
        return [
            (_name_of(blank, label), blank.written_out(codes))
            for label, blanks in self.lines
            for blank in blanks
        ]

    def with_answer(self, answer: Answer) -> Scene | None:
        return self.draw(self.codes(answer))


class Joins(Sheet):
    """Edges drawn by tapping their two ends. Each vertex has a blank for its neighbours."""

    def __init__(self, names: list[str], is_directed: bool) -> None:
        super().__init__([("", [Blank("some", name, names)]) for name in names], "sheet.how_joins")
        self.first_end: int | None = None
        self._is_directed = is_directed

    def tap(self, vertex: int) -> None:
        start = self.first_end
        self.first_end = vertex if self.first_end is None else None
        if start is not None and start != vertex:
            ends = (
                (start, vertex) if self._is_directed else (min(start, vertex), max(start, vertex))
            )
            self.fill(ends[0], ends[1] + 1)


def _name_of(blank: Blank, label: Words) -> Words:
    return ("sheet.in_line", {"title": blank.title, "line": label}) if label else blank.title


def chosen(codes: list[int]) -> list[int]:
    """The options that are chosen in a "some" blank, counted from 0."""
    return [option for option, code in enumerate(codes) if code]


def ordered(codes: list[int]) -> list[int]:
    """The options in an "order" blank, in their order, counted from 0."""
    return [code - 1 for code in codes if code]


def codes_of_order(order: list[int], size: int) -> list[int]:
    return [option + 1 for option in order] + [EMPTY] * (size - len(order))
