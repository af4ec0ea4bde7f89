## A search, a line at a time. [tone:words] sets the words in that tone's colour.

search-start = A* begins with only the start, { $cell }, on the [open:open list]: G = 0, and H guesses that the goal is { $h } away.
search-start-guessing = At first only the start, { $cell }, is on the [open:open list]: G = 0, and H guesses that the goal is { $h } away.
search-start-blind = At first only the start, { $cell }, is on the [open:open list], and this search makes no guess at where the goal is.
search-itself = the search
search-take = { $why }, so { $who } takes it.
search-take-picked = You take [current:{ $cell }].
search-why-picked = You take [current:{ $cell }]
search-why-only = [current:{ $cell }] is the only open cell
search-why-oldest = [current:{ $cell }] has waited longest
search-why-newest = [current:{ $cell }] is the newest open cell
search-why-lowest = [current:{ $cell }] has the lowest { $letter } ({ $sum })
search-why-tie = [current:{ $cell }] ties for the lowest { $letter } ({ $sum }) and { $tie }
search-tie-low-h = has the lowest H
search-tie-reading = comes first in reading order
search-tie-fifo = was added first
search-tie-lifo = was added last
search-found = The cell taken, { $cell }, is the goal: its parents lead back along a [path:path of cost { $cost }], found in { $expanded } { $expanded ->
        [one] expansion
       *[other] expansions
    }.
search-found-dearer = Its [path:path] costs { $cost }, which is [thief:{ $extra } more] than the best, { $best }, because { $why }.
flaw-ignores-g = greedy search looks only at H, and never at what a way has cost
flaw-counts-moves = breadth-first search counts moves, whatever each one costs
flaw-wanders = depth-first search keeps the first path that it stumbles on
flaw-weighted = the weight makes H guess too high, so a better way looked worse
flaw-overestimates = this H takes diagonals to be dearer than they are, and so guesses too high
flaw-no-plan = he chooses each move without looking ahead
search-found-at-once = The start, { $cell }, is already the goal: a [path:path of cost 0], with no expansion.
search-expand = [current:{ $cell }] is not the goal, so it moves to the [closed:closed list] and { $who } looks at its neighbours.
search-expand-jumping = [current:{ $cell }] is not the goal, so it moves to the [closed:closed list], and the search jumps from it in each way that could matter.
search-skip-wall = The way { $dir } is [blocked:blocked], so { $who } skips it.
search-skip-closed = { $cell } is already [closed:closed], so { $who } skips it.
search-skip-open = [open:{ $cell }] is already waiting its turn, and this search adds a cell only once.
search-no-jump = A jump { $dir } ends at a [blocked:wall], having passed no corner and no goal.
search-add = [open:{ $cell }] is new: it joins the [open:open list] with parent { $parent } and F = G + H = { $g } + { $h } = { $f }.
search-add-jump = A jump from { $parent } stops at [open:{ $cell }], where a path might turn or end, and opens it with F = { $g } + { $h } = { $f }.
search-add-greedy = [open:{ $cell }] is new: it joins the [open:open list] with parent { $parent } and H = { $h }.
search-add-dijkstra = [open:{ $cell }] is new: it joins the [open:open list] with parent { $parent } and G = { $g }.
search-add-last = [open:{ $cell }] is new: it goes to the back of the [open:open list], with parent { $parent }.
search-add-first = [open:{ $cell }] is new: it goes on top of the [open:open list], with parent { $parent }.
search-add-again = [open:{ $cell }] goes on top of the [open:open list] again, now with parent { $parent }, and its older copy will be skipped.
search-improve = [open:{ $cell }] is cheaper to reach from { $parent }: that becomes its parent, and its G drops from { $old } to { $g }.
search-reopen = [open:{ $cell }] was closed, but is cheaper to reach from { $parent }: it is opened again, and its G drops from { $old } to { $g }.
search-keep = [open:{ $cell }] already has G = { $old }; this way costs { $g }, which is no lower, so nothing changes.
search-no-path = The [open:open list] is empty after { $expanded } { $expanded ->
        [one] expansion
       *[other] expansions
    }, so there is [blocked:no path] to the goal.

