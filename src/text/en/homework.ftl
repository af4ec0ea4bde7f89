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
mark-set-for = It was set for “{ $name }”, and is matched to this row of the list.
mark-classmates-number = It was done under number { $number }, which belongs to { $name }. It is matched by its signature.
mark-unknown-number = It was done under number { $number }, which is not on the list. It is matched by its signature.
mark-headline = { $marked } of { $all } marked. The mean is { $mean } out of { $out_of }.
mark-question = { $number }. { $id }: { $cause }
mark-counts = { $right } right, { $wrong } wrong, { $blank } blank
mark-to-read = { $count } written, { $left } yet to score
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
ticket-about = These problems are yours alone. When you have finished, press “Hand in”, and send your teacher the file that it saves.
ticket-wrong-number = If that is not your number, choose “{ $reset }” in the File menu.
ticket-ask = Your student number decides your problems, so type it with care.
ticket-number = Student number
ticket-begin = Show my questions

menu-assign = Set as homework…
menu-mark = Mark homework…
assign-title = Set as homework
assign-about = Each student gets this notebook's questions on mazes or graphs of their own, with no answers or notes, and opens them from Paso's File menu. That stops copying only: Paso itself can solve them. Keep this notebook as it is, for marking.
assign-zip = A notebook each, in a zip…
assign-one = One file for everyone…
assign-one-means = It asks each for a student number, and needs no class list.
assign-worksheets = Worksheets to print…
assign-key = The worksheets' answer key…
assign-making = Making each student's mazes…
assign-file-worksheets = { $name } - worksheets
assign-file-key = { $name } - key
roster-field = Class list
roster-optional = Without a list the files are still marked. With one, you see who is missing, and get it back with the marks in it.
roster-hint = Paste names from a spreadsheet, or drop a CSV, .xlsx or .ods file here, such as Moodle's grading worksheet
roster-count = { $count ->
        [one] One student: { $first }
       *[other] { $count } students, from { $first } to { $last }
    }
marking-about = Drop the hand-ins for “{ $title }” here: files or a zip, under any names. Late work can be added at any time.
marking-path = Or the path of a folder, a zip or a list, and Enter
marking-files = Choose files…
marking-clear = Clear
marking-go = See the marks
marking-of-search = { $name }. { $prompt }
marking-busy = Marking…
marking-save = Save the table of marks…
marking-file = { $name } - marks
dialog-close = Close
homework-same-maze-node = everyone gets the same graph.
homework-same-maze-state = everyone gets the same puzzle.
homework-overlooks-node = no variant was found that catches a student who { $name }.
homework-answer-is-yours = of { $tried } students tried, { $same } would have the same answer as your original.
homework-answers-alike = of { $tried } students tried, { $same } would share one answer.
mark-counts-partly = { $right } right, { $partly } partly right, { $wrong } wrong, { $blank } blank
paper-lists = Open: { $open }. Expanded so far: { $closed }.
roster-too-large = A class list may have at most { $size } MB, { $rows } rows and { $columns } columns. Copy the class to a sheet of its own.
roster-not-a-list = It is damaged, locked, or not a class list that Paso can open. Save it as .xlsx, .ods or CSV.
roster-open-quote = A quotation mark is opened and not closed, so the rows below it would be lost. Close it, or take it out.
roster-nobody = This row has no name and no number.
roster-more-skipped = Rows also left out: { $count }.
roster-rounded = A spreadsheet has rounded the numbers in column { $column }, as in 2.02E+11, so they no longer tell students apart. Download the list again, or save it as .xlsx.
roster-twins = Rows { $lines } are all “{ $name }”. They are taken for different students, and numbered in that order.
roster-one-number = Rows { $lines } have the same number, { $number }. They are taken for different students.
roster-no-column = none
roster-account = Students: { $count }. Name: { $names }. Number: { $number }. Address: { $address }.
roster-no-such-column = It has no column “{ $name }”. Its columns are { $columns }.
roster-no-such-sheet = It has no sheet “{ $name }”. Its sheets: { $sheets }.
roster-no-such-row = Row { $line } is empty, or is not there.
roster-open = Open a list…
roster-left-out = { $count ->
        [one] One row is
       *[other] { $count } rows are
    } left out. Tick a row to take it.
roster-use-name = Name
roster-use-number = Number
roster-use-address = Address
roster-use-none = Not used
roster-use-of = What column { $column } holds
roster-headings = The row of headings
roster-no-headings = No headings
roster-headings-in = Headings in row { $line }
roster-sheet = Sheet
roster-is-student = Row { $line } is a student
mark-sent-by = It seems to belong to { $owner }, but Moodle says that { $sender } sent it.
mark-doubled-chosen = Handed in { $count } times, with different answers. “{ $name }” counts.
mark-answer-changed = The answer has changed since you marked it, in question { $numbers }. Your mark stands.
mark-comment = comment
mark-lacks-scores = Question { $number }: { $count ->
        [one] one answer has no score yet, so its student gets
       *[other] { $count } answers have no score yet, so their students get
    } no mark and no feedback.
mark-lacks-question = Question { $number } is yours to score. Until you begin, it is left out of the total.
mark-lacks-work = { $count ->
        [one] One student has no mark, and that row is
       *[other] { $count } students have no mark, and their rows are
    } left unchanged.
mark-lacks-row = { $count ->
        [one] One student with a mark is
       *[other] { $count } students with marks are
    } not on the list, and will not be in the gradebook.
