from heapq import heappop, heappush


def search(problem):
    frontier = [(0, 0, [problem.start])]
    closed = set()
    while frontier:
        f, g, path = heappop(frontier)
        node = path[-1]
        if problem.is_goal(node):
            return path
        if node in closed:
            continue
        closed.add(node)
        for other, cost in problem.neighbours(node):
            new_g = g + cost
            heappush(frontier, (new_g + problem.h(other), new_g, path + [other]))
    return None
