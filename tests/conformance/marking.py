import json

from line.programs.boards import cases_for
from line.programs.marker import judge
from line.programs.replies import Reply, Slip
from line.search.run import Search
from line.storage.entry import deserialise, serialise
from line.storage.programs import read_source, source_fields


def run():
    """Each of the lab's searches, handed in for each task."""
    log = [read_source(deserialise(serialise(source_fields(" a`~+%20\n Đ "))))]
    for task in ("bfs", "dfs", "dijkstra", "astar"):
        for case in list(cases_for(task))[::3]:
            for name in ("bfs", "dfs", "greedy", "astar"):
                search = Search(case.graph, case.start, case.goal, name)
                expanded = [vertex for step in search.steps() for vertex in step.expanded]
                path = search.path and [case.board.cell(vertex) for vertex in search.path]
                reply = Reply(json.dumps({"expanded": expanded, "printed": "", "result": path}))
                try:
                    log.append(judge(task, case, reply))
                except Slip as slip:
                    log.append(str(slip))
    return log
