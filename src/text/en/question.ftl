## What is asked

verbatim = { $text }
tie-rule-any = If several tie, any of them will do.
tie-rule-low-h = A tie goes to the lowest H, then to the topmost, and then to the leftmost.
tie-rule-fifo = A tie goes to the cell that was opened first.
tie-rule-lifo = A tie goes to the cell that was opened last.
ask-next-cell = Which cell will A* take next? Click it.
ask-costs = A* is expanding [current:{ $parent }] and finds a new neighbour, [open:{ $cell }]. What are its G, H and F?
ask-costs-again = A* is expanding [current:{ $parent }] and looks at [open:{ $cell }], which is already open. What are its G, H and F afterwards?
ask-move = It is the thief's turn. What are [dx:Dx] and [dy:Dy], and which way does he really go?
ask-search = You are A*. Click each cell that you take, beginning with the start. Once you have taken the goal, click its parents back to the start.
ask-outcome = Predict it before you run it. What happens to the thief?
ask-moment = Play until a thief is in [vigilance:vigilance]. Pause there, or rewind to it, and choose that moment.
ask-trap = { $change } so that the thief falls into [vigilance:vigilance]. A path to Paul must remain.
ask-catch = { $change } so that the thief catches Paul.
ask-mislead = { $change } so that this search finds a [path:path] that is not the cheapest.
ask-detour = { $change } so that the thief catches Paul, but by a way that costs at least { $extra } more than the best [path:path].
ask-work = { $change } so that A* expands at least { $least } cells, and still finds a [path:path].
change-add-walls = Click to add { $most ->
        [one] one wall
       *[other] at most { $most } walls
    }
change-remove-walls = Click to remove { $most ->
        [one] one wall
       *[other] at most { $most } walls
    }
change-move-paul = Click a cell to move Paul there,
fate-shortest = He catches Paul, by a shortest path
fate-longer = He catches Paul, but not by a shortest path
fate-never = He never catches Paul

## Why a maze will not do

ask-needs-maze = This question needs a maze of up to { $limit } × { $limit } cells.
ask-nothing = On this maze the run is over at once, so there is nothing to ask.
ask-no-better-parent = On this maze no open cell ever gets a better parent, so there is nothing to ask.
ask-already-solved = This maze meets the challenge before anything is changed.
ask-unsolved = No solution to this challenge was found. Make it easier, or give one, as in solution = [[3, 2], [4, 1]].
ask-no-vigilance = No thief fell into vigilance in the trial games on this maze.

## Right

right-cell = { $cell } has the lowest { $letter } on the open list: { $f }.
right-cell-wins-tie = { $cell } ties for the lowest { $letter }, { $f }, and wins the tie.
right-cell-tied = { $cell } ties for the lowest { $letter }, { $f }, so it may be taken. This run happens to take { $taken }.
right-costs = F = G + H = { $g } + { $h } = { $f }.
right-move = [dx:Dx = { $dx }] and [dy:Dy = { $dy }], and he goes { $dir }.
right-search = You expanded { $expanded } { $expanded ->
        [one] cell
       *[other] cells
    } and found a [path:path of cost { $cost }].
right-search-no-path = The open list is empty: you have proved that there is [blocked:no path].
right-moment = Thief { $thief } keeps walking the same cells: { $cells }. Click him to see why.
right-choice = That is the one.
going-on = { $taken } taken so far. Which cell is next?
going-back = You have taken the goal. Now click its parent, then that cell's parent, and so on back to the start.

## Wrong, and why

