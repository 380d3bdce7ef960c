"""Costs as text."""


def rounded_text(value: float) -> str:
    """To one decimal place if it is not whole, and the same on every interpreter."""
    if value == int(value):
        return str(int(value))
    tenths = int(value * 10 + 0.5)
    return f"{tenths // 10}.{tenths % 10}"
