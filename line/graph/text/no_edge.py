"""Which entries of a matrix mean that there is no edge."""

from __future__ import annotations

from line.graph.names import folded
from line.graph.text.words import TextRow, number_in, unquoted
from line.support.messages import InputError

# Word writes the Symbol font's infinity as U+F0A5, which some programs then turn into a yen sign.
_INFINITIES = ["∞", "\uf0a5", "¥", "inf", "infinity", "infty", "\\infty", "oo"]
_INFINITIES += ["vc", "vo cung", "vo cuc"]
_INFINITIES += ["int_max", "long_max", "llong_max", "max_value", "maxsize"]
_OTHER_SIGNS = ("x", "×", "·", "none", "null", "nan")
_DASHES = set("-‐‑‒–—―−")
_LEAST_STAND_IN = 99


def is_infinity(word: str) -> bool:
    """Whether a word is some spelling of infinity, such as `INF` or `math.inf`."""
    return folded(unquoted(word).strip("$").lstrip("+").rpartition(".")[2]) in _INFINITIES


def is_sign(word: str) -> bool:
    """Whether a word stands for no edge wherever it is, as a blank, a dash or infinity does."""
    bare = unquoted(word)
    return _DASHES.issuperset(bare) or bare.lower() in _OTHER_SIGNS or is_infinity(bare)


def is_entry(word: str) -> bool:
    return number_in(word) is not None or is_sign(word)


def may_be_no_edge(word: str) -> bool:
    number = number_in(word)
    return is_sign(word) if number is None else number in (0, -1) or _is_usual_stand_in(number)


def words_for_no_edge(rows: list[TextRow], counts: dict[str, int]) -> list[str]:
    """The words that mean no edge. `counts` says how often each word stands off the diagonal."""
    signs = [word for word in sorted(counts) if number_in(word) is None]
    times: dict[float, int] = {}
    for word, count in counts.items():
        number = number_in(word)
        if number is not None:
            times[number] = times.get(number, 0) + count
    missing = _stand_in(times, sum(counts.values()), bool(signs), rows)
    if missing is None and not signs:
        missing = _zero_or_minus_one(times, rows)
    elif signs == [""] and 0 in times and (set(times) <= {0, 1} or _is_half_blank(rows)):
        raise _doubt(0, rows)
    return signs + [w for w in sorted(counts) if missing is not None and number_in(w) == missing]


def _stand_in(
    times: dict[float, int], cells: int, has_signs: bool, rows: list[TextRow]
) -> float | None:
    """The number, such as 999, that stands for infinity, if there is one."""
    largest = max(times, default=0)
    if largest < _LEAST_STAND_IN:
        return None
    next_largest = max([abs(number) for number in times if number != largest], default=0)
    is_usual = _is_usual_stand_in(largest)
    is_far = largest >= (2 if is_usual else 10) * next_largest
    is_frequent = times[largest] > 2 or 4 * times[largest] >= cells
    small = times.get(0, 0) + times.get(-1, 0)
    if is_far and is_frequent and small < times[largest]:
        if is_usual or (next_largest and not (has_signs or small)):
            return largest
        if next_largest and (small or largest >= 1000):
            raise _doubt(largest, rows)
    if is_usual and is_far and is_frequent:
        raise _doubt(largest, rows)
    is_round = is_usual or str(largest).rstrip("0") == "1"
    if is_round and not (has_signs or small) and next_largest:
        if is_frequent and (is_usual or largest >= 2 * next_largest):
            raise _doubt(largest, rows)
        if is_far and is_usual:
            raise _doubt(largest, rows)
    return None


def _is_usual_stand_in(number: float) -> bool:
    """Whether programmers write this for infinity: all nines, an integer's limit, or a million."""
    if number < _LEAST_STAND_IN or not isinstance(number, int):
        return number > 1e12
    is_limit = number >= 32767 and not number & (number + 1)
    is_power = number >= 10**5 and str(number).rstrip("0") == "1"
    return not str(number).strip("9") or is_limit or is_power or number >= 10**9


def _zero_or_minus_one(times: dict[float, int], rows: list[TextRow]) -> float | None:
    zeros = times.get(0, 0)
    minus_ones = times.get(-1, 0)
    has_other_negatives = any(number < 0 and number != -1 for number in times)
    if zeros and (has_other_negatives or zeros > minus_ones):
        return 0
    if minus_ones and (zeros or has_other_negatives):
        raise _doubt(-1, rows)
    return -1 if minus_ones else None


def _is_half_blank(rows: list[TextRow]) -> bool:
    """Whether only one triangle of the matrix is filled in."""
    below = [any(cells[:place]) for place, (_, cells) in enumerate(rows)]
    above = [any(cells[place + 1 :]) for place, (_, cells) in enumerate(rows)]
    return not (any(below) and any(above))


def _doubt(number: float, rows: list[TextRow]) -> InputError:
    for place, (line, cells) in enumerate(rows):
        for word in cells[:place] + cells[place + 1 :]:
            if number_in(word) == number:
                return InputError("graph.weight_or_no_edge", line=line, text=word)
    raise AssertionError(number)
