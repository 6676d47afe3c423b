note-challenge = ✉️ Eine Challenge: Du hast nur eine Chance. Wer sie gestellt hat, sieht deinen Namen und dein Ergebnis.
note-challenge-from = ✉️ Eine Challenge: Du hast nur eine Chance. { $name } hat sie gestellt und sieht deinen Namen und dein Ergebnis.

challenge-ask = Schick mir das Wort, das die anderen raten sollen, gern mit einem Hinweis dahinter. Bei mehreren Wörtern setz einen Strich vor den Hinweis: heiße Schokolade - ein Getränk im Winter
challenge-word = Dein Wort: { $word }
challenge-signed = Die anderen sehen, dass es von { $name } kommt. Behalte diese Nachricht für dich und schick ihnen den Link unten.
challenge-closed = Die Challenge ist geschlossen, ihr Link gilt nicht mehr. Du kannst eine neue stellen.
challenge-sent = Ich habe deine Challenge an { $name } geschickt und sage dir, wie sie ausgeht.
challenged-back = ✉️ { $name } fordert jetzt dich heraus! Du hast nur eine Chance.
challenge-ready = Deine Challenge steht: { $size }, { $clue ->
        [0] ohne Hinweis
       *[other] mit Hinweis
    }. Schick den anderen diesen Link. Er gilt { $days } Tage.
challenge-invite = Errätst du mein Wort? Du hast nur eine Chance.
challenge-a-group = Eine Gruppe
challenge-news = { $name } hat { $outcome ->
        [won] dein Wort „{ $word }“ erraten
        [gave-up] bei deinem Wort „{ $word }“ aufgegeben
       *[lost] dein Wort „{ $word }“ nicht erraten
    }. Versuche: { $attempts }, Fehler: { $mistakes }.
challenges-closed = Geschlossene Challenges: { $count }. Du kannst eine neue stellen.

error-challenge-closed = Diese Challenge ist schon geschlossen. Stell mit /challenge eine neue.
error-challenge-gone = Diese Challenge ist geschlossen, oder der Link ist unvollständig. Bitte um einen neuen Link.
error-too-many-challenges = Du hast { $most } offene Challenges, mehr geht nicht. Schließ zuerst ein paar.

button-challenge-back = Gegen-Challenge
button-send-back = An { $name } schicken
button-accept = Challenge annehmen
button-close-challenge = Challenge schließen
button-challenge = Challenge
button-close-oldest = Die { $count } ältesten schließen

command-challenge = Anderen ein Wort zum Raten geben
friends-challenge = ✉️ Challenge: Du wählst ein Wort, die anderen haben je nur eine Chance.

mode-challenge = Challenge
