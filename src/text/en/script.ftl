script-no-value = It ended with no value. Return { $wanted }.
script-wrong-value = It returned { $value }. It must return { $wanted }.
script-wants-direction = "up", "right", "down" or "left"
script-wants-number = a number from 0 to a million
script-wants-cell = two whole numbers, as in [x, y], from −1000 to 1000
script-into-wall = It returned "{ $word }", but from { $cell } that way is a wall. Ask can_go first.
script-bad-memory = memory must stay a list of whole numbers, with at most { $limit }.
script-missing = A “{ $sign }” is missing.
script-unfinished = Something is missing: a value was expected here.
script-no-variable = There is no variable “{ $name }”. Make one with let. A function sees only its own.
script-open-string = A text has no closing ".
script-single-quotes = Put text in double quotes, as in "up".
script-unexpected = “{ $sign }” cannot be used here.
script-bad-comparison = This is not a comparison. Compare with ==, and assign with =.
script-too-nested = Too many brackets are inside one another.
script-not-rhai = Rhai cannot do this: { $detail }
script-endless = It was stopped after { $limit } operations. Does a loop never end?
script-slow = The code was stopped: all its calls together took too long.
script-recursion = Functions are calling functions more than { $limit } deep. Does one call itself for ever?
script-large = It uses too much memory. An array may hold { $limit } items and a text { $letters }, and there may be 100 variables.
script-no-function = There is no function or operation { $call }. Check its name, and what it is given.
script-out-of-range = There is no item { $index }. The length is { $length }, and the first is item 0.
script-wrong-type = A value of type { $wanted } is needed, and this is of type { $found }.
script-arithmetic = This cannot be worked out: it divides by zero, or a number is too large.
script-thrown = The code stopped itself: { $value }
script-no-direction = "{ $name }" is not a direction. Use "up", "right", "down" or "left".
script-long = The code may have at most { $limit } characters.
script-large-maze = Your own code runs on mazes of up to { $limit } × { $limit }.
own-code = Your code
own-code-named = Your code: { $id }
pane-variables = Variables
chase-script-line = Line { $line } is about to run.
chase-step-script = Your code sends him [thief:{ $dir }].
chase-undecided-script = He has not arrived after { $steps } moves. His memory keeps changing, so there is no telling whether he ever will.
flaw-own-guess = Your H guesses too high somewhere, or falls faster than a move costs.
aim-own = Your code aims at { $target }.
pilot-script-goes = Your code chooses [current:{ $dir }].

ask-code-like = Write a rule that moves exactly as [thief:{ $rule }] does.
ask-code-beats = Write a rule that catches Paul more often than [thief:{ $rule }]{ $least ->
        [0] .
       *[other] , and in at least { $least }% of the mazes.
    }
ask-code-chaser = Write a rule for the [thief:thief]{ $least ->
        [0] . Any that runs with no error will do.
       *[other] , one that catches Paul in at least { $least }% of the mazes.
    }
ask-code-guess = Write an H that never guesses too high.
ask-code-guess-like = Write an H that gives the same numbers as “{ $name }”.
ask-code-guess-beats = Write an H that never guesses too high, and makes A* expand fewer cells than “{ $name }” does.
ask-code-aim = Write a target for a ghost of your own.
ask-code-aim-like = Write the target of { $ghost }, by { $rules }.
ask-code-pilot = Write a pilot for Ms. Pac-Man{ $least ->
        [0] .
       *[other] , who scores a mean of at least { $least } in her first minute.
    }
right-code-like = It made the same moves as { $rule } on all { $trials } mazes.
right-code-guess-like = It agrees with “{ $name }” in every cell of { $trials } mazes.
right-code-aim = It gave a target in all { $trials } scenes.
right-code-aim-like = It aimed as { $ghost } does in all { $trials } scenes.
code-catches = It catches Paul in { $caught } of { $trials } mazes, or { $percent }%.
code-rival-catches = { $own } { $rule } does in { $caught }.
code-expands = It never guesses too high on { $trials } mazes. A* expands { $own } cells with it, and { $other } with “{ $name }”.
code-scores = Her mean score is { $mean }, over { $games } games of { $seconds } seconds.
wrong-code-move = From { $cell }, with Paul at { $target }, yours goes { $own }, but { $rule } goes { $other }.
wrong-code-misses = { $account } Here he { $ending }.
wrong-code-too-high = At { $cell } your H is { $h }, but the goal can be reached for { $cost }.
wrong-code-guess = At { $cell } your H is { $h }, but “{ $name }” gives { $other }.
wrong-code-dearer = With your H, A* finds a path of cost { $cost }, and the best costs { $best }. Does H fall faster than a move costs?
wrong-code-aim = With the player at { $player } and heading { $dir }, yours aims at { $own }, but { $ghost } aims at { $other }.

