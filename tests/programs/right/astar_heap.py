import heapq


def search(problem):
    start = problem.start
    frontier = [(problem.h(start), start)]
    g = {start: 0}
    parent = {start: None}
    closed = set()
    while frontier:
        f, node = heapq.heappop(frontier)
        if node in closed:
            continue
        if problem.is_goal(node):
            path = []
            while node is not None:
                path.append(node)
                node = parent[node]
            return path[::-1]
        closed.add(node)
        for other, cost in problem.neighbours(node):
            new_g = g[node] + cost
            if other not in closed and (other not in g or new_g < g[other]):
                g[other] = new_g
                parent[other] = node
                heapq.heappush(frontier, (new_g + problem.h(other), other))
    return None
