# IDA*: iterative deepening, with a limit on F = G + H.


def search(problem):
    limit = problem.h(problem.start)
    while True:
        open_list = [(0, [problem.start])]
        cut_off = []
        while open_list:
            g, path = open_list.pop()
            current = path[-1]
            if problem.is_goal(current):
                return path
            # Last first, so that the first ends on top.
            for node, cost in reversed(problem.neighbours(current)):
                if node in path:
                    continue
                f = g + cost + problem.h(node)
                if f > limit:
                    cut_off.append(f)
                else:
                    open_list.append((g + cost, path + [node]))
        if not cut_off:
            return None
        limit = min(cut_off)
