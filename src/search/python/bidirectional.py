# Bidirectional search: Dijkstra's algorithm from both ends, by turns.
from heapq import heappop, heappush
from math import inf


class End:
    def __init__(self, nodes, exits):
        self.open_list = [(0, 0, node) for node in nodes]
        self.closed = set()
        self.g = dict.fromkeys(nodes, 0)
        self.parent = dict.fromkeys(nodes)
        self.exits = exits

    def lowest(self):
        while self.open_list and self.open_list[0][2] in self.closed:
            heappop(self.open_list)  # An old entry.
        return self.open_list[0][0] if self.open_list else inf


def search(problem):
    if problem.is_goal(problem.start):
        return [problem.start]
    forward = End([problem.start], problem.neighbours)
    backward = End(problem.goals, problem.predecessors)
    own, other = forward, backward
    best, meeting = inf, None
    count = 0
    while own.lowest() + other.lowest() < best:
        g, tie, current = heappop(own.open_list)
        own.closed.add(current)
        for node, cost in own.exits(current):
            if node in own.closed:
                continue
            new_g = g + cost
            if node in own.g and own.g[node] <= new_g:
                continue
            own.g[node] = new_g
            own.parent[node] = current
            count += 1
            tie = count
            heappush(own.open_list, (new_g, tie, node))
            if new_g + other.g.get(node, inf) < best:
                best, meeting = new_g + other.g[node], node
        own, other = other, own
    if meeting is None:
        return None
    rest = path_to(meeting, backward.parent)[::-1]
    return path_to(meeting, forward.parent) + rest[1:]


def path_to(node, parent):
    path = []
    while node is not None:
        path.append(node)
        node = parent[node]
    return path[::-1]
