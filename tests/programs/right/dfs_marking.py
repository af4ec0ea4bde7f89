from queue import LifoQueue


def search(problem):
    stack = LifoQueue()
    stack.put([problem.start])
    seen = {problem.start}
    while stack.qsize():
        path = stack.get()
        if problem.is_goal(path[-1]):
            return path
        for node, _ in problem.neighbours(path[-1]):
            if node not in seen:
                seen.add(node)
                stack.put([*path, node])
