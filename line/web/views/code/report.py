"""The HTML of a program's mark, and of the list of tasks with their marks."""

from __future__ import annotations

from line.links.address import encode
from line.programs.bots import rivals
from line.programs.mark import Failure, Mark
from line.programs.marker import MOST_WITH_A_SLIP
from line.support.markup import escape
from line.web.platform.dom import flag
from line.web.words import button, html, sentence


class ShownMark:
    """A mark, with the task and the source that earned it. A bot's trial game has no score."""

    def __init__(self, mark: Mark, task: str, source: str, is_trial: bool) -> None:
        self.task = task
        self._mark = mark
        self._source = source
        self._is_trial = is_trial

    def found_a_copy_in(self, source: str) -> bool:
        return self._mark.copies and source == self._source

    def tone(self, source_now: str) -> str:
        if self._mark.failures:
            return "wrong" if source_now == self._source else ""
        return "right" if source_now == self._source and not self._is_trial else ""

    def html(self, source_now: str) -> str:
        mark = self._mark
        boards_passed = html("code.boards", n=mark.passed, tried=mark.tried) if mark.tried else ""
        total = f'<p class="total"><b>{mark.score}</b> / 100 <span>{boards_passed}</span>'
        total += (
            f" {button('code.show_reasons', 'reasons', style='link') if mark.failures else ''}</p>"
        )
        standing = [
            each for each in mark.failures if not _is_mended(each, self._source, source_now)
        ]
        failures = "".join([_failure(each, self._source) for each in standing])
        is_capped = mark.score and mark.passed < mark.tried
        is_old = source_now != self._source
        return "".join(
            [
                f"<p>{html('code.one_game')}</p>" if self._is_trial else total,
                f"<p>{html('code.capped', most=MOST_WITH_A_SLIP)}</p>" if is_capped else "",
                f'<p class="old">{html("code.edited_since")}</p>' if is_old else "",
                f"<ul>{failures}</ul>" if failures else "",
                "".join([f"<p>{escape(sentence(remark))}</p>" for remark in mark.remarks]),
                _ranking(mark),
            ]
        )


def task_name(task: str, marks: dict[str, int]) -> str:
    """A task's name, with its best mark if it has one."""
    mark = f" <b{flag('data-full', marks[task] == 100)}>{marks[task]}</b>" if task in marks else ""
    return html("practice.task_" + task) + mark


def task_list(tasks: list[str], chosen: str, marks: dict[str, int]) -> str:
    items = []
    for task in tasks:
        about = f'data-action="task" data-value="{task}"' + flag(
            'aria-current="true"', task == chosen
        )
        items.append(f"<li><button {about}>{task_name(task, marks)}</button>")
    return "".join(items)


def _is_mended(failure: Failure, source: str, source_now: str) -> bool:
    """Whether the line at which the program failed has since been changed."""
    failed = source.split("\n")[failure.lines[-1] - 1 : failure.lines[-1]] if failure.lines else []
    return any(line not in source_now.split("\n") for line in failed)


def _failure(failure: Failure, source: str) -> str:
    lines = source.split("\n")
    place = failure.place
    quoted = [f"{n:>3}  {lines[n - 1].strip()}" for n in failure.lines if 0 < n <= len(lines)]
    where = html("slip.at_line", line=failure.lines[-1]) + " " if quoted else ""
    code = '<pre translate="no">' + escape("\n".join(quoted)) + "</pre>" if quoted else ""
    if failure.variables:
        variables = escape("\n".join(failure.variables))
        code += f'{html("code.variables_then")}<pre translate="no">{variables}</pre>'
    show = ""
    if place:
        key, action = (
            ("code.see_game", "replay") if "moves" in place else ("code.see_board", "case")
        )
        show = " " + button(key, action, encode(place), "link")
    if "edge_costs" in place:
        show = " " + html("code.about_edge_costs") + show
    return f"<li>{where}{escape(sentence(failure.message))}{show}{code}</li>"


def _ranking(mark: Mark) -> str:
    if not mark.games:
        return ""
    count = len(mark.games)
    rows = [
        (sum(points[:count]), name, [str(p) for p in points[:count]])
        for name, points in rivals().items()
    ]
    links = [
        f'<button class="link" data-action="replay" data-value="{escape(encode(replay))}">'
        + f"{points}</button>"
        for points, replay in mark.games
    ]
    rows.append((sum([points for points, _ in mark.games]), "you", links))
    head = [html("code.player")] + [str(n + 1) for n in range(count)] + [html("code.sum")]
    body = [
        f'<tr class="{name}"><th scope="row">{html("code.player_" + name)}</th>'
        + f"<td>{'</td><td>'.join(cells)}</td><td>{total}</td></tr>"
        for total, name, cells in sorted(rows, reverse=True)
    ]
    table = f"<table><tr><th>{'</th><th>'.join(head)}</th></tr>{''.join(body)}</table>"
    return table + f"<p>{html('code.about_replays')}</p>"
