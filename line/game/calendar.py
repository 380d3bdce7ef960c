"""Dates, written as YYYY-MM-DD, and the daily challenge that belongs to each."""

from __future__ import annotations

from binascii import crc32

from line.support.checks import is_digits
from line.support.messages import InputError, excerpt

# Dates that have passed the check. An export repeats the same few thousands of times.
_known_dates: set[str] = set()


def day_number(date: str) -> int:
    """The date's serial number, which goes up by one each day. A bad date raises `InputError`."""
    parts = date.split("-")
    if [len(part) for part in parts] == [4, 2, 2] and all(is_digits(part) for part in parts):
        year, month, day = [int(part) for part in parts]
        first = _days_before(year, month)
        if 1 <= month <= 12 and 1 <= day <= _days_before(year, month + 1) - first:
            return first + day
    raise InputError("error.date", text=excerpt(date))


def _days_before(year: int, month: int) -> int:
    # Years are counted from March, which puts the leap day last.
    year, month = divmod(12 * year + month - 3, 12)
    return 365 * year + year // 4 - year // 100 + year // 400 + (153 * month + 2) // 5


def day_before(date: str) -> str:
    year, month, day = [int(part) for part in date.split("-")]
    if day == 1:
        year, month = (year, month - 1) if month > 1 else (year - 1, 12)
        day = _days_before(year, month + 1) - _days_before(year, month) + 1
    return f"{year:04d}-{month:02d}-{day - 1:02d}"


def weekday(date: str) -> int:
    """The day of the week, from 0 for Monday to 6 for Sunday."""
    return (day_number(date) + 1) % 7


def month_after(month: str, months: int) -> str:
    """The month that comes `months` after `month`. Both are written as YYYY-MM."""
    year, index = divmod(12 * int(month[:4]) + int(month[5:]) - 1 + months, 12)
    return f"{year:04d}-{index + 1:02d}"


def days_of_month(month: str) -> list[str]:
    last = int(day_before(month_after(month, 1) + "-01")[8:])
    return [f"{month}-{day:02d}" for day in range(1, last + 1)]


def checked_date(date: str) -> str:
    if date not in _known_dates:
        day_number(date)
        _known_dates.add(date)
    return date


def daily_seed(date: str) -> int:
    return crc32(("line-daily-" + checked_date(date)).encode())
