## Notes on a board

note-running = This game is still in progress.
note-list = List: { $name }
word-language = { $alphabet ->
        [en] The word is in English.
        [ru] The word is in Russian.
        [ko] The word is in Korean.
       *[other] Language: { $title }.
    }
note-parked = ⏸ Your other game will wait. You can go back to it after this one.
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

greeting = Hello! Let’s play hangman together. Tap New game, then tap letters, reply to the board, or send /guess x.
welcome = 👋 Hi! Let’s play hangman. I think of a word, and you guess it letter by letter. Tap New game to begin.
private-only = That works in a private chat with me. Tap below.
cancelled = Cancelled. Nothing changed.
which-words = Which language should the words be in?
words-chosen = Language of the words: { $language }. You can change it in /settings.

## The daily word and practice

button-zone = 🕒 Time zone: { $zone }
button-zone-done = Done
zone-question = 🕒 What time is it where you are?
zone-places = Saved. It is { $time } in all these places, but their clocks differ later in the year. If another one fits you better, tap it.
zone-steady = { $city } · no summer time
time-days = { $days } { $days ->
        [one] day
       *[other] days
    }
time-hours = { $hours } h { $minutes } min
time-minutes = { $minutes } min

## Own lists

list-main = Main ({ $language })
list-basic = First words ({ $language })
list-basic-legend = 🌱 First words, for beginners
list-and-more = … and { $count } more

## Settings

settings-title = Settings
settings-help = Tap a setting to change it. A game in progress keeps its word and lives. To play, send /new.
setting-language = Language: { $value }
setting-list = List: { $value }
setting-category = Category: { $value }
setting-shows-category = Show it from the start: { $value }
setting-difficulty = Difficulty: { $value }
setting-lives = Lives: { $value }
setting-picture = Picture: { $value }
setting-capitals = Capitals: { $value }
setting-admins-start = Who starts games: { $value }
setting-admins-bring = Who brings own words: { $value }
category-any = Any
pick-language = Which language should I speak? The language of the words goes by the list.
pick-difficulty = How hard should the words be?
pick-picture = Which picture should show the mistakes?
pick-capitals = Phones add capitals and a closing . ? or ! by themselves. Should I accept such a guess?
pick-list = Pick a word list.
pick-category = { $count ->
        [0] This list has no categories. Go back to pick another list.
       *[other] Pick a category.
    }
saved = Saved.
next-game = Saved. It applies from the next game.
option-language-auto = As in Telegram
option-capitals-off = Refused
option-capitals-on = Accepted
option-capitals-auto = Refused in ordinary games
option-difficulty-any = Any
option-difficulty-easy = Easy
option-difficulty-medium = Medium
option-difficulty-hard = Hard
option-picture-gallows = Gallows
option-picture-snowman = ⛄ Snowman
option-picture-flower = 🌷 Flower
option-shows-category-off = No
option-shows-category-on = Yes

## Refusals

error-no-game = No game is running. Start a new one.
error-between-games = No game is running. Tap New game, and I will think of a word.
error-game-parked = No game is running, but your earlier one is waiting. Tap below to go back to it.
error-between-words = That word is over, but there are more. Tap Next word to go on.
error-old-board = That game is over. Play on the newest board, or send /new to see it again.
error-too-many-games = You have { $most } unfinished games waiting, which is the limit. Finish or give up this one first.
error-unknown-command = Unknown command. See /help.
error-not-text = That is not a letter. Type a letter or the whole word.
error-guess-or-answer = Is that a guess, or the word I asked for? To guess it, tap Cancel and send it again. Otherwise send it with a clue: word - clue
error-outdated = That button is out of date. Send /new for a fresh board.
error-fault = Sorry, something went wrong on my side, and nothing changed. Please try again.
error-telegram = I could not get that from Telegram. Please try again.
error-admin-unknown = I could not check whether you are an admin. Try again, or make me an admin.
error-try-running = You are still guessing this word in another chat, and giving up here would show it. Finish it there, or start a new game here.
error-flood = Too many messages are waiting here. Give me a minute, then try again.
error-busy = I can send only a few messages a minute here, and the game comes first. Tap again in a moment.
error-slow-down = That is too many commands from you for one group. Wait { $seconds } seconds; you can still guess.
error-group-tried = This group has already had its one try at that word. Ask for a new challenge.
error-not-starter = Only the game’s starter or an admin can do that, or anyone after { $minutes } minutes without a move.
error-admins-only = Only admins can change the settings here. Please ask an admin.
error-not-yours = That button is for another player. Send your own guess or command.
error-own-word = You set this word, so it is for the others to guess.
error-already-tried = You have had your one try at this word. Start a new game.
error-tried-before-forget = You had your one try at this before you erased your data. Start a new game instead.
error-list-gone = That list was deleted, or the link is incomplete. Pick another in /settings.
error-not-owner = Only its owner can change this list. Make your own with /addwords.
error-alphabet-merges = In that alphabet two of the list’s words would be the same. Remove one of them first.
error-list-full = That would make { $size } words, and a list can have { $most }, so I added none. Send fewer, or start another list in /lists.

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
button-play-refused = Play my guess
button-capitals = Always accept capitals and . ? !
button-resume = Resume
button-switch = Give up and start the new one
button-skip = Skip it and start a new game
button-back-to-game = Back to your game
button-next-in-series = Next word ›
button-join = Use “{ $text }” as the word
button-download = Download
button-delete = Delete
button-delete-sure = Yes, delete
button-native-words = English words
button-settings = Settings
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
command-settings = Language, lives, picture and words
description = Guess the word before the hangman is drawn. Play alone or in a group, in several languages, with a daily word, matches, challenges for friends and your own word lists. Tap Start to play.
short-description = Hangman: guess the word, alone or with friends.

solved-by = { $name } solved it!
toast-points = Points: { $points }
place-new = #{ $place } this week
place-up = ⬆️ #{ $place } this week
place-down = ⬇️ #{ $place } this week
finish-this-game-first = A game is already in progress here. Finish it first, or ask its starter to give it up.
label-for-starter = { $label } (starter)
label-for-admins = { $label } (admins)
settings-for-host = You can pick the language and the words here until an admin changes the settings.
settings-for-member = An admin can change these by sending /settings.
option-admins-start-off = Anyone
option-admins-start-on = Admins
option-admins-bring-off = Anyone
option-admins-bring-on = Admins
error-admins-start = Only admins can start games here. Please ask one.
error-admins-bring = Only admins can bring lists, challenges or their own words here. Please ask one.

## Matches

lobby-stale = I was offline for too long to begin it now.
error-word-over = That word is already over, so your guess cost nothing. Wait for the newest board.

## Shared

set-score = { $solved } of { $size } solved, { $mistakes } { $mistakes ->
        [one] mistake
       *[other] mistakes
    }
error-word-count = Give a number of words from 1 to { $most }, such as /{ $command } 5.
error-set-gone = That has been deleted, or the link is incomplete. Ask for a new link.
button-rematch = Rematch

## Homework: the pupil


## Races

race-joined = { $count ->
        [0] Nobody has joined yet. Tap Join!
       *[other] Joined ({ $count }): { $names }
    }
contest-ends = ⏱ Ends
button-join-race = Join
button-go = Start
button-halt = Cancel

owner-link = Message the owner
error-by-invitation = This bot is private. Ask its owner for an invitation link, or your teacher for a homework link.
error-group-not-invited = This bot is private. Ask its owner to invite you, then remove me from this group and add me again.
error-banned = The bot’s owner has blocked this account or chat. Ask the owner if you think that is a mistake.
button-report = 🚩 Report
