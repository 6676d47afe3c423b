### Homework, races, duels and the daily card.

## Shared

note-homework = ✏️ Word { $number } of { $size }
note-race = 🏁 Word { $number } of { $size }
note-duel = ⚔️ Word { $number } of { $size }
set-score = { $solved } of { $size } solved, { $mistakes } { $mistakes ->
        [one] mistake
       *[other] mistakes
    }
set-done = You have played every word!
set-wait = I will send you the result when everyone is done.
set-words = The words: { $words }
set-time-up = There is no time left for your current word.
set-time-back = I was offline for a while, so you get that time back. Keep playing!
set-ended = This word no longer counts, since its race or duel has been deleted.
set-erased = This race or duel is called off, since the author of its words has erased them. You can start another.
homework-made-already = That homework is set. Its link is just below.
homework-will-be-late = The deadline has passed, so your work will be marked late.
error-teachers-race = Only the teacher can race on those words again. Send /race for the group’s own words.
error-race-is-on = A race is already on here. End it first, then open your link again.
error-word-count = Give a number of words from 1 to { $most }, such as /{ $command } 5.
error-set-gone = That has been deleted, or the link is incomplete. Ask for a new link.
error-set-closed = That is not open for play now. Start a new game instead.
error-set-done = You have already played every word of it. Start a new game instead.
error-set-full = It already has { $most } players, which is the limit. Start a game of your own instead.
error-groups-only = That works in a group. Use the button on the list’s page, and pick a group.
button-rematch = Rematch

## Homework: the teacher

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
button-class-race = Race in a group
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

## Homework: the pupil

homework-in-group = Tap below to do it in your own chat with me.
homework-notice = Your teacher will see your name, your Telegram name and your results. You will appear as “{ $name }”. Each word counts on the first try.
homework-ask-name = Send the name that your teacher knows you by.
homework-so-far = Played: { $played } of { $size }
homework-was-late = It was after the deadline, so it is marked late.
homework-reminder = ⏰ The deadline is near. Words left to play: { $count }.
error-pupil-name = Send a name of up to { $most } characters.
error-homework-before-forget = You began this homework before you erased your data, and it has one try. Ask your teacher for a new link.
button-open-homework = Open the homework
button-start = Start
button-next = Next
button-pupil-name = Change my name
button-practise-misses = Practice the words I missed

## Races

race-title = 🏁 Word race
race-lobby = Everyone gets the same words in their own chat with me. Words: { $count }, time: { $time }. It begins in a minute if two have joined, or when its starter taps Start.
race-joined = { $count ->
        [0] Nobody has joined yet. Tap Join!
       *[other] Joined ({ $count }): { $names }
    }
race-you-are-in = 🏁 You are in! Your first word will come here when the race begins. The group will see your name and score.
race-is-on = A race is already on here. Tap Join on its message.
race-ends = ⏱ Ends
race-progress = Words played: { $played } of { $all }
race-over = 🏁 The race is over!
race-not-run = The race was closed before it began. You can start another in the group.
race-your-place = Your place: { $place } of { $count }
error-race-over = That race is over. Start another with /race in the group.
error-race-begun = The race has already begun. Tap Join to take part.
error-race-empty = Nobody has joined yet. Tap Join first.
error-not-race-starter = Only the race’s starter or an admin can do that.
button-race = Race
button-join-race = Join
button-go = Start
button-halt = Cancel
button-end-race = End the race
command-race = Race friends on the same words

## Duels

duel-ready = ⚔️ Your duel is ready. Words: { $count }. Send one friend this link. It closes a day from now, and you will both see the names and results.
duel-invite = Duel me at hangman: the same words for both of us ({ $count }). We will see each other’s names and results.
duel-joined = ⚔️ A duel with { $name }, who will see your name and result. Words: { $count }.
duel-rematch = ⚔️ { $name } wants a rematch! You have a day to play.
duel-won = ⚔️ You won the duel!
duel-lost = ⚔️ { $name } won the duel.
duel-draw = ⚔️ The duel is a draw.
duel-running-score = Duels won: you { $won }, { $name } { $lost }
duel-not-played = ⚔️ The duel’s day is over, and one of you did not play. Send /race for a new one.
error-duel-over = That duel is over. Start your own with /race.
error-duel-taken = That duel already has its two players. Start your own with /race.
error-too-many-duels = You have { $most } open duels, which is the limit. Each closes after a day.
button-play-duel = Play my words

## The daily card

card-title = 📅 Daily word, { $date }
card-streak = 🔥 Group streak: { $days }
card-best = Yesterday’s best: { $names }
card-playing = ⏳ { $name } is playing
card-how = Tap Play to guess it in private. Your name and squares will show here, but no letters.
card-is-posted = Today’s card is already in this chat. Send /daily to see it again.
card-every-day-on = I will post a new card at this time every day.
card-every-day-off = I will no longer post the card every day.
card-stopped = Nobody has played for a week, so I have stopped posting the daily card.
error-card-old = That card is from another day. Tap below for today’s word.
button-play-card = Play
button-card-on = Post every day (admins)
button-card-off = Stop posting daily (admins)
