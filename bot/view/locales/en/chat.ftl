### Telegram only.

## Notes on a board

note-running = This game is still in progress.
note-list = List: { $name }
word-language = { $alphabet ->
        [en] The word is in English.
        [ru] The word is in Russian.
        [ko] The word is in Korean.
       *[other] Language: { $title }.
    }
note-daily = 📅 Today’s word: the same for everyone, one try.
note-daily-earlier = 📅 The daily word of { $date }. It still counts for that day.
badges-earlier = Your earlier games have earned you these badges:
note-practice = 🔁 Practice: you missed this word before.
note-challenge = ✉️ A challenge: you get one try, and the sender will see your name and result.
note-challenge-from = ✉️ A challenge from { $name }, who will see your name and result. You get one try.
note-parked = ⏸ Your other game will wait. You can go back to it after this one.
win-streak = 🔥 Win streak: { $wins }
note-inline = A random word for everyone here. Tap a letter.
note-inline-set = The sender chose this word. Everyone else, tap a letter.
note-no-category = Your category is gone, so I picked from all words. Choose another in /settings.
note-no-level = No word here matches your difficulty, so I picked another. Change it in /settings.
give-up-sure = Give up and see the word?
one-game-at-a-time = A game is already in progress here. Resume it, or give it up and start the new one.
capitals-accepted = Uppercase and a closing . ? or ! are now allowed here.
ask-for-guess = What is your guess? Tap a letter, or reply to this message with a letter or the whole word.
skip-sure = You are still guessing this word elsewhere, so I will not show it. Skip it and start a new game?
answered-here = The answer is in my latest reply in this chat.
asked-by = For { $name }:
anonymous-admin = Anonymous admin? Send /settings { $code } here, then tap again.
anonymous-admin-trusted = Got it. Whoever was shown that code can use the admins’ buttons here for an hour.
earned = Points:

## Help

help = Guess my word: tap a letter, or type a letter or the whole word. Each miss costs a life.
help-group = Guess my word together: tap a letter, reply to the board, or send /guess and your guess. Only the game’s starter or an admin can take the clue or give up.
help-play = Ways to play
help-points = Points in a group: +1 for each letter revealed, +{ $solve } for solving, −{ $miss } for each miss.
greeting = Hello! Let’s play hangman together. Tap New game, then tap letters, reply to the board, or send /guess x.
private-only = That works in a private chat with me. Tap below.
cancelled = Cancelled. Nothing changed.
privacy =
    I store your Telegram id with your settings, games, guesses, statistics, the days you played, badges, reminder, practice words, lists and challenges. In a group I also store your name, username and points, shown only there.
    A text or file that looks like a word list is kept for a day, even if you do not save it. I keep no other messages.
    A list’s owner sees no names. In homework the teacher sees your name and results; in a challenge, match, race, duel or daily card, the others do. If this bot is private, its owner sees your name and who let you in.
    /forget erases it all, with the words that you wrote; a game that others have begun on them goes after two idle days. Only these stay: a ban, a report until the owner has dealt with it, and a coded mark of each try that you have used, until that word or homework can no longer be played.
forget-sure = Erase your games, statistics, settings, lists, challenges, homework with its results, and points in every group? This cannot be undone.
forgotten = Your data is erased. Start a new game whenever you like.
my-data = Here is what I store about you. Left out are the words of unfinished games, other people’s ids, reports and coded marks.

## Scores

stats-own = Your statistics
stats-group = This group’s statistics
stats-games = Games: { $games }, wins: { $wins }
stats-streak = Win streak: { $streak }, best: { $best }
stats-evil = 😈 Evil games: { $games }, wins: { $wins }
stats-chart = Wins by mistakes made:
stats-none = Nothing to count yet. Finish a game, and your wins and streaks will show here.
badges-new = { $count ->
        [one] New badge!
       *[other] New badges!
    }
badges-earned = Badges: { $count } of { $all }
badges-next = Next badges
badge-first-win = First word: win a game
badge-last-life = Close call: win on your last life
badge-comeback = Comeback: win a practice word
badge-challenge = Good sport: solve a friend’s challenge
badge-flawless = Flawless: win without a mistake
badge-bold = Mind reader: name a word that is still half hidden
badge-long-word = Long haul: solve a word of 12 letters or more
badge-ten-wins = Regular: win 10 games
badge-streak = On fire: win 5 in a row
badge-polyglot = Polyglot: win in two languages
badge-evil = Trickster: beat evil mode
badge-week = Full week: solve the daily word 7 days in a row
badge-hundred-wins = Champion: win 100 games
badge-long-streak = Unstoppable: win 15 in a row
badge-month = Full month: solve the daily word 30 days in a row
badge-category = Collector: solve every word of a category
top-week = This week
top-all-time = All time
top-empty = No points yet. Finish a game to get on the board.
top-own = Your place: { $place }, points: { $points }
top-unplaced = You have no place yet. Guess a letter!
top-private = Each group has its own leaderboard. Add me to one and send /top there.

