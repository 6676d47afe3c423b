button-start = Start
note-homework = ✏️ Word { $number } of { $size }
homework-made-already = That homework is set. Its link is just below.
homework-will-be-late = The deadline has passed, so your work will be marked late.

homework-title = Homework: { $name }
homework-size = Words: { $count }
homework-deadline = Deadline:
homework-closed = The teacher has closed this homework.
homework-plan = Pick the words, the deadline, the lives, the picture and the clue. Then tap Create link.
homework-too-many-words = Homework can have { $most } words, so I will pick that many at random.
homework-pick-words = { $count ->
        [0] This list has no categories, so all its words are set.
       *[other] Set all the words, or one category?
    }
homework-link = Pupils scan this code or open the link:
homework-members-only = This bot is private, so only people who are already in can open the link. To bring in new pupils, ask its owner for an invitation.
homework-overview = { $count ->
        [0] There is no homework yet. To set some, open one of your lists and tap Set as homework.
       *[other] Pick an assignment. ✏️ was given to you, and 📋 was set by you.
    }
homework-counts = Begun: { $begun }, finished: { $finished }
homework-forgotten = Began and then erased their data: { $count }. They cannot begin again.
homework-left = { $count } to go
homework-late = late
homework-hardest = Hardest words
homework-word = { $word } – solved by { $solved } of { $played }, mistakes: { $mistakes }
homework-deadline-passed = ⏰ The deadline has passed. Late work will still be taken, and marked late.
homework-delete-sure = Delete “{ $name }” with all its results? This cannot be undone.
homework-file = Each word’s cell shows the mistakes made on it, ✗ if it was not solved, and nothing if it was not played.
gradebook-columns = Name, Solved, Played, Mistakes, Late
scope-all = All words
option-days = { $days ->
        [0] No limit
        [one] { $days } day
       *[other] { $days } days
    }
option-clue-1 = Show the clue
option-clue-0 = Clue costs a life
error-not-teacher = Only the teacher who set this homework can do that. See yours in /homework.
error-too-much-homework = You have { $most } assignments, which is the limit. Delete one in /homework.
button-homework = Homework
button-set-homework = Set as homework
button-scope = { $name } · { $count } ›
button-create-link = Create link
button-post-in-group = Post in a group
button-refresh = Refresh
button-results = Results
button-hw-link = Link and QR code
button-hw-again = Set again
button-hw-close = Close
button-hw-open = Reopen
command-homework = Homework that you set or were given

homework-in-group = Tap below to do it in your own chat with me.
homework-notice = Your teacher will see your name, your Telegram name and your results. You will appear as “{ $name }”. Each word counts on the first try.
homework-ask-name = Send the name that your teacher knows you by.
homework-so-far = Played: { $played } of { $size }
homework-was-late = It was after the deadline, so it is marked late.
homework-reminder = ⏰ The deadline is near. Words left to play: { $count }.
error-pupil-name = Send a name of up to { $most } characters.
error-homework-before-forget = You began this homework before you erased your data, and it has one try. Ask your teacher for a new link.
button-open-homework = Open the homework
button-next = Next
button-pupil-name = Change my name
button-practise-misses = Practice the words I missed
