"""The lines of a lesson that begin with @. Each becomes a piece of the page."""

import re
from collections.abc import Callable
from html import escape
from pathlib import Path

from line.coursework.assignment import Assignment, listed
from line.figure.board_scene import MAX_LABELLED_SIDE, is_readable
from line.lab.lesson_figure import FIGURE_OPTIONS, FigurePlan
from line.lab.setup import OPTIONS
from line.links.address import encode, parse
from line.programs.tasks import TASKS
from line.search.catalogue import ALGORITHMS
from line.site.lesson_facts import facts_of
from line.site.lesson_programs import listing
from line.support.checks import one_of
from line.support.messages import translate

_GRAPH_OPTIONS = ("board", "costs", "network", "directed", "at", "from", "to", "goal")
_FIGURE_OPTIONS = (*OPTIONS, "example", *_GRAPH_OPTIONS, *FIGURE_OPTIONS)
_EXERCISE_OPTIONS = ("kinds", "seed", "difficulty", "kind", "level", "show", *_GRAPH_OPTIONS)
_NAME = re.compile(r" \{#([a-z0-9-]+)\}$")
_RIGHT = "(x) "


class LessonLines:
    """Turns one chapter's @ lines into HTML. A bad line raises `ValueError`.

    `inline` converts a line of Markdown to HTML.
    """

    def __init__(self, language: str, inline: Callable[[str], str], programs: Path) -> None:
        self.facts: dict[str, dict[str, str]] = {}
        self.exercises: list[list[str]] = []
        self.group = ""
        self.is_optional = False
        # A figure straight after a prediction waits for the reader's guess, so as not to spoil it.
        self.follows_prediction = False
        self._unnamed_predictions = 0
        self._programs = programs
        self._language = language
        self._inline = inline

    def define(self, line: str) -> None:
        """Work out a figure's numbers, which text above the figure may quote too."""
        kind, _, rest = line.partition(" ")
        if kind not in ("@figure", "@numbers"):
            return
        name, fields = _named(rest.partition(" | ")[0])
        if name in self.facts:
            raise ValueError(f"the name {name} is used twice")
        plan = FigurePlan(fields)
        setup, objection = plan.setup.with_fallbacks()
        plan.stories(setup)
        if objection:
            raise objection
        if kind == "@figure" and not (setup.network or is_readable(setup.board_layout.board)):
            raise ValueError(f"a figure has at most {MAX_LABELLED_SIDE} cells a side")
        self.facts[name] = facts_of(setup, self._language)

    def html(self, line: str) -> str:
        kinds: dict[str, Callable[[str], str]] = {
            "@figure": self._figure,
            "@numbers": lambda _: "",
            "@predict": self._prediction,
            "@pseudocode": self._pseudocode,
            "@exercise": self._exercise,
            "@program": self._program,
            "@task": self._task,
            "@footnote": lambda text: f'<p class="footnote">{self._inline(text)}</p>',
            "@group": self._group,
            "@optional": self._optional,
        }
        kind, _, rest = line.partition(" ")
        html = kinds[one_of("a line that begins with @", kind, kinds)](rest.strip())
        self.follows_prediction = kind == "@predict"
        return html

    def _group(self, title: str) -> str:
        self.group = title
        return ""

    def _optional(self, _: str) -> str:
        self.is_optional = True
        return ""

    def _button(self, key: str, action: str) -> str:
        return f'<button class="link" data-action="{action}">{self._words(key)}</button>'

    def _words(self, key: str, **details: object) -> str:
        return escape(translate(self._language, key, details))

    def _figure(self, text: str) -> str:
        head, _, caption = text.partition(" | ")
        name, fields = _named(head)
        if not caption.strip():
            raise ValueError("a figure needs a caption: @figure NAME ADDRESS | Caption")
        lab = self._button("learn.open_in_lab", "lab")
        captions = {
            "own": f"<span>{self._inline(caption)}</span> {lab}",
            "edited": f"{self._words('learn.edited')} {self._button('learn.reset', 'reset')} {lab}",
            "waits": f"{self._words('learn.waits')} {self._button('learn.show', 'show_figure')}",
        }
        caption_html = "".join(f'<p class="{kind}">{words}</p>' for kind, words in captions.items())
        waits = " data-waits" if self.follows_prediction else ""
        return (
            f'<figure data-place="figure-{name}" data-address="{escape(encode(fields))}"{waits}>'
            f"<figcaption>{caption_html}</figcaption></figure>"
        )

    def _prediction(self, text: str) -> str:
        """The HTML of a @predict line.

        The reader's choice is stored under its {#name}, or else under its number among the unnamed.
        """
        named = _NAME.search(text)
        self._unnamed_predictions += not named
        name = named[1] if named else self._unnamed_predictions
        parts = [part.strip() for part in _NAME.sub("", text).split(" | ")]
        if len(parts) < 4 or sum(part.startswith(_RIGHT) for part in parts[1:-1]) != 1:
            raise ValueError("write it as @predict Question | Choice | (x) Right choice | Why")
        question, *choices, why = parts
        buttons = [
            f'<button data-action="guess"{" data-right" if choice.startswith(_RIGHT) else ""}'
            f' aria-pressed="false">{self._inline(choice.removeprefix(_RIGHT))}</button>'
            for choice in choices
        ]
        return (
            f'<div class="predict" data-name="{name}"><p><b>{self._words("learn.predict")}</b> '
            f'{self._inline(question)}</p><div class="row">{"".join(buttons)}</div>'
            f'<div role="status"><p class="why"><b></b> {self._inline(why)}</p></div></div>'
        )

    def _pseudocode(self, name: str) -> str:
        code = self._words(f"search.{one_of('the search', name, ALGORITHMS)}_code")
        lines = [line.partition(":")[2] for line in code.split("\n")]
        items = [
            f'<li style="--indent:{len(x) - len(x.lstrip())}">{x.lstrip()}</li>' for x in lines
        ]
        return f'<ol class="pseudocode">{"".join(items)}</ol>'

    def _exercise(self, address: str) -> str:
        fields = {"seed": "1"} | _fields(address, _EXERCISE_OPTIONS)
        if "kind" in fields:
            fields = listed([fields]) | {"seed": fields["seed"]}
        assignment = Assignment(fields | {"count": "1"})
        if assignment.tasks:
            raise ValueError("a program is not an exercise: link to it with @task")
        names = [assignment.identity, assignment.name()]
        if names in self.exercises:
            raise ValueError("this exercise is here twice: give it another seed")
        self.exercises.append(names)
        number = len(self.exercises)
        kind = self._words(assignment.items[0].kind_for(assignment.seed or 0).title)
        return (
            f'<div class="exercise-box" data-place="exercise-{number}"'
            f' data-address="{escape(assignment.name())}">'
            f'<h4 tabindex="0">{self._words("learn.exercise", number=number)}: {kind}</h4></div>'
        )

    def _program(self, text: str) -> str:
        name, _, earlier = text.partition(" from ")
        note = f'<p class="about-lit">{self._words("learn.changed_lines")}</p>' if earlier else ""
        return listing(self._programs, name, earlier) + note

    def _task(self, name: str) -> str:
        title = translate(self._language, "practice.task_" + one_of("the task", name, TASKS), {})
        address = f"view=code&amp;task={name}"
        link = f'href="#{address}" data-action="go" data-value="{address}"'
        return f'<p><a class="button" {link}>{self._words("practice.program", name=title)}</a></p>'


def _named(text: str) -> tuple[str, dict[str, str]]:
    name, _, address = text.strip().partition(" ")
    if not (re.fullmatch("[a-z_]+", name) and address):
        raise ValueError("write a name in small letters, a space, and then a lab address")
    return name, _fields(address, _FIGURE_OPTIONS)


def _fields(address: str, known: tuple[str, ...]) -> dict[str, str]:
    """The options in an address, or in a whole link copied from the page. Refuses unknown ones."""
    fields = parse(re.sub(r"^\S*?#(?=view=)", "", address.strip()))
    if "network" in fields and "\n" not in fields["network"]:
        fields["network"] = fields["network"].replace(", ", "\n")
    wanted = [name for name in fields if name not in ("view", "lang", "mine", "count", "pass")]
    return {one_of("an option", name, known): fields[name] for name in wanted}
