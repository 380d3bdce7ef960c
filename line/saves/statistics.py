"""What the results add up to."""

from __future__ import annotations

from typing import TYPE_CHECKING

from line.saves.calendar import day_number

if TYPE_CHECKING:
    from line.saves.results import Result

PLACES = 5


class Summary:
    """One rule set's results, given oldest first."""

    def __init__(self, results: list[Result]) -> None:
        self.played = len(results)
        self.mean = (2 * sum([r.score for r in results]) + self.played) // (2 * self.played or 1)
        self.longest_line = max([0] + [result.longest_line for result in results])
        # The index settles ties in favour of whoever scored it first.
        ranked = sorted([(r.aided, -r.score, index) for index, r in enumerate(results) if r.score])
        self.best = [results[index] for _, _, index in ranked[:PLACES]]


def streak(results: list[Result], today: str) -> int:
    """Days in a row, up to today or yesterday, whose challenge was begun in time and finished."""
    days = {day_number(r.daily) for r in results if r.daily and r.started <= r.daily}
    last = day_number(today)
    if last not in days:
        last -= 1
    length = 0
    while last - length in days:
        length += 1
    return length