wrong-kind = The stored answer does not fit this question. Answer it again.
wrong-cell-wall = { $cell } is a wall, and walls never join the open list.
wrong-cell-unseen = { $cell } is not on the [open:open list], and only what is open can be taken.
wrong-cell-closed = { $cell } is already [closed:closed], and is not taken again.
wrong-cell-tie = { $cell } ties for the lowest { $letter }, but loses the tie. { $rule }
wrong-cell-lowest-h = { $cell } has the lowest H, but A* goes by F = G + H, and another open cell has an F below { $f }.
wrong-cell-lowest-g = { $cell } has the lowest G, but A* goes by F = G + H, and another open cell has an F below { $f }.
wrong-cell-walker = { $cell } is next to the last cell, but A* does not walk: it looks at the whole [open:open list], where a cell has an F below { $f }.
wrong-cell-higher = { $cell } has { $letter } = { $f }, and another on the open list has a lower one.
wrong-parent = { $cell } is not the parent of { $child }. The small arrow on a cell's edge points to its parent.
wrong-g = G is not right. It is the cost of getting here from the start, by way of the cell being expanded.
wrong-g-old = That is its old G. Is the way through the cell being expanded cheaper?
wrong-g-h-swapped = G and H are the wrong way round: G looks back to the start, and H ahead to the goal.
wrong-h = G is right, but H is not. H counts the columns plus the rows from this cell to the goal.
wrong-h-true-distance = That H is the true cost to the goal, which A* does not know yet. H counts as if nothing were in the way.
wrong-f = G and H are right. F is their sum.
wrong-dx = [dx:Dx] is not right. It is the thief's column minus Paul's.
wrong-dx-sign = [dx:Dx] has the wrong sign. It is the thief's x minus Paul's, in that order.
wrong-dy = [dx:Dx] is right, but [dy:Dy] is not. It is the thief's row minus Paul's.
wrong-dy-sign = [dy:Dy] has the wrong sign. It is the thief's y minus Paul's, and y grows downward.
wrong-dx-dy-swapped = They are the wrong way round: [dx:Dx] counts columns, and [dy:Dy] counts rows.
wrong-dir-wish = Your numbers are right, and he does wish to go { $dir }. But that way is [blocked:blocked], so the corrector steps in.
wrong-dir-blocked = Your numbers are right, but the way { $dir } is [blocked:blocked], and he never walks into a wall.
wrong-dir-anticlockwise = Your numbers are right. He wishes to go { $wish }, and cannot; but the corrector turns clockwise, whether or not that helps.
wrong-dir-too-far = Your numbers are right. He wishes to go { $wish }, and cannot; the corrector stops at the first free way, turning clockwise.
wrong-dir-opposite = Your numbers and your axis are right, but he goes the other way along it. Look at the sign.
wrong-dir-tie = Your numbers are right. The two legs tie, and the rule gives a tie to the other axis.
wrong-dir-shorter = Your numbers are right, but he works on the longer leg. Compare them without their signs.
wrong-fate-never = He does not get that far. Step through the chase, and see what he does at a wall.
wrong-fate-arrives = He does get there. Step through the chase, and see how.
wrong-fate-length = He does catch Paul. Count his steps, and then count the best path that you can see.
wrong-changes = These changes are not ones that the challenge allows.
wrong-moment = At that moment neither thief is repeating his cells.
wrong-moment-late = Only the first hour of a game can be played again.
wrong-choice = That is not it.

## Hints

hint-next-cell = Look at every open cell, the round blue ones, and compare only the large numbers.
hint-costs = { $parent } has G = { $g }, and this move costs { $toll }. For H, count the columns and the rows to Paul.
hint-move = Dx = { $x } − { $paul_x } and Dy = { $y } − { $paul_y }. He shrinks the longer one; at a wall he turns ↑ → ↓ ← until a way is free.
hint-search = Take the open cell with the lowest large number, wherever it is. On the way back, follow the small arrows.
hint-outcome = Follow him with a finger: along the longer leg, and a clockwise turn at each wall.
hint-outcome-other = Follow him with a finger, and keep in mind which way he came.
hint-moment = Let Paul stand still for a few seconds, and look for a pink zigzag on the timeline.
hint-trap = Block the way that he wishes to go. Then block the way that the corrector tries next, so that it sends him back.
hint-trap-loop = He will not turn back, so two cells cannot hold him. Leave him room to go round a small loop.
hint-mislead = Let it run toward the goal, and only then meet a wall that it should have begun to avoid sooner.
hint-catch = Look at the cell where he turns back. What would have to be different there?
hint-detour = The corrector always turns clockwise. Make that the long way round.
hint-work = A* works hardest when H promises a short way that turns out not to exist. Try walls close to the goal.

