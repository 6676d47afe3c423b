learn-title = 📖 Learn words
learn-intro = { $lists ->
        [0] Learn about ten words at a time, and I bring each back before you forget it. Pick a ready-made list, or make your own.
       *[other] Tap a list to start.
            🟩 known 🟨 learning ⬜ new
    }
learn-known = { $known } of { $size } known
learn-due = { $count } due
learn-next = Next review in { $time }.
learn-later = You have met every word of this list, and none is due. The next comes back in { $time }.
learn-continue = Continue: { $name }
learn-practice-due = Practice · { $count } due
learn-shipped = Pick a list to learn. Each word is explained in its own language.
learn-list-gone = This list has been deleted. Pick another in /learn.
learn-stopped = I will not bring that list up. Your progress is kept.
learn-reminder = 📖 { $count } { $count ->
        [one] word is
       *[other] words are
    } due for review.

practice-heading = 🔁 Practice · { $done } of { $size } done
practice-empty = Nothing to practice yet. Words you miss come back here, so play a game first.
practice-later = Nothing is due now. The next word comes back in { $time }.

button-learn = Learn
button-learn-more = Next session
button-learn-shipped = Ready-made lists
button-progress = My progress
button-stop-learning = Stop learning this list
button-review-words = Review words
button-practice = Practice

command-learn = Learn a list of words, and see your progress
command-practice = Practice the words you missed

mode-learn = Learn
mode-practice = Practice
