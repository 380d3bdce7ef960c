"""A student's tries at one item, and which of them counts."""

from __future__ import annotations

from typing import TypeAlias

from line.game.generator import MAX_SEED
from line.links.address import read_int
from line.support.checks import is_digits
from line.support.decimals import whole_quotient
from line.support.messages import InputError

# The answers of one try: for each question any first miss, and then the right answer.
# None stands for being shown the answer.
Log: TypeAlias = "list[list[int] | None]"

_PARTS = ("earned", "length", "reached", "number", "seed", "place", "forgotten", "counts", "log")
_MOST = 10**6


class Try:
    """One go at an item. Its `seed` and its `place` pick the exercise, of `length` questions.

    earned         The sum of the questions' percentages, each from its first answer.
    reached        2 for each question that is behind it, and 1 more if the current one was missed.
    forgotten      How many questions at the start are not in the `log`, for lack of room.
    always_counts  It was finished under a release in which every try counted.
    is_late        It came from another device, after a first try here had lost marks.
    """

    def __init__(self, number: int, seed: int, place: int) -> None:
        self.number = number
        self.seed = seed
        self.place = place
        self.length = 1
        self.earned = 0
        self.reached = 0
        self.forgotten = 0
        self.always_counts = False
        self.is_late = False
        self.log: Log = []

    @property
    def mark(self) -> int:
        return percentage(self.earned, 100 * self.length)

    @property
    def is_done(self) -> bool:
        return self.reached == 2 * self.length

    @property
    def has_lost_marks(self) -> bool:
        return self.earned < 100 * ((self.reached + 1) // 2)

    def progress(self) -> tuple[bool, int, bool, int, int, bool]:
        """A value that is greater for a try that is later, or has got further."""
        place = not self.is_late, self.number, self.is_done
        return place + (self.reached, len(self.log), self.always_counts)

    def continues(self, other: Try) -> bool:
        """Whether this try is `other`, or is `other` with more answers."""
        if (self.number, self.seed, self.place) != (other.number, other.seed, other.place):
            return False
        if self.mark < other.mark or self.is_done < other.is_done:
            return False
        return self.always_counts >= other.always_counts and self.log[: len(other.log)] == other.log

    def without_answers(self) -> Try:
        """A short copy, which has the same mark and goes on from the same question."""
        brief = Try(self.number, self.seed, self.place)
        brief.always_counts = self.always_counts
        brief.is_late = self.is_late
        if self.is_done:
            brief.earned = self.mark
            brief.reached = 2
        else:
            brief.length = self.length
            brief.earned = self.earned
            brief.reached = self.reached
            brief.log = [None] * (self.reached % 2)
        brief.forgotten = brief.reached // 2
        return brief

    def text(self, usual_seed: int = -1, usual_place: int = 0) -> str:
        """The try as text. A seed or a place that is the usual one is left blank."""
        parts = [str(each) for each in (self.earned, self.length, self.reached, self.number)]
        parts.append("" if self.seed == usual_seed else str(self.seed))
        parts.append("" if self.place == usual_place else str(self.place))
        parts.append(str(self.forgotten or ""))
        parts.append("1" if self.always_counts else "0" if self.is_late else "")
        parts.append(write_log(self.log))
        return ",".join(parts).rstrip(",")


class Tries:
    """All the tries at one item. The last is in hand, and `draft` is the answer being given."""

    def __init__(self, tries: list[Try] | None = None, draft: list[int] | None = None) -> None:
        self.all = tries or []
        self.draft = draft or []

    @property
    def is_begun(self) -> bool:
        return bool(self.draft) or any(each.reached for each in self.all)

    @property
    def is_done(self) -> bool:
        """Whether any try has been finished."""
        return any(each.is_done for each in self.all)

    @property
    def is_half_done(self) -> bool:
        """Whether the try in hand has been begun and not finished."""
        return self.is_begun and not self.all[-1].is_done

    def counting(self, repeats: bool) -> list[Try]:
        """The tries that may count. If the item `repeats` its question, only a first try does."""
        begun = [each for each in self.all if each.reached]
        if not repeats:
            return begun
        return [e for e in begun if e.always_counts or (e.number == 1 and not e.is_late)]

    def counted(self, repeats: bool) -> Try | None:
        """The try that gives the item's mark."""
        counting = self.counting(repeats)
        return max(counting, key=_merit) if counting else None

    def take_in(self, other: Tries, is_newer: bool = False) -> None:
        """Add the tries of another copy, leaving out any that a further one continues.

        The furthest is then in hand. In a tie this copy's wins, unless the other `is_newer`.
        """
        prefers_other = is_newer or (other.draft and not self.draft)
        loser, winner = (self, other) if prefers_other else (other, self)
        standing, arriving = (other, self) if is_newer else (self, other)
        arrived = standing._placed(arriving.all)
        every = arrived + standing.all if loser is arriving else standing.all + arrived
        kept: list[Try] = []
        for _, index in sorted(
            [(each.progress(), n) for n, each in enumerate(every)], reverse=True
        ):
            each = every[index]
            if not kept:
                self.draft = loser.draft if index < len(loser.all) else winner.draft
            if not kept or (each.reached and not any(later.continues(each) for later in kept)):
                kept.insert(0, each)
        # Whoever is working on an unchanged try goes on with the same object.
        own = {each.text(): each for each in self.all}
        self.all = [own.get(each.text(), each) for each in kept]

    def _placed(self, arriving: list[Try]) -> list[Try]:
        """Another copy's tries. They are late if they would undo a slip in the first try here."""

        def twin_of(made: Try) -> Try | None:
            begun = [each for each in self.all if each.reached]
            return next((e for e in begun if e.continues(made) or made.continues(e)), None)

        has_slipped = any(each.has_lost_marks for each in self.counting(True))
        is_rival = any(e.number == 1 and e.reached and not twin_of(e) for e in arriving)
        placed = []
        for made in arriving:
            twin = twin_of(made)
            is_late = twin.is_late if twin else made.is_late or (has_slipped and is_rival)
            if is_late != made.is_late and not made.always_counts:
                made = read_try(made.text(), 0, 0)
                made.is_late = is_late
            placed.append(made)
        return placed


def percentage(part: int, whole: int) -> int:
    """A share as a whole percentage. Only the whole of something is rounded to 100."""
    return min(whole_quotient(100 * part, whole), 100 if part == whole else 99)


def read_try(text: str, usual_seed: int, usual_place: int) -> Try:
    fields = {name: value for name, value in zip(_PARTS, text.split(",")) if value}
    found = Try(
        read_int(fields, "number", 1, _MOST),
        read_int(fields, "seed", 0, MAX_SEED, usual_seed),
        read_int(fields, "place", 1, _MOST, usual_place),
    )
    found.length = read_int(fields, "length", 1, _MOST)
    found.reached = read_int(fields, "reached", 0, 2 * found.length)
    found.earned = read_int(fields, "earned", 0, 100 * ((found.reached + 1) // 2))
    found.forgotten = read_int(fields, "forgotten", 0, found.reached // 2, 0)
    found.always_counts = fields.get("counts") == "1"
    found.is_late = fields.get("counts") == "0"
    found.log = read_log(fields.get("log", ""))
    return found


def write_answer(answer: list[int]) -> str:
    return "-".join(map(str, answer))


def read_answer(text: str) -> list[int]:
    parts = text.split("-") if text else []
    if not all(is_digits(part, 9) for part in parts):
        raise InputError("error.field", name="log")
    return [int(part) for part in parts]


def write_log(log: Log) -> str:
    return "".join(["x_" if answer is None else write_answer(answer) + "_" for answer in log])


def read_log(text: str) -> Log:
    return [None if each == "x" else read_answer(each) for each in text.split("_")[:-1]]


def _merit(each: Try) -> tuple[int, bool, bool, int]:
    """Of tries with one mark, the best is finished, has all its answers, and came first."""
    return each.mark, each.is_done, not each.forgotten, -each.number