menu-page = Save as a page…
page-save-title = Save as a page
page-save-about = One HTML file that is Paso with this notebook in it, without your notes or the answers to graded questions. A student double-clicks it and begins.
page-where = It is made from paso.html. Drop that here, or give its path
page-use = Use it
page-not-paso = It is not a whole paso.html, or is from an older Paso.
hand-in-file = answers
csv-for = Your Excel writes one and a half as
csv-points = 1.5 (English, Mexico)
csv-commas = 1,5 (Spain, South America)
assign-needs-list = It needs the class list.
assign-moodle = A zip for Moodle to hand out…
assign-moodle-means = For “Upload multiple feedback files in a zip”. The list must be the assignment's grading worksheet.
assign-page = A web page, with Paso inside…
assign-page-means = The file for everyone, with Paso inside it. A student double-clicks it and begins.
marking-leave = ← Notebook
marking-tab-files = Files and list
marking-tab-students = By student
marking-tab-back = Give back
marking-classes = Classes
marking-another = Another class
marking-file-count = { $count ->
        [0] No hand-ins yet
        [one] One hand-in
       *[other] { $count } hand-ins
    }
marking-class-of = { $name } (hand-ins: { $count })
marking-joined = { $count ->
        [0] All those files were here already.
        [one] One new hand-in has joined the class.
       *[other] { $count } new hand-ins have joined the class.
    }
marking-remove = Take out { $name }
marking-forget = Erase this class…
marking-forget-surely = Erase its files and my marks
marking-nothing-yet = Nothing to mark yet. Drop the hand-ins here.
marking-total = Total
marking-whole = The whole work
marking-score = Score them
marking-score-of = Score question { $number }
marking-see = See the answers
marking-see-of = See the answers to question { $number }
marking-all-scored = Every answer to question { $number } has its score.
marking-next = Next
marking-previous = Previous
marking-same-student = This student
marking-same-question = This question
marking-will-read = The comment for the gradebook
marking-mark = Mark
marking-out-of = of { $most }
marking-bad-mark = Type a number from 0 to { $most }
marking-comment = Comment for the student
marking-reuse = Earlier comments
marking-keys = Type the mark and press Enter. Tab leads to the comment. ↓ brings back an earlier comment, with its mark. Answers in the same words get the same mark.
marking-own-title = For your own records
marking-own-about = A table with every question. Or a backup of your own marks and comments, which you can drop here on another computer.
review-given = Their answer
review-right = The right answer
review-one-right = A right answer
review-blank = No answer.
review-told = What went wrong
scores-save = Save a backup…
scores-file = { $name } - my marks
scores-damaged = It is not a file of marks and comments that Paso saved, or it is damaged: { $detail }
scores-taken = { $count ->
        [0] Your marks and comments are in.
       *[other] Your marks and comments are in. Where they differed ({ $count }), those that were here stay.
    }
gradebook-title = The gradebook
gradebook-about = Your own list, as it was, with the marks and comments filled in. For Moodle, first open its grading worksheet under “Files and list”.
gradebook-about-moodle = Moodle's worksheet, with the marks and comments filled in. Give it to “Upload grading worksheet”.
gradebook-needs-list = Give the class list, under “Files and list”, to get it back with the marks in it.
gradebook-marks-in = Column for marks
gradebook-comments-in = Column for comments
gradebook-choose = Choose…
gradebook-new-column = a new column
gradebook-which = Which column are the marks for? It could be: { $columns }.
gradebook-account = Marks go in { $mark }, { $scale }. Comments: { $comment }.
gradebook-scaled = scaled to { $maximum }
gradebook-unscaled = as points
gradebook-formula = Cell { $cell } holds a formula, which would be lost. Choose another column.
gradebook-in-use = Column { $column } says who each student is. Choose another.
gradebook-nothing-scored = No question has marks yet. Score the written answers first.
gradebook-ending = The list comes back as the kind of file that it was, .{ $ending }, or as CSV.
gradebook-save = Save the gradebook…
gradebook-file = { $name } - marked
feedback-title = Feedback
feedback-about = A page for each student, to read or print: their answers, the right ones on their own problems, and your comments.
feedback-about-moodle = A page for each student, in Moodle's folders. Give the zip to “Upload multiple feedback files in a zip”.
feedback-save = Save the feedback, in a zip…
feedback-written-in = Pages and comments are in
feedback-making = Writing each student's page…
feedback-file = { $name } - feedback
feedback-common-words = the of and is to in which what why how with your this that it for homework
feedback-mark = Your mark: { $mark } of { $out_of }
feedback-earns = Question { $number }: { $mark } of { $out_of }
feedback-no-mark = Question { $number }: not marked
feedback-comment = From your teacher
feedback-yours = Your answer
feedback-why = Why
mark-total-older = You typed the total before this work came. Your total stands until you change it.
mark-file-by-paso = { $mark } of { $out_of } in what Paso marks.
mark-lacks-look = Work has come since you gave a mark to: { $names }.
roster-two-blocks = The list begins again in column { $column }, and those students are not read. Move them below the others.
gradebook-covers = Rows that have a mark or a comment already, which will be replaced: { $count } ({ $lines }).
gradebook-scale = This worksheet has no maximum grade. In Moodle, grade the assignment by points, not by a scale.
gradebook-out-of = Out of, if the sheet does not say
scores-of-another = These marks are for another homework, “{ $title }”.
