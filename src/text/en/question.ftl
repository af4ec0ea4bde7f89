## What is asked

verbatim = { $text }
ask-with-ties = { $prompt } { $ties }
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

right-cell = { $cell } has the lowest F on the open list: { $f }.
right-cell-wins-tie = { $cell } ties for the lowest F, { $f }, and wins the tie.
right-cell-tied = { $cell } ties for the lowest F, { $f }, so A* may take it. This run happens to take { $taken }.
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
wrong-cell-unseen = { $cell } is not on the [open:open list] yet, and A* takes only open cells.
wrong-cell-closed = { $cell } is already [closed:closed]. A* never takes a cell twice.
wrong-cell-tie = { $cell } ties for the lowest F, but loses the tie. { $rule }
wrong-cell-lowest-h = { $cell } has the lowest H, but A* goes by F = G + H, and another open cell has an F below { $f }.
wrong-cell-lowest-g = { $cell } has the lowest G, but A* goes by F = G + H, and another open cell has an F below { $f }.
wrong-cell-walker = { $cell } is next to the last cell, but A* does not walk: it looks at the whole [open:open list], where a cell has an F below { $f }.
wrong-cell-higher = { $cell } has F = { $f }, and another open cell has a lower one.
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
