## The toolbar

compare-think = Think
compare-race = Race
compare-think-means = One choice each a step.
compare-race-means = Both walk, one cell a step.
compare-draw-walls = Draw walls
compare-difference = First difference
compare-difference-means = Go to the first step where the two sides choose different cells
compare-no-difference = The two choose the same cells all the way
compare-hint = Press → to step. Drag the start or Paul, or click any cell.
compare-hint-walls = Click or drag to build and remove walls.
compare-edited = You have changed this maze.
compare-restore = Restore it
compare-over-budget = This run is long, so only its first part was recorded.
compare-run-all = Run it all
compare-too-long = This run is too long to record whole. The commands paso solve and paso chase go further.

## Settings

settings = Settings
settings-none = This rule has no settings.
settings-moves = Moves
settings-four = Four
settings-corners = A diagonal needs
settings-both-free = Both sides free
settings-one-free = One
settings-any-corner = Neither
settings-costs = Costs
settings-exact-costs = 1 and √2
settings-blackboard = 10 and 14
settings-heuristic = H is measured as
distance-manhattan = Manhattan
distance-octile = Octile
distance-euclidean = Euclidean
distance-chebyshev = Chebyshev
distance-zero = Zero
settings-weight = Weight of H
settings-closed = Closed list
settings-reopen = Reopen if cheaper
settings-ties = In a tie, take
settings-low-h = The lowest H
settings-fifo = The oldest
settings-lifo = The newest
settings-order = Order of neighbours
settings-order-means = Click to move it earlier
settings-prose = Prose
settings-listing = Listing
settings-table = Table
settings-tie = The axis when |Dx| = |Dy|
settings-vertical = Vertical
settings-horizontal = Horizontal
settings-random = Random
settings-toss-again = Toss again

## Keys

keys = Keys
keys-step-does = Back and forward
keys-line-does = Back and forward by one line
keys-grain-does = Switch between steps and lines
keys-play = Space
keys-play-does = Play and pause
keys-ends = Home, End
keys-ends-does = First and last
keys-speed-does = Faster and slower
keys-select = Shift + arrows
keys-select-does = Choose a cell
keys-edit-does = Make it a wall, the start or the goal
keys-right-click = Right click
keys-right-click-does = Build or remove a wall

## Each side

side-choose = Algorithm
side-choose-right = Algorithm on the right
side-flee-motto = runs away
status-expanded = { $expanded } expanded
status-found = Path of cost { $cost }
status-dearer = Cost { $cost }; best { $best }
status-no-path = No path
status-steps = { $steps } { $steps ->
        [one] step
       *[other] steps
    }
status-caught = Caught in { $steps } { $steps ->
        [one] step
       *[other] steps
    }
status-boxed-in = Boxed in
status-undecided = Undecided
board-search = Board of the search
board-chase = Board of the chase
board-overview = Overview of the maze
board-zoom-in = Zoom in
board-zoom-out = See all
board-ask-start = { $cause } Click a cell to put the start there.
board-ask-goal = { $cause } Click a cell to put the goal there.
legend-start = start
legend-open = open
legend-closed = closed
legend-current = current
legend-path = path
legend-parent = parent
legend-mud = mud
legend-too-high = H high
legend-plan = plan
legend-trail = trail
legend-move = move
legend-blocked = blocked

## Panes

