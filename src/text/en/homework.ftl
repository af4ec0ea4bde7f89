file-not-utf8 = It is not text in UTF-8. Save it again in that encoding; in a spreadsheet, choose “CSV UTF-8”.
roster-empty = No student was found. Put one on each row, under a heading such as “Name”.
roster-too-long = A class list may have at most { $limit } students.
roster-long-name = A name or a number may have at most { $limit } characters. Is a closing quotation mark missing?
roster-skipped = Line { $line } of the class list, “{ $text }”, is not taken for a student.

homework-no-questions = This notebook asks no question, so it cannot be homework.
homework-many-questions = Homework may have at most { $limit } questions.
homework-is-copy = This is the file that was given to the class. Open the teacher's original.
homework-is-students = This is the copy made for { $name }. Open the teacher's original.
homework-newer = This homework was set by a newer Paso. Update Paso to go on with it.
homework-question = Question { $number }: { $cause }
homework-same-maze = everyone gets the same maze.
homework-overlooks = no maze was found that catches a student who { $name }.
homework-has-work = It holds a student's work, so nothing was written. Choose another name or folder.
homework-is-input = This command reads that file, and will not write over it.
homework-file-for-all = { $name } - homework

mark-nothing = There is no file to mark.
mark-too-many = At most { $files } files, or { $size } MB, can be marked at one go.
mark-unreadable = It could not be opened.
mark-bad-zip = The zip is damaged, locked, or packed in a way that Paso cannot undo.
mark-not-this = It is not a notebook of this homework.
mark-other-homework = It was set from another notebook, “{ $title }”. If that was your original, it has changed too much since.
mark-other-title = Its title is “{ $title }”. Is it another homework?
mark-other-words = It does not ask what your original does, in question { $numbers }. Is it another homework?
mark-original-changed = Your original has changed since this was set. It is marked on the original as it is now.
mark-no-ticket = It is not a copy made for one student, so it is marked on the mazes of your original.
mark-all-no-ticket = No hand-in is a copy made for one student, so all are marked on the mazes of your original.
mark-no-number = No student number was ever given in it.
mark-no-answers = It has no answers. Was it saved with “Hand in”?
mark-other-maze = Its maze is not the one that was set, in question { $numbers }. It is marked on the one that was. Has the file, or your original, been changed?
mark-own-maze = The student changed the practice maze in question { $numbers }. It is marked on the changed one.
mark-missing = Nothing was handed in.
mark-damaged = Not marked. { $cause }
mark-doubled = Handed in { $count } times. It counts once.
mark-doubled-differ = Handed in { $count } times, with different marks. Choose one.
mark-file-earns = { $mark } of { $out_of }.
mark-unlisted = Not on the class list.
mark-signed = It is signed “{ $name }”.
mark-set-for = It was set for “{ $name }”, and is matched by its number.
mark-classmates-number = It was done under number { $number }, which belongs to { $name }. It is matched by its signature.
mark-unknown-number = It was done under number { $number }, which is not on the list. It is matched by its signature.
mark-headline = { $marked } of { $all } marked. The mean is { $mean } out of { $out_of }.
mark-question = { $number }. { $id }: { $cause }
mark-counts = { $right } right, { $wrong } wrong, { $blank } blank
mark-to-read = { $count } for you to read, in the spreadsheet
mark-mistake = { $count } × { $name } ({ $id })
mark-unexplained = { $count ->
        [one] One wrong answer fits
       *[other] { $count } wrong answers fit
    } no known mistake.
mark-by-question = By question
mark-by-mistake = Commonest mistakes, by students
mark-problems = To look at
mark-name = name
mark-number = number
mark-mark = mark
mark-out-of = out of
mark-mistakes = mistakes
mark-notes = notes
mark-file = file

paper-pencil = Where a question says to click, mark the cell with a pencil.
paper-key = S is the start, and G the goal.
paper-key-lists = S is the start, and G the goal. Open cells are ringed, and closed ones grey. Each shows F, over G+H.
paper-key-thief = ● is the thief, who began at S, and G is Paul. His rule: { $rule }.
paper-key-ghosts = G is the player.
paper-key-mud = A number after + is mud, and what it costs to enter.
paper-needs-computer = This one needs a computer.
paper-on-screen = The screen has an activity here that cannot be printed.
paper-screen-words = press, click, drag, step through, arrow keys
paper-answers = Answer key: { $title }
paper-yours-to-mark = Yours to mark.
paper-or = or { $answers }
paper-one-of-many = Others may be as right.

ticket-for = Homework for { $name }
ticket-for-number = Homework for student number { $number }
ticket-about = These mazes are yours alone. When you have finished, press “Hand in”, and send your teacher the file that it saves.
ticket-wrong-number = If that is not your number, choose “{ $reset }” in the File menu.
ticket-ask = Your student number decides your mazes, so type it with care.
ticket-number = Student number
ticket-begin = Show my questions

menu-assign = Set as homework…
menu-mark = Mark homework…
assign-title = Set as homework
assign-about = Each student gets this notebook's questions on mazes of their own, with no answers or notes. That stops copying only: Paso itself can solve any maze. Keep this notebook as it is, for marking.
assign-zip = A notebook each, in a zip…
assign-one = One file for everyone…
assign-one-means = It asks each for a student number, and needs no class list.
assign-worksheets = Worksheets to print…
assign-key = Their answer key…
assign-making = Making each student's mazes…
assign-file-worksheets = { $name } - worksheets
assign-file-key = { $name } - key
roster-field = Class list
roster-optional = Class list, to see who is missing
roster-hint = Paste names from a spreadsheet, or drop a CSV file here
roster-count = { $count ->
        [one] One student: { $first }
       *[other] { $count } students, from { $first } to { $last }
    }
marking-title = Mark homework
marking-about = The answers are worked out again from “{ $title }”, which must be as it was when you set it. Drop the hand-ins here: files or a zip, under any names.
marking-path = Or the path of a folder or a zip
marking-files = Choose files…
marking-chosen = { $count ->
        [one] Chosen: { $first }
       *[other] { $count } files chosen
    }
marking-clear = Clear
marking-go = Mark the files
marking-busy = Marking…
marking-save = Save the marks…
marking-back = Back
marking-students = Students
marking-file = { $name } - marks
dialog-close = Close
homework-same-maze-node = everyone gets the same graph.
homework-same-maze-state = everyone gets the same puzzle.
homework-overlooks-node = no variant was found that catches a student who { $name }.
homework-answer-is-yours = of { $tried } students tried, { $same } would have the same answer as your original.
homework-answers-alike = of { $tried } students tried, { $same } would share one answer.
mark-counts-partly = { $right } right, { $partly } partly right, { $wrong } wrong, { $blank } blank
paper-lists = Open: { $open }. Expanded so far: { $closed }.
