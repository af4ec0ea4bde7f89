import heapq
import sys
from typing import *  # noqa: F403

sys.setrecursionlimit(10_000)


class Node:
    def __init__(self, state, parent, g, h):
        self.state, self.parent, self.g, self.f = state, parent, g, g + h

    def __lt__(self, other):
        return self.f < other.f


def search(problem):
    frontier = [Node(problem.start, None, 0, 0)]
    explored = []
    while len(frontier) > 0:
        node = heapq.heappop(frontier)
        print(f"{node.state}: {node.f:.1f}")
        if problem.is_goal(node.state):
            path = []
            while node:
                path, node = [node.state] + path, node.parent
            return path
        explored.append(node.state)
        for state, cost in problem.neighbours(node=node.state):
            if state not in explored:
                frontier.append(Node(state, node, node.g + cost, problem.h(state)))
        heapq.heapify(frontier)