## What happened

ending-caught = catches Paul in { $steps } { $steps ->
        [one] step
       *[other] steps
    }
ending-vigilance = ends up pacing the cells { $cells }
ending-boxed-in = is boxed in
ending-never = does not reach Paul
account-caught = The thief catches Paul by a way that costs { $walked }; the best [path:path] costs { $best }.
account-found = Its [path:path] costs { $cost }, and the best costs { $best }.
account-never = The thief { $ending }.
account-no-path = There is [blocked:no path] to Paul, so not even A* could reach him.
account-work = A* expands { $expanded } { $expanded ->
        [one] cell
       *[other] cells
    }.
answer-costs = G = { $g }, H = { $h }, F = { $f }
answer-move = Dx = { $dx }, Dy = { $dy }, { $dir }
answer-moment = second { $seconds } of the game
answer-either = { $first } or { $second }
chase-stands = The [thief:thief] is at { $cell }, and Paul is at { $target }.
tie-rule-reading = A tie goes to the topmost, and then to the leftmost.
ask-next-of-any = Which cell does the search take next? Click it.
ask-next-of-any-node = Which node does the search take next? Click it.
ask-next-of-any-state = Which state does the search take next? Click it.
ask-search-of-any = Run the search by hand. Click each cell that you take, beginning with the start. Then click the path, from the goal back to the start.
ask-search-of-any-node = Run the search by hand. Click each node that you take, beginning with the start. Then click the path, from the goal back to the start.
ask-search-of-any-state = Run the search by hand. Click each state that you take, beginning with the start. Then click the path, from the goal back to the start.
ask-costs-of-any = The search is expanding [current:{ $parent }] and looks at [open:{ $cell }]. What numbers does that get?
ask-trace-of-any = Write this search in a language of your own, and have it print each cell that it expands, as x,y. Paste what it prints, or drop the file here.
ask-trace-of-any-node = Write this search in a language of your own, and have it print the name of each node that it expands, one a line. Paste what it prints.
ask-order = Give the cells in the order in which they are expanded, and then the path. Click them, or type them as in (1,2) (2,2).
ask-order-node = Give the nodes in the order in which they are expanded, and then the path. Click them or type them.
ask-order-state = Give the states in the order in which they are expanded, and then the path. Click them below.
ask-order-first = Give the first { $first } cells that are taken, in order. Click them, or type them as in (1,2) (2,2).
ask-order-first-node = Give the first { $first } nodes that are taken, in order. Click them or type them.
ask-order-first-state = Give the first { $first } states that are taken, in order. Click them below.
ask-table = Fill in a row for each step: what is taken, and the open list after it.
ask-table-first = Fill in the first { $first } steps: what is taken, and the open list after it.
ask-table-numbers = Give each entry its { $letter }, as in row 0.
ask-table-in-order = Begin each list with the one that would be taken next.
ask-audit = Is this H admissible? Is it consistent? Where you say no, point at a node or an edge that shows it.
ask-inconsistent = { $change } so that H is admissible, but not consistent.
change-h = Change the H of { $most ->
        [one] one node
       *[other] at most { $most } nodes
    }
change-cost = Change the cost of { $most ->
        [one] one edge
       *[other] at most { $most } edges
    }
