### Telegram only.

## Notes on a board

note-running = This game is still on.
note-list = Words: { $name }
word-language = The word is in { $alphabet ->
        [ru] Russian
        [ko] Korean
       *[en] English
    }.
note-daily = 📅 Today’s word: the same for everyone, one try.
note-practice = 🔁 Practice: you lost this word before.
note-challenge = ✉️ A challenge: one try, and its author hears who played and how.
note-inline = A random word for everyone here. Tap a letter.
note-inline-set = The sender chose this word. Everyone else, tap a letter.
note-no-category = Your category is gone, so I picked from all words. Choose another in /settings.
note-no-level = No word here matches your difficulty, so I picked another. Change it in /settings.
give-up-sure = Give up and see the word?
one-game-at-a-time = A game is still on here. Resume it, or give it up and start the new one.
capitals-accepted = Capitals are now accepted here.
ask-for-guess = What is your guess? Tap a letter, or reply to this message with a letter or the whole word.
skip-sure = You are still guessing this word elsewhere, so I will not show it. Skip it and start a new game?
answered-here = The answer is in my latest reply in this chat.
asked-by = For { $name }:
anonymous-admin = Anonymous admin? Send /settings { $code } here, then tap again.
anonymous-admin-trusted = Thanks. That admin can use my buttons here for the next hour.
earned = Points:

## Help

help =
    Guess the word: tap a letter, or type a letter or the whole word. Each miss costs a life.

    /new – play, /hint, /giveup
    /daily – today’s word
    /evil – a word that dodges you
    /practice – words you lost
    /challenge – set a word for friends
    /lists – your own words
    /review, /stats, /settings
help-group =
    Guess the word together: tap a letter, reply to the board, or send /guess x.

    /new – play, /evil – a word that dodges you
    /hint, /giveup – the clue and giving up are for the starter and admins
    /top, /stats, /review, /settings
help-points =
    Group points: +1 a letter revealed, +{ $solve } for solving.
    Each miss is −{ $miss }.
greeting = Hello! Let’s play hangman together. Tap New game, then tap letters, reply to the board, or send /guess x.
private-only = That works in a private chat with me. Tap below.
cancelled = Cancelled. Nothing changed.
privacy =
    I store your Telegram id with your settings, games, statistics, practice words, lists and challenges. In a group I also store your first name and points, shown only there.
    I never store or log chatter. A list’s owner sees no names; a challenge’s author sees your first name and result.
    /forget erases it all.
forget-sure = Erase your games, statistics, settings, lists, challenges and points in every group? This cannot be undone.
forgotten = Everything about you is erased. Start a new game whenever you like.

## Scores

stats-own = Your statistics
stats-group = This group’s statistics
stats-games = Games: { $games }, wins: { $wins }
stats-streak = Streak: { $streak }, best: { $best }
stats-evil = 😈 Evil games: { $games }, wins: { $wins }
stats-chart = Wins by mistakes made:
top-week = This week
top-all-time = All time
top-empty = No points yet. Finish a game to get on the board.
top-own = Your place: { $place }, points: { $points }
top-unplaced = You have no place yet. Guess a letter!
top-private = Each group has its own leaderboard. Add me to one and send /top there.

## The review. Its columns are 9, 5, 6 and 6 wide

review-title = Review: { $word }
review-columns = guess hit% words best
review-category = category
review-verdict = Mistakes on this word: the solver { $solver }, you { $player }.
review-gave-up = You gave up. The solver’s mistakes on this word: { $solver }; yours until then: { $player }.
review-unlisted = This word is in no list, so the solver has nothing to go on. Play a word from a list to get a review.

## The daily word and practice

daily-heading = Hangman { $date }: { $outcome ->
        [won] solved, mistakes: { $mistakes }
       *[other] not solved
    }
daily-streak = Daily streak: { $days }
daily-crowd = { $winners } of { $players } solved it{ $winners ->
        [0] {""}
       *[other] , average mistakes: { $average }
    }.
daily-next = The next word comes in { $time }.
daily-ready = The next word is ready: /daily
practice-progress = Wins with this word: { $wins } of the { $most } needed.
practice-empty = Nothing to practise. Words that you lose come back here, so play a game first.
practice-later = Nothing is due now. The next word comes back in { $time }.
time-days = { $days } days
time-hours = { $hours } h { $minutes } min
time-minutes = { $minutes } min

## Challenges and inline mode

challenge-ask = Send the word for your friends, and a clue after it if you like. For a phrase, put a dash before the clue: ice cream - a cold dessert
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

list-ask = Paste your words, one a line, with any clue after a dash. Or send a .txt, .md, .csv or .xlsx file.
list-unnamed = My words
list-took = Took { $count } { $count ->
        [one] word
       *[other] words
    } into “{ $name }”.{ $known ->
        [0] {""}
       *[other] {" "}Already there: { $known }.
    }
