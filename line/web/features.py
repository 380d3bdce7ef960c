"""What the page loads only on first use. The build works out each download from the imports.

Code that uses a feature imports it inside a function, which it gives to `page.use`. The build does
not follow such an import, but mypy does.
"""

# For each feature: the download that brings it, and its module.
FEATURES = {
    "play": ("start", "line.web.views.play.actions"),
    "feel": ("feel", "line.web.views.play.feel"),
    "ahead": ("feel", "line.web.ahead"),
    "skin": ("skin", "line.web.views.play.skin"),
    "menu": ("dialogs", "line.web.views.play.menu"),
    "new_game": ("dialogs", "line.web.views.play.new_game"),
    "records": ("dialogs", "line.web.dialogs.records"),
    "daily": ("dialogs", "line.web.views.play.daily"),
    "medal_warning": ("dialogs", "line.web.views.play.medal_warning"),
    "replay": ("dialogs", "line.web.views.play.replay"),
    "settings": ("dialogs", "line.web.dialogs.settings"),
    "transfer": ("dialogs", "line.web.transfer"),
    "own_tab": ("dialogs", "line.web.own_tab"),
    "hint": ("coach", "line.web.views.play.hint"),
    "demonstration": ("coach", "line.web.views.play.demonstration"),
    "par": ("coach", "line.web.views.play.par"),
    "points": ("points", "line.coach.points.judge"),
    "daily_card": ("daily", "line.web.views.play.daily_card"),
    "review": ("review", "line.web.views.play.review"),
    "commentary": ("review", "line.web.views.play.commentary"),
    "puzzle": ("puzzles", "line.web.views.play.puzzle"),
    "learn": ("learn", "line.web.views.learn.view"),
    "lab": ("lab", "line.web.views.lab.actions"),
    "source": ("source", "line.lab.source"),
    "lab_files": ("lab", "line.web.views.lab.opening"),
    "practice": ("practice", "line.web.views.practice.actions"),
    "code": ("code", "line.web.views.code.view"),
    "programs": ("programs", "line.web.views.grades.programs"),
    "teach": ("teacher", "line.web.views.teach.view"),
    "new_assignment": ("teacher", "line.web.new_assignment"),
    "grades": ("teacher", "line.web.views.grades.view"),
}


def play_mode_of(options: dict[str, str]) -> str:
    """The feature that shows such an address in the play view, or "" if it is a plain game."""
    if "puzzle" in options:
        return "puzzle"
    if "moves" not in options:
        return ""
    return "review" if "review" in options else "commentary" if "reasons" in options else "replay"
