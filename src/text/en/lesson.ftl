## A file that cannot be opened or written

notebook-not-text = Line { $line }: this is not text in UTF-8. In your editor, choose Save As, and UTF-8 as the encoding.
notebook-newer = It was saved by a newer Paso, in format { $format }, and this one reads up to format { $known }. Update Paso to open it.
notebook-cut-short = It has been cut short: its saved work is missing.
notebook-bad-format = Its first line should give a format number, and does not.
notebook-bad-work = Line { $line }: the saved work is damaged ({ $detail }). Mend that line, or delete the block to open the lesson without it.
notebook-too-many-parts = It is over the limit of { $limit } texts and cells.
notebook-too-much-text = It is over the limit of { $limit } MB of text, not counting its cells.
notebook-copy-faulty = A faulty cell could give its answer away, so mend it first. { $fault }

## A fault in one cell or text

fault = Line { $line }: { $cause }
fault-not-toml = This is not valid TOML ({ $detail }). Write each line as key = "text in quotes", key = 3 or key = true.
fault-curly-quotes = These quotes are curly, as a word processor types them. Use straight ones: "like this".
fault-key-twice = “{ $key }” is given twice.
fault-unknown-key = There is no key “{ $key }”. The keys are: { $keys }.
fault-idle-key = “{ $key }” does nothing in this kind of cell, which takes: { $keys }.
fault-missing = This cell needs the key “{ $key }”.
fault-value = That is not a value for “{ $key }”. { $wanted }
wanted-text = Give text, in quotes.
wanted-texts = Give a list of texts, as in ["one", "two"].
wanted-name = Give a short name in quotes, made of letters, digits and hyphens.
wanted-flag = Give true or false.
wanted-cells = Give a list of cells, as in [[3, 2], [4, 1]].
fault-no-verb = A cell needs one of the keys show, ask or define, as in show = "astar".
fault-no-id = A question needs an id to store its answer under, as in id = "first-move".
fault-id-twice = An earlier cell already has the id “{ $id }”.
fault-maze-twice = A maze called “{ $name }” is already defined.
fault-maze-faulty = The maze “{ $name }” has a fault where it is defined.
fault-no-such-maze = There is no maze called “{ $name }”. Draw one here, name a file beside the lesson, or choose from: { $names }.
fault-wrong-view = This kind of question can show only: { $views }.
fault-random-question = With random ties this question would have no right answer.
fault-choices = Give from 2 to { $most } choices, as in choices = ["yes", "no"].
fault-reasons = Give one reason for each of the { $choices } choices, or none.
fault-misplaced = A cell cannot run inside a list, a quotation or the teacher's notes. Put it on its own, after an empty line.
fault-long-text = This text is over the limit of { $limit } bytes. Divide it with ## headings.
fault-no-such-cell = No working cell has the id “{ $id }”.
fault-no-such-fact = There is no fact “{ $name }”. The facts are: { $names }.
fault-fact-unfit = The cell “{ $id }” has no “{ $name }”.
fact-none = On this maze, that fact has no value.

## paso check

check-empty = The file is empty.
check-stale-fact = The text says “{ $written }”, but the run gives “{ $value }”.
check-partial-key = The text gives only “{ $written }”, but “{ $value }” would be right.
check-step-too-late = Its step is too late: this run ends at step { $last }.
check-model-fails = The model answer is marked wrong: { $answer }.
check-wrong-passes = A wrong answer is marked right: { $answer }.
check-cannot-go-wrong = This question cannot be got wrong: every choice that it leaves is right.
check-twin-lacks = The lesson in the other language ends before this cell.
check-twin-differs = This cell is not the same as the one at line { $twin } in the other language.
check-twin-has-more = The lesson in the other language has another cell, at its line { $twin }.
check-no-twin = The lesson in the other language could not be compared. { $cause }

## Things to add

add-text = Text
notes-title = Teacher's notes
add-maze = A maze to share
add-next-cell = Which is taken next?
add-costs = Fill in G, H and F
add-move = Dx, Dy and direction
add-by-hand = A search by hand
add-outcome = Predict the chase
add-challenge = Challenge on a maze
add-moment = Catch vigilance
add-choice = Multiple choice
add-written = Written answer
template-prompt = Write your question here.
template-right = The right answer
template-wrong = A wrong answer

## What paso check says when all is well

check-lesson-passes = OK. Cells run: { $cells }. Questions proved: { $proved }. For a teacher to mark: { $unmarked }.
check-maze-passes = OK. It has a start and a goal.
check-replay-passes = OK. It plays to its end.
