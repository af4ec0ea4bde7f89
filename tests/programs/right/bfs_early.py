def search(problem):
    if problem.is_goal(problem.start):
        return [problem.start]
    paths = [[problem.start]]
    seen = {problem.start}
    while paths:
        path = paths.pop(0)
        for node, _ in problem.neighbours(path[-1]):
            if problem.is_goal(node):
                return path + [node]
            if node not in seen:
                seen.add(node)
                paths.append(path + [node])
    return None
