error-ban-owner = Its author is an owner, and cannot be banned. Tap Remove instead.
report-sent = Thank you. I have saved your report for the bot’s owner.
error-too-many-reports = The owner has yet to deal with your last { $most } reports. You can send more after that.
report-title = 🚩 Reported: { $kind ->
        [challenge] a challenge
        [class] the class “{ $name }”
        [homework] the homework “{ $name }”
        [list] the list “{ $name }”
       *[other] a word set in a chat
    }
report-word = Word: { $word }
report-people = Reported by { $count } people.
report-author = Author’s id:
report-no-author = Its author has erased what it came from, so I no longer know who wrote it. Remove ends this game and deletes its message.
report-help = Remove deletes { $kind ->
        [class] the class with all its homework and results
        [homework] the homework with its results
        [list] the whole list, with the homework and races made from it,
       *[other] it
    } for good, and ends the games on it. Ban also shuts its author out. If it is harmless, tap Dismiss.
removed = Removed. Its link no longer works, and its games have ended.
report-dismissed = Dismissed.
reports-none = No report is waiting.
reports-waiting = 🚩 Reports waiting for you: { $count }. Tap below to read them.
banned = Removed, and { $id } is banned. Their other links stay closed until you lift the ban.
unbanned = The ban on { $id } is lifted.
button-remove = Remove
button-ban = Ban
button-next-report = Next ({ $count } more)
button-reports = 🚩 Reports ({ $count })
button-dismiss = Dismiss
button-unban = Lift the ban
