## Sliding tiles: their file


# Files of sliding tiles
format-puzzle = Paso puzzle
tiles-too-long = This is too long to be a puzzle: the limit is { $limit } KB.
tiles-unknown-key = A puzzle has no “{ $key }”. It has puzzle, title, start and goal.
tiles-unknown-kind = Paso knows no puzzle called “{ $kind }”. Write “puzzle: tiles”.
tiles-no-start = This puzzle has no start. Write one such as “start: 1 2 3 / 4 _ 6 / 7 5 8”.
tiles-ragged = Row { $row } has { $own } { $own ->
        [one] place
       *[other] places
    }, but the first has { $first }. Write _ or 0 for the gap.
tiles-size = These tiles are { $columns } × { $rows }. Paso takes 2 × 2 to 4 × 4, with / between rows, and _ or 0 for the gap.
tiles-other-size = The start is { $columns } × { $rows }, and this is of another size.
tiles-no-such-tile = There is no tile “{ $tile }”. They go from 1 to { $last }, with _ or 0 for the gap.
tiles-two-gaps = There are two gaps, and there must be one.
tiles-twice = Tile { $tile } is there twice.
tiles-unsolvable = This puzzle has no solution. Each move is one swap, and takes the gap one step. The goal is { $swaps } { $swaps ->
        [one] swap
       *[other] swaps
    } away and the gap { $steps } { $steps ->
        [one] step
       *[other] steps
    }: one is odd and the other even, and no move changes that.

# The puzzles that are built in
sample-five-moves = Tiles: five moves
sample-five-moves-shows = A node is a whole tray. There is no map: each is made when the search reaches it.
sample-eight = The 8-puzzle
sample-eight-shows = The textbook's position takes 26 moves. Compare the two ways to measure H.
sample-hardest = The hardest 8-puzzle
sample-hardest-shows = No position takes more than these 31 moves. Watch the open list grow.
sample-fifteen = The 15-puzzle
sample-fifteen-shows = Ten million million states. Breadth-first search runs out of room; IDA* does not.
add-tiles = Sliding tiles
distance-misplaced = Misplaced tiles
legend-folded = folded away
legend-at-home = tile in place
compare-hint-tiles = Press → to step, or click a node.
pane-needs-tiles = Only a puzzle of tiles can be slid.
pane-needs-puzzle = A solution needs a puzzle: tiles, or a maze with collect = true.

# Sliding them by hand
view-slide = Slide
compare-hint-slide = Click a tile, or use the arrows.
slide-board = Tiles: { $state }
slide-tile = Slide tile { $tile } { $dir }
slide-start = Start
slide-goal = Goal
slide-search = Search from here
slide-back = Take back
slide-again = Start again
slide-size = Size
slide-moves = Moves
slide-seed = Seed
slide-shuffle = Shuffle
slide-shuffle-means = So many moves at random, from the goal. One seed gives everyone the same puzzle.
slide-in-order = The tiles are in order. Shuffle them, or slide some and search from there.
slide-invite = Slide the tiles to make the goal. Out of place: [current:{ $misplaced }]. Their Manhattan distances add up to [current:{ $manhattan }].
slide-so-far = You have made { $moves } { $moves ->
        [one] move
       *[other] moves
    }. Out of place: [current:{ $misplaced }]. Their Manhattan distances add up to [current:{ $manhattan }].
slide-solved = [path:Solved], in { $moves } { $moves ->
        [one] move
       *[other] moves
    }.
slide-solved-best = [path:Solved], in { $moves } { $moves ->
        [one] move
       *[other] moves
    }. It cannot be done in fewer.
slide-solved-slowly = [path:Solved], in { $moves } moves. It can be done in { $best }.

# Playing a solution
view-solution = Solution
view-walk = Walk
compare-hint-solution = Press Play, or → for one move.
status-paid = Cost { $cost }
status-paid-more = Cost { $cost }: { $extra } more
status-unsolved = Not solved
walk-first-slide = This is the start. Play it to watch the tiles slide to the goal.
walk-slides = Tile [current:{ $tile }] slides { $dir }. Moves left: { $left }.
walk-solved = [path:Solved], in { $moves } { $moves ->
        [one] move
       *[other] moves
    }. Nodes expanded to find the way: { $expanded }.
walk-sets-off = Paul sets off from { $cell }, with { $left } { $left ->
        [one] bag
       *[other] bags
    } to collect.
walk-goes-on = Paul walks to { $cell }. Bags left: { $left }.
walk-picks-up = Paul picks up bag [current:{ $bag }]. Bags left: { $left }.
walk-collected = Paul has every bag, at a [path:cost of { $cost }]. Nodes expanded to plan this round: { $expanded }.

# Paul's round
maze-round = Paul's round
maze-round-shows = A node is Paul's cell and the bags that are left, so one cell is many nodes.
compare-hint-round = Press → to step. Click a cell to see its nodes.
algo-nearest = Nearest bag
algo-nearest-motto = never looks past the next bag
search-forget = Paul has picked up a bag, so every other open node is [blocked:dropped].
code-nearest-forget = if it picks up a bag: empty the [open:open list]
flaw-hasty = going to the nearest bag never asks where that leaves the rest
distance-spanning-tree = Spanning tree
distance-farthest = Farthest bag
distance-count = Bags left
settings-aim = Paul's task
settings-reach = Wait at the goal
legend-nodes = nodes
legend-bag = bag left
round-nodes-here = The cell { $cell } holds [current:{ $nodes } { $nodes ->
        [one] node
       *[other] nodes
    }] so far. Its nodes differ in the bags that are left.
round-left = { $bags } left
round-none-left = none left
round-node-open = [open:{ $left }]: { $numbers }, open
round-node-closed = [closed:{ $left }]: { $numbers }, expanded
round-node-dropped = [blocked:{ $left }]: { $numbers }, dropped
round-too-many-bags = A round can have at most { $limit } bags, and this maze has more. Each dot is a bag, and each bag doubles the nodes.
round-too-large = With { $bags } bags, the maze of a round can have at most { $limit } cells.
round-out-of-reach = Paul cannot reach the bag at { $cell }, so there is no round.
round-has-no-end = Bidirectional search needs a goal to start from, and a round can end at any bag.
search-needs-round = The setting “{ $setting }” is for a round: add “collect”.
paper-key-round = Paul starts at { $cell }. Each letter is a bag, and he must collect them all.

# Twins of other messages, for a puzzle
graph-not-here-state = This needs a plain maze. On a puzzle, only searches can run.
search-needs-maze-state = The setting “{ $setting }” is for a maze, and this is a puzzle.
search-needs-graph-state = The setting “{ $setting }” is for a graph, and this is a puzzle.
compare-edited-state = You have changed this puzzle.
picker-untitled-state = Your puzzle
picker-name-state = Puzzle
settings-heuristic-state = H is measured as
search-tie-reading-state = comes first in Paso's fixed order of states
settings-by-name-state = A fixed order
side-name-motto-state = in a tie, a fixed order
export-title-state = Save the puzzle
edit-shared-maze-state = The shared puzzle “{ $name }”. Any cell can show it, and a change in one reaches them all.
fault-no-such-maze-state = There is no puzzle called “{ $name }”. Write one here, name a file beside the lesson, or choose from: { $names }.
diff-no-node-state = “{ $text }” is not a state of this puzzle. Print one a line, as paso trace writes them.
problem-no-start-state = Paul's round needs a G or an S to start from.