## The review. Its columns are 9, 7, 6 and 6 wide

review-title = Review: { $word }
review-telling = Your best move was “{ $guess }”. It cut the words that could fit from { $before } to { $after }.
review-costly = The move that hurt most was “{ $guess }”. It had a { $chance } chance, while “{ $better }” had { $best }.
review-good-start = Your first guess, “{ $guess }”, was a hit.
review-unlucky = “{ $guess }” was a fair try with a { $chance } chance. You were just unlucky.
review-skill = 🧠 Skill: { $score } of 99, for how well you chose
review-luck = 🍀 Luck: { $score } of 99, where 50 is usual
review-legend =
    🟩 a hit, 🟥 a miss, 🟨 a hint
    chance – how likely the guess was to hit
    words – how many words could still fit
    tip – a letter with a better chance
review-no-guesses = You made no guess, so there is nothing to score. A computer that knows the list would have made { $solver } { $solver ->
        [one] mistake
       *[other] mistakes
    }. Play again!
review-columns = guess chance words tip
review-category = category
review-verdict = You made { $player } { $player ->
        [one] mistake
       *[other] mistakes
    }. A computer that knows the list would have made { $solver }.
review-gave-up = You gave up after { $player } { $player ->
        [one] mistake
       *[other] mistakes
    }. A computer that knows the list would have made { $solver } in the whole game.
review-paid-clue = The life that you spent on the clue is not counted here.
review-unlisted = This word is in no list, so I have nothing to compare your guesses with. Play a word from a list to get a review.

## The daily word and practice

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
practice-progress = Solved { $wins } of { $most } times. After { $most } it leaves your practice.
practice-empty = Nothing to practice yet. Words you miss come back here, so play a game first.
practice-later = Nothing is due now. The next word comes back in { $time }.
time-days = { $days } { $days ->
        [one] day
       *[other] days
    }
time-hours = { $hours } h { $minutes } min
time-minutes = { $minutes } min

## Challenges and inline mode

challenge-ask = Send the word for your friends, and a clue after it if you like. For a phrase, put a dash before the clue: ice cream - a cold dessert
challenge-word = Your word: { $word }
challenge-signed = Friends will see that it is from { $name }. Keep this message to yourself, and send them the link below.
challenge-closed = The challenge is closed, and its link no longer works. You can set a new one.
challenge-sent = I sent your challenge to { $name }, and will tell you how it goes.
challenged-back = ✉️ { $name } challenges you back! You get one try.
inline-add-clue = To add a clue, type: word - clue
challenge-ready = Your challenge is ready: { $size }, { $clue ->
        [0] no clue
       *[other] with a clue
    }. Send friends this link. It works for { $days } days.
challenge-invite = Can you guess my word? You get one try.
challenge-a-group = A group
challenge-news = { $name } { $outcome ->
        [won] solved
        [gave-up] gave up on
       *[lost] did not guess
    } your word “{ $word }”. Attempts: { $attempts }, mistakes: { $mistakes }.
challenges-closed = Challenges closed: { $count }. You can set a new one.
inline-random = Hangman with a random word
inline-set = Hangman with “{ $word }”

## Own lists

list-ask = Paste your words, one a line, with any clue after a dash. Or send a file: Excel, Word, CSV, text, or an export from Anki or Quizlet.
list-unnamed = My words
list-took = Added { $count } { $count ->
        [one] word
       *[other] words
    } to “{ $name }”.{ $known ->
        [0] {""}
       *[other] {" "}Already there: { $known }.
    }
list-skipped = Skipped: { $count }
list-more-skipped = Also skipped: lines { $lines }
lists = { $count ->
        [0] You have no lists yet. Tap New list, or send me a file.
       *[other] Pick a list to play, share or change.
    }
list-size = Words: { $count }. Anyone with this link can play them:
list-troubles = { $count ->
        [0] No word has been missed yet.
       *[other] Missed most:
    }
