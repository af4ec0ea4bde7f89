## Help: one message for each command and argument, by its name

cli-usage = Usage:
cli-commands = Commands
cli-arguments = Arguments
cli-options = Options
cli-help-values = { $help }: { $values }
cli-help-default = { $help } (default: { $default })
help-paso = Paso teaches pathfinding. With no command, it opens the window.
help-solve = Find the cheapest path, in a maze, a graph or a puzzle
help-trace = Print each event of a search, as JSON Lines
help-chase = Chase a target that stands still
help-census = Count how chases end, for every pair of cells
help-scen = Run a Moving AI scenario, and compare its lengths
help-play = Let a pilot play seeded games
help-check = Check lessons, mazes, graphs and replays
help-convert = Write a maze or a graph in another format
help-generate = Print a maze made from a seed
help-files = The files to check; with none, the built-in course
help-lesson = The lesson to open
help-help = Print this help
help-version = Print the version
help-file = A lesson, a saved notebook, a maze, a replay or a link to open
help-lang = The language, if not the system's
help-maze = A file, or the name of a built-in maze, graph or puzzle
help-from = The start, in place of the file's own: a cell, or a node's name
help-to = The goal, in place of the file's own: a cell, or a node's name
help-algo = The search
help-ties = How a search breaks ties in F; on a graph, by name unless you say
help-order = A search's order of neighbours: u up, r right, d down, l left; on a graph, name or written
help-heuristic = How H is measured, if not Manhattan or, with diagonals, octile; on a graph, a table such as h2; for tiles, misplaced; with --collect, farthest or count
help-weight = What H is multiplied by
help-reopen = Open a closed cell again if it is reached more cheaply
help-moves = Neighbours, by default 4, or 8 for jps
help-corners = What a diagonal needs of the two cells beside it
help-blackboard = Cost moves at 10 and 14
help-scenario = A .scen file
help-map = Its map, if that is not beside it
help-every = Take only rows 0, N, 2N…
help-json = Print JSON
help-rule = The chase rule
help-reading = Which of the article's printings of next-step to follow
help-on-tie = Next-step's choice when |Dx| = |Dy|
help-flee = Make next-step run away
help-seed = The seed for random choices
help-game = The game
help-pilot = Who plays
help-chaser = The chasers' rule; without it, the game's own
help-runs = How many games, each with the next seed
help-seconds = The most game time for one game
help-out = The file to write; its ending gives the format: .maze, .map, .lay, .csv or .png
help-invert = Swap a maze's walls and floor
help-kind = The kind of maze
help-size = Width and height (default: 21x15, or 28x31 for pacman)
help-density = For scattered, the percentage of walls

## Bad input

cli-bad-value = “{ $value }” is not a value for { $arg }. { $cause }
bad-choice = Choose from: { $values }.
bad-number = Give a whole number from { $least } to { $most }.
bad-cell = Give a column and a row, as in 3,2.
bad-size = Give a width and a height, as in 21x15.
cli-needs-value = { $arg } needs a value.
cli-missing = { $arg } is missing. See --help.
cli-twice = { $arg } is given more than once.
cli-file-or-lesson = Give a file or --lesson, but not both.
cli-not-text = An argument is not valid text.
cli-unexpected = “{ $arg }” was not expected here. See --help.
cli-no-such-maze = “{ $name }” is neither a file nor a built-in maze or graph. Those built in are: { $builtins }.
cli-give-ends = { $cause } Add it, or use --from X,Y and --to X,Y.
cli-give-target = { $cause } For one target, use --to X,Y.
cli-no-format = Its name must end in one of: { $endings }.
cli-cannot-write = The output could not be written: { $cause }
cli-no-window =
    The window could not open: there is no display, or no usable graphics (OpenGL).
    Open paso.html in a browser instead; it is all of Paso in one file. The commands need no display either: see paso --help.
    The system reports: { $cause }

## Answers

cli-found = Found a path of cost { $cost }. Cells expanded: { $expanded }.
cli-dearer = That is { $extra } more than the best, { $best }, because { $why }.
cli-no-path = There is no path. Cells expanded: { $expanded }.
cli-path = Path: { $cells }
cli-caught = Caught after { $steps } { $steps ->
        [one] step
       *[other] steps
    }.
cli-boxed-in = Boxed in: all four ways are blocked.
cli-chase-no-path = There is no path to the target.
cli-vigilance = Vigilance after { $steps } { $steps ->
        [one] step
       *[other] steps
    }. Cycle: { $cycle }
