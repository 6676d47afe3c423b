match-title = 🎯 Match
match-private = A match is played in a group, where friends take turns at one board. Add me to a group and send /match there.
match-rules = Take turns at one board. A hit keeps your turn, and a miss passes it on. On your turn, any word of the right length is a guess.
match-lobby = Words: { $count }. Each turn lasts { $seconds } seconds.
match-by-players = There will be enough words for everyone to open one.
match-own-words = ✍️ Players take turns to set the word, and score if it survives.
match-other-language = Language of the words: { $title }. You can change it in /settings.
match-begins = ⏱ With two or more, it begins
match-in-seconds = in { $seconds } s
match-you-are-in = You are in! The board will call on you when it is your turn.
match-you-left = You have left the match.
match-is-on = A match is already on here. Send /match to see it again.
match-turn = 👉 Your turn,
match-turn-ends = ⏱ The turn ends
note-match = 🎯 Word { $number } of { $size }
match-set-by = set by { $name }
match-silent = ⌛ { $name } ran out of time.
match-dropped = 💤 { $name } let two turns in a row go by and is out.
match-left = 👋 { $name } left the match.
match-new-clock = I was offline for a moment, so the clock starts again.
match-leave-sure = Tap again to leave the match. You cannot come back in.
match-end-sure = Tap again to end the match for everyone.
match-give-up-sure = That would end the whole match, not just this word. If you mean it, tap below or send /giveup again.
match-setter = ✍️ Your turn to set the word,
match-send-word = Send it to me in private. You sit this word out, and score if nobody solves it.
match-setter-ends = ⏱ Otherwise I pick one
match-no-word = ⌛ No word came from { $name }, so I picked one.
match-ask-word = ✍️ Send me your word for the match within a minute. You can add a clue after a dash: ice cream - a cold dessert
match-word-sure = Is that your word for the match? Tap below to use it, or send another.
match-word-taken = Your word “{ $word }” is on the board. Go back to the group and watch them guess!
match-word-not-needed = The match no longer needs your word. Go back to the group to see how it stands.
match-standings = Standings after word { $number } of { $size }
match-row = { $name }: { $points }{ $out ->
        [0] {""}
       *[other] {" "}(out)
    }
match-over = 🏆 The match is over!
match-too-few = A match needs at least two players.
match-not-played = The match was closed before it began. Tap below to try again.
option-seconds = { $seconds ->
        [15] ⚡ { $seconds } s
        [60] 🐢 { $seconds } s
       *[other] { $seconds } s
    }
error-not-your-turn = It is not your turn in the match. That cost you nothing; wait until the board calls on you.
error-match-not-in = You are not in this match. You can join the next one.
error-match-your-word = You set this word, so you sit it out. Watch the others guess!
error-match-joined = You have already joined. Wait for the match to begin.
error-match-join-first = The players choose that. Tap Join first.
error-match-full = The match already has { $most } players, which is the limit. You can join the next one.
error-match-begun = The match has already begun. You can join the next one.
error-match-too-few = A match needs at least two players. Wait for a friend to tap Join.
error-match-over = That match is over. Start another with /match.
error-match-is-on = A match is on here, and its next word has yet to come. Send /match to see it.
error-match-lobby = A match is about to begin here. Send /match to see who is in, and tap Join to play.
error-match-not-setter = I need no word from you right now. Go back to the group to see whose turn it is.
error-not-match-starter = Only the match’s starter or an admin can do that.
error-match-give-up = Only the match’s starter or an admin can end it. To stop playing yourself, tap Leave under the board.
button-match = Match
button-leave-match = Leave
button-end-match = End
button-own-words = We set the words
button-fair-words = ⚖️ Even it out: { $count } words
button-bot-picks = Let the bot pick
button-send-word = { $name }: send your word
command-match = A match in turns, for a group
friends-match = 🎯 Match: a group takes turns at one board.
