## Directions

dir-up = up
dir-right = right
dir-down = down
dir-left = left
going-up = up
going-right = right
going-down = down
going-left = left
going-up-right = up and right
going-down-right = down and right
going-down-left = down and left
going-up-left = up and left

## Starts and goals

end-start = The start
end-goal = The goal
problem-no-start = This maze has no start (S).
problem-no-goal = This maze has no goal (G).
problem-outside = { $end } { $cell } is outside the maze, which runs from (0,0) to { $last }.
problem-on-wall = { $end } { $cell } is on a wall. Choose a floor cell.
stop-over-budget = The run was stopped at its limit on work, before it had an answer.
bad-order = Use the letters u, r, d and l, once each, as in urdl. On a graph, use name or written.
bad-weight = Give a number from 0 to 100, as in 1.5.
jps-needs-moves = Jump point search needs eight moves, with both cells beside a diagonal free.
jps-needs-edges = Jump point search cannot run on a maze whose edges join.
jps-needs-even = Jump point search needs even ground, and this maze has mud.

## Files

file-problem = { $name }: { $cause }
file-not-found = There is no such file.
file-denied = Permission was denied.
file-is-folder = This is a folder, not a file.
file-no-folder = There is no such folder.
file-disk-full = The disk is full.
file-outside = A lesson may use only files in its own folder, or in one inside it.
file-other = The system reports: { $cause }
read-no-grid = There is no grid in it. Draw rows of # (wall) and . (floor), with S for the start and G for the goal.
read-too-large = It is over the limit of { $limit } MB.
read-too-many-lines = It is over the limit of { $limit } lines.
read-not-text = It is neither plain text nor a PNG picture. Save the maze as text in UTF-8, or a spreadsheet as CSV.
read-too-wide = Line { $line }: this row is over the limit of { $limit } cells.
read-too-tall = Line { $line }: the maze is over the limit of { $limit } rows.
read-too-many-marks = Line { $line }, column { $column }: the limit is { $limit } starts and { $limit } goals.
read-unknown-symbol = Line { $line }, column { $column }: { $symbol } is not a kind of cell. Use # . _ o S G H - a space, or a digit from 1 to 9. Or say what it means (in a command, with --symbol).
read-gap = Line { $line }, column 1: an empty line in the middle of the grid. Remove it, or type _ for a row of bare floor.
read-bad-wrap = Line { $line }, column { $column }: wrap must be yes or no, not “{ $value }”.
read-bad-also = Line { $line }: also must name a cell with an S or a G, and the floor or G under it, as in “also: 3,2 9”.
read-unknown-key = Line { $line }: “{ $key }” was ignored. The known keys are title, wrap and also.
read-border-opened = Line { $line }: this row is short. It was filled out with floor, which leaves a gap in the border.
read-lost-letters = Some letters could not be read. Save the file as UTF-8 to keep them.

## Built-in mazes

maze-trap = The trap
maze-trap-shows = Both head straight into the dead end. Which one gets out?
maze-field = Open field
maze-field-shows = With no walls, the simple rule is as good as A*.
maze-wall = One wall
maze-wall-shows = The corrector turns blindly, and this time it is lucky.
maze-long-way = The long way round
maze-long-way-shows = The thief gets there, but not by the shortest path.
maze-pocket = The pocket
maze-pocket-shows = A* has to fill the whole pocket before it looks outside.
maze-better-parent = A better parent
maze-better-parent-shows = Watch (3,2): A* finds a cheaper way to a cell that is already open.
maze-detour = Mud
maze-detour-shows = Mud costs 9 to enter. Fewer steps is not always cheaper.
maze-swamp = The swamp
maze-swamp-shows = The straight way is through deep mud. A search that trusts H too much wades in.
maze-tunnel = The tunnel
maze-tunnel-shows = The edges join. H knows that; Dx and Dy do not.
maze-island = The island
maze-island-shows = There is no path. Only one of the two can tell.
maze-boxed-in = Boxed in
maze-boxed-in-shows = Four walls: the corrector turns full circle, and must stop.
maze-barrio = The neighbourhood
maze-barrio-shows = The game's streets: every block is a place to get stuck.
maze-market = The market
maze-market-shows = Narrow lanes, and roads that leave by one edge and return by the other.
maze-city = The big city
maze-city-shows = Long walls: A* works hard, and the thief is soon stuck.
maze-plaza = The plaza
maze-plaza-shows = Pac-Man's maze, with one long tunnel.
maze-orchard = The orchard
maze-orchard-shows = Ms. Pac-Man's first maze, with two tunnels.
maze-harbour = The harbour
maze-harbour-shows = Her second: a tunnel runs along the top.
maze-mill = The mill
maze-mill-shows = Her third: few ways lead between top and bottom.
maze-observatory = The observatory
maze-observatory-shows = Her fourth: two short tunnels, side by side.
