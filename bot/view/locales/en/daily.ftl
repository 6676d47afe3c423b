note-daily = 📅 Today’s word: the same for everyone, one try.
note-daily-earlier = 📅 The daily word of { $date }. It still counts for that day.

daily-heading = Hangman { $date }: { $outcome ->
        [won] solved{"\u000A"}Mistakes: { $mistakes }
       *[other] not solved
    }
daily-streak = 📅 Daily streak: { $days }
daily-crowd = { $winners } of { $players } solved it{ $winners ->
        [0] {""}
       *[other] , average mistakes: { $average }
    }.
daily-next = The next word comes in { $time }.
daily-ready = The next word is ready: /daily
reminder = 📅 Today’s word is waiting for you.{ $days ->
        [0] {""}
       *[other] {" "}Solve it to keep your { $days }-day streak.
    }
reminder-last = You have been away for a week, so this is my last reminder.
reminder-on = 🔔 I will remind you at this time every day, unless you have already played the daily word.
reminder-off = 🔕 No more reminders. You can turn them on again at any time.

button-daily = Daily word
button-daily-streak = 📅 Daily word{ $days ->
        [0] {""}
       *[other] {" "}· 🔥 { $days }
    }
button-remind-on = 🔔 Remind me at this time every day
button-remind-off = 🔕 Turn reminders off

command-daily = Today’s word, the same for everyone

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
