"""Part marks: the percentage that an answer earns when it is not wholly right.

Marking everything or nothing earns nothing, and a blind guess earns little.
"""

from __future__ import annotations

from typing import Iterable, Sequence

from line.support.decimals import whole_quotient


def for_choosing(chosen: Iterable[int], right: Iterable[int], options: Iterable[int]) -> int:
    """The share of the right options that were chosen, less that of the wrong ones.

    To choose something that is no option at all costs as much as to miss a right one.
    """
    given = set(chosen)
    wanted = set(right)
    wrong = set(options) - wanted
    strays = given - wanted - wrong
    found = len(given & wanted) if wanted else 1
    of_wanted = len(wanted) or 1
    of_wrong = len(wrong) or 1
    earned = (found - len(strays)) * of_wrong - len(given & wrong) * of_wanted
    return max(whole_quotient(100 * earned, of_wanted * of_wrong), 0)


def for_filling(given: Sequence[int], right: Sequence[int]) -> int:
    """The share of the places that hold the right value. An extra value is a wrong one."""
    same = len([value for value, wanted in zip(given, right) if value == wanted])
    return whole_quotient(100 * same, max(len(given), len(right)))


def for_picking(given: Sequence[int], right: Sequence[int], options: int) -> int:
    """As `for_filling`, but the same pick in every place earns no more than a guess would."""
    earned = for_filling(given, right)
    return min(earned, 100 // options) if len(set(given)) == 1 else earned


def for_ordering(given: Sequence[int], right: Sequence[int]) -> int:
    """As `for_filling`, but nothing for a long order that merely lists the vertices by name."""
    is_by_name = len(given) > 2 and list(given) == sorted(given)
    is_unfinished = list(given) == list(right[: len(given)])
    return 0 if is_by_name and not is_unfinished else for_filling(given, right)


def beyond_chance(right: int, by_chance: float, count: int) -> int:
    """The share of `count` parts that were `right`, of those that a guess would not get."""
    lucky = int(100 * by_chance + 0.5)
    return max(whole_quotient(100 * (100 * right - lucky), max(100 * count - lucky, 1)), 0)
