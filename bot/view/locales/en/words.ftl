### Word lists.

## Why a text cannot be a word

word-too-short = A word needs at least { $least } letters.
word-too-long = A word can have at most { $most } letters.
word-has-digits = A word cannot have digits. Spell the number out.
word-bad-character = A word cannot have “{ $character }” here. Remove it or, if it is a letter in a list, choose that list’s alphabet.
word-mixed-alphabets = The word mixes alphabets at “{ $character }”. Retype it in one layout, and put a dash before any clue.
word-loose-mark = A hyphen or an apostrophe is out of place. Put it between letters, or remove it.

## Skipped lines. Line numbers come as text, so that they print without digit grouping

reading-problem = Line { $line }, “{ $text }”: { $why }
reading-problem-on-sheet = Sheet “{ $sheet }”, line { $line }, “{ $text }”: { $why }
reading-duplicate = The word is already on line { $line }. A list has each word once.
reading-duplicate-elsewhere = The word is already on sheet “{ $sheet }”, line { $line }. A list has each word once.
reading-clue-too-long = Shorten the clue to { $most } characters.
reading-category-too-long = Shorten the category to { $most } characters.
reading-no-word = The word’s cell is empty. Fill it in, or delete the row.
reading-line-break = The cell has several lines. Give each word its own row.
reading-extra-cells = The row has more cells than the table has columns. Put the clue in quotes.
reading-above-header = This is above the column names. If it is a word, move it below them.
reading-outside-table = This is outside the table of words. If it is a word, move it into the table.
reading-word-or-header = This may be a title or a column name. If so, delete it; if it is a word, move it down.
reading-word-or-clue = This may be a word or the rest of a clue. Put each word on its own line.
reading-line-alone = This may be a remark or the rest of a clue. Move it into its clue or, if it is a word, give it one.
reading-sentence = This looks like a sentence. To play it, remove the full stop.
reading-sheet-skipped = This sheet was skipped. To have it read, give it the columns Word and Clue.

## Guesses that may be wrong

reading-doubt-encoding = The file is not Unicode, so I assumed the code page { $encoding }. If any letters look wrong, save it as UTF-8: in Excel as “CSV UTF-8”, in Notepad under Save As → Encoding.
reading-doubt-columns = I had to guess which column is which, and took the words from the one with “{ $text }”.
reading-doubt-header = I took “{ $text }” for column names. If these are words, keep the first row.
reading-doubt-first-row = I read “{ $text }” as part of the list. If these are column names, drop the first row.
reading-doubt-title = I took “{ $text }” for the title. If it is a word, give it a clue or keep the first row.
reading-doubt-section = I took lines such as “{ $text }” for categories. If they are words, give them clues.
reading-doubt-joined = I joined “{ $text }” to the clue above it. If it is a word, give it a clue of its own.
reading-doubt-alternate = I read each two lines as a word and its clue.
reading-doubt-spaces = A line such as “{ $text }” may be a phrase, a word and its clue, or separate words.
reading-doubt-joint = A line such as “{ $text }” may be a word and its clue, but I did not read it that way.
reading-doubt-dashes = A line such as “{ $text }” has several parts. I read all but the first as the clue.
reading-doubt-group = I read “{ $text }” as one entry. It may begin a category.
reading-doubt-nested = I read each indented item as the clue to the one above. If they are words, remove the indent.
reading-doubt-mark = I split “{ $text }” at its comma or colon, although it may be one phrase.
reading-doubt-example = I left out examples such as “{ $text }”. To make one a clue, put it after its word and a dash.
reading-doubt-comma = Of “{ $text }” I took the part before the comma. To play all of it, remove the comma.
reading-doubt-language = Words such as “{ $text }” may not be in the header’s language, so I guessed their alphabet. Check it.
reading-doubt-odd = { $count ->
        [1] I read “{ $text }” as a word, although it may be a heading or a remark.
       *[other] I read these as words, although they may be headings or remarks: { $text }
    }
reading-doubt-alphabet = “{ $text }” does not fit the list’s alphabet, and is played in another. Check the alphabet.

## Refused lists

