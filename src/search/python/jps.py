# Jump point search: A* that runs past the cells where nothing can change.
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
            return with_cells_between(path_to(current, parent))
        closed.add(current)
        for beside, cost in problem.neighbours(current):
            way = toward(current, beside)
            if not is_worth_trying(problem, current, parent[current], way):
                continue
            node, length = jump(problem, current, way)
            if node is None or node in closed:
                continue
            new_g = round(g[current] + cost * length, 6)
            if node in g and g[node] <= new_g:
                continue
            g[node] = new_g
            parent[node] = current
            h = problem.h(node)
            count += 1
            tie = count
            heappush(open_list, (round(new_g + h, 6), tie, node))
    return None


def toward(cell, other):
    return tuple((b > a) - (b < a) for a, b in zip(cell, other))


def opens_out(problem, cell, way, side):
    """Whether a wall at that side has just ended."""
    x, y = cell[0] + side[0], cell[1] + side[1]
    return problem.free(x, y) and not problem.free(x - way[0], y - way[1])


def is_worth_trying(problem, cell, parent, way):
    if parent is None:
        return True
    dx, dy = toward(parent, cell)
    if dx and dy:
        return way in [(dx, dy), (dx, 0), (0, dy)]
    for sx, sy in [(dy, dx), (-dy, -dx)]:
        if way in [(sx, sy), (dx + sx, dy + sy)]:
            return opens_out(problem, cell, (dx, dy), (sx, sy))
    return way == (dx, dy)


def jump(problem, cell, way):
    """The next cell worth stopping at, and how far it is."""
    (x, y), (dx, dy), length = cell, way, 0
    while all(problem.free(*c) for c in [(x + dx, y + dy), (x + dx, y), (x, y + dy)]):
        x, y, length = x + dx, y + dy, length + 1
        if dx and dy:
            turns = [jump(problem, (x, y), part)[0] for part in [(dx, 0), (0, dy)]]
        else:
            turns = [opens_out(problem, (x, y), way, s) for s in [(dy, dx), (-dy, -dx)]]
        if problem.is_goal((x, y)) or any(turns):
            return (x, y), length
    return None, 0


def with_cells_between(jumps):
    path = jumps[:1]
    for end in jumps[1:]:
        dx, dy = toward(path[-1], end)
        while path[-1] != end:
            path.append((path[-1][0] + dx, path[-1][1] + dy))
    return path


def path_to(node, parent):
    path = []
    while node is not None:
        path.append(node)
        node = parent[node]
    return path[::-1]
