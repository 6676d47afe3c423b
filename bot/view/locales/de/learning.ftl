learn-title = 📖 Wörter lernen
learn-intro = { $lists ->
        [0] Du lernst etwa zehn Wörter auf einmal, und ich frage jedes wieder ab, bevor du es vergisst. Wähle eine fertige Liste oder leg eine eigene an.
       *[other] Tippe auf eine Liste und leg los.
            🟩 gelernt 🟨 in Arbeit ⬜ neu
    }
learn-known = { $known } von { $size } gelernt
learn-due = { $count } fällig
learn-next = Nächste Wiederholung in { $time }.
learn-later = Du hast alle Wörter dieser Liste gesehen, und keines ist fällig. Das nächste kommt in { $time } wieder.
learn-continue = Weiter: { $name }
learn-practice-due = Üben · { $count } fällig
learn-shipped = Wähle eine Liste zum Lernen. Die Wörter werden in der Sprache der Liste erklärt.
learn-list-gone = Diese Liste wurde gelöscht. Wähle unter /learn eine andere.
learn-stopped = Ich frage diese Liste nicht mehr ab. Dein Fortschritt bleibt erhalten.
learn-reminder = 📖 { $count } { $count ->
        [one] Wort wartet
       *[other] Wörter warten
    } auf die Wiederholung.

practice-heading = 🔁 Üben · { $done } von { $size } geschafft
practice-empty = Noch gibt es nichts zu üben. Hier landen die Wörter, die du nicht errätst. Spiel also erst eine Runde.
practice-later = Gerade ist nichts fällig. Das nächste Wort kommt in { $time } wieder.

button-learn = Lernen
button-learn-more = Nächste Runde
button-learn-shipped = Fertige Listen
button-progress = Fortschritt
button-stop-learning = Diese Liste nicht mehr lernen
button-review-words = Wiederholen
button-practice = Üben

command-learn = Wörter lernen, Fortschritt sehen
command-practice = Nicht erratene Wörter üben

mode-learn = Lernen
mode-practice = Üben