ask-fact-cost = What is the cost of the path that the search finds?
ask-fact-best = What is the cost of the cheapest path?
ask-fact-expanded = How many cells does the search expand? The goal is not one of them.
ask-fact-expanded-node = How many nodes does the search expand? The goal is not one of them.
ask-fact-most-open = How many entries does the open list have, at its longest?
ask-fact-h = What is H at the start?
ask-fact-steps = How many moves does the thief make, until he catches Paul or repeats himself?
ask-fact-walked = What does the thief's way to Paul cost?
ask-fact-dx = What is [dx:Dx] at the start?
ask-fact-dy = What is [dy:Dy] at the start?
ask-fact-starts = From how many cells could a chase start?
ask-fact-trapped = From how many cells does the thief never reach Paul?
ask-fact-astar-work = In a race, how many cells does A* examine?
ask-fact-thief-work = In a race, how many cells does the thief examine?
convention-search = Search: { $name }.
convention-rule = His rule: { $name }.
convention-h = H: { $name }.
convention-no-h = H is 0 everywhere.
convention-eight = There are eight moves, which cost { $costs }. { $corners }
convention-ten = A move costs 10.
convention-both-free = A diagonal needs both cells beside it free.
convention-one-free = A diagonal needs one cell beside it free.
convention-any-corner = A diagonal may pass between walls.
convention-alphabetical = Neighbours are tried in alphabetical order.
convention-written = Neighbours come in the order of these edges: { $edges }.
convention-arrows = Neighbours come in the order { $arrows }.
convention-diagonals-last = Neighbours come in the order { $arrows }, and then the diagonals.
convention-gap = The gap moves in the order { $arrows }.
convention-last-first = Each is pushed in turn, so the last is tried first.
convention-closed = Nothing that is closed is opened again.
convention-reopen = What is closed is opened again if a cheaper way to it is found.
convention-tree = It is tree search: each path is an entry of its own, and only what is already on that path is skipped.
convention-once = Nothing joins the queue twice.
convention-to-top = What is closed is skipped, and what is open already moves to the top.
convention-ids = The limit is 0 moves, then 1, and so on. Each pass begins at the start, skips only what is on its present path, and opens nothing past the limit.
convention-ida = The first limit on F is the start's H, and each next one is the least F that was cut off. Each pass begins at the start, and skips only what is on its present path.
convention-bidirectional = The two ends take turns, the start first. It stops when their two lowest G add up to the best meeting so far.
convention-goal-take = It stops when the goal is taken.
convention-goal-add = It stops as soon as the goal joins the open list.
tie-rule-low-h-node = A tie goes to the lowest H, and then to alphabetical order.
tie-rule-low-h-state = A tie goes to the lowest H. If they still tie, any will do.
tie-rule-reading-node = A tie goes to alphabetical order.
tie-rule-reading-state = If several tie, any of them will do.
tie-rule-fifo-node = A tie goes to the one that was opened first.
tie-rule-lifo-node = A tie goes to the one that was opened last.
ask-needs-graph = This question needs a graph.
ask-needs-small-graph = This question needs a graph of up to { $limit } nodes.
ask-no-path = The goal cannot be reached.
ask-too-long = This search takes more than { $limit } steps, which is too many to do by hand. Make it shorter, or ask only for the first few.
ask-unsolved-by-numbers = No solution to this challenge was found by changing one number or two. Make it easier.
ask-nothing-node = This run is over at once, so there is nothing to ask.
ask-no-better-parent-node = In this run no node ever gets a better parent, so there is nothing to ask.
ask-already-solved-node = This graph meets the challenge before anything is changed.
right-cell-queue = { $cell } has waited longest in the queue.
right-cell-stack = { $cell } is on top of the stack.
right-search-node = You made { $expanded } { $expanded ->
        [one] expansion
       *[other] expansions
    } and found a [path:path of cost { $cost }].
