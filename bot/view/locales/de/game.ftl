### The game itself, in Telegram and in the terminal.

start = Spielen wir Galgenmännchen!
length = Das Wort hat { $length } Buchstaben.
length-syllables = Das Wort hat { $length } { $length ->
        [one] Silbe
       *[other] Silben
    }.
size = { $length } { $alphabet ->
        [ko] { $length ->
                [one] Silbe
               *[other] Silben
            }
       *[other] Buchstaben
    }
word-so-far = Wort:
prompt = Rate einen Buchstaben oder das Wort:
prompt-jamo = { prompt }
prompt-plain = Rate einen Buchstaben:
prompt-tap = Tippe auf einen Buchstaben:
terminal-native-words = Für deutsche Wörter häng { $option } an den Befehl an.
hit = Treffer!
hit-jamo = { hit }
won-jamo = Gewonnen!
start-friendly = Los geht’s!
lost-friendly = Leider verloren!
miss = Daneben, Fehler { $mistakes } von { $lives }.
wrong = Falsch:
won = Gewonnen!
lost = Verloren!
gave-up = Du hast aufgegeben.
group-gave-up = { $name } hat aufgegeben.
word-was = Das Wort war: { $word }
attempts = Versuche: { $attempts }
took-category = Hier ist die Kategorie. Sie war gratis.
took-no-category = Diese Hilfe hat nichts gekostet.
took-clue = Hier ist der Hinweis. Er hat ein Leben gekostet.
category = Kategorie: { $category }
no-category = Dieses Wort hat keine Kategorie. Die nächste Hilfe ist der Hinweis, für ein Leben.
clue = Hinweis: { $clue }
note-evil = 😈 Fieser Modus: Ich tausche das Wort ständig aus, aber es passt immer zu deinen bisherigen Buchstaben. Leben: { $lives }.

## Refused moves

error-capital = Großbuchstaben sind nicht erlaubt. Schreib alles klein, auch Nomen.
error-closing-mark = Lass „{ $character }“ am Ende weg und schick nur Buchstaben.
error-empty = Da steht nichts. Schick einen Buchstaben oder das ganze Wort.
error-space = Da gehört kein Leerzeichen hin. Schick einen Buchstaben oder das ganze Wort.
error-mark = „{ $character }“ gehört da nicht hin. Schick nur Buchstaben.
error-not-a-letter = „{ $character }“ ist kein Buchstabe. Schick einen { $alphabet ->
        [de] Buchstaben von a bis z oder ä, ö, ü, ß
        [ru] russischen Buchstaben von а bis я
        [ko] koreanischen Buchstaben von ㄱ bis ㅣ
        [en] englischen Buchstaben von a bis z
       *[other] Buchstaben aus dem Alphabet des Wortes ({ $title })
    }.
error-layout = „{ $character }“ gehört zu einem anderen Alphabet. Stell deine Tastatur auf { $alphabet ->
        [de] Deutsch
        [ru] Russisch
        [ko] Koreanisch
        [en] Englisch
       *[other] die Sprache des Wortes ({ $title })
    } um.
error-compound = { $letter } ist { $parts }. Rate die Teile einzeln.
error-loose-jamo = Schick einen Buchstaben oder das ganze Wort in vollständigen Silben.
error-length = Falsche Länge: Das Wort hat { size }, nicht { $typed }. Versuch es noch einmal.
error-repeated = „{ $guess }“ hattest du schon. Probier etwas anderes.
error-other-form = Das ist eine andere Form des Wortes und kostet nichts. Rate die Form auf dem Spielfeld.
error-game-over = Dieses Spiel ist vorbei. Starte ein neues.
error-no-hints = Zu diesem Wort gibt es keine Hilfe. Probier einen Buchstaben.
error-hint-shown = Diese Hilfe steht schon da. Probier einen Buchstaben.
error-no-more-hints = Mehr Hilfe gibt es nicht. Probier einen Buchstaben.
error-category-first = Nimm zuerst die kostenlose Hilfe.
error-last-life = Der Hinweis würde dein letztes Leben kosten. Probier einen Buchstaben.
error-terminal-command = Diesen Befehl kenne ich nicht. Rate, oder schreib /hint oder /giveup.
