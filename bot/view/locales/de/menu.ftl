help = Errate mein Wort: Tippe auf die Buchstaben oder schreib sie, gern auch das ganze Wort. Jeder Fehler kostet ein Leben.
help-group = Du rätst per Taste, mit /guess x oder mit einer Nachricht, in der nur ein Buchstabe oder nur das Wort steht.
help-group-details = • Ganze Sätze sind Unterhaltung und kosten nichts.
    • Ein falsches Wort kostet nur dann ein Leben, wenn es zu mindestens zwei aufgedeckten Buchstaben passt.
    • Ich reagiere nicht? Antworte auf das Spielfeld. Nach { $count } anderen Nachrichten ist das bei Buchstaben immer nötig.
help-play = Spielarten
help-friends = Zusammen spielen
help-points = Punkte in der Gruppe: +1 pro aufgedecktem Buchstaben, +{ $solve } fürs Lösen, −{ $miss } pro Fehler.

button-help = Menü
button-menu-play = Spielarten ›
button-menu-friends = { help-friends } ›
button-menu-more = Mehr ›

command-help = So wird gespielt
