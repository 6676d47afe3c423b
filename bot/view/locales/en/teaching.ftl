## Classes

command-homework = Homework that you set or were given
button-homework = Homework
command-classes = Classes, for teachers and pupils
button-classes = Classes
classes-overview = { $count ->
        [0] A class has one link for the whole year. Pupils join once, get your homework here, and you see who is behind and what marks to give. If you are a pupil, open your teacher’s link.
       *[other] Pick a class. You teach those with 🏫 and are a pupil in those with 🎒. 📦 is archived.
    }
button-new-class = New class
class-ask-name = Send a name for the class, such as 7B English.
class-size = Pupils: { $count }{ $absent ->
        [0] { "" }
       *[other] { " " }({ $absent } yet to join)
    }
class-empty = Give your pupils the link or the QR code. If you paste your register first, they pick their names from it, and you see who has yet to join.
class-latest = Latest homework, and how many have finished:
class-archived = 📦 This class is archived. Restore it under Manage.
class-joining-closed = 🔒 Nobody can join until you open joining under Manage.
class-invite = Join the class “{ $name }”.
class-homework = { $count ->
        [0] This class has no homework yet.
       *[other] Pick an assignment. The numbers say how many have finished it.
    }
button-class-assign = Set homework
button-room-race = 🏁 Race
button-behind = Who is behind
button-teach-again = Teach again
button-gradebook = Gradebook
button-pupils = Pupils
button-paste-register = Paste register
button-manage = Manage ›
error-too-many-classes = You teach { $most } classes, which is the limit, and archived ones count. Delete or leave one in /classes.
error-class-gone = That class has been deleted. See yours in /classes.
error-not-class-teacher = Only the teachers of this class can do that. See yours in /classes.
error-class-archived = That class is archived. Restore it under Manage first.

## Managing a class

class-teachers = { $count ->
        [1] Teacher: { $names }
       *[other] Teachers: { $names }
    }
button-class-rename = Rename
button-close-joining = Close joining
button-open-joining = Open joining
button-class-renew = New link
button-add-teacher = Add a teacher
button-class-dismiss = Remove the other teacher
button-class-leave = Leave the class
button-class-archive = Archive
button-class-restore = Restore
button-class-delete = Delete
button-class-yes = Yes
class-renew-sure = Make a new link for “{ $name }”? The old links and QR code will stop working. Those who have joined stay in.
class-archive-sure = Archive “{ $name }”? Nobody can then join or do its homework. No mark changes, the gradebook stays, and you can restore it.
class-deadlines-lifted = Deadlines that passed while it was archived: { $count }. I have removed them, so that no mark changes. You can set new ones.
class-delete-sure = Delete “{ $name }” with all its pupils, homework and results? This cannot be undone. To keep the results, archive it instead.
class-leave-sure = Leave “{ $name }”? The class and the homework that you set stay with the other teacher.
class-dismiss-sure = Remove the other teacher from “{ $name }”? The homework that they set stays with you.
class-teacher-link = Send this link to your colleague, and to nobody else. It works once. They will see all results, and can do all that you can but delete the class.
class-teacher-invite = Teach the class “{ $name }” with me.
class-teacher-offer = { $name } invites you to be the second teacher of this class.
button-become-teacher = Become its teacher
class-teacher-added = { $name } now teaches this class with you.
error-not-first-teacher = Only the class’s first teacher can do that. Please ask them.
error-two-teachers = A class can have two teachers, and this one has. Remove the other first.
error-only-teacher = You are its only teacher. Archive or delete the class instead.
error-pupil-as-teacher = You are a pupil in this class. Ask its teacher to remove you first.
forget-own-classes = ⚠️ You alone teach these classes, so they will be erased with all their results. First download each gradebook, or add a second teacher to keep the class.
forget-class-size = pupils who lose their results: { $count }
forget-shared-classes = These classes stay with their other teacher:
forget-attended-classes = ⚠️ You will leave these classes, and your teacher will lose your results:
forget-classes-in-group = ⚠️ You will leave your classes, and any that you alone teach will be erased. To see which, send me /forget in private.

## The register and its pupils

roster = { $count ->
        [0] There are no pupils yet.
       *[other] Pupils: { $count }. Tap one to see their term. The number is their average.
    }
