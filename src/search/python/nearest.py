# Go to the nearest bag: Dijkstra's algorithm, which starts afresh at each bag.
# A node is (x, y, the letters of the bags that are left).
from heapq import heappop, heappush


def search(problem):
    start = problem.start
    open_list = [(0, 0, start)]
    closed = set()
    g = {start: 0}
    parent = {start: None}
    left = start[2]
    count = 0
    while open_list:
        _, tie, current = heappop(open_list)
        if current in closed:
            continue  # An old entry.
        if problem.is_goal(current):
            return path_to(current, parent)
        closed.add(current)
        if current[2] != left:
            left = current[2]
            open_list.clear()
        for node, cost in problem.neighbours(current):
            if node in closed:
                continue
            new_g = g[current] + cost
            if node in g and g[node] <= new_g:
                continue
            g[node] = new_g
            parent[node] = current
            count += 1
            tie = count
            heappush(open_list, (new_g, tie, node))
    return None


def path_to(node, parent):
    path = []
    while node is not None:
        path.append(node)
        node = parent[node]
    return path[::-1]
