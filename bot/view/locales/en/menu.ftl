help = Guess my word: tap a letter, or type a letter or the whole word. Each miss costs a life.
help-group = Guess my word together: tap a letter, reply to the board, or send /guess and your guess. Only the game’s starter or an admin can take the clue or give up.
help-play = Ways to play
help-friends = Play with friends
help-points = Points in a group: +1 for each letter revealed, +{ $solve } for solving, −{ $miss } for each miss.

button-help = Menu
button-menu-play = Ways to play ›
button-menu-friends = { help-friends } ›
button-menu-more = More ›

command-help = How to play
