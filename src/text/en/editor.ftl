## The toolbar

page-editor = Editor
cell-draw = Edit this maze
editor-board = Board of the editor
editor-new = New
editor-gallery = Gallery
editor-save = Save…
editor-maze = Size and more
editor-compare = Compare
editor-play = City game
editor-empty = Empty
editor-width = Width
editor-height = Height
editor-seed = Seed
editor-density = Walls, %
editor-make = Make
editor-another = Try the next seed
editor-title = Title
editor-resize = Resize
editor-wrap = Opposite edges join
editor-invert = Swap walls and floor
editor-border = Put a wall round it
editor-dots = Put bags on all reachable floor

## Tools and kinds of cell

tool-brush = Brush
tool-eraser = Eraser
tool-line = Line
tool-rectangle = Rectangle
tool-block = Filled rectangle
tool-fill = Fill
tool-select = Select and move
tool-hand = Move the view
ink-start = Start (thief)
ink-goal = Goal (Paul)
ink-wall = Wall
ink-floor = Floor
ink-dot = Dot, or bag
ink-pill = Pill, or chest
ink-house = House, or jail
ink-door = Door
ink-mud = Mud of cost { $cost }
editor-cost = Cost
editor-thickness = Thickness
editor-adds-marks = Keep the others
editor-mirror-across = Mirror ← →
editor-mirror-down = Mirror ↑ ↓
editor-copy = Copy
editor-paste = Paste
editor-clear = Clear
editor-zoom-out = Zoom out

## What the maze is good for

editor-routes = { $search } The [thief:thief] { $ending }.
editor-path = A* finds a [path:path of cost { $cost }].
editor-no-path = A* finds [blocked:no path].
editor-path-unknown = A* needs more time.
editor-search-lacks = [blocked:For a search:] { $cause }
editor-city-lacks = [blocked:✗] { $cause }
editor-city-ready = [path:✓] Ready for the city game and for Pac-Man.
editor-dots-fix = Lay the bags

## Keys

editor-keys-move = Arrows
editor-keys-move-does = Move the cursor; with Ctrl, by ten cells
editor-keys-tap-does = Draw here, or begin and end a shape or a move
editor-keys-drag-does = Drag with the tool in hand
editor-keys-letters-does = The eight tools, in order. Each kind of cell shows its own key
editor-keys-clipboard-does = Select all, copy, cut and paste. Delete clears the selection
editor-keys-zoom-does = Zoom in, zoom out, and see all
editor-keys-escape-does = Take back the shape in hand, or drop the selection
editor-keys-right-does = Erase
editor-keys-wheel = Wheel
editor-keys-wheel-does = Zoom; press it and drag to move the view

## Opening and saving

gallery-title = Choose a maze, a graph or a puzzle
gallery-recent = Recent
gallery-older = Older ones
gallery-built-in = Built in
export-title = Save the maze
export-whole = ✓ This format holds all of it.
pasted-no-maze = What was pasted is not a maze or a graph. { $cause }
store-not-remembered = The maze could not be kept among the recent ones. { $cause }
