## The vigilance map

map-title = Vigilance map
map-short = Map
map-rule = The thief's rule
map-none = No map
map-starts = Fate of each start
map-targets = Hiding places
map-starts-means = What becomes of a thief who starts in each cell. The arrow is his first move.
map-targets-means = If Paul stood in this cell, what percentage of the starts would never reach him?
map-shortest = Catches him by a shortest path
map-late = Catches him late
map-trapped = Is trapped
map-cut-off = Has no path
map-cycles = Cycles
map-count = { $name }: { $count }
map-hiding-means = The stronger the colour, the safer. The best place is safe from { $percent }% of the starts.
map-from = From { $cell }, the [thief:thief] { $ending }. { $best }
map-best = The best [path:path] costs { $cost }.
map-no-best = There is [blocked:no path].
map-hint = Drag Paul, or move him with the arrows. Click to build or remove a wall. Point at a start to follow its chase.
map-of-first-thief = It is for the first thief's rule, were Paul to stand still.
map-random-ties = With random ties a start has no one fate. Choose vertical or horizontal.
map-too-large = This takes a maze of up to { $limit } cells.

## Experiments

add-experiment = Experiment
job-progress = Progress
experiment-run = Run it
experiment-again = Run it again
experiment-stop = Stop
experiment-charts = Charts
experiment-table = Table
experiment-save = Save as CSV…
experiment-save-title = Save the table
measure-needs-maze = This experiment takes a maze with from 2 to { $limit } cells of floor.
measure-rules = Which rule catches Paul, and by how long a way?
measure-rules-how = Each rule chases from every floor cell to every other. The detour is how much more its walks cost than the best paths, counting only the chases in which it arrives.
measure-density = How many walls does it take?
measure-density-how = Every pair of cells, on { $seeds } seeded mazes of 15 × 11 for each share of walls. Closed pockets are opened, so there is always a path.
measure-size = How does the work grow with the maze?
measure-size-how = From corner to corner, on { $seeds } seeded square mazes of each size, a quarter of them wall. The times are this computer's, measured now.
measure-time = Is A* twice a second too slow?
measure-time-how = The mean time of one decision on this computer, over { $pairs } seeded pairs of cells. In the game, two thieves each decide twice a second.
axis-rule = Rule
axis-density = Walls, %
axis-side = Cells along a side
axis-caught = Chases that catch him, %
axis-detour = Detour, %
axis-expanded = Cells expanded
axis-millis = Time, milliseconds
axis-micros = One decision, microseconds
axis-share = Share of the game's time, %
axis-share-slow = The same if it ran 100 times slower, %
map-hint-walls = Click to build or remove a wall, and see the hiding places move.
map-of-rule = { $rule }. { $means }
measure-depth = Time and memory against depth
measure-depth-how = Each point is the mean of { $seeds } { $seeds ->
        [one] position
       *[other] positions
    } of the 8-puzzle. Each line of the first two scales is ten times the last. A search that needs over { $millions } million operations gets no point.
axis-depth = Moves in the solution
axis-expanded-node = Nodes expanded
axis-most-open = Longest open list
axis-branching = Effective branching factor
depth-with-h = { $name }, { $h }
depth-searches = Searches
depth-choose = Choose up to { $most }.
wanted-searches = a list of 1 to { $most } of: { $names }
