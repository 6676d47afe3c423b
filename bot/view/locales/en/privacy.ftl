privacy =
    I store your Telegram id with your settings, games, guesses, statistics, the days you played, badges, reminder, the words you are learning, lists and challenges. In a group I also store your name, username and points, shown only there.
    A text or file that looks like a word list is kept for a day, even if you do not save it. I keep no other messages.
    A list’s owner sees no names. In a class or homework, the teachers see your name, results and test answers; in a challenge, match, race, duel or daily card, the others do. If this bot is private, its owner sees your name and who let you in.
    /forget erases it all, with the words that you wrote; a game that others have begun on them goes after two idle days. Only these stay: a ban, a report until the owner has dealt with it, and a coded mark of each try that you have used, until that word or homework can no longer be played. A class with a second teacher stays with them, homework and all.
forget-sure = Erase your games, statistics, settings, lists, challenges, homework with its results, and points in every group? This cannot be undone.
forgotten = Your data is erased. Start a new game whenever you like.
my-data = Here is what I store about you. Left out are the words of unfinished games, other people’s ids, reports and coded marks.

error-anonymous = I cannot tell who you are. Send /forget as yourself.
error-just-downloaded = I have just sent you your data. You can ask again in { $minutes } minutes.

button-privacy = Privacy
button-my-data = Download my data
button-forget = Erase my data
button-forget-sure = Yes, erase

command-privacy = What I store about you
command-forget = Erase your data
