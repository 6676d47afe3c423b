## The review. Its columns are 9, 7, 6 and 6 wide

review-title = Analyse: { $word }
review-telling = Dein bester Zug war „{ $guess }“. Von { $before } möglichen Wörtern { $after ->
        [one] blieb danach nur eines
       *[other] blieben danach { $after }
    }.
review-costly = Am meisten geschadet hat „{ $guess }“. Die Chance lag bei { $chance }, mit „{ $better }“ wären es { $best } gewesen.
review-good-start = Dein erster Versuch, „{ $guess }“, war ein Treffer.
review-unlucky = „{ $guess }“ war mit einer Chance von { $chance } gut geraten. Du hattest einfach Pech.
review-skill = 🧠 Können: { $score } von 99, für deine Züge
review-luck = 🍀 Glück: { $score } von 99, der Schnitt ist 50
review-legend =
    🟩 Treffer, 🟥 Fehler, 🟨 Hilfe
    Chance – wie wahrscheinlich ein Treffer war
    Rest – wie viele Wörter noch passten
    Tipp – ein Buchstabe mit besserer Chance
review-no-guesses = Du hast nicht geraten, also gibt es nichts zu bewerten. Ein Computer, der die Liste kennt, hätte { $solver } Fehler gemacht. Spiel noch einmal!
review-columns = Zug Chance Rest Tipp
review-category = Kateg.
review-verdict = Deine Fehler: { $player }. Ein Computer, der die Liste kennt, käme auf { $solver }.
review-gave-up = Du hast nach { $player } { $player ->
        [one] Fehler
       *[other] Fehlern
    } aufgegeben. Ein Computer, der die Liste kennt, hätte im ganzen Spiel { $solver } Fehler gemacht.
review-paid-clue = Das Leben für den Hinweis zählt hier nicht mit.
review-unlisted = Dieses Wort steht in keiner Liste, deshalb fehlt mir der Vergleich. Für eine Analyse spiel ein Wort aus einer Liste.

error-nothing-to-review = Es gibt noch kein beendetes Spiel zum Analysieren. Spiel erst eines zu Ende.

button-review = Analyse
button-review-moves = Zug um Zug

command-review = Sehen, wie gut dein letztes Spiel war
