def search(problem):
    seen = set()

    def visit(node):
        if problem.is_goal(node):
            return [node]
        seen.add(node)
        for other, _ in problem.neighbours(node):
            if other not in seen and (rest := visit(other)):
                return [node] + rest

    return visit(problem.start)
