set-done = Du hast alle Wörter gespielt!
set-some-solved = { $solved } von { $size } gelöst, mit { $mistakes } { $mistakes ->
        [one] Fehler
       *[other] Fehlern
    }
set-none-solved = kein Wort gelöst
set-wait = Ich schicke dir das Ergebnis, sobald alle fertig sind.
set-time-back = Ich war eine Weile offline. Diese Zeit bekommst du zurück, spiel weiter!
set-ended = Dieses Wort zählt nicht mehr, denn das Rennen oder Duell wurde gelöscht.
set-erased = Dieses Rennen oder Duell fällt aus, denn seine Wörter wurden gelöscht. Du kannst ein neues starten.
error-set-closed = Das lässt sich gerade nicht spielen. Starte stattdessen ein neues Spiel.
error-set-done = Du hast schon alle Wörter davon gespielt. Starte ein neues Spiel.
error-set-full = Es spielen schon { $most } Leute mit, mehr geht nicht. Starte ein eigenes Spiel.