## A search, a whole step at a time

search-step-nothing = { $why }, so { $who } [closed:closes] it; it has no new neighbour to open.
search-step-opens = { $why }, so { $who } [closed:closes] it and opens [open:{ $opened }].
search-step-improves = { $why }, so { $who } [closed:closes] it and makes it the better parent of [open:{ $improved }].
search-step-reopens = { $why }, so { $who } [closed:closes] it{ $others ->
        [0] {""}
       *[other] , reaches [open:{ $reached }]
    } and [open:reopens { $reopened }], by a cheaper way.
search-step-both = { $why }, so { $who } [closed:closes] it, opens [open:{ $opened }] and gives [open:{ $improved }] a better parent.

## A chase, a line at a time

rule-next-step-start = The [thief:thief] stands at { $cell } and Paul at { $target }; the thief has no plan, and will only compare [dx:Dx] with [dy:Dy].
rule-astar-start = This thief stands at { $cell }, and before every move he will plan a whole [path:path] to Paul at { $target }.
rule-astar-motto = plans, then walks
algo-astar-motto = plans first
rule-no-reverse-start = The [thief:thief] stands at { $cell } and Paul at { $target }; he follows next step, but will not turn back unless he must.
rule-arcade-start = The [thief:thief] stands at { $cell } and Paul at { $target }; he will step to whichever neighbour is nearest Paul, but not back.
rule-closed-list-start = The [thief:thief] stands at { $cell } and Paul at { $target }; he follows next step, but remembers every cell that he has been in.
rule-script-start = The [thief:thief] is at { $cell } and Paul at { $target }. Your code chooses each move.
rule-next-step-motto = just walks
rule-no-reverse-motto = never turns back
rule-arcade-motto = nearest neighbour
rule-closed-list-motto = remembers his trail
rule-script-motto = does as you wrote
algo-dijkstra-motto = lowest G first
algo-greedy-motto = lowest H first
algo-bfs-motto = oldest first
algo-dfs-motto = newest first
algo-jps-motto = skips open ground
rule-next-step = Next step
rule-astar = A*
rule-no-reverse = No reverse
rule-arcade = Arcade
rule-closed-list = Closed list
algo-weighted = A*, weight { $weight }
algo-weighted-choice = Weighted A*
algo-dijkstra = Dijkstra
algo-greedy = Greedy search
algo-bfs = Breadth first
algo-dfs = Depth first
algo-jps = Jump points
chase-measure = His place { $cell } minus Paul's { $target } gives [dx:Dx = { $dx }] and [dy:Dy = { $dy }].
chase-horizontal = { $comparison }: the longer leg is the horizontal one, so he works on [dx:Dx].
chase-vertical = { $comparison }: the longer leg is the vertical one, so he works on [dy:Dy].
chase-tie-horizontal = { $comparison } is a tie, and it goes to [dx:Dx].
chase-tie-vertical = { $comparison } is a tie, and it goes to [dy:Dy].
chase-wish = { $offset }, and by its sign he wants to go [thief:{ $dir }].
chase-flee = He is fleeing, so he reverses his wish and tries to go [thief:{ $dir }].
chase-turn = The way { $blocked } { $barred }, so the corrector turns clockwise and tries [thief:{ $dir }].
barred-wall = is [blocked:blocked]
barred-way-back = is [blocked:the way back]
barred-visited = leads where he [blocked:has been]
chase-skip = The way { $dir } { $barred }, so he passes it over.
chase-weigh = From the cell { $dir }, the distance to Paul, squared, is { $squared }.
chase-retreat = Every way is a wall or a cell where he has been, so he backs out along his trail, going [thief:{ $dir }].
chase-gives-up = He is at the start of his trail with nothing left to try, so there is [blocked:no path].
chase-plan = A fresh search expands { $expanded } { $expanded ->
        [one] cell
       *[other] cells
    } and finds a [path:path of cost { $cost }].