reading-missing = There is no file { $path }. Check the path.
reading-not-a-file = { $path } is a folder or a device. Name the word list’s file.
reading-no-access = Cannot read { $path }. Check its permissions.
reading-too-big = The file is over { $most } MB. Split it into smaller lists.
reading-wrong-kind = Send the list as a .txt, .md, .csv, .tsv, .json, .xlsx or .docx file.
reading-not-text = The file is not text. Save the list as .txt, .md, .csv or .xlsx.
reading-unknown-encoding = The file’s encoding is unknown or damaged. Save it as UTF-8.
reading-damaged-workbook = The workbook is damaged or is not .xlsx. Save it again as .xlsx or .csv.
reading-strict-workbook = The workbook is saved as “Strict Open XML”, which I cannot read. Save it as “Excel Workbook” or .csv.
reading-workbook-too-big = The workbook unpacks to over { $most } MB. Save the words alone as .csv.
reading-too-many-rows = The workbook has too many rows. Save the words alone as .csv.
reading-too-wide = To be read by rows, a table can have at most { $most } rows and columns. Put the words under each other instead.
reading-too-many-sheets = The workbook has more than { $most } sheets. Save the words alone as .csv.
reading-too-many-styles = The workbook has more than { $most } cell styles. Save the words alone as .csv.
reading-too-slow = The file takes more than { $most } seconds to read. Save the words alone as .csv.
reading-too-heavy = The file needs more than { $most } MB of memory to read. Save the words alone as .csv.
reading-busy = I am busy with other files and could not finish yours; a file gets { $most } seconds at most. Save the words alone as .csv, or try again in a minute.
reading-too-many-words = The list has more than { $most } words. Split it into smaller lists.
reading-too-many-problems = More than { $most } lines are unusable. Check that this is a word list.
reading-empty = The list has no usable words. Write one word a line.
reading-empty-file = { $path } has no usable words. Write one word a line.
reading-export-sheet = I cannot read this kind of spreadsheet. Save it as .xlsx or .csv.
reading-export-document = I cannot read this kind of document. Save it as .docx or .txt.
reading-export-pdf = Send the list as text, .docx or .xlsx: I cannot read a PDF. Copy the words out of it, or export the original.
reading-export-anki = I cannot read an Anki package. In Anki, choose File → Export → Notes in Plain Text (.txt).
reading-export-image = I cannot read words from a picture. Type or paste them, or save them as .txt or .xlsx.
reading-damaged-document = The document is damaged or is not .docx. Save it again as .docx or .txt.
reading-document-too-big = The document unpacks to over { $most } MB. Save the words alone as .txt.
reading-damaged-json = The file is not valid JSON. Check its brackets, quotes and commas, or save it as .csv.
reading-unknown-alphabet = There is no alphabet “{ $text }”. Give a language’s code or name, such as es or Spanish.
reading-no-word-column = No column is marked as the word. Choose one.

## The `hangman words` commands

reading-checked = Words: { $words }. Problems: { $problems }.
reading-added = Added “{ $word }” to { $path }.
reading-add-workbook = A workbook is not edited here. Add the word in your spreadsheet program.
reading-add-encoding = The file’s encoding, { $encoding }, cannot hold this entry. Save the file as UTF-8.
reading-add-layout = The file’s layout has no place for this entry. Add a column for its category or clue, or add it by hand.
reading-add-changed = The file changed meanwhile, so nothing was added. Try again.
reading-add-failed = Cannot write { $path }. Check the permissions of the file and its folder, and the free space.
reading-layout = Columns: { $columns } ({ $samples }).
reading-layout-header = The first row was read as a header.
reading-layout-alphabet = Alphabet: { $code } ({ $name }).
reading-overrule = To settle it, use { $option }.
reading-overrule-spaces = To settle it, use --lines phrases, pairs, words or columns.
reading-overrule-columns = I read it as --columns { $columns }; use that option to choose other roles.
reading-overrule-across = If the words run along a row, use --lines across.
reading-bad-columns = Name each column word, clue, category or -, as in word,-,clue.
reading-bad-first-row = Write drop or keep after --first-row.
reading-bad-lines = Write phrases, words, pairs, groups, across, columns or alternate after --lines.
reading-add-by-hand = A .docx or .json file is not edited here. Add the word in your editor.
