## Names

format-maze = Paso maze
format-moving-ai = Moving AI map
format-berkeley = Berkeley layout
format-cs50 = CS50 maze
format-micromouse = Micromouse maze
format-array = Spreadsheet of 0 and 1
format-png = Picture

## Why a file cannot be read

read-foreign-symbol = Line { $line }, column { $column }: { $symbol } does not belong here in this format ({ $format }).
read-unknown-type = Line { $line }: this map's type is “{ $name }”. Paso reads only the type “octile”.
read-bad-header = Line { $line }: a Moving AI map begins with the four lines “type octile”, “height N”, “width N” and “map”, with each N at least 1.
read-claims-too-many = Line { $line }: { $cells } cells is over the limit of { $limit } a side.
read-row-length = Line { $line }: this row has { $found } { $found ->
        [one] cell
       *[other] cells
    }, and should have { $expected }.
read-row-count = Line { $line }: the map has { $found } { $found ->
        [one] row
       *[other] rows
    }, but its header says { $expected }.
read-bad-value = Line { $line }, column { $place }: “{ $value }” is not a kind of cell. 0 is floor, 1 wall, S or 2 the start, and F, G, E or 3 the goal. Say what it means, or that the numbers are costs up to 9 (in a command, with --symbol or --read-as costs).
read-brackets = Line { $line }: the brackets do not match. Each row needs a pair of its own.
read-bad-posts = Line { $line }: a Micromouse maze needs evenly spaced posts, rows as wide as the first, and a last row of posts.
read-picture-too-large = The picture is { $width } × { $height } pixels, and the limit is { $limit } a side.
read-bad-picture = The picture is damaged or cut short ({ $detail }).
read-scenario = This is a Moving AI scenario, whose map is in another file. Open it as a file, with the map beside it.
read-bad-query = Line { $line }: a scenario has a “version” line, and then lines of bucket, map, width, height, start x y, goal x y and length.
scenario-no-map = Its map should be in the same folder. { $cause }
scenario-other-size = It is for a map of { $width } × { $height } cells, and the map beside it is another size.

## What looked odd

scenario-first = The start and goal are those of its first search, of { $count }.
read-row-cut = Line { $line }: this row is longer than the first, and its end was cut off.
read-odd-wall = Line { $line }, column { $column }: { $symbol } was read as a wall, as is everything but floor, A and B in a CS50 maze.
read-empty-row = Line { $line }: this empty row was left out.
read-text-after = Line { $line }: the maze has ended, and the rest was ignored.
read-open-bottom = Line { $line }: the maze has no bottom wall, so the file may have been cut short.
read-numbered-ends = Each 2 was read as a start and each 3 as a goal. The numbers could also be costs.
read-maybe-inverted = Its whole border is 0, which was read as floor. The 0 could also be your wall.
read-several-gaps = An edge of the picture has more than one open cell. The first, { $cell }, was taken as its end.

## What a format cannot hold

loss-title = The title is lost.
loss-wrap = The edges no longer join.
loss-starts = The starts are not kept as they are.
loss-goals = The goals are not kept as they are.
loss-terrain = Mud becomes plain floor.
loss-dots = Dots (money bags) become plain floor.
loss-pills = Pills (chests) become plain floor.
loss-house = The house and its door become wall.
loss-open-border = A wall is put round it, so every cell moves one right and one down.
loss-everything = This maze would not open again from this format.

## Generators

kind-perfect = Perfect maze
kind-braided = Braided
kind-scattered = Scattered walls
kind-rooms = Rooms
kind-pacman = Pac-Man style
generate-size = { $kind }: the size must be from { $width }x{ $height } to { $limit }x{ $limit }.
read-other-colours = No grid was found in the picture, so each pixel is a cell: wall if it is dark, and floor if it is light.
read-digits-are-terrain = Line { $line }: these digits were read as floor that costs so much to enter. One of them could also be your wall.
read-spaces-are-floor = Line { $line }: each space was read as a cell of floor. If the spaces only indent the rows or separate the cells, remove them.
read-dashes-are-doors = Line { $line }: each - was read as a door of the house, but there is no house (H).
read-several-arrays = Line { $line }: the file has several arrays, and this one, the largest, was taken.
read-maybe-heading = Line { $line }: 0, 1, 2… was read as floor, wall, start… If those numbers only label the rows or columns, remove them.
read-blank-margins = Blank cells were read as floor, but the wholly blank rows and columns at the edges were left out. To keep them, write 0 for floor.
read-empty-value = Line { $line }, column { $place }: this cell is empty. Write 0 for floor or 1 for wall.
format-drawn = Drawn with characters
read-guessed = “{ $symbol }” could mean several things. It was read as: { $meaning }.
read-remedy = { $cause } To choose, open the file in the window, or use { $flags }.
read-no-such-symbol = It has no symbol “{ $symbol }”. It has { $symbols }.
meaning-wall = Wall
meaning-floor = Floor
meaning-start = Start
meaning-goal = Goal
meaning-house = House
meaning-cost = Cost { $cost }
reading-title = Is this your maze?
reading-pasted = What was pasted
reading-space = space
reading-meaning-of = What { $symbol } means
reading-as-costs = Numbers are costs; 0 is wall
reading-as-characters = Read it as a .maze file
reading-as-pixels = Each pixel is a cell
reading-no-start = It has no start. Choose a symbol for it, or place it afterwards.
reading-no-goal = It has no goal. Choose a symbol for it, or place it afterwards.
reading-colour = { $colour ->
        [black] Black
        [grey] Grey
        [red] Red
        [light-red] Light red
        [green] Green
        [light-green] Light green
        [blue] Blue
        [light-blue] Light blue
        [brown] Brown
        [yellow] Yellow
       *[white] White
    }
