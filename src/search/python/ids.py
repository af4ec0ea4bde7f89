# Iterative deepening: depth-first search, one move deeper each time.


def search(problem):
    limit = 0
    while True:
        open_list = [[problem.start]]
        cut_off = []
        while open_list:
            path = open_list.pop()
            current = path[-1]
            if problem.is_goal(current):
                return path
            # Last first, so that the first ends on top.
            for node, cost in reversed(problem.neighbours(current)):
                if node in path:
                    continue
                if len(path) > limit:
                    cut_off.append(node)
                else:
                    open_list.append(path + [node])
        if not cut_off:
            return None
        limit += 1
