from typing import NamedTuple


class Entry(NamedTuple):
    g: int
    path: list


def search(problem):
    frontier, done = [Entry(0, [problem.start])], set()
    while frontier:
        frontier.sort(key=lambda entry: entry.g)
        g, path = frontier.pop(0)
        if problem.is_goal(path[-1]):
            return path
        if path[-1] not in done:
            done.add(path[-1])
            frontier += [Entry(g + c, path + [n]) for n, c in problem.neighbours(path[-1])]
