"""The form of an answer on a network: a few lines, each with some blanks to fill in."""

from __future__ import annotations

from typing import TYPE_CHECKING, Callable, Sequence

from line.exercises.forms import Answer, Form
from line.graph.text.words import number_in
from line.support.messages import Message

if TYPE_CHECKING:
    from line.exercises.forms import Words
    from line.figure.scene import Scene

    SheetLine = tuple[Words, list["Blank"]]

# A blank's content is kept as a non-negative integer, its code. Numbers have codes from 2 up.
EMPTY = 0
UNREADABLE = 1
LONGEST_WALK = 60
_NO_NUMBER = ("", "-", "–", "∞", "inf", "oo")
_MOST = 10**6
# A code counts hundredths. One from here on counts thousandths, for a number that needs them.
_FIRST_FINE = 3 * 10**8
_MOST_FINE = 300_000


def code_of(number: float) -> int:
    thousandths = round(number * 1000)
    if thousandths % 10 and abs(number) < _MOST_FINE:
        return _FIRST_FINE + _without_sign(thousandths)
    return 2 + _without_sign(round(number * 100))


def number_of(code: int) -> float:
    first, unit = (_FIRST_FINE, 1000) if code >= _FIRST_FINE else (2, 100)
    size, is_negative = divmod(code - first, 2)
    whole = -size - 1 if is_negative else size
    return whole // unit if whole % unit == 0 else whole / unit


def _without_sign(whole: int) -> int:
    return 2 * whole if whole >= 0 else -2 * whole - 1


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
    walk      The same, but an option may come several times.

    A blank that `is_tapped` is filled in on the graph, and has no control of its own.
    """

    def __init__(
        self,
        kind: str,
        title: Words,
        options: Sequence[Words] = (),
        hint: str = "",
        is_needed: bool = False,
        is_tapped: bool = False,
    ) -> None:
        self.kind = kind
        self.title = title
        self.options = options
        self.hint = hint
        self.is_needed = is_needed
        self.is_tapped = is_tapped or kind in ("some", "order", "walk")
        self.size = {"some": len(options), "order": len(options), "walk": LONGEST_WALK}.get(kind, 1)
        self.offered: Sequence[int] = range(len(options))  # The options that its menu has.
        self.stays = False  # Whether it keeps the value that it was given while nothing is typed.
        self.needed_by: Blank | None = None  # A blank that, once changed, needs this one filled.
        self.first = 0  # The place of its first code, among all those of its sheet.

    def allows(self, code: int) -> bool:
        return self.kind == "number" or code <= (1 if self.kind == "some" else len(self.options))

    def codes_in(self, codes: list[int]) -> list[int]:
        """Its own codes, among those of its whole sheet."""
        return codes[self.first : self.first + self.size]

    def written_out(self, codes: list[int]) -> list[Words]:
        """What stands in it, given the codes of its whole sheet."""
        own = self.codes_in(codes)
        if self.kind == "number":
            is_number = own[0] > UNREADABLE
            return [("sheet.a_number", {"n": number_of(own[0])})] if is_number else []
        return [self.options[n] for n in (chosen(own) if self.kind == "some" else ordered(own))]


class Sheet(Form):
    """A form made of `lines`, each with a label and some blanks.

    `given` holds the codes that the blanks start with. The answer lists only the changes, as an
    index and its new code in turn: [3, 1, 5, 2] sets code 3 to 1 and code 5 to 2.

    `draw` makes the picture for a list of codes. A tap on a vertex fills the blank `tapped`.
    If it has `brushes`, the student picks one, counted from 1, and then taps what it applies to.
    """

    takes_edges = False

    def __init__(
        self, lines: Sequence[SheetLine], how: str, given: list[int] | None = None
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
        self.longest_number = 3  # About how many letters a number may need.
        self.brush = 1
        self._refusal: Message = how, {}

    @property
    def refusal(self) -> Message:
        return self._refusal

    def refuse(self, key: str, **details: object) -> Answer:
        """What a tap returns when it is not a valid choice."""
        self._refusal = key, details
        return []

    def lines_on_show(self) -> list[SheetLine]:
        """The lines that have something to type or to choose now, with only those blanks."""
        lines = [(label, [b for b in blanks if not b.is_tapped]) for label, blanks in self.lines]
        return [line for line in lines if line[1]]

    def brushes(self) -> list[Words]:
        return []

    def so_far(self) -> list[tuple[Words, list[Words]]]:
        """What has been tapped, as lists with their titles."""
        codes = self.codes(self.answer)
        return [(blank.title, blank.written_out(codes)) for blank in self.blanks if blank.is_tapped]

    def enter(self, number: int | None) -> None:
        if number and number <= len(self.brushes()):
            self.brush = number

    @property
    def missing(self) -> Message | None:
        return self.unfinished()

    def unfinished(self) -> Message | None:
        """`missing` as a method, since MicroPython cannot reach a property through `super`."""
        codes = self.codes(self.answer)
        for label, blanks in self.lines:
            for blank in blanks:
                name = _name_of(blank, label)
                if blank.kind == "number" and codes[blank.first] == UNREADABLE:
                    return "sheet.unreadable", {"name": name}
                other = blank.needed_by
                is_half_done = other and codes[other.first] not in (EMPTY, self.given[other.first])
                unfilled = self.given[blank.first] if blank.stays else EMPTY
                if (blank.is_needed or is_half_done) and codes[blank.first] in (EMPTY, unfilled):
                    return "sheet.unfinished", {"name": name}
        return None if self.is_begun else (self.how, {})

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

        In a blank with several codes, `value` is instead an option to add or take out, from 1.
        """
        target = self.blanks[blank]
        codes = self.codes(self.answer)
        first = target.first
        end = target.first + target.size
        if target.kind == "some":
            codes[first + value - 1] ^= 1
        elif target.kind in ("order", "walk"):
            order = [code for code in codes[first:end] if code]
            is_repeat = value in order and target.kind == "order"
            order = [code for code in order if code != value] if is_repeat else order + [value]
            codes[first:end] = (order + [EMPTY] * target.size)[: target.size]
        else:
            codes[first] = self.code_for(target, value)
        self.answer = self.answer_for(codes)

    def code_for(self, blank: Blank, typed: int) -> int:
        """The code that a blank has, when what stands in its control has the code `typed`."""
        return self.given[blank.first] if blank.stays and typed == EMPTY else typed

    def tap(self, vertex: int) -> Answer | None:
        if self.tapped:
            self.fill(self.blanks.index(self.tapped), vertex + 1)
        return None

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


class OrderSheet(Sheet):
    """Vertices that are tapped in order. The `start` is given, so a tap on it changes nothing.

    `order` is the blank for them, and `more` are the lines after it.
    """

    def __init__(self, order: Blank, start: int, how: str, more: Sequence[SheetLine] = ()) -> None:
        super().__init__([("", [order])] + list(more), how)
        self.tapped = order
        self._start = start
        self.restore([])

    @property
    def is_begun(self) -> bool:
        return len(self.answer) > 2

    def tap(self, vertex: int) -> Answer | None:
        return None if vertex == self._start else super().tap(vertex)

    def undo(self) -> None:
        self.restore(self.answer[:-2])

    def restore(self, saved: Answer) -> None:
        super().restore(saved)
        if self.codes(self.answer)[0] != self._start + 1:  # An earlier draft may lack the start.
            self.answer = [0, self._start + 1]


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
