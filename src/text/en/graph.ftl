# Graphs. A message ID-node takes the place of ID when it is said of a graph.

## Built in

sample-towns = Seven towns
sample-towns-shows = The goal is first seen by a dear road, so A* must not stop yet.
sample-shortcut = A shortcut found late
sample-shortcut-shows = H is never too high, and yet A* misses the best path unless it reopens C.
sample-romania = Romania (Russell and Norvig)
sample-romania-shows = The road map from Artificial Intelligence: A Modern Approach.

## Files

graph-format-own = Paso graph
graph-format-dot = Graphviz
graph-format-csv = List of edges
graph-loses = This format keeps only the nodes and edges. It leaves out: { $parts }.
graph-not-here = This needs a maze. On a graph, only searches can run.
graph-not-text = This is not a text file. Save a spreadsheet as CSV.
graph-empty = This graph has no nodes. Write an edge on each line, as in A - B: 3.
graph-bad-line = “{ $text }” is not an edge. Write one on each line, as in A - B: 3 or A -> B: 3.
graph-bad-name = A node's name must have from 1 to { $limit } characters.
graph-name-taken = There is already a node called “{ $name }”.
graph-unknown-node = No edge has a node called “{ $name }”.
graph-not-number = “{ $text }” is not a number.
graph-negative = { $text } is negative. Costs and H must be zero or more.
graph-unclear-comma = The comma in { $text } could mark decimals or thousands. Write it with a decimal point, or with no comma.
graph-too-dear = { $text } is too large. A cost or an H may be at most { $limit }.
graph-bad-spot = “{ $text }” is not a position. Give two numbers, as in at(A) = 0, 2.
graph-two-costs = The edge from { $from } to { $to } costs { $cost } here, but { $known } on line { $earlier }. If the two ways differ, write each with ->.
graph-two-starts = A graph has only one start.
graph-said-twice = { $name } was given another value on an earlier line.
graph-too-many-nodes = A graph may have at most { $limit } nodes.
graph-too-many-edges = A graph may have at most { $limit } edges.
graph-too-many-tables = A graph may have at most { $limit } tables of H.
graph-no-column = The row “{ $name }” has no column of the same name.
graph-long-row = This row has more than the { $columns } columns of the headings.
graph-unexpected = “{ $text }” was not expected here.
graph-unclosed = The text ends before a bracket is closed.
graph-no-dictionary = No dictionary here gives each node its neighbours.
graph-bad-neighbours = Give a node's neighbours as a dictionary of costs, a list of names, or a list of pairs such as ('B', 3).
graph-alike = “{ $one }” and “{ $other }” differ only in case or accents. They are taken as two nodes.
graph-missing-h = The table { $table } has no value for { $names }, so H is 0 there.
graph-no-h = There is no table called h, so H is 0 until you choose one of: { $tables }.
graph-cost-in-name = “{ $name }” is taken as a name. If the number is the cost, put a colon before it.
graph-caption = “{ $text }” stands above the headings, so it is left out.
graph-no-cost = The cost is blank, so this edge costs 1.
graph-one-end = An edge needs a node at each end. If this row is a total, delete it.
graph-half-matrix = Only half of the matrix is filled, so each edge goes one way, from its row to its column.
graph-passed-over = The dictionary “{ $name }” was left out. A table of H needs a name such as h or heuristic.
graph-wordy-label = The label “{ $text }” is not a number, so this edge costs 1.

## The board

board-graph = Board of the graph
pane-node = Node
legend-goal = goal
legend-inconsistent = inconsistent
legend-beside-truth = H ≤ true cost
compare-hint-graph = Press → to step. Drag the start or the goal, or click a node.
history-start-here = Start here
history-goal-here = Make it the goal
settings-alphabetical = Alphabetical
settings-written = As written
graph-too-large = This graph has { $nodes } nodes, and only those of up to { $limit } are drawn. The lists, the table and the tree still follow its search.
gallery-nodes = { $nodes } { $nodes ->
        [one] node
       *[other] nodes
    }
add-graph = A search on a graph
paper-leads-to = Leads to (cost)
paper-key-graph = Start: { $start }. Goal: { $goals }.
diff-no-node = “{ $text }” is not a node of this graph. Print only names, one a line.

## H beside the true costs