roster-removed = These pupils were removed. Their results are kept, and come back if you let them back in.
button-add-names = Add names
button-removed = Removed ({ $count })
register-ask = Paste your pupils’ names as a message, one on each line. Numbers before them do not matter.
# The words that a register's first line may have in place of a name.
register-headings = name names first last full surname pupil pupils student students no nr
register-added = Names added: { $count }.
register-known = Already in the class: { $count }.
register-repeated = ⚠️ Listed twice, but kept once: { $names }. If two pupils share a name, add the second with a surname or an initial.
pupil-not-joined = has not joined yet
pupil-blocked = has blocked the bot, and gets no messages
pupil-removed = removed from the class
button-remove-pupil = Remove
button-readmit = Let back in
button-wrong-person = Wrong person
button-free-name = Free the name
pupil-free-sure = The name “{ $name }” was picked by { $account }. Free it for the right pupil? I will ask the one who has it to pick again, and their results will follow them.
pupil-ask-name = Send the new name for { $name }.
pupil-told-removed = Your teacher has removed you from this class.
pupil-told-readmitted = You are back in this class, with your results.
pupil-told-freed = Your teacher says that you picked someone else’s name. Pick your own, and you keep your results.
error-register-empty = I found no name in that. Paste one on each line.
error-register-file = I cannot read a register from a file. Copy the names and paste them as a message. If this is a word list, tap Cancel and send it again.
error-register-line = “{ $line }…” is longer than { $most } characters, so I added no names. Paste only the names, one on each line.
error-register-full = That would make { $size } pupils, and a class can have { $most }, so I added none. Send fewer, or make another class.
error-class-full = This class has { $most } pupils, which is the limit. Its teacher can remove one, or make another class.
error-pupil-gone = That pupil’s place has changed since. Open the class again in /classes.
error-name-taken = This class already has “{ $name }”. Add a surname or an initial. If someone took the wrong name, the teacher can free it.
error-name-has-code = “{ $name }” is already in this class. If that is you, sign in with your personal code, which your teacher can give you. If you are someone else, add a surname or an initial.
error-pupil-name = Send a name of up to { $most } characters.

## Joining

join-ask-name = { $count ->
        [0] To join this class, send the name that your teacher knows you by.
       *[other] To join this class, pick your name. If it is not here, send it.
    }
join-confirm = Join as “{ $name }”? Only your teacher can change the name later. Your teachers will see it, with your Telegram name and your results. Other pupils will not see your homework.
join-alike = The register has names like it. If one is yours, tap that instead.
join-done = 🎉 You are in! New homework will come to this chat.
own-to-do = { $count ->
        [0] Nothing to do now.
       *[other] To do: { $count }
    }
button-join-class = Join
button-other-name = Another name
button-pick-name = Pick my name
button-my-class = My class and results
error-class-link = That link to a class no longer works. Ask the teacher for a new one.
error-joining-closed = This class takes no new pupils now. Ask your teacher to open joining.
error-in-class-already = You are already in this class. Open it in /classes.
error-removed-from-class = You were removed from this class. Only its teacher can let you back in.
error-name-just-taken = Someone has just taken that name. Pick another, or tell your teacher if it is yours.
error-not-in-class = That is for the pupils of a class that you are not in. Ask your teacher for the class’s link.
error-teacher-renames = In a class, only the teacher changes your name. Please ask them.

## Setting homework

button-set-homework = Set as homework
button-create-link = Create link
scope-all = All words
option-days = { $days ->
        [0] No limit
        [one] { $days } day
       *[other] { $days } days
    }
option-clue-1 = Show the clue
option-clue-0 = Clue costs a life
homework-made-already = That homework is set. Its link is just below.
homework-form = { $form ->
        [test] Test
        [learn] Learn
       *[hangman] Hangman
    }
homework-rules = { $form ->
        [test] The meaning shows, and the word is typed, with one try for each. Spelling and articles count.
        [learn] It is done when each word has been recalled from its meaning. A miss costs nothing, and the word comes back.
        [race] Everyone plays the same words at once, with the clues showing.
       *[hangman] Each word is one game of hangman, and the first try counts.
    }
