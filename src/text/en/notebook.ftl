## The toolbar and the contents

contents = Contents
progress = { $done } of { $all } { $all ->
        [one] question
       *[other] questions
    } done
whose-work = { $name }'s work
undo = Undo (Ctrl+Z)
redo = Redo (Ctrl+Y)
menu-file = File
menu-open = Open…
menu-save-as = Save as…
menu-close = Close this file
menu-show-notes = Show the teacher's notes
menu-hide-notes = Hide the teacher's notes
menu-student-copy = Student copy…
menu-reset = Reset this lesson
reset-done = The lesson is as it was at first. Undo (Ctrl+Z) brings your work back.
reset-needs-file = Paso has no copy of this file as it was at first. Open or drop it again, and then reset it.
footer-next = Next: { $title }
cell-fill = Fill the window
cell-unfill = Back to the lesson (Esc)
cell-reset = Reset this cell

## Prose. A term in bold takes the colour that it has on the boards.

fact-is-live = This comes from the run. Change the maze, and it changes too.
terms-open = open, open list, opens, frontier
terms-closed = closed, closed list, closes
terms-path = path, a*
terms-thief = thief, next step
terms-vigilance = vigilance
terms-dx = dx
terms-dy = dy

## Questions

question-number = Question { $number }
question-practice = Question { $number } · Practice
question-graded = Question { $number } · Graded
question-check = Check
question-hint = Hint
question-right = ✓ Right
question-wrong = ✗ Not yet
question-take-back = Take back
question-return = Back to the question
question-this-moment = Choose this moment
question-your-answer = Your answer
question-stored = The answer is stored. It can still be changed.
question-stored-as = The answer is stored: { $answer }. It can still be changed.
question-stored-so-far = Stored so far. Go on as far as the goal, then click its parents back to the start.
question-keeps-maze = This question keeps the maze that you answered it on. Reset it to try the changed one.
question-right-is-kept = ✓ Your right answer is kept, and is the one that counts.
question-show-right = Go back to it
question-by-keys = By keyboard: Shift and the arrows choose a cell, and Enter picks it.
question-lacks-numbers = Type a whole number in each of the three boxes.
question-lacks-move = Type a whole number in both boxes, and choose a direction.

## Editing

edit = Edit
edit-add = + Add
edit-add-above = + Add here
edit-show = Tell and show
edit-ask = Ask
edit-source = Change
edit-source-name = Source of this block
edit-done = Done
edit-up = Move up
edit-down = Move down
edit-delete = Delete
edit-markdown-help = Markdown: ## begins a section; **bold**, *italic*, `code`, and - for a list.
edit-cell-help = One key = value a line. This cell takes: { $keys }. { $more }
edit-worded-help = Texts go in quotes. In a multiple choice, answer = 1 means the first.
edit-maze-help = In a maze, # is a wall, S the start, G the goal, and 2 to 9 mud.
edit-shared-maze = The shared maze “{ $name }”. Any cell can show it, and a change in one reaches them all.

## Presenting

present = Present
present-back = Back (Page Up)
present-on = On (Page Down)
present-leave = Leave (Esc)

## Who is working

student-title = Who is working?
student-add-name = Your name
student-change = Put your name on your work, or change student
student-own-name = The name on this work
student-rename = Correct the name
student-working-as = This work is { $name }'s.
student-continue = Continue as { $name }
student-unnamed = student { $number } (no name)
student-new = New student
student-go-on = Continue
student-is-known = There is already work here under this name. If it is not yours, add a surname.
student-new-name = Someone else? Type your name
student-nothing-lost = Each student's work is kept apart, and none of it is lost.

## Opening and saving

