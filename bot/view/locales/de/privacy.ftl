privacy =
    Ich speichere deine Telegram-ID mit deinen Einstellungen, Spielen, Versuchen, Statistiken, Spieltagen, Abzeichen, deiner Erinnerung, deinen Lernwörtern, Listen und Challenges. In einer Gruppe speichere ich auch Namen, Benutzernamen und Punkte und zeige sie nur dort.
    Texte und Dateien, die nach einer Wortliste aussehen, behalte ich einen Tag, auch wenn du sie nicht speicherst. Andere Nachrichten behalte ich nicht.
    Wer eine Liste angelegt hat, sieht keine Namen. In Klassen und bei Hausaufgaben sehen die Lehrkräfte deinen Namen, deine Ergebnisse und Testantworten; bei Challenges, Matches, Rennen, Duellen und der täglichen Karte sehen die anderen Namen und Ergebnis. Ist dieser Bot privat, sieht die Bot-Leitung deinen Namen und wer dich eingeladen hat.
    /forget löscht alles, auch die Wörter, die du geschrieben hast; ein Spiel, das andere damit begonnen haben, verschwindet nach zwei Tagen ohne Zug. Es bleiben nur: eine Sperre, eine Meldung bis zu ihrer Bearbeitung und ein codierter Vermerk über jede genutzte Chance, solange sich das Wort oder die Hausaufgabe noch spielen lässt. Eine Klasse mit zweiter Lehrkraft bleibt samt Hausaufgaben bei dieser.
forget-sure = Deine Spiele, Statistiken, Einstellungen, Listen, Challenges, Hausaufgaben samt Ergebnissen und deine Punkte in allen Gruppen löschen? Das lässt sich nicht rückgängig machen.
forgotten = Deine Daten sind gelöscht. Du kannst jederzeit ein neues Spiel starten.
my-data = Das speichere ich über dich. Nicht enthalten sind die Wörter laufender Spiele, IDs anderer Personen, Meldungen und codierte Vermerke.

error-anonymous = Ich kann nicht erkennen, wer du bist. Schick /forget unter deinem eigenen Namen.
error-just-downloaded = Ich habe dir deine Daten gerade erst geschickt. In { $minutes } min kannst du wieder fragen.

button-privacy = Datenschutz
button-my-data = Daten abrufen
button-forget = Daten löschen
button-forget-sure = Ja, löschen

command-privacy = Was ich über dich speichere
command-forget = Deine Daten löschen
