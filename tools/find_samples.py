"""Chooses each task's samples: small seeded boards on which wrong methods give wrong answers.

Each wrong method in turn gets the smallest board left that catches it, so that a rare slip has as
many boards as a common one. `python -m tools.find_samples [TASK ...]` rewrites the marker's tables.
"""

import json
import sys
from collections.abc import Iterator
from itertools import cycle, islice
from random import Random
from typing import Any

from line.graph.scan import scan
from line.programs.runner.run import ProgramRun
from line.programs.runner.samples import request_for
from line.programs.samples import Sample, looks_right
from line.programs.tasks import TASKS
from line.programs.tours import fewest_steps, nearest_misleads
from line.search.distances import costs_from
from line.site.sources import PACKAGE
from line.support.work import finish
from tools.wrong_methods import wrong_programs

SAMPLES = 200
BOARDS_DRAWN = 12_000
SHAPES = ((3, 3), (4, 3), (3, 4), (5, 3), (4, 4), (5, 4))
FAR_SHAPES = ((15, 6), (15, 15), (9, 15))  # For a heuristic, which is asked about one cell.
WALLS = (0, 0.1, 0.25)
COSTS = ((1, 1, 2, 3, 5, 9), (1, 2, 3, 4, 5, 6, 7, 8, 9), (1, 1, 1, 2, 3))


def random_texts(task: str) -> Iterator[str]:
    chance = Random(task)
    row = TASKS[task]
    while True:
        is_a_guess = row.signature.result == "guesses"
        width, height = chance.choice(FAR_SHAPES if is_a_guess else SHAPES)
        walls = 0 if is_a_guess else chance.choice(WALLS)
        cells = ["#" if chance.random() < walls else "." for _ in range(width * height)]
        start, goal, *others = chance.sample(range(len(cells)), len(cells))
        cells[start] = cells[goal] = "."
        for stop in others[: chance.choice((3, 4, 4, 5))] if row.signature.has_stops else []:
            cells[stop] = "o"
        slots = width * (2 * height - 1)
        costs = "".join(map(str, chance.choices(chance.choice(COSTS), k=slots)))
        yield f"{width} {''.join(cells)} {costs if row.has_edge_costs else '-'} {start} {goal}"


def answer_for(task: str, text: str) -> Any:
    case = Sample(text, None).case(task)
    result = TASKS[task].signature.result
    if result == "edges":
        return len(list(scan(case.board)))
    if result == "walk":
        return fewest_steps(case.graph, case.start, case.stops)
    costs = finish(costs_from(case.graph, case.start))
    if result == "labels":
        return [int(costs.get(vertex, -1)) + 1 for vertex in range(len(case.board.cells))]
    least = costs.get(case.goal)
    return least if least is None or least % 1 else int(least)


def is_caught(task: str, source: str, text: str, answer: Any) -> bool:
    signature = TASKS[task].signature
    batch = {"source": source, "function": signature.function, "expands": signature.expands}
    try:
        result = ProgramRun(request_for(batch, text)).result()
    except BaseException:
        return True
    return not looks_right(task, Sample(text, answer), [result])


def samples_for(task: str) -> dict[str, Any]:
    texts = sorted(
        set(islice(random_texts(task), BOARDS_DRAWN)), key=lambda text: (_size(text), text[::-1])
    )
    answers: dict[str, Any] = {}

    def catching(source: str) -> Iterator[str]:
        for text in texts:
            if text not in answers:
                answers[text] = answer_for(task, text)
            if is_caught(task, source, text, answers[text]):
                yield text

    finders = [catching(source) for _, source in wrong_programs(task)]
    # Some are just as they were drawn, for the slips that nobody has thought of.
    chosen = set(islice(random_texts(task), SAMPLES // 5))
    for finder in islice(cycle(finders), 20 * SAMPLES):
        if len(chosen) < SAMPLES:
            chosen.update(islice((text for text in finder if text not in chosen), 1))
    unused = (text for text in random_texts(task) if text not in chosen)
    while len(chosen) < SAMPLES:
        chosen.add(next(unused))
    boards = sorted(chosen, key=lambda text: (_teaches_less(task, text), _size(text), text))
    return {"boards": boards, "answers": [answer_for(task, text) for text in boards]}


def _size(text: str) -> int:
    cells = text.split()[1]
    return len(cells) * int(2 ** cells.count("o"))


def _teaches_less(task: str, text: str) -> bool:
    if not TASKS[task].signature.has_stops or answer_for(task, text) is None:
        return False
    return not nearest_misleads(Sample(text, None).case(task))


if __name__ == "__main__":
    for name in sys.argv[1:] or [name for name, row in TASKS.items() if row.has_samples]:
        table = json.dumps(samples_for(name), separators=(",", ":"))
        (PACKAGE / f"programs/tables/samples_{name}.json").write_text(
            table + "\n", encoding="utf-8"
        )