dialog-browse = Browse…
dialog-cancel = Cancel
open-title = Open a file
open-about = A lesson, a saved notebook, a maze, a graph or a replay. You can also drop one on the window.
open-path = A file's path. Or paste a link, a maze or a graph
open-button = Open
save-title = Save the notebook
save-about = One Markdown file, with its text, its mazes and your answers.
save-file = File name
save-folder = Folder
save-button = Save
save-exists = There is already a file with this name. Change the name, or replace it.
save-holds-work = There is already a file with this name, and it holds somebody's work. Change the name, or replace it.
save-replace = Replace
save-needs-name = Give the file a name.
save-done = Saved as { $name }
save-copy-name = { $name } (student copy)
copy-title = Student copy
copy-about = The lesson for your class: with no teacher's notes, none of your work, and no answers to its graded questions.
hand-in = Hand in
hand-in-about = This saves one file with your name and your answers. Give that file to your teacher.
hand-in-unanswered = { $count } { $count ->
        [one] question has
       *[other] questions have
    } no answer yet:
hand-in-complete = ✓ Every question has an answer.
hand-in-not-all-right = Every question has an answer, though some practice ones are not right yet.
hand-in-earlier-answers = Where you went on trying after a right answer, the right one is handed in.
hand-in-needs-name = Type your name, so that your teacher knows whose work this is.

## Work that saves itself

store-failing = Your work is not being saved. { $cause } To keep it, use File, Save as, and choose another folder.
store-closing = Paso stayed open, because some work is not saved. Close it again to leave without that work.
store-no-home = This computer gives programs no folder for their data. Set PASO_HOME to one.
store-unreadable = Some saved work could not be read, and has been left as it is. { $cause }
store-damaged = It is damaged ({ $detail }).
store-file-changed = The file has changed, and its new version is on show. What you had here before is kept.
store-other-window = Another window changed the same thing in “{ $title }”. Both versions are kept.
store-maze-changed = A lesson has a new maze where you had drawn one. Yours is in the editor's gallery.
menu-kept = Kept versions…
kept-title = Kept versions
kept-about = When another window, or a new version of a file, would cover your work, Paso keeps a version with it. Bring one back, and the one that it replaces is kept in turn.
kept-none = Nothing has had to be kept.
kept-differs = { $count ->
        [one] Question { $numbers } is
       *[other] Questions { $numbers } are
    } answered differently. { $progress }.
kept-same-answers = It has the same answers, but other text, mazes or settings.
kept-bring-back = Bring back
kept-save = Save a copy…
cell-more = More controls
cell-fewer = Fewer controls
terms-pencil = pencil, editor
present-place = Part { $place } of { $last }
present-reveal = Page Down shows the answer.
picture = Picture
picture-added = The picture is now in this notebook. To open one as a maze, turn Edit off first.
picture-missing = The picture “{ $name }” is not in this notebook.
picture-unknown = This is not a PNG, JPEG or SVG picture.
picture-damaged = This picture is damaged or cut short.
picture-too-large = A picture may have up to { $limit } million pixels.
picture-svg-too-large = An SVG may have up to { $limit } MB. Save this one as a PNG.
picture-svg-holds-picture = This SVG holds another picture. Save it as a PNG.
pictures-too-many = A notebook may hold up to { $limit } MB of pictures.
edit-kept-picture = The picture “{ $name }”, for any text to show.
unit-chase = The chase
unit-chase-about = Run A* and a greedy rule by hand, and explain why the rule gets stuck, in 75 minutes. Then repair it and program your own, in 80 more. It assumes loops and arrays.
unit-search = Search
unit-search-about = Run, justify and program the standard searches, on graphs and puzzles, in about 265 minutes. It assumes loops and lists, and Python for lesson 5.
unit-ghosts = Ghosts
unit-ghosts-about = Work out each ghost's target, and see teamwork come from no plan, in 40 minutes. It assumes the first four lessons of The chase.
unit-constraints = Constraints
unit-constraints-about = State a problem as constraints, compare five ways to solve it, and test a pilot that is made of them, in 95 minutes. Only the pilot assumes another unit, Ghosts.
