# $about
#     python search.py

# $legend
ROWS = [
$rows
]
START = $start
GOALS = [$goals]
WRAPS = $wraps
WIDTH, HEIGHT = len(ROWS[0]), len(ROWS)


def neighbours(cell):
    """$neighbours"""
    found = []
    for step_x, step_y in [(0, -1), (1, 0), (0, 1), (-1, 0)]:
        x, y = cell[0] + step_x, cell[1] + step_y
        if WRAPS:
            x, y = x % WIDTH, y % HEIGHT
        if 0 <= x < WIDTH and 0 <= y < HEIGHT and ROWS[y][x] != "#":
            found.append((x, y))
    return found


def cost(cell):
    """$cost"""
    symbol = ROWS[cell[1]][cell[0]]
    return int(symbol) if symbol.isdigit() else 1


def guess(cell):
    """$guess"""
    def apart(a, b, size):
        return min(abs(a - b), size - abs(a - b)) if WRAPS else abs(a - b)
    return min(apart(cell[0], x, WIDTH) + apart(cell[1], y, HEIGHT) for x, y in GOALS)


def expand(cell):
    """$expand"""
    print(f"{cell[0]},{cell[1]}")


def search():
    # $search
    expand(START)


search()
