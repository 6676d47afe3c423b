### Word lists.

## Why a text cannot be a word

word-too-short = A word needs at least { $least } letters.
word-too-long = A word can have at most { $most } letters.
word-has-digits = A word cannot have digits. Spell the number out.
word-bad-character = A word cannot have “{ $character }”. Use English or Russian letters, or whole Korean syllables.
word-mixed-alphabets = The word mixes alphabets at “{ $character }”. Retype it in one layout, and put a dash before any clue.
word-loose-mark = A hyphen or an apostrophe is out of place. Put it between letters, or remove it.

## Skipped lines. Line numbers come as text, so that they print without digit grouping

reading-problem = Line { $line }, “{ $text }”: { $why }
reading-duplicate = The word is already on line { $line }. A list has each word once.
reading-clue-too-long = Shorten the clue to { $most } characters.
reading-category-too-long = Shorten the category to { $most } characters.
reading-no-word = The word’s cell is empty. Fill it in, or delete the row.
reading-line-break = The cell has several lines. Give each word its own row.
reading-extra-cells = The row has more cells than the table has columns. Put the clue in quotes.
reading-above-header = This is above the column names. If it is a word, move it below them.
reading-word-or-header = This may be a title or a column name. If so, delete it; if it is a word, move it down.
reading-word-or-clue = This may be a word or the rest of a clue. Put each word on its own line.
reading-sheet-skipped = This sheet was skipped. To have it read, give it the columns Word and Clue.

## Refused lists

reading-missing = There is no file { $path }. Check the path.
reading-not-a-file = { $path } is a folder or a device. Name the word list’s file.
reading-no-access = Cannot read { $path }. Check its permissions.
reading-too-big = The file is over { $most } MB. Split it into smaller lists.
reading-wrong-kind = Send the list as a .txt, .md, .csv or .xlsx file.
reading-not-text = The file is not text. Save the list as .txt, .md, .csv or .xlsx.
reading-unknown-encoding = The file’s encoding is unknown or damaged. Save it as UTF-8.
reading-ambiguous-encoding = The file’s encoding may be { $first } or { $second }. Save it as UTF-8.
reading-ambiguous-pairs = Each line may be two words, or a word and its clue. Write one word a line, with any clue after a dash.
reading-needs-header = It is unclear which column is which. Name them in the first row: Word, Category, Clue.
reading-damaged-workbook = The workbook is damaged or is not .xlsx. Save it again as .xlsx or .csv.
reading-workbook-too-big = The workbook unpacks to over { $most } MB. Save the words alone as .csv.
reading-too-many-rows = The workbook has too many rows. Save the words alone as .csv.
reading-too-slow = The file takes more than { $most } seconds to read. Save the words alone as .csv.
reading-too-heavy = The file needs more than { $most } MB of memory to read. Save the words alone as .csv.
reading-too-many-words = The list has more than { $most } words. Split it into smaller lists.
reading-too-many-problems = More than { $most } lines are unusable. Check that this is a word list.
reading-empty = The list has no usable words. Write one word a line.
reading-empty-file = { $path } has no usable words. Write one word a line.

## The `hangman words` commands

reading-checked = Words: { $words }. Problems: { $problems }.
reading-added = Added “{ $word }” to { $path }.
reading-add-workbook = A workbook is not edited here. Add the word in your spreadsheet program.
reading-add-encoding = The file’s encoding, { $encoding }, cannot hold this entry. Save the file as UTF-8.
reading-add-layout = The file’s layout has no place for this entry. Add a column for its category or clue, or add it by hand.
reading-add-changed = The file changed meanwhile, so nothing was added. Try again.
reading-add-failed = Cannot write { $path }. Check the permissions of the file and its folder, and the free space.