list-skipped = Skipped: { $count }
list-more-skipped = Also lines { $lines }
lists = { $count ->
        [0] You have no lists yet. Add words, or send me a file.
       *[other] Pick a list to play, share or change.
    }
list-size = Words: { $count }. Anyone with this link can play them:
list-troubles = { $count ->
        [0] No word has been missed yet.
       *[other] Missed most:
    }
list-trouble = { $word } – lost { $losses } of { $games }, wrong guesses: { $misses }
list-invite = Play hangman with the words of “{ $name }”.
list-delete-sure = Delete “{ $name }”? Its link stops working. Running games go on.
list-deleted = The list is deleted.
list-main = Main ({ $language })

## Settings

settings-title = Settings
settings-help = Tap to change the language, lives, capitals, difficulty or words. A running game keeps its word and lives.
settings-category = Category: { $name }
category-any = Any
pick-list = Pick a word list.
pick-category = { $count ->
        [0] This list has no categories. Go back, or pick another list there.
       *[other] Pick a category.
    }
saved = Saved.
next-game = Saved. It applies from the next game.
option-language-auto = Auto
option-lives-7 = 7 lives
option-lives-5 = 5 lives
option-capitals-off = Refuse capitals
option-capitals-on = Accept capitals
option-difficulty-any = Any difficulty
option-difficulty-easy = Easy
option-difficulty-medium = Medium
option-difficulty-hard = Hard

## Refusals

error-no-game = No game is running. Start a new one.
error-unknown-command = Unknown command. See /help.
error-not-text = That is not a letter. Type a letter or the whole word.
error-guess-or-answer = That could be a guess too. To guess it, tap Cancel and send it again. Otherwise add a clue after a dash.
error-outdated = That button is out of date. Send /new for a fresh board.
error-fault = Sorry, something went wrong on my side, and nothing changed. Please try again.
error-telegram = Telegram did not give me what I needed, so nothing changed. Please try again.
error-download = I could not download that file from Telegram. Send it again, or paste the words after /addwords.
error-admin-unknown = I could not check whether you are an admin. Try again, or make me an admin.
error-try-running = You are still guessing this word in another chat, and giving up here would show it. Finish it there, or start a new game here.
error-flood = Too many messages are waiting here. Give me a minute, then try again.
error-not-starter = Only the game’s starter or an admin can do that, or anyone after { $minutes } minutes without a move.
error-admins-only = Only admins change the settings here. Ask one.
error-not-yours = That button is for someone else. Send your own message.
error-anonymous = I cannot tell who you are. Send /forget as yourself.
error-nothing-to-review = There is no finished game to review. Finish one first.
error-own-word = You set this word, so it is for the others to guess.
error-already-tried = You have had your one try at this word. Start a new game.
error-challenge-gone = That challenge is closed, or the link is incomplete. Ask for a new link.
error-too-many-challenges = You have { $most } open challenges, which is the limit. Close some first.
error-inline-too-long = That is too long to send this way. Use /challenge in our private chat.
error-list-gone = That list was deleted, or the link is incomplete. Pick another in /settings.
error-not-owner = Only its owner can change this list. Make your own with /addwords.
error-too-many-lists = You have { $most } lists, which is the limit. Delete one in /lists.

## Buttons

button-new = New game
button-again = Play again
button-letters = Letters
button-category = Hint (free)
button-clue = Hint (−1 ♥)
button-giveup = Give up
button-giveup-sure = Yes, give up
button-keep-playing = Keep playing
button-lower = Play it in lower case
button-capitals = Accept capitals from now on
button-resume = Resume
button-switch = Give up and start the new one
button-skip = Skip it and start a new game
button-review = Review
button-help = Menu
button-daily = Daily word
button-evil = Evil mode
button-practice = Practice
button-practice-next = Next practice word
button-challenge = Challenge
button-peek = Check my word
button-close-oldest = Close the { $count } oldest
button-lists = My lists
button-addwords = New list
button-all-lists = All word lists
button-play-list = Play these words
button-extend = Add words
button-delete = Delete
button-delete-sure = Yes, delete
button-leave = Remove from my lists
button-native-words = English words
button-stats = Statistics
button-top = Leaders
button-settings = Settings
button-privacy = Privacy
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
command-new = New game, or show the running one
command-guess = Guess a letter or the word: /guess x
command-hint = The category for free, then the clue for a life
command-giveup = Give up and see the word
command-daily = Today’s word
command-evil = A word that dodges you
command-practice = Play the words you lost
command-challenge = Set a word for friends
command-lists = Your word lists
command-addwords = Make a list of your own words
command-review = Review the last game
command-top = This group’s leaders
command-stats = Games, wins and streaks
command-settings = Language, lives, words and difficulty
command-help = How to play
command-privacy = What is stored
command-forget = Erase your data
description = Guess the word before the hangman is drawn. Play alone or in a group, in English, Russian or Korean, with a daily word, challenges for friends and your own word lists. Tap Start to play.
short-description = Hangman: guess the word, alone or with friends.
