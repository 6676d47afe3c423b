note-practice = 🔁 Practice: you missed this word before.

practice-progress = Solved { $wins } of { $most } times. After { $most } it leaves your practice.
practice-empty = Nothing to practice yet. Words you miss come back here, so play a game first.
practice-later = Nothing is due now. The next word comes back in { $time }.

button-practice = Practice
button-practice-next = Next practice word

command-practice = Replay the words you missed
