# Next step: shrink the longer of Dx and Dy.


def chaser(x, y, target_x, target_y, can_go, clockwise):
    dx = x - target_x
    dy = y - target_y
    if abs(dx) > abs(dy):
        way = "left" if dx > 0 else "right"
    else:
        way = "up" if dy > 0 else "down"
    # The corrector.
    while not can_go(way):
        way = clockwise(way)
    return way