list-trouble = { $word } – lost { $losses } of { $games }, wrong guesses: { $misses }
list-invite = Play hangman with the words of “{ $name }”.
list-delete-sure = Delete “{ $name }”? Its link will stop working. Games in progress will continue.
list-deleted = The list is deleted.
list-main = Main ({ $language })
list-basic = First words ({ $language })
list-clue = Clue
list-ask-replace = The new words will replace all the old ones, and the link will stay the same.
list-ask-name = Send a new name for “{ $name }”.
list-replaced = “{ $name }” now has { $count } { $count ->
        [one] word
       *[other] words
    }, and the same link.
list-corrected = Clues corrected: { $count }.
list-and-more = … and { $count } more
list-check = Does this look right? If not, mend it with the buttons below.
list-other-language = I read these words as English, but they look like another language: { $title }. If so, tap its button below.
list-how-to-fix = To correct a clue, go back, tap Add words, and send the word with its new clue.
list-word-removed = Removed “{ $word }”.
list-copied = This is the copy. It has a link of its own.
list-copying = Copying. I will send you the copy in a moment.
list-file = To change the list, edit this file and send it back through Replace words.
pick-alphabet = Which alphabet should players get on their keyboard?
list-picture = Picture: { $picture }

## Settings

settings-title = Settings
settings-help = Tap an option to choose it. A game in progress keeps its word and lives.
settings-category = Category: { $name }
category-any = Any
pick-list = Pick a word list.
pick-category = { $count ->
        [0] This list has no categories. Go back to pick another list.
       *[other] Pick a category.
    }
saved = Saved.
next-game = Saved. It applies from the next game.
option-language-auto = Auto
option-lives-7 = 7 lives
option-lives-5 = 5 lives
option-capitals-off = Lowercase only
option-capitals-on = Allow uppercase
option-difficulty-any = Any
option-difficulty-easy = Easy
option-difficulty-medium = Medium
option-difficulty-hard = Hard
option-picture-gallows = Gallows
option-picture-snowman = ⛄ Snowman
option-picture-flower = 🌷 Flower
option-picture-own = each player’s own
option-shows-category-off = Hide the category
option-shows-category-on = Show the category

## Refusals

error-no-game = No game is running. Start a new one.
error-between-games = No game is running yet. Hi! I think of a word, and you guess it letter by letter. Tap New game to play.
error-game-parked = No game is running, but your earlier one is waiting. Tap below to go back to it.
error-too-many-games = You have { $most } unfinished games waiting, which is the limit. Finish or give up this one first.
error-challenge-closed = That challenge is already closed. Set a new one with /challenge.
error-unknown-command = Unknown command. See /help.
error-not-text = That is not a letter. Type a letter or the whole word.
error-guess-or-answer = Is that a guess, or the word I asked for? To guess it, tap Cancel and send it again. Otherwise send it with a clue: word - clue
error-outdated = That button is out of date. Send /new for a fresh board.
error-fault = Sorry, something went wrong on my side, and nothing changed. Please try again.
error-telegram = I could not get that from Telegram. Please try again.
error-download = I could not download that file from Telegram. Send it again, or paste the words after /addwords.
error-admin-unknown = I could not check whether you are an admin. Try again, or make me an admin.
error-try-running = You are still guessing this word in another chat, and giving up here would show it. Finish it there, or start a new game here.
error-flood = Too many messages are waiting here. Give me a minute, then try again.
error-busy = I can send only a few messages a minute here, and the game comes first. Tap again in a moment.
error-slow-down = That is too many commands from you for one group. Wait { $seconds } seconds; you can still guess.
error-group-tried = This group has already had its one try at that word. Ask for a new challenge.
error-not-starter = Only the game’s starter or an admin can do that, or anyone after { $minutes } minutes without a move.
error-admins-only = Only admins can change the settings here. Please ask an admin.
error-not-yours = That button is for another player. Send your own guess or command.
error-anonymous = I cannot tell who you are. Send /forget as yourself.
error-just-downloaded = I have just sent you your data. You can ask again in { $minutes } minutes.
error-nothing-to-review = There is no finished game to review. Finish one first.
error-own-word = You set this word, so it is for the others to guess.
error-already-tried = You have had your one try at this word. Start a new game.
error-tried-before-forget = You had your one try at this before you erased your data. Start a new game instead.
error-challenge-gone = That challenge is closed, or the link is incomplete. Ask for a new link.
error-too-many-challenges = You have { $most } open challenges, which is the limit. Close some first.
error-inline-too-long = That is too long to send this way. Use /challenge in our private chat.
error-list-gone = That list was deleted, or the link is incomplete. Pick another in /settings.
error-not-owner = Only its owner can change this list. Make your own with /addwords.
error-looks-like-list = That is not a guess, but it looks like a word list. Words found: { $count }. Shall I save it?
error-draft-gone = I can no longer change how that was read. Send the words again, or edit the list in /lists.
error-no-name = A name needs at least one visible character. Send another.
error-alphabet-merges = In that alphabet two of the list’s words would be the same. Remove one of them first.
error-word-gone = That word is no longer there. Open the list again.
error-last-word = A list needs at least one word. Delete the list instead.
error-list-full = That would make { $size } words, and a list can have { $most }, so I added none. Send fewer, or start another list in /lists.
error-too-many-lists = You have { $most } lists, which is the limit. Delete one in /lists.
error-too-many-words = Your lists together can have { $most } words, and this would make more. Delete a list in /lists first.
error-changed-while-copying = The list changed while I was copying it. Tap Copy again.
error-still-copying = I am still making your last copy. Wait for it to arrive.