chase-plan-none = A fresh search expands { $expanded } { $expanded ->
        [one] cell
       *[other] cells
    } and finds [blocked:no path].
chase-walk = The way { $dir } is free, so he steps to { $cell }.
chase-boxed-in = All four ways are [blocked:blocked]: he is boxed in, and stays where he is.
chase-no-path = His search shows that there is [blocked:no path] to Paul, so he stays where he is.
chase-caught = He catches Paul after { $steps } { $steps ->
        [one] step
       *[other] steps
    }, by a way that cost { $cost }.
chase-caught-dearer = He catches Paul after { $steps } { $steps ->
        [one] step
       *[other] steps
    }, by a way that cost { $cost }: [thief:{ $extra } more] than the best, because { $why }.
chase-caught-at-once = He starts on Paul's cell, so he catches him in 0 steps.
chase-vigilance = He is back at { $cell }, just as in step { $since }, so he will repeat the same moves for ever: this is [vigilance:vigilance].
chase-undecided = With random ties a repeat proves nothing, so the chase stops here, undecided, at its limit of { $limit } repeats.
chase-arrives = He arrives from { $cell }, going { $dir }.
chase-starts-here = He starts here.

## A chase, a whole step at a time

chase-because = { $comparison }
chase-because-tie = { $comparison } (a tie)
chase-because-fleeing = { $because } and he is fleeing
chase-step-free = { $because }, so he goes [thief:{ $dir }].
chase-step-only = He has only one way to choose from, so he goes [thief:{ $dir }].
chase-step-nearest = Of his choices, [thief:{ $dir }] leaves him nearest Paul, at a squared distance of { $squared }.
chase-step-nearest-tie = Two ways leave him at a squared distance of { $squared }, and by the order ↑ ← ↓ → he goes [thief:{ $dir }].
chase-step-turned = { $because }, so he wants to go { $wish }; that { $barred }, so the corrector turns { $turns ->
        [one] once
        [2] twice
       *[other] { $turns } times
    } and he goes [thief:{ $dir }].
chase-step-planned = He expands { $expanded } { $expanded ->
        [one] cell
       *[other] cells
    } to plan a [path:path of cost { $cost }], and takes its first move, { $dir }.
chase-still-vigilance = Still in [vigilance:vigilance]: { $reason }

## Pseudocode

