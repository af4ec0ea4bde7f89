def search(problem):
    ring = {problem.start: [problem.start]}
    seen = set(ring)
    while ring:
        for goal in problem.goals:
            if goal in ring:
                return ring[goal]
        ring = {
            node: ring[old] + [node]
            for old in sorted(ring, reverse=True)
            for node, _ in problem.neighbours(old)
            if node not in seen
        }
        seen |= set(ring)
