"""The key prefix of each kind of entry. `kinds.py` has the rules for each."""

SETTINGS = "settings"
GAME = "game:"
HOME = "home:"
RESULT = "result:"
BEST = "best:"
ACCURACY = "accuracy:"
REVIEWED = "reviewed:"
PAR = "par:"
SOLVED = "solved:"
RATED = "rated:"
MISSED = "missed:"
SET = "set:"
WORK = "work:"
LESSON = "lesson:"
DRILL = "drill:"
# Earlier formats of WORK and LESSON. An entry is converted when it is first opened.
OLD_WORK = "practice:"
OLD_LESSON = "exercise:"
PREDICTION = "prediction:"
FIGURE = "figure:"
CODE = "code:"
MARK = "mark:"
LAB = "lab:"
ASSIGNMENT = "assignment:"
LAST = "last:"
ASIDE = "aside:"
UNMERGED = "unmerged:"

PREFIXES = {value for name, value in globals().items() if name.isupper()}


def split_key(key: str) -> tuple[str, str]:
    """A key's prefix, and the name that follows it."""
    kind, colon, name = key.partition(":")
    return kind + colon, name
