note-daily = 📅 Today’s word, { $number }: the same for everyone, one try.
note-daily-earlier = 📅 Daily word { $number }. Its day is over, but your game still counts as on time.
note-daily-late = 📅 Past word { $number }: one try, outside your streak.

daily-heading = Hangman { $number }: { $outcome ->
        [won] solved, mistakes: { $mistakes }
       *[other] not solved
    }
daily-first = 👥 Nobody else has played it yet.
daily-place = 👥 { $winners } of { $players } players solved it. Your place: { $place }
daily-solvers = 👥 { $winners } of { $players } players solved it.
daily-streak = 🔥 Daily streak: { $days }
daily-late = Played late, so your streak stays as it is.
daily-next = ⏳ Next word
daily-next-in = in { $time }
daily-next-utc = (midnight UTC)
daily-ready = A new word is ready: /daily
daily-midnight = 🕒 Your time is now { $time }. The daily word changes at your midnight.
daily-midnight-utc = 🕒 The daily word changes at midnight UTC. You can set your time zone in /settings.
daily-past = Missed a day? Pick any of the last { $days } words; yesterday’s comes first. Each has one try, and leaves your streak as it is.
error-daily-gone = Only today’s word and the { $days } before it can be played. Send /daily for today’s.
reminder = 📅 Today’s word is waiting for you.{ $days ->
        [0] {""}
       *[other] {" "}Solve it to add to your { $days }-day streak.
    }
reminder-last = You have been away for a week, so this is my last reminder.
reminder-on = 🔔 I will remind you at this time, on days when the daily word or your reviews are waiting.
reminder-off = 🔕 No more reminders. You can turn them on again at any time.

button-daily = Daily word
button-daily-streak = 📅 Daily word{ $days ->
        [0] {""}
       *[other] {" "}· 🔥 { $days }
    }
button-remind-on = 🔔 Remind me daily
button-past-words = Past words
button-daily-zone = 🕒 My time zone
button-remind-off = 🔕 Turn reminders off
setting-reminder-on = 🔔 Daily reminder: On
setting-reminder-off = 🔕 Daily reminder: Off

command-daily = Today’s word, the same for everyone

card-title = 📅 Daily word { $number }
card-streak = 🔥 Group streak: { $days }
card-best = Yesterday’s best: { $names }
card-playing = ⏳ { $name } is playing
card-how = Tap Play to guess it in private. Your name and squares will show here, but no letters.
card-is-posted = Today’s card is already in this chat. Send /daily to see it again.
card-words-tomorrow = Saved. Someone already has today’s word, so the change comes with tomorrow’s card.
card-every-day-on = I will post a new card at this time every day.
card-every-day-off = I will no longer post the card every day.
card-stopped = Nobody has played for a week, so I have stopped posting the daily card.
error-card-old = That card is from another day. Tap below for today’s word.
button-play-card = Play
button-card-on = Post every day (admins)
button-card-off = Stop posting daily (admins)

mode-daily = Daily word
mode-daily-late = Past words