right-order = That is just what the search does.
right-order-only = The order is right.
right-table = Every row is right.
right-number = That is the number.
right-audit = Both are right.
going-on-node = { $taken } taken so far. Which is next?
going-back-node = You have taken the goal. Now click its parent, then that one's parent, and so on back to the start.
going-back-from-goal = The search is over. Now click the path, from the goal back to the start.
wrong-cell-lowest-h-node = { $cell } has the lowest H, but A* goes by F = G + H, and another open node has an F below { $f }.
wrong-cell-lowest-g-node = { $cell } has the lowest G, but A* goes by F = G + H, and another open node has an F below { $f }.
wrong-cell-queue = { $cell } is in the queue, but another has waited longer.
wrong-cell-stack = { $cell } is on the stack, but not on top.
wrong-goes-on = The search is over before { $cell }.
wrong-not-goal = The path is given from the goal, and { $cell } is not that.
wrong-parent-node = { $cell } is not the parent of { $child }.
wrong-at-place = Place { $place }: { $why }
wrong-stops-early = The search does not end after { $taken }.
wrong-path = The path is not right. Follow the parents back from the goal, and write it from the start. If there is none, write –.
wrong-table = Step { $row }: { $why }{ $slips ->
        [one] { "" }
       *[other] { " " }In all, { $slips } rows are wrong.
    }
wrong-table-short = The rows are right as far as they go, but the search goes on.
wrong-row-empty = It must name the one that is taken.
wrong-row-number = The { $letter } of { $cell } is missing or wrong.
wrong-row-extra = { $cell } does not belong on the open list here.
wrong-row-lacks = The open list lacks { $cell }.
wrong-row-order = The list has the right entries, in the wrong order.
wrong-number = That is not the number.
wrong-h-of-any = G is right, but H is not.
wrong-g-node = G is not right. It is the cost of getting here from the start, by way of the node being expanded.
wrong-g-old-node = That is its old G. Is the way through the node being expanded cheaper?
wrong-admissible = Look again at whether it is admissible: compare each H with the true cost to the goal.
wrong-consistent = Look again at whether it is consistent: along each edge, compare the fall in H with the cost.
wrong-witness = It is not admissible, but you have not named a node whose H is above its true cost.
wrong-witness-edge = It is not consistent, but you have not named an edge along which H falls by more than the cost.
wrong-change-h = Name one node that is not a goal.
wrong-change-cost = Name an edge by its two ends, as in A-B.
hint-lowest = Of all that is open, take the lowest { $letter }, wherever it is.
hint-queue = In a queue, what has waited longest goes first.
hint-stack = On a stack, what came last goes first.
hint-table = Each row's list is the one before, without what is taken and with its neighbours.
hint-g = { $parent } has G = { $g }, and this move costs { $toll }.
hint-audit = Work out each node's true cost, beginning at the goal. Then try each edge both ways.
hint-inconsistent = H must fall along some edge by more than it costs, and yet be nowhere above the true cost.
hint-mislead-by-numbers = Find the cheapest path, and make a node on it look worse than it is.
field-order = Expanded, in order
field-path = Path, from the start
field-yes = Yes
field-no = No
field-admissible = Admissible?
field-consistent = Consistent?
field-too-high = If not, a node where H is too high
field-falls = If not, an edge where H falls too fast
field-new-h = Its new H
field-edge = Edge
field-new-cost = Its new cost
answer-audit = Admissible: { $admissible }. Consistent: { $consistent }.
answer-no-because = No ({ $shown })
typed-nothing = none, empty, no path
typed-too-long = A field may have at most { $limit } characters.
typed-no-cell = “{ $text }” is not a cell. Write each as in (3,2).
typed-no-cell-node = “{ $text }” is not a node of this graph.
typed-no-cell-state = “{ $text }” is not a whole state of this puzzle.
question-unchecked = Press Check when you are ready.
question-worth = { $heading } · { $points } points
question-by-keys-node = By keyboard: Shift and the arrows choose a node, and Enter picks it.
wanted-number = Give a number, such as 12 or 2.5.
mistake-early-goal = stops as soon as the goal is seen
mistake-no-reopening = never reopens what is closed
mistake-wrong-ties = breaks ties the wrong way
mistake-queue-for-stack = uses a queue for a stack
mistake-stack-for-queue = uses a stack where it needs a queue
mistake-after = { $reason } This is the answer of a search that { $names }.
