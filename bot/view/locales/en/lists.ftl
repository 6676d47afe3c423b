lists = { $count ->
        [0] You have no lists yet. Tap New list, or send me a file.
       *[other] Pick a list to play, share or change.
    }
lists-of-guest = { $count ->
        [0] Lists that you open by a link will be here. For now, pick one of mine.
       *[other] Pick a list to play or learn.
    }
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
list-size = Words: { $count }. Anyone with this link can play them:
list-troubles = { $count ->
        [0] No word has been missed yet.
       *[other] Missed most:
    }
list-trouble = { $word } – missed { $losses } of { $games }
list-invite = Play hangman with the words of “{ $name }”.
list-delete-sure = Delete “{ $name }”? Its link will stop working. Games in progress will continue.
list-deleted = The list is deleted.
list-clue = Clue
list-ask-replace = The new words will replace all the old ones, and the link will stay the same.
list-ask-name = Send a new name for “{ $name }”.
list-ask-guess = My best guess:
list-ask-words = Which column has the words?
list-ask-clues = Which column has the clues?
list-ask-categories = Which column has the categories?
list-ask-spaces = Are these lines phrases, or pairs of a word and its clue?
list-ask-spaces-file = Cells pasted from a spreadsheet lose their borders here, so sending the file is safer.
list-ask-right = Shall I save it like this? If not, send the corrected list.
list-ask-change = What shall I change?
list-ask-clue = Send the new clue for “{ $word }”.
list-ask-or = Save it if it is right. If not:
list-ask-joint = Is each line one entry, as shown, or a word and its clue?
list-ask-across = Shall I save it like this, or read the words from one row and their clues from the next?
list-first-row-drop = If the first row is only column names, tap “Under …”.
list-first-row-keep = If the first row is words too, tap “With …”.
list-left-out = Columns left out: { $columns }.
list-how-clues = Tap a word to correct its clue, or send the word, a dash and the new clue.
list-how-trim = Tap a word to remove it.
list-clue-corrected = The clue is changed.
list-enriched = Known words that gained a meaning or a form: { $count }.
list-crowded = No room for another meaning: { $words }. To shorten a clue, open the list and tap Show words.
list-stayed = A word has one week or category, so these stay in their first and are not in homework for the later one: { $words }.
list-undone = The last change is undone.
list-replaced = “{ $name }” now has { $count } { $count ->
        [one] word
       *[other] words
    }, and the same link.
list-other-language = I read these words as English, but they look like another language: { $title }. If so, tap its button below.
list-word-removed = Removed “{ $word }”.
list-copied = This is the copy. It has a link of its own.
list-copying = Copying. I will send you the copy in a moment.
list-file = To change the list, edit this file and send it back through Replace words.
pick-alphabet = Which alphabet should players get on their keyboard?
list-clue-shown = Clue: shown from the start
list-clue-hidden = Clue: costs a life
list-picture = Picture: { $picture }

option-picture-own = each player’s own

error-download = I could not download that file from Telegram. Send it again, or paste the words after /addwords.
error-looks-like-list = That is not a guess, but it looks like a word list. Words found: { $count }. Shall I save it?
error-draft-gone = I can no longer change how that was read. Send the words again, or edit the list in /lists.
error-cannot-undo = Only a list’s last change can be undone, within a day. Edit the list in /lists.
error-no-name = A name needs at least one visible character. Send another.
error-word-gone = That word is no longer there. Open the list again.
error-which-word = Send one word of this list, a dash and its new clue, or tap the word.
error-last-word = A list needs at least one word. Delete the list instead.
error-too-many-lists = You have { $most } lists, which is the limit. Delete one in /lists.
error-too-many-words = Your lists together can have { $most } words, and this would make more. Delete a list in /lists first.
error-changed-while-copying = The list changed while I was copying it. Tap Copy again.
error-still-copying = I am still making your last copy. Wait for it to arrive.

button-lists = My lists
button-addwords = New list
button-all-lists = All word lists
button-learn-list = Learn these words
button-play-list = Play these words
button-extend = Add words
button-show = Show words
button-rename = Rename
button-replace = Replace words
button-copy = Copy
button-words-trim = Remove a word
button-words-show = Done
button-list-page = Open the list
button-save-list = Save as a list
button-save-as-shown = Save as shown
button-reread = Read another way
button-start-over = Read as at first
button-undo = Undo last change
button-spaces-groups = Categories
button-spaces-across = By rows
button-spaces-pairs = Pairs
button-spaces-phrases = Phrases
button-spaces-words = Separate words
button-spaces-alternate = Line + next line
button-spaces-column = Word column: { $sample }
button-whole-lines = One word or phrase a line
button-column-drop = Under “{ $text }”
button-column-keep = With “{ $text }”
button-side-by-side = Side by side: { $sample }
button-no-clue = No clues
button-no-category = No categories
button-pick-categories = Pick categories
button-words-clues = Correct a clue
button-drop-clue = Remove the clue
button-swap = Swap word and clue
button-allwords = All
button-drop-odd = { $count ->
        [1] Leave out “{ $text }”
       *[other] Leave out the remarks
    }
button-first-row-drop = Drop the first row
button-first-row-keep = Keep the first row
button-alphabet = Alphabet: { $name }
button-read-as = Read them as { $title }
button-role-word = Word
button-role-category = Category
button-leave = Remove from my lists

command-lists = Your word lists
command-addwords = Make a list of your own words
