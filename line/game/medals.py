"""The medals of the daily challenge, which are won against its par."""

# Each medal, and the least score that earns it, in thirds of par.
MEDALS = (("gold", 3), ("silver", 2), ("bronze", 1))


def medal_for(score: int, par: int | None, is_aided: bool) -> str:
    """The name of the medal that a score earns, or "" for none. An aided game earns none."""
    if par is None or is_aided or not score:
        return ""
    return next((name for name, thirds in MEDALS if 3 * score >= thirds * par), "")
