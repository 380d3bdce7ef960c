"""Numbers as text, written the same way on every interpreter."""

DECIMAL_MARKS = {"en": ".", "vi": ","}


def rounded(value: float) -> float:
    """The value to one decimal place, or as an `int` if it is whole."""
    return int(value) if value == int(value) else (value * 10 + 0.5) // 1 / 10


def number_text(value: float, language: str = "en") -> str:
    """A number as text, with no trailing zeros and with the language's decimal mark."""
    if isinstance(value, int):
        return str(value)
    return f"{value:.12g}".replace(".", DECIMAL_MARKS.get(language, "."))


def exact_text(value: float, language: str = "en") -> str:
    """A number as text, with as many digits as it takes to read back as the same number."""
    if isinstance(value, int):
        return str(value)
    # Not `repr`, for which MicroPython sometimes gives more digits than CPython does.
    texts = f"{value:.15g}", f"{value:.16g}", f"{value:.17g}"
    text = next(text for text in texts if float(text) == value)
    return text.replace(".", DECIMAL_MARKS.get(language, "."))


def rounded_text(value: float, language: str = "en") -> str:
    return number_text(rounded(value), language)


def whole_quotient(total: int, count: int) -> int:
    """`total / count`, rounded to a whole number with halves going up."""
    return (2 * total + count) // (2 * count)
