"""Numbers as text, written the same way on every interpreter."""

DECIMAL_MARKS = {"en": ".", "vi": ","}


def rounded(value: float) -> float:
    """To one decimal place."""
    return int(value) if value == int(value) else int(value * 10 + 0.5) / 10


def number_text(value: float, language: str = "en") -> str:
    """With no zeros at its end, and with the language's decimal mark."""
    if isinstance(value, int):
        return str(value)
    return f"{value:.12g}".replace(".", DECIMAL_MARKS.get(language, "."))


def rounded_text(value: float, language: str = "en") -> str:
    return number_text(rounded(value), language)
