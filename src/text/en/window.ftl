## The bar

page-side-by-side = Side by side
page-city = The city game
bar-english = English
bar-spanish = Español
bar-dark = Dark theme
bar-light = Light theme
bar-larger = Larger text
bar-smaller = Smaller text
bar-dismiss = Dismiss
picker-name = Maze
picker-untitled = Your maze

## The transport

transport-first = First (Home)
transport-back = Back (←)
transport-play = Play (Space)
transport-pause = Pause (Space)
transport-forward = Forward (→)
transport-last = Last (End)
transport-earlier-game = Back to the earlier game
transport-speed = Speed
transport-scrub = Position in the run
transport-by-step = By step
transport-by-line = By line
transport-step = Step { $place } of { $last }
transport-line = Line { $place } of { $last }
page-notebook = Lessons
tab-city = The city game
transport-guess = Ask “What happens next?” before each step (N)
transport-asking = What next?
transport-invite = Play
