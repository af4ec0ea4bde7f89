# Two jugs, of 4 and 3 litres. Measure 2 litres into the first.
SIZES = (4, 3)
start = (0, 0)


def is_goal(state):
    return state[0] == 2


def neighbours(state):
    a, b = state
    to_b = min(a, SIZES[1] - b)
    to_a = min(b, SIZES[0] - a)
    filled = [(SIZES[0], b), (a, SIZES[1])]
    emptied = [(0, b), (a, 0)]
    poured = [(a - to_b, b + to_b), (a + to_a, b - to_a)]
    return [(other, 1) for other in filled + emptied + poured]


def h(state):
    return 0 if is_goal(state) else 1