code-astar-start = put the start on the [open:open list], with G = 0
code-astar-while = while the [open:open list] is not empty:
code-astar-take = take the cell with the lowest F = G + H
code-dijkstra-take = take the cell with the lowest G
code-greedy-take = take the cell with the lowest H
code-bfs-take = take the oldest cell
code-dfs-take = take the newest cell that is not closed
code-astar-goal = if it is the goal: follow the parents back; done
code-astar-close = move it to the [closed:closed list]
code-astar-for = for each of its neighbours:
code-astar-skip = if it is a wall, or closed: skip it
code-astar-add = else if it is new: open it, with parent, G and H
code-astar-improve = else if this G is lower: change parent and G
code-astar-keep = else: leave it as it is
code-dijkstra-add = else if it is new: open it, with parent and G
code-bfs-skip = if it is a wall, closed or open: skip it
code-bfs-add = else: open it at the back, with its parent
code-dfs-add = else: open it on top, even if it is open
code-jps-for = for each useful way, jump to a corner or the goal:
code-jps-skip = if there is none, or it is closed: skip it
code-reopen-skip = if it is a wall: skip it
code-reopen-improve = else if this G is lower: open it again
code-astar-no-path = there is no path
code-chase-repeat = until the thief reaches Paul:
code-next-measure = [dx:Dx] = thief.x − Paul.x;  [dy:Dy] = thief.y − Paul.y
code-next-if = if [dx:|Dx|] { $sign } [dy:|Dy|]:
code-next-if-coin = if [dx:|Dx|] > [dy:|Dy|], or they tie and a coin says so:
code-next-else = else:
code-next-wish = face { $positive } if { $offset } > 0, else { $otherwise }
code-next-flee = to flee, face the opposite way
code-next-corrector = while blocked: turn clockwise (4 times at most)
code-no-reverse-corrector = while blocked, or the way back (if he has a choice): turn
code-closed-list-corrector = while blocked or visited: turn (4 times at most)
code-closed-list-retreat = if none is left: face back along the trail, or give up
code-next-walk = move one cell that way
code-arcade-for = for each of ↑ ← ↓ →:
code-arcade-skip = if blocked, or the way back (if he has a choice): skip it
code-arcade-weigh = else: work out Dx² + Dy² from the cell that way
code-arcade-walk = move to the first cell with the least
code-planner-plan = search from his cell to Paul's
code-planner-no-path = if there is no path: give up
code-planner-walk = take the first move of the [path:path]
algo-astar = A*
search-too-many-paths = Tree search has too many paths to follow here, so it was stopped.
search-needs-graph = The setting “{ $setting }” is for a graph, and this is a maze.
search-needs-maze = The setting “{ $setting }” is for a maze, and this is a graph.
search-no-table = This graph has no table { $table }. It has: { $tables }.
jps-needs-closed-list = Jump point search needs a closed list, so it cannot be a tree search.
search-expand-tree = [current:{ $cell }] is not the goal, so { $who } extends its path to each of its neighbours.
search-skip-on-path = { $cell } is already on this path, so { $who } skips it.
search-add-path = A new path, through { $parent } to [open:{ $cell }], joins the [open:open list] with { $letter } = { $sum }.
search-found-on-adding = The goal, { $cell }, has joined the [open:open list], so the search stops with a [path:path of cost { $cost }].
search-step-dead-end = { $why }, but its path has nowhere new to go.
search-step-extends = { $why }, so { $who } extends its path to [open:{ $opened }].
flaw-stops-early = the search stopped when it first saw the goal, with a cheaper way still to find
flaw-too-high = H is too high somewhere, so a better way looked worse
flaw-inconsistent = H is not consistent, so a node was closed before its cheapest way was found
code-tree-take = take the newest cell
code-tree-skip = if it is a wall, or on this path: skip it
code-tree-add = else: open it as a new path
code-goal-on-adding = if it is the goal: follow the parents back; done

# Searches with a limit
algo-ids = Iterative deepening
algo-ids-motto = a move deeper each pass
algo-ida = IDA*
algo-ida-motto = depth first, within a limit on F
limit-on-f = Limit: F ≤ { $limit }
limit-on-moves = Limit: { $limit } { $limit ->
        [one] move
       *[other] moves
    }
search-first-pass = The first pass has a limit of 0 moves, and the start, [open:{ $cell }], goes on the [open:stack].
search-first-pass-f = The start, [open:{ $cell }], goes on the [open:stack], and its H of { $limit } is the first limit on F.
search-next-pass = The stack is empty but something was [blocked:cut off], so pass { $pass } forgets it all and starts again, with a limit of { $limit } { $limit ->
        [one] move
       *[other] moves
    }.
search-next-pass-f = The stack is empty and the least F that was [blocked:cut off] is { $limit }, so pass { $pass } forgets it all and starts again with that limit.
search-has-f = has F = { $sum }
search-is-moves-away = is { $moves } { $moves ->
        [one] move
       *[other] moves
    } from the start
