note-race = 🏁 Word { $number } of { $size }
note-duel = ⚔️ Word { $number } of { $size }
set-words = The words: { $words }
set-time-up = There is no time left for your current word.
error-teachers-race = Only the teacher can race on those words again. Send /race for the group’s own words.
error-race-is-on = A race is already on here. End it first, then open your link again.
error-groups-only = That works in a group. Use the button on the list’s page, and pick a group.

button-class-race = Race in a group

race-title = 🏁 Word race
race-lobby = Everyone gets the same words in their own chat with me. Words: { $count }, time: { $time }. It begins in a minute if two have joined, or when its starter taps Start.
race-you-are-in = 🏁 You are in! Your first word will come here when the race begins. The group will see your name and score.
race-room-lobby = Everyone gets the same words on their own device, and the scoreboard is here. Words: { $count }, time: { $time }. Tap Start when they are all in.
race-room-joined = { $count ->
        [0] Nobody has joined yet.
       *[other] Joined ({ $count }): { $names }
    }
race-room-you-are-in = 🏁 You are in! Your first word will come here when your teacher starts the race. Your name and score will be on the scoreboard.
race-is-on = A race is already on here. Tap Join on its message.
race-progress = Words played: { $played } of { $all }
race-over = 🏁 The race is over!
race-no-winner = Nobody solved a word, so there are no places.
race-unfinished = unfinished
race-time = { $time }
race-order = { $by_time ->
        [0] Ranked by words solved, then by mistakes in them.
       *[other] Ranked by words solved, then by mistakes in them, then by time.
    }
race-not-run = The race was closed before it began.
race-your-place = Your place: { $place } of { $count }
error-race-over = That race is over. Join the next one, or play a game of your own.
error-race-begun = The race has already begun. Tap Join to take part.
error-race-empty = Nobody has joined yet. Start it once someone has.
error-not-race-starter = Only the race’s starter or an admin can do that.
button-race = Race
button-end-race = End the race
command-race = Race friends on the same words
friends-race = 🏁 Race: a group plays the same words at once, against the clock.

duel-ready = ⚔️ Your duel is ready. Words: { $count }. Send one friend this link. It closes a day from now, and you will both see the names and results.
duel-invite = Duel me at hangman: the same words for both of us ({ $count }). We will see each other’s names and results.
duel-joined = ⚔️ A duel with { $name }, who will see your name and result. Words: { $count }.
duel-rematch = ⚔️ { $name } wants a rematch! You have a day to play.
duel-won = ⚔️ You won the duel!
duel-lost = ⚔️ { $name } won the duel.
duel-draw = ⚔️ The duel is a draw.
duel-running-score = Duels won: you { $won }, { $name } { $lost }
duel-not-played = ⚔️ The duel’s day is over, and one of you did not play. Send /duel for a new one.
error-duel-over = That duel is over. Start your own with /duel.
error-duel-taken = That duel already has its two players. Start your own with /duel.
error-too-many-duels = You have { $most } open duels, which is the limit. Each closes after a day.
button-play-duel = Play my turn
button-duel = Duel
command-duel = Duel one friend on the same words
friends-duel = ⚔️ Duel: you and one friend play the same words within a day.

mode-race = Race
mode-duel = Duel