code-editor = Your code, in { $language }. Escape leaves the editor.
code-check-keys = Ctrl+Enter
code-case = Here it goes wrong
code-own-maze = Back to the cell's maze
code-call-at = H at { $cell }
code-line-back = One line of the code back
code-line-forward = One line of the code forward
code-returns = returns { $value }
code-move-player = Click to move the player.
code-game-board = The game, at the moment that the code is asked about
code-api = What can I use?
api-returns = The last value, or that after return: { $wanted }.
api-own-cell = The cell that he is in. y grows downward.
api-guessed-cell = The cell to guess from.
api-target = Where Paul is.
api-goal = Where the goal is.
api-player = Where the player is.
api-facing = The way that the player faces.
api-blinky = Where Blinky is.
api-ghosts = A list. Each has .x, .y and .frightened.
api-food = Whether a cell holds a dot or a pill.
api-last = The last move, or "" before the first.
api-memory = A list of whole numbers, kept between moves.
api-can-go = Whether that way is free.
api-clockwise = A quarter turn clockwise, and the way back.
api-step = What a move that way adds to x and to y.
api-free = Whether a cell is floor, and what it costs to enter.
api-size = The size of the maze.
api-print = Shows a value among the variables.

mistake-lowest-h = takes the lowest H
mistake-lowest-g = takes the lowest G
mistake-walker = considers only the last cell's neighbours
mistake-no-reparent = never gives an open cell a better parent
mistake-swapped = swaps row and column
mistake-dx-sign = flips the sign of Dx
mistake-dy-sign = flips the sign of Dy
mistake-anticlockwise = turns the corrector anticlockwise
mistake-or = { $first }, or one that { $second }
mistake-fits = It fits a program that { $names }.
mistake-none-fits = None of the known mistakes fits.

ask-trace = Write A* in a language of your own, with four moves and Manhattan distance for H, and have it print each cell that it expands, as x,y. Paste what it prints, or drop the file here.
hint-trace = Step to the difference, and print your own open list at that moment. Compare each G and H with the board on the right.
diff-same = All { $cells } cells are as A* could take them.
diff-differs = Expansion { $step }: { $why } { $mistake }
diff-higher = { $cell } has { $letter } = { $key }, but { $ours } is open with { $letter } = { $lowest }.
diff-not-start = { $cell } is not the start, which is { $start }.
diff-outside = { $cell } is outside the maze.
diff-other-cell = it takes { $cell }, and ours takes { $ours }.
diff-stops-early = the trace has ended, but { $ours } is still to be taken.
diff-goes-on = the search is over, but the trace goes on.
diff-no-cell = “{ $text }” is not a cell. Print only cells, one a line, as in 3,2.
diff-empty = The trace has no cells.
diff-too-long = A trace may have at most { $limit } characters. Does the search ever end?
diff-field = What your program prints
diff-yours = Yours
diff-ours = Ours
diff-board = Board of your trace, after { $cells } cells
diff-board-ours = Board of our search
diff-takes = takes { $cell }
starter-save = { $language } starter…
starter-save-title = Save the starter
starter-about = Write the search at the bottom. Then run it, and paste what it prints into Paso:
starter-legend = A cell is (x, y): column, then row. # is a wall, and a digit is mud of that cost.
starter-neighbours = The free cells next to a cell: up, right, down, left.
starter-cost = What it costs to enter a cell.
starter-guess = H: the columns plus the rows to the nearest goal.
starter-expand = Call this for each cell that you take from the open list.
starter-search = Your A* goes here.
add-chaser = Code: a chase rule
add-heuristic = Code: a heuristic
add-aim = Code: a ghost's target
add-own-pilot = Code: a pilot
add-trace = What a program in another language prints
fault-no-such-code = There is no cell with ask = "code" and the id “{ $id }”.
fault-code-unfit = A cell with show = "{ $view }" cannot run code with write = "{ $role }".
api-maths = Arithmetic. sqrt needs a float, as in sqrt(1.0 * n).
code-model = Model answer
