# A*: always take the open node with the lowest F = G + H.
from heapq import heappop, heappush


def search(problem):
    start = problem.start
    open_list = [(problem.h(start), 0, start)]
    closed = set()
    g = {start: 0}
    parent = {start: None}
    count = 0
    while open_list:
        f, tie, current = heappop(open_list)
        if current in closed:
            continue  # An old entry.
        if problem.is_goal(current):
            return path_to(current, parent)
        closed.add(current)
        for node, cost in problem.neighbours(current):
            if node in closed:
                continue
            new_g = g[current] + cost
            if node in g and g[node] <= new_g:
                continue
            g[node] = new_g
            parent[node] = current
            h = problem.h(node)
            count += 1
            tie = count
            heappush(open_list, (new_g + h, tie, node))
    return None


def path_to(node, parent):
    path = []
    while node is not None:
        path.append(node)
        node = parent[node]
    return path[::-1]