## Buttons

button-new = New game
button-again = Play again
button-letters = Letters
button-category = Category (free)
button-clue = Clue (−1 ❤️)
button-giveup = Give up
button-giveup-sure = Yes, give up
button-keep-playing = Keep playing
button-lower = Guess “{ $guess }”
button-capitals = Always accept capitals and . ? !
button-resume = Resume
button-switch = Give up and start the new one
button-skip = Skip it and start a new game
button-review = Review
button-help = Menu
button-daily = Daily word
button-daily-streak = 📅 Daily word{ $days ->
        [0] {""}
       *[other] {" "}· 🔥 { $days }
    }
button-remind-on = 🔔 Remind me at this time every day
button-remind-off = 🔕 Turn reminders off
button-back-to-game = Back to your game
button-challenge-back = Challenge back
button-send-back = Send it to { $name }
button-accept = Play the challenge
button-join = Use “{ $text }” as the word
button-close-challenge = Close the challenge
button-menu-play = Ways to play ›
button-menu-more = More ›
button-evil = Evil mode
button-practice = Practice
button-practice-next = Next practice word
button-challenge = Challenge
button-close-oldest = Close the { $count } oldest challenges
button-lists = My lists
button-addwords = New list
button-all-lists = All word lists
button-play-list = Play these words
button-extend = Add words
button-show = Show words
button-rename = Rename
button-replace = Replace words
button-copy = Copy
button-download = Download
button-words-trim = Remove a word
button-words-show = Done
button-list-page = Open the list
button-save-list = Save as a list
button-swap = Swap word and clue
button-allwords = All are words
button-first-row-drop = Drop the first row
button-first-row-keep = Keep the first row
button-alphabet = Alphabet: { $name }
button-read-as = Read them as { $title }
button-role-word = Word
button-role-clue = Clue
button-role-category = Category
button-delete = Delete
button-delete-sure = Yes, delete
button-leave = Remove from my lists
button-native-words = English words
button-stats = Statistics
button-top = Leaderboard
button-settings = Settings
button-privacy = Privacy
button-my-data = Download my data
button-forget = Erase my data
button-forget-sure = Yes, erase
button-share = Share
button-group = Play in a group
button-inline = Play in any chat
button-private = Open the private chat
button-cancel = Cancel
button-back = ‹ Back
button-more = More ›

## The command menu and the bot’s profile

command-start = Start playing
command-new = Start a game, or show the current one
command-guess = Guess a letter or the word: /guess x
command-hint = Get the category, then the clue
command-giveup = Give up and see the word
command-daily = Today’s word, the same for everyone
command-evil = Evil mode: the word keeps changing
command-practice = Replay the words you missed
command-challenge = Set a word for friends
command-lists = Your word lists
command-addwords = Make a list of your own words
command-review = See how well you played the last game
command-top = This group’s leaderboard
command-stats = Wins, streaks and badges
command-settings = Language, lives, picture and words
command-help = How to play
command-privacy = What I store about you
command-forget = Erase your data
description = Guess the word before the hangman is drawn. Play alone or in a group, in several languages, with a daily word, matches, challenges for friends and your own word lists. Tap Start to play.
short-description = Hangman: guess the word, alone or with friends.