cli-undecided = Undecided after { $steps } steps. With random ties a repeat proves nothing, so the chase stops at { $limit } repeats.
cli-run = Seed { $seed }: { $ending } at { $seconds } s. Score { $score }, level { $level }, lives lost { $lives }, vigilance episodes { $episodes }.
cli-run-won = won
cli-run-lost = lost
cli-run-time-up = time up
cli-scores = Mean score { $mean }, best { $best }.
cli-census = Pairs: { $pairs }. Caught: { $caught }. Vigilance: { $vigilance }. Boxed in: { $boxed_in }. No path: { $no_path }.
cli-scen-row = Line { $line }: the length should be { $expected }, and was { $found }.
cli-scen = Queries: { $queries }. Wrong: { $wrong }. Seconds of searching: { $seconds }.
help-render = Draw a figure or an animation
help-source = A maze, the name of a built-in maze, a lesson, a replay or a link
help-figure = The file to write; its ending gives the format: .png, .svg, .gif or .csv
help-step = The step to draw, or where an animation ends; without it, the last
help-cell = A lesson's cell, by its id or its number; without it, the first
help-show = What to draw; without it, side-by-side, or astar for a graph
help-race = Both sides walk, a cell a step
help-title = A title, in place of the maze's
help-note = A line to go under the title
help-dark = Use the dark theme
cli-cell-needs-lesson = --cell is for a lesson, and this is not one.
cli-own-settings = A lesson or a link has its own view and settings. Those flags are for a maze.
cli-experiment-needs-lesson = To draw an experiment, give its lesson and --cell.
cli-no-such-cell = The lesson has no such cell. Give a number from 1 to { $last }, or an id: { $ids }.
help-rules = Whose rules; without it, arcade
help-save = Save the first game as a replay
cli-only-pacman = --rules, --save, --target-script and --pilot-script are for pacman and ms-pacman.
help-csp = Solve a constraint problem
help-problem = queens N, send-more, a sum such as TWO+TWO=FOUR, map NAME [COLOURS], or a file
help-all = Count every solution
help-variables = Which variable goes next
help-tie-break = Which, of those that tie
help-values = The order of a variable's values
help-leading-zeros = Let a sum's words begin with 0
help-budget = The most operations, such as assignments and checks, before it gives up
help-priority = The thesis pilot's order of directions
help-off = The thesis pilot's rules to switch off, such as 30,103
cli-pilot-needs-pacman = The pilot “{ $pilot }” plays only pacman and ms-pacman.
cli-only-thesis = --priority and --off are only for --pilot thesis.
cli-only-sums = --leading-zeros is only for a word sum.
cli-no-such-problem = No file is called “{ $name }”. { $cause }
cli-csp-over-budget = The search stopped at its budget of { $budget } operations, unfinished. Try another --algo, or a larger --budget. Solutions so far: { $solutions } · { $work }
cli-csp-solutions = Solutions: { $solutions }
cli-csp-first = The first solution: { $values }
help-diff = Compare the cells that a student's search expands with ours
help-printed = What the program printed: x,y lines, or the JSON Lines of paso trace
help-assign = Make a homework notebook for each student
help-notebook = The teacher's notebook
help-roster = The class list: CSV, .xlsx or .ods
help-folder = The folder to write, or a .zip. With no class list it gets one file for everyone
help-worksheet = Also write worksheets to print
help-key = Also write their answer key
help-mark = Mark returned homework
help-hand-ins = The hand-ins: a folder, a zip or many files
help-original = The teacher's notebook, as it was when it was assigned
help-marks = The spreadsheet of marks to write
help-own-heuristic = A heuristic of your own, in Python or Rhai
help-own-rule = A chase rule of your own, in Python or Rhai
help-own-target = A target of your own for all four ghosts, in Python or Rhai
help-own-pilot = A pilot of your own, in Python or Rhai
cli-not-both = { $arg } cannot be used together with { $other }.
cli-assigned = { $count ->
        [one] One notebook is
       *[other] { $count } notebooks are
    } in { $folder }. Keep the original as it is: it is needed for marking.
cli-assigned-one = “{ $name }” is in { $folder }. Give it to everyone: it asks each for a student number.
cli-written-twice = This command would write two things to that file. Give each a name of its own.
help-tree = Tree search: no closed list, and each path is an entry of its own
help-goal-test = Stop when the goal is taken, or as soon as it is added
help-pane = A view of a search: tree, table or audit; of a puzzle, solution or slide
help-audit = Tell whether a graph's H is admissible and consistent
help-graph = A graph's file, or the name of a built-in graph
help-table = The table of H, if not h
cli-order = Expanded, in order: { $nodes }
cli-limits = Limits: { $limits }
cli-most-open = Longest open list: { $most }
cli-slides = Slide these tiles, in order: { $tiles }
help-collect = Find Paul's cheapest walk over every dot of a maze, up to 30
help-work = Give up after about so many operations
help-sheet = The workbook's sheet that has the class
help-heading-row = The list's row of headings, or 0 if it has none
help-name-column = A column of names, by its heading, letter or number. Give it once for each
help-number-column = The column of students' numbers, or none
help-address-column = The column of email addresses, or none
help-skip-row = Rows that are not students, as in 2,7
help-keep-row = Rows that are students, whatever they look like
help-moodle = Put each notebook in the folder that Moodle knows its student by
help-scores = Your own marks and comments, as the window saves them
help-gradebook = Write the class list again, with the marks and comments filled in
help-mark-column = The gradebook's column for marks, or new
help-comment-column = The gradebook's column for comments, new, or none
help-feedback = Write a page for each student, in a folder or a .zip
help-feedback-lang = The language of feedback and comments, if it is not the homework's
help-page = Make one HTML file that is Paso with a notebook in it
help-bare-page = paso.html, unless it lies beside this program
help-as-homework = As homework for everyone, which asks for a student number
help-page-out = The page to write
cli-needs-page = A page is made from paso.html. Give it with --paso, or put it beside this program.
cli-list-read = { $account } To change that, use --name-column, --number-column, --address-column, --skip-row or --keep-row.
cli-list-sheet = The class was read from sheet “{ $name }”. --sheet chooses among { $sheets }.
cli-is-moodles = The list is Moodle's worksheet. With --moodle and a .zip, Moodle can hand each student their own notebook.
cli-not-moodles = --moodle needs the assignment's grading worksheet as the list. That has a column “Identifier”.
cli-gradebook-which = { $cause } Say so with --mark-column, or add one with --mark-column new.
help-read-as = Read a maze's numbers as costs with 0 for wall, each character as in a .maze file, or each pixel as a cell
help-symbol = What a maze's symbol or colour means: wall, floor, start, goal or a cost
bad-symbol = Write a symbol, = and then wall, floor, start, goal or a cost up to 9, as in X=wall or space=floor.
help-out-of = The highest mark in the gradebook, if the sheet does not say