review-true-cost = True cost
review-consistent = H is [path:admissible] and [path:consistent].
review-admissible = H is [path:admissible], but [blocked:not consistent] along { $edges } { $edges ->
        [one] edge
       *[other] edges
    }.
review-too-high = H is [blocked:not admissible]: it is too high at { $nodes } { $nodes ->
        [one] node
       *[other] nodes
    }.
review-node = { $node }: H is { $h }, but the true cost is { $cost }.
review-edge = { $from } → { $to }: H falls from { $before } to { $after }, but the edge costs only { $cost }.

## The editor

editor-new-graph = A graph instead
graph-new-empty = Empty graph
graph-new-maze = A maze instead
graph-new-random = A random graph, whose H is:
graph-h-consistent = Consistent
graph-h-admissible = Admissible, but not consistent
graph-h-misleading = Misleading: A* misses the best path
graph-nodes = Nodes
graph-tidy = Tidy
graph-tidy-means = Let Paso choose where the nodes go
graph-check-h = Check H
graph-add-node = + Node
graph-name = Name
graph-start = Start
graph-goal = Goal
graph-join = Join to…
graph-cost = Cost
graph-cost-back = Back
graph-delete = Delete
graph-text = The graph as text
graph-hint = Double-click to add a node. Drag with Shift to join two. Or type: A - B: 3
graph-hint-joining = Choose the node to join { $name } to. Esc cancels.
graph-mark-ends = { $cause } Choose a node, and mark it with Start or Goal.
graph-outcome = { $search }: { $ending }
graph-too-many-to-edit = The editor takes at most { $limit } nodes.
keys-of-graphs = Graphs
graph-keys-arrows = Choose a node
graph-keys-move = Move it
graph-keys-add = Add a node
graph-keys-join = Join: at one node, and again at the other
graph-keys-type = Type its name or cost; type its H
graph-keys-ends = Make it the start; a goal
graph-keys-direction = Turn an edge, or make it two-way
graph-keys-delete = Del

## The same as for a maze, said of nodes

search-why-only-node = [current:{ $cell }] is the only open node
search-why-newest-node = [current:{ $cell }] is the newest open node
search-tie-reading-node = comes first in alphabetical order
search-found-node = The node taken, { $cell }, is the goal: its parents lead back along a [path:path of cost { $cost }], found in { $expanded } { $expanded ->
        [one] expansion
       *[other] expansions
    }.
search-skip-open-node = [open:{ $cell }] is already waiting its turn, and this search adds a node only once.
code-astar-take-node = take the node with the lowest F = G + H
code-dijkstra-take-node = take the node with the lowest G
code-greedy-take-node = take the node with the lowest H
code-bfs-take-node = take the oldest node
code-dfs-take-node = take the newest node that is not closed
code-tree-take-node = take the newest node
code-astar-skip-node = if it is closed: skip it
code-bfs-skip-node = if it is closed or open: skip it
code-tree-skip-node = if it is on this path: skip it
history-empty-node = Nothing has happened to this node yet.
compare-edited-node = You have changed this graph.
compare-difference-means-node = Go to the first step where the two sides choose different nodes
compare-no-difference-node = The two choose the same nodes all the way
board-ask-start-node = { $cause } Click a node to put the start there.
board-ask-goal-node = { $cause } Click a node to put the goal there.
problem-no-start-node = This graph has no start.
problem-no-goal-node = This graph has no goal.
cli-found-node = Found a path of cost { $cost }. Nodes expanded: { $expanded }.
cli-no-path-node = There is no path. Nodes expanded: { $expanded }.
cli-give-ends-node = { $cause } Add it, or use --from NAME and --to NAME.
settings-heuristic-node = Table of H
settings-by-name-node = First by name
settings-repeats-node = A node that is met again
side-name-motto-node = in a tie, by name
picker-name-node = Graph
picker-untitled-node = Your graph
export-title-node = Save the graph
cell-draw-node = Edit this graph
edit-shared-maze-node = The shared graph “{ $name }”. Any cell can show it, and a change in one reaches them all.
diff-same-node = All { $cells } nodes are as A* could take them.
diff-empty-node = The trace has no nodes.
mistake-walker-node = considers only the last node's neighbours
mistake-no-reparent-node = never gives an open node a better parent
code-reopen-skip-node = skip none, even if it is closed
fault-no-such-maze-node = There is no graph called “{ $name }”. Write one here, name a file beside the lesson, or choose from: { $names }.
