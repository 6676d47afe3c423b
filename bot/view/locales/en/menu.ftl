help = Guess my word: tap a letter, or type a letter or the whole word. Each miss costs a life.
help-group = Guess my word together: tap a letter, send /guess x, or reply to the board with only a letter or only the word. Sentences are talk and cost nothing.
    A wrong word costs a life only if it fits a board that shows two letters or more.
help-overheard = If I can read the whole chat, you need not reply. But after { $count } messages of talk, a letter counts only as a reply.
help-starter = Only the game’s starter or an admin can take the clue or give up.
help-play = Ways to play
help-friends = Play with friends
help-points = Points in a group: +1 for each letter revealed, +{ $solve } for solving, −{ $miss } for each miss.

button-help = Menu
button-menu-play = Ways to play ›
button-menu-friends = { help-friends } ›
button-menu-more = More ›

command-help = How to play
