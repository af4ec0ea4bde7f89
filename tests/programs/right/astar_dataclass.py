from __future__ import annotations

from dataclasses import dataclass, field
from queue import PriorityQueue
from typing import Any, Optional


@dataclass(order=True)
class Entry:
    f: float
    g: float = field(compare=False)
    node: Any = field(compare=False)
    parent: Optional[Entry] = field(default=None, compare=False)

    def path(self):
        if self.parent:
            yield from self.parent.path()
        yield self.node


def search(problem) -> list | None:
    frontier: PriorityQueue[Entry] = PriorityQueue()
    frontier.put(Entry(0, 0, problem.start))
    best = {problem.start: 0}
    while not frontier.empty():
        entry = frontier.get()
        if problem.is_goal(entry.node):
            return list(entry.path())
        for node, cost in problem.neighbours(entry.node):
            g = entry.g + cost
            if g < best.get(node, float("inf")):
                best[node] = g
                frontier.put(Entry(g + problem.h(node), g, node, entry))
    return None
