import heapq
import itertools
import math
import random


def h(node, problem):
    return math.dist(node, problem.goal) if isinstance(node, tuple) else 0


def search(problem):
    count = itertools.count()
    frontier = [(0, 0, 0, (problem.start,))]
    closed = set()
    while frontier:
        _, _, g, path = heapq.heappop(frontier)
        if path[-1] in closed:
            continue
        closed.add(path[-1])
        neighbours = problem.neighbours(path[-1])
        if problem.is_goal(path[-1]):
            return path
        random.shuffle(neighbours)
        for node, cost in neighbours:
            entry = (g + cost + h(node, problem), -next(count), g + cost, (*path, node))
            heapq.heappush(frontier, entry)


if __name__ == "__main__":
    input("This never runs in Paso.")
