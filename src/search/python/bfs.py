# Breadth-first search: the open list is a queue.
from collections import deque


def search(problem):
    open_list = deque([problem.start])
    closed = set()
    parent = {problem.start: None}
    while open_list:
        current = open_list.popleft()
        if problem.is_goal(current):
            return path_to(current, parent)
        closed.add(current)
        for node, cost in problem.neighbours(current):
            if node in closed or node in open_list:
                continue
            parent[node] = current
            open_list.append(node)
    return None


def path_to(node, parent):
    path = []
    while node is not None:
        path.append(node)
        node = parent[node]
    return path[::-1]
