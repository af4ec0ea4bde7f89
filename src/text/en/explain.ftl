## A search, a line at a time. [tone:words] sets the words in that tone's colour.

search-start = A* begins with only the start, { $cell }, on the [open:open list]: G = 0, and H guesses that the goal is { $h } away.
search-take = { $why }, so A* takes it.
search-take-picked = You take [current:{ $cell }].
search-why-picked = You take [current:{ $cell }]
search-why-only = [current:{ $cell }] is the only open cell
search-why-lowest = [current:{ $cell }] has the lowest F ({ $sum })
search-why-tie = [current:{ $cell }] ties for the lowest F ({ $sum }) and { $tie }
search-tie-low-h = has the lowest H
search-tie-reading = comes first in reading order
search-tie-fifo = was added first
search-tie-lifo = was added last
search-found = The cell taken, { $cell }, is the goal: its parents lead back along a [path:path of cost { $cost }], found in { $expanded } { $expanded ->
        [one] expansion
       *[other] expansions
    }.
search-found-at-once = The start, { $cell }, is already the goal: a [path:path of cost 0], with no expansion.
search-expand = [current:{ $cell }] is not the goal, so it moves to the [closed:closed list] and A* looks at its neighbours.
search-skip-wall = The way { $dir } is [blocked:blocked], so A* skips it.
search-skip-closed = { $cell } is already [closed:closed], so A* skips it.
search-add = [open:{ $cell }] is new: it joins the [open:open list] with parent { $parent } and F = G + H = { $g } + { $h } = { $f }.
search-improve = [open:{ $cell }] is cheaper to reach from { $parent }: that becomes its parent, and its G drops from { $old } to { $g }.
search-keep = [open:{ $cell }] is already open with G = { $old }; this way costs { $g }, which is no lower, so nothing changes.
search-no-path = The [open:open list] is empty after { $expanded } { $expanded ->
        [one] expansion
       *[other] expansions
    }, so there is [blocked:no path] to the goal.

## A search, a whole step at a time

search-step-nothing = { $why }, so A* [closed:closes] it; it has no new neighbour to open.
search-step-opens = { $why }, so A* [closed:closes] it and opens [open:{ $opened }].
search-step-improves = { $why }, so A* [closed:closes] it and makes it the better parent of [open:{ $improved }].
search-step-both = { $why }, so A* [closed:closes] it, opens [open:{ $opened }] and gives [open:{ $improved }] a better parent.

## A chase, a line at a time

rule-next-step = Next step
rule-astar = A*
chase-start = The [thief:thief] stands at { $cell } and Paul at { $target }; the thief has no plan, and will only compare [dx:Dx] with [dy:Dy].
chase-start-planner = This thief stands at { $cell }, and before every move he will plan a whole [path:path] to Paul at { $target }.
chase-measure = His place { $cell } minus Paul's { $target } gives [dx:Dx = { $dx }] and [dy:Dy = { $dy }].
chase-horizontal = { $comparison }: the longer leg is the horizontal one, so he works on [dx:Dx].
chase-vertical = { $comparison }: the longer leg is the vertical one, so he works on [dy:Dy].
chase-tie-horizontal = { $comparison } is a tie, and it goes to [dx:Dx].
chase-tie-vertical = { $comparison } is a tie, and it goes to [dy:Dy].
chase-wish = { $offset }, and by its sign he wants to go [thief:{ $dir }].
chase-flee = He is fleeing, so he reverses his wish and tries to go [thief:{ $dir }].
chase-turn = The way { $blocked } is [blocked:blocked], so the corrector turns clockwise and tries [thief:{ $dir }].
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
chase-step-turned = { $because }, so he wants to go { $wish }; that is [blocked:blocked], so the corrector turns { $turns ->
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
code-astar-goal = if it is the goal: follow the parents back; done
code-astar-close = move it to the [closed:closed list]
code-astar-for = for each of its neighbours:
code-astar-skip = if it is a wall, or closed: skip it
code-astar-add = else if it is new: open it, with parent, G and H
code-astar-improve = else if this G is lower: change parent and G
code-astar-keep = else: leave it as it is
code-astar-no-path = there is no path
code-chase-repeat = until the thief reaches Paul:
code-next-measure = [dx:Dx] = thief.x − Paul.x;  [dy:Dy] = thief.y − Paul.y
code-next-if = if [dx:|Dx|] { $sign } [dy:|Dy|]:
code-next-if-coin = if [dx:|Dx|] > [dy:|Dy|], or they tie and a coin says so:
code-next-else = else:
code-next-wish = face { $positive } if { $offset } > 0, else { $otherwise }
code-next-flee = to flee, face the opposite way
code-next-corrector = while blocked: turn clockwise (4 times at most)
code-next-walk = move one cell that way
code-planner-plan = run A* from his cell to Paul's
code-planner-no-path = if there is no path: give up
code-planner-walk = take the first move of the [path:path]
