help = Guess my word: tap a letter, or type a letter or the whole word. Each miss costs a life.
help-group = A guess is a tap, /guess x, or a message that is only one letter or only the word.
help-group-details = • Sentences are talk, and cost nothing.
    • A wrong word costs a life only if it fits a board that shows two letters or more.
    • No answer from me? Reply to the board. After { $count } messages of talk, a letter always needs that.
help-play = Ways to play
help-friends = Play with friends
help-points = Points in a group: +1 for each letter revealed, +{ $solve } for solving, −{ $miss } for each miss.

button-help = Menu
button-menu-play = Ways to play ›
button-menu-friends = { help-friends } ›
button-menu-more = More ›

command-help = How to play
