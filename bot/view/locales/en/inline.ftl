note-inline = A random word for everyone here.
note-inline-set = The sender chose this word for everyone else.

inline-add-clue = To add a clue, type: word - clue
inline-random = Hangman with a random word
inline-set = Hangman with “{ $word }”

error-inline-too-long = That is too long to send this way. Use /challenge in our private chat.

mode-inline = Inline