homework-accents = { $count ->
        [0] Accents do not.
       *[other] So do accents.
    }
option-accents-1 = Accents count
option-accents-0 = Ignore accents
plan-for = { $count ->
        [0] For whoever has its link
       *[other] For: { $names }
    }
plan-pick-classes = Which classes is it for? Tap each of them.
plan-pick-list = { $count ->
        [0] You have no word list yet. Send me a file or paste your words, and then tap Set as homework.
       *[other] Which words?
    }
plan-pick-words = Take all the words, or tap the categories or weeks that you want.
plan-week = Week { $number }
plan-had = has been set as homework already
plan-other-spellings = For keyboards without these letters, the usual other spelling is right too: { $pairs }.
plan-missed-name = Missed words
plan-without-clues = ⚠️ Words that a test leaves out, since they have no clue to show: { $count }.
plan-too-many-words = I will pick { $most } of the words at random.
plan-board = Pick the lives, the picture and the clue.
plan-sent = 📨 It is on its way to your pupils. Everyone on the register owes it, joined or not, and so does whoever joins before it is due.
button-plan-classes = Classes ›
button-plan-words = Words: { $count } ›
button-plan-deadline = Deadline ›
button-plan-board = Lives and clue ›
button-plan-missed = The words that this class missed
button-other-list = Another list
button-link-only = No class, only a link
button-plan-done = Done
button-plan-send = Send to pupils
button-open-race = Invite the class
race-invitation = 🏁 A word race is about to begin in { $name }!
race-invited = 🏁 Pupils who were sent a button to join: { $count }. The code below works too.
error-plan-gone = That has been set already, or was left too long. See /classes or /homework.
error-words-gone = Those words have been changed or deleted since. Pick the words again.
error-nothing-missed = This class has no missed words. Pick a list instead.
error-test-needs-clues = A test asks for each word by its clue, and these words have none. Add translations to the list, or pick Hangman.
error-too-much-homework = You have { $most } assignments, which is the limit. Delete one in /homework.
error-class-homework-full = “{ $name }” has { $most } assignments, which is the limit. Delete one, or make a new class.

## Deadlines

homework-deadline = Deadline: { $when }
homework-no-deadline = No deadline
deadline-ask-day = Pick a day, or type any date and hour, such as “15 Jan 18:00” or “Friday 6pm”.
deadline-ask-hour = { $day }: by what time? Pick one, or type it, such as 17:30.
deadline-which = That can be read in more than one way. Which do you mean?
deadline-moved = 📅 Saved. Pupils with work left are told, and work counts as late only by the new deadline.
deadline-not-moved = This is for one class only. It has not moved for: { $names }.
button-move-too = 📅 Same for { $name }
error-date = I could not read that as a date. Type it like “15 Jan 18:00”, or tap a button above.
error-deadline-past = That deadline has already passed. Pick a later one.
error-deadline-far = That is more than { $years } years away. Check the year.
# The words of a typed date, parted by commas. In them, # stands for a number.
date-today = today, tonight
date-tomorrow = tomorrow
date-after-tomorrow = day after tomorrow
date-in-days = in # days, in # day, # days, # day
date-in-a-week = in a week, in one week, in 1 week
date-in-weeks = in # weeks, in # week, # weeks, # week
# From one to ten. A slash parts the forms of one number.
date-numbers = one/a, two, three, four, five, six, seven, eight, nine, ten
date-ordinal = #st, #nd, #rd, #th, the #, on #
date-next = next
date-noon = noon, midday
date-midnight = midnight
date-am = am, a.m., in the morning
date-pm = pm, p.m., in the evening, in the afternoon
date-oclock = o'clock
date-filler = at, on, by, until, of, the, this, st, nd, rd, th

## The page of one homework

homework-title = { $form ->
        [test] Test: { $name }
        [learn] Learn: { $name }
        [race] Race: { $name }
       *[hangman] Homework: { $name }
    }
homework-size = Words: { $count }
homework-closed = The teacher has closed this homework.
homework-link = Pupils scan this code or open the link:
homework-members-only = This bot is private, so only people who are already in can open the link. To bring in new pupils, ask its owner for an invitation.
homework-overview = { $count ->
        [0] There is no homework yet. If you are a pupil, open your teacher’s link and join. If you teach, make a class, or open one of your lists and tap Set as homework.
       *[other] Pick an assignment. You set those with 📋, and the others were given to you.
    }