pane-lists = Lists
pane-decision = Decision
pane-distance = Distance left
pane-work = Work done
pane-history = Cell { $cell }
pane-pseudocode = Pseudocode
pane-source = Rust
lists-open = Open · { $rows }
lists-closed = Closed · { $rows }
lists-row = { $list }: { $cell }, F { $f }, G { $g }, H { $h }, parent { $parent }
decision-measure = 1  Measure
decision-compare = 2  Compare
decision-wish = 3  Wish
decision-corrector = 4  Corrector
decision-no-turn = the way is free: no turn
decision-retreat = so back: [thief:{ $arrow }]
decision-wall = [blocked:✗] a wall
decision-way-back = [blocked:✗] the way back
decision-fleeing = { $wish }, reversed to [thief:{ $away }]
history-empty = Nothing has happened in this cell yet.
history-entry = [closed:Step { $step }]  { $what }
history-more = …and { $more } more.
history-build-wall = Put a wall here
history-remove-wall = Remove this wall
plot-distance = True distance to Paul, after each step
plot-work = Cells examined so far, after each step
plot-no-distance = No path to Paul is known, so there is no distance to plot.
board-empty = Board of the maze
compare-hint-short = Press → to step. Drag the start or Paul.
side-heuristic-motto = H: { $name }
side-low-h-motto = in a tie, the lowest H
side-fifo-motto = in a tie, the oldest
side-lifo-motto = in a tie, the newest
help = Keys and motion
motion-off = Turn motion off
motion-off-means = Nothing glides or blinks, and games go turn by turn.
keys-of-boards = Boards
keys-of-games = Games
keys-page = Page Up, Page Down
keys-page-does = Move through the lesson. A blue bar marks the cell with the keys
keys-tab-does = Go to the next control; with Shift, to the one before
keys-enter-does = Give that cell as the answer, or press a button
keys-check-does = Check your code
keys-escape-does = Leave a field, a menu or a full window
keys-undo-does = Undo and redo
keys-file-does = Open, and save as
keys-steer = Arrows, W A S D
keys-steer-does = Steer
keys-turn-does = Pause, or play one turn
keys-back = Backspace
keys-back-does = Go back one move
keys-time-does = Once rewound, move through time
keys-play-on-does = Play on from here, or start a new game
keys-explain-does = Explain that chaser's move
cursor = Cursor on { $cell }
cursor-wall = Cursor on { $cell }, a wall
cursor-start = Cursor on { $cell }, the start
cursor-goal = Cursor on { $cell }, the goal
map-keys = By keyboard: Shift and the arrows choose a cell, and W builds there.
settings-own-heuristic = Or yours
pane-table = Table
pane-tree = Tree
table-step = Step
table-taken = Taken
table-open = Open list
table-open-by = Open list ({ $letter })
table-closed = Closed list
table-expanded = Expanded
table-node = Node
tree-board = Search tree, with { $entries } { $entries ->
        [one] entry
       *[other] entries
    }
tree-cut-short = Only the first { $limit } entries are drawn.
legend-replaced = replaced
lists-expanded = Expanded · { $rows }
settings-repeats = A cell that is met again
settings-tree = Tree search
settings-goal-test = Stop when the goal
settings-goal-take = Is taken
settings-goal-add = Is added
settings-by-name = The first to read
side-name-motto = in a tie, reading order
side-goal-add-motto = stops on adding the goal
side-goal-take-motto = stops on taking the goal
pane-needs-search = The tree, the table and the audit are for a search, alone or side by side.
pane-needs-graph = An audit needs a graph, with a table of H.
legend-stack = stack
legend-tried = tried
legend-tried-node = tried
legend-way = way here
legend-cut-off = cut off
legend-cut-off-node = cut off
legend-from-goal = from goal
legend-meeting = meeting
lists-stack = Stack · { $rows }
lists-path = Path · { $rows }
lists-forward = Open → · { $rows }
lists-backward = Open ← · { $rows }
lists-most-open = Longest open list: { $most }
lists-most-stacked = Tallest stack: { $most }
status-meeting = Best: { $cost }
vessel-queue = queue: first in, first out
vessel-stack = stack: last in, first out
vessel-priority = priority queue: lowest { $letter } first
pane-more = More panes
pane-no-plan = Before each move, a search fills these lists.
guess-search = [current:What happens next?] Which cell is taken, and what does it add?
guess-search-node = [current:What happens next?] Which node is taken, and what does it add?
guess-chase = [current:What happens next?] Which way does he go?
guess-line = [current:What happens next?] Which line runs, and what does it change?
keys-guess-does = “What happens next?”: wait for a guess before each step
terms-chooser = title, menu
pane-close-code = Hide the code
