note-inline = Ein zufälliges Wort für alle hier.
note-inline-set = Wer das geschickt hat, hat das Wort für alle anderen gewählt.

inline-add-clue = Mit Hinweis geht es so: Wort - Hinweis
inline-random = Galgenmännchen mit Zufallswort
inline-set = Galgenmännchen mit „{ $word }“

error-inline-too-long = Das ist zu lang, um es so zu verschicken. Nimm /challenge in unserem privaten Chat.

mode-inline = Inline