homework-counts = Begun: { $begun }, finished: { $finished }
homework-finished = Finished: { $finished } of { $count }
homework-forgotten = Began and then erased their data: { $count }.
homework-erased-try = erased their data, and needs another try from you
homework-group-not-begun = Not begun ({ $count })
homework-group-not-finished = Not finished ({ $count })
homework-group-finished = Finished ({ $count })
homework-group-excused = Excused ({ $count })
homework-score = { $form ->
        [learn] { $solved } of { $size } recalled
       *[test] { $solved } of { $size } right
    }
homework-left = { $count ->
        [one] { $count } word left
       *[other] { $count } words left
    }
homework-late = late
homework-try = try { $number }
homework-try-pending = try { $number } is not finished yet
homework-missing = missing
homework-excused = excused
homework-not-begun = not begun
homework-unfinished = unfinished
homework-left-unfinished = not finished in time, counts as { $share }
homework-hardest = Hardest words
homework-word = { $word } – { $share } missed it ({ $missed } of { $tried })
homework-word-solved = { $word } – all solved it, mistakes: { $mistakes }
homework-deadline-passed = ⏰ The deadline has passed. Late work will still be taken, and marked late.
homework-all-done = 🎉 Everyone who has joined the class has finished.
homework-reminded = 🔔 Pupils reminded: { $count }. You can remind them again in a day.
homework-more = Set again gives the same words to any class. Close stops the homework, and all unfinished work then counts as missing, which lowers averages.
homework-just-closed = 🔒 Unfinished work now counts as missing. Reopen undoes that.
homework-delete-sure = Delete “{ $name }” with all its results? This cannot be undone.
tries-pick-pupil = { $count ->
        [0] There are no pupils here yet.
       *[other] Pick a pupil, to see what they got wrong or to change what counts.
    }
tries-pick-homework = { $count ->
        [0] This pupil has had no homework yet.
       *[other] Pick an assignment, to see the misses, give another try or excuse it.
    }
tries-explained = Another try replaces this score once it is finished. The sheet keeps both.
tries-given = 🔁 I have sent the pupil another try.
excuse-explained = Excuse leaves this homework out of the pupil’s average.
excuse-done = The pupil does not owe this homework, and it counts in no average.
button-hw-remind = 🔔 Remind them ({ $count })
button-hw-deadline = Deadline
button-hw-tries = Answers, retry, excuse
button-hw-answers = Answers, retry
button-hw-retry = Give another try
button-excuse = Excuse
button-unexcuse = Count it again
button-other-homework = Other homework
button-hw-preview = Try it myself
button-post-in-group = Post in a group
button-refresh = Refresh
button-results = Results
button-hw-link = Link and QR code
button-hw-again = Set again
button-hw-close = Close
button-hw-open = Reopen
error-not-teacher = Only the teacher who set this homework can do that. See yours in /homework.
error-reopen-first = This homework is closed. Reopen it first.
error-reminded = They get one reminder a day at most. Try again in { $hours } h.
error-nobody-to-remind = There is nobody left to remind. Tap Refresh.
error-try-unused = This pupil has a try that they have not used yet. Remind them instead.
error-too-many-tries = This pupil has had { $most } tries, which is the limit. Set the homework again instead.

## Homework as a pupil meets it

homework-new = 📚 You have new homework.
homework-moved = 📅 Your teacher has changed the deadline.
homework-nudge = 🔔 Your teacher reminds you of this homework.
homework-another-try = 🔁 Your teacher has given you another try.
homework-reminder = ⏰ The deadline is near. Words left to play: { $count }.
homework-in-group = Tap below to do it in your own chat with me.
homework-notice = Your teacher will see your name, your Telegram name and your results. You will appear as “{ $name }”.
homework-will-be-late = The deadline has passed, so your work will be marked late.
homework-ask-name = Send the name that your teacher knows you by.
note-homework = ✏️ Word { $number } of { $size }
homework-so-far = { $form ->
        [learn] Recalled for this homework: { $played } of { $size }
       *[hangman] Played: { $played } of { $size }
    }
