### The game itself, in Telegram and in the terminal.

start = Let’s play hangman!
length = The word has { $length } letters.
length-syllables = The word has { $length } { $length ->
        [one] syllable
       *[other] syllables
    }.
size = { $length } { $alphabet ->
        [ko] { $length ->
                [one] syllable
               *[other] syllables
            }
       *[other] letters
    }
word-so-far = The word:
prompt = Guess a letter or the whole word:
prompt-jamo = { prompt }
prompt-plain = Guess a letter:
prompt-tap = Tap a letter:
terminal-native-words = To play with English words, add { $option } to the command.
hit = Hit!
hit-jamo = { hit }
won-jamo = You won!
start-friendly = Let’s play!
lost-friendly = You lost!
miss = Missed, mistake { $mistakes } out of { $lives }.
wrong = Wrong:
won = You won!
lost = You lost!
gave-up = You gave up.
group-gave-up = { $name } gave up.
word-was = The word was: { $word }
attempts = Attempts: { $attempts }
took-category = Here is the category. It was free.
took-no-category = That hint cost nothing.
took-clue = Here is the clue. It cost one life.
category = Category: { $category }
no-category = This word has no category. The next hint is its clue, for a life.
clue = Clue: { $clue }
note-evil = 😈 Evil mode: I keep switching the word, but it always fits the letters you have tried. Lives: { $lives }.

## Refused moves

error-capital = Capital letters are not allowed. Use lowercase.
error-closing-mark = Leave out the “{ $character }” at the end, and send letters only.
error-empty = That is empty. Send a letter or the whole word.
error-space = A space does not belong there. Send one letter or the whole word.
error-mark = “{ $character }” does not belong there. Send letters only.
error-not-a-letter = “{ $character }” is not a letter. Send { $alphabet ->
        [ru] a Russian letter, а to я
        [ko] a Korean letter, ㄱ to ㅣ
        [en] an English letter, a to z
       *[other] a letter of the word’s alphabet ({ $title })
    }.
error-layout = “{ $character }” is from another alphabet. Switch your keyboard layout to { $alphabet ->
        [ru] Russian
        [ko] Korean
        [en] English
       *[other] the word’s language ({ $title })
    }.
error-compound = { $letter } is { $parts }. Guess its parts one at a time.
error-loose-jamo = Send one letter, or the whole word in complete syllables.
error-length = Wrong length: the word has { size }, not { $typed }. Try again.
error-repeated = You already tried “{ $guess }”. Try another.
error-other-form = That is another form of the word, so it costs nothing. Guess the one on the board.
error-game-over = That game is over. Start a new one.
error-no-hints = This word has no hints. Try a letter.
error-hint-shown = That hint is already shown. Try a letter.
error-no-more-hints = There are no more hints. Try a letter.
error-category-first = Take the free hint first.
error-last-life = The clue would cost your last life. Try a letter.
error-terminal-command = Unknown command. Type a guess, /hint or /giveup.