search-push = [open:{ $cell }] { $measure }, which is within the limit, so it goes on the [open:stack].
search-cut-off = [blocked:{ $cell }] { $measure }, which is over the limit of { $limit }, so it is [blocked:cut off].
search-why-on-top = [current:{ $cell }] is on top of the stack
search-on-top-with = [current:{ $cell }] is on top of the stack and { $measure }
search-expand-path = [current:{ $cell }] is not the goal, so it becomes the end of the [current:path], and its neighbours come next.
search-step-backs-up = { $why }, but leads nowhere new, so the search backs up.
search-step-pushes = { $why }; the search pushes [open:{ $pushed }].
search-step-cuts = { $why }; the limit of { $limit } cuts off [blocked:{ $cut }], so the search backs up.
search-step-pushes-and-cuts = { $why }; the search pushes [open:{ $pushed }], and the limit of { $limit } cuts off [blocked:{ $cut }].
search-found-on-path = { $cell } is the goal, and the way to it is a [path:path of cost { $cost }], found in { $expanded } { $expanded ->
        [one] expansion
       *[other] expansions
    } over all the passes.
search-none-cut-off = The stack is empty and nothing was cut off, so a higher limit would find nothing more: there is [blocked:no path].
code-ids-first = limit = 0 moves; then repeat:
code-ida-first = limit = the H of the start; then repeat:
code-limit-begin = put the start on an empty [open:stack]
code-limit-while = while the [open:stack] is not empty:
code-limit-goal = take its top; if that is the goal, return the [path:path]
code-ids-over = else if its moves are over the limit: [blocked:cut it off]
code-ida-over = else if its F is over the limit: [blocked:cut it off]
code-limit-push = else: push it on the [open:stack]
code-limit-push-node = else: push it on the [open:stack]
code-limit-no-path = if nothing was cut off: there is [blocked:no path]
code-ids-raise = add 1 to the limit
code-ida-raise = limit = the least F that was cut off
table-stack = Stack, top first
table-path = Path

# Searching from both ends
algo-bidirectional = Bidirectional
algo-bidirectional-motto = from both ends, by turns
search-start-goal = The goal, [dy:{ $cell }], goes on a second open list, where G counts from the goal.
search-from-goal = [dy:From the goal:] { $step }
search-meet = Both ends have reached [path:{ $cell }]: the best meeting so far costs { $cost }.
search-enough = The two lowest G add up to { $sum }, so no meeting can cost less than { $best }.
search-one-end-empty = One end has nothing left to try, so no better meeting can come.
search-found-meeting = The halves join at { $cell } in a [path:path of cost { $cost }], found in { $expanded } { $expanded ->
        [one] expansion
       *[other] expansions
    }.
two-sentences = { $first } { $second }
code-both-start = [open:open] the start; [dy:open] the goal on a second list
code-both-while = while the two lowest G add up to less than the best:
code-both-take = by turns, take the lowest G of one list
code-both-add = else if this G is its lowest yet: open it
code-both-add-node = else if this G is its lowest yet: open it
code-both-meet = if both ends have it: keep the best meeting
code-both-end = return the best meeting's [path:path], if there is one

# A search that outgrows its budget
outgrown = The search outgrew its budget after { $expanded } expansions. { $got } { $need }
outgrown-limit = Its limit had risen to { $limit }.
outgrown-open = Its open list held { $open }.
outgrown-key = It had reached { $letter } = { $key }, with { $open } on the open list.
outgrown-paths = Tree search tries every path, and they multiply with each move; a closed list would end that.
outgrown-nodes = It may need to expand all { $nodes } cells.
outgrown-nodes-node = It may need to expand all { $nodes } nodes.
outgrown-states = It may need to keep all { $states } states, or about { $memory }.
outgrown-full = { $need } Paso keeps at most { $limit }; IDA* keeps only one path.
outgrown-growth = Each pass takes about { $growth } times as long as the last, so this one alone may need { $pass } expansions.
outgrown-time = It needs little memory, but more time.
search-cannot = The search “{ $algo }” cannot go with “{ $setting }”.
search-no-such-h = Here H cannot be “{ $name }”. Choose from: { $names }.