homework-done = You have finished this homework!
homework-was-late = It was after the deadline, so it is marked late.
button-start = Start
button-open-homework = Open the homework
button-next = Next
button-pupil-name = Change my name
button-practise-misses = Practice the words I missed
error-homework-closed = The teacher has closed this homework. See what is open in /homework.
error-homework-archived = This class is archived, so its homework cannot be done.
error-homework-before-forget = You began this homework before you erased your data, and it has one try. Ask your teacher for another.

## Results

behind = { $count ->
        [0] Nobody is behind. 🎉
       *[other] Behind: { $count }
    }
behind-rule = These pupils have not joined, average under { $low }, or owe work that is overdue. Work without a deadline counts after a week.
teach-again = { $count ->
        [0] There is no missed word to teach again.
       *[other] Words to teach again: { $count }
    }
teach-again-rule = Only each pupil’s latest try at a word counts, so a word drops out once they have learned it.
term-title = The term so far
term-average = average { $average }
term-missing = { $count } missing
term-undone = { $count } not done after a week
term-late = { $count } late
term-weakest = Weakest words

## The workbook

gradebook-file = The first sheet has every pupil’s marks and averages, with a legend below. Each assignment then has a sheet of its own.
gradebook-totals = Average, Average of finished work, Missing, Late
gradebook-facts = Kind, Set on, Deadline
gradebook-columns = Name, Score, Right, Mistakes, Status, Last answer
# In a spreadsheet's own notation.
gradebook-date-format = d mmm yy hh:mm
gradebook-class-average = Class average
gradebook-missed-by = Missed by
gradebook-finished = finished
gradebook-not-counted = does not count
gradebook-cells = { $form ->
        [test] Each word’s cell has what was typed. ✗ is wrong, and ≈ is wrong only by an accent, an article or one letter.
        [learn] Each word’s cell shows how often it was missed before it was recalled, and nothing if it has not been recalled yet.
       *[hangman] Each word’s cell shows the mistakes made on it, ✗ if it was not solved, and nothing if it was not played.
    }
gradebook-too-large = Only the last { $count } assignments have a sheet here. Download an earlier one from its own page.
error-gradebook-slow = That workbook took me too long. Try again in a minute, or download each assignment from its own page.
legend = Legend
legend-score = The share of the words that were solved, typed right or recalled.
legend-late = Finished after the deadline. It counts in full.
legend-try = You gave another try. It counts once it is finished.
legend-missing = Not begun, and overdue or closed. It counts as 0%.
legend-unfinished = Begun, but overdue or closed. It is missing too, and counts as it stands.
legend-in-time = There is still time, as in an empty cell. It does not count yet.
legend-excused = You excused the pupil from it. It does not count.
legend-not-set = It was due before the pupil’s name was in the class, by the register or by joining. It does not count.
legend-average = Of all that counts, with each assignment weighing the same.

mode-homework = Homework
mode-study = Memorising

## Pupils in a browser

button-codes = Personal codes
button-code = Personal code
button-print-codes = Sheet to print
button-renew-codes = New codes for all
button-renew-code = New code
codes = Pupils who play in a browser: { $count }. Each has a personal code, which signs them in on another device. Print the sheet, and give each pupil their own slip.
codes-columns = Pupil, Open this address, Type this code
codes-file = Print this, and cut it into slips. Whoever has a code can work as that pupil.
codes-renew-sure = Give them all new codes? They will be signed out everywhere until you hand the new ones out. Their results stay.
codes-renewed = They all have new codes. Print the sheet again.
code-of-pupil = This code signs the pupil in on any device. If someone else knows it, tap New code, which also signs the pupil out everywhere.
classes-of-guest = { $count ->
        [0] You are in no class yet. Open the link from your teacher.
       *[other] Pick a class.
    }
join-confirm-in-browser = Join as “{ $name }”? Only your teacher can change the name later. Your teachers will see it with your results. Other pupils will not see your homework.
join-code-notice = Your teachers also keep your personal code, in case you lose it.
join-done-in-browser = 🎉 You are in! New homework will be on this page.
homework-notice-in-browser = Your teacher will see your name and your results. You will appear as “{ $name }”.
