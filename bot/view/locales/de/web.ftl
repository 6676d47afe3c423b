## The page's own words. Those that begin with `page-` are sent to it.

# The soft hyphen lets the title break on a narrow phone.
page-title = Galgen{"\u00AD"}männchen
page-tagline = Errate das Wort, Buchstabe für Buchstabe.
page-places = Hauptbereiche
page-place-new = Spielen
page-place-daily = Heute
page-place-learn = Lernen
page-place-lists = Listen
page-place-classes = Klassen
page-place-help = Menü
page-me = Ich
page-type = Hier schreiben
page-type-word = Oder das ganze Wort
page-send = Senden
page-attach = Datei mit Wörtern senden
page-history = Frühere Nachrichten
page-message = Nachricht
# The page puts the minutes and seconds in place of 0:00.
page-time-left = in 0:00
page-close = Schließen
page-copy = Link kopieren
page-copied = Kopiert. Füge es ein, wo du willst.
page-qr = QR-Code des Links
page-offline = Keine Verbindung. Deine Züge werden gesendet, sobald sie wieder steht.
page-unreachable = Es gibt keine Verbindung. Versuch es gleich noch einmal.

## What a screen reader says of a board

page-picture = Das Bild zum Spiel
page-letters = Buchstaben
page-blank = Lücke
page-space = Leerzeichen
page-lives = Übrige Leben:
page-hit = im Wort
page-miss = nicht im Wort

## Coming in and signing out

page-your-name = Dein Name
page-enter = Hier spielen
page-continue-as = Weiter als
page-continue = Weiter
page-not-me = Ich bin jemand anderes
page-in-telegram = In Telegram öffnen
page-have-code = Ich habe einen Code
page-code = Persönlicher Code
page-sign-in = Anmelden
page-need-link = Zum Spielen öffne einen Link, den dir deine Lehrkraft oder jemand anderes geschickt hat. Warst du schon einmal hier, gib deinen persönlichen Code ein.
page-link-closed = Mit diesem Link kann sich niemand neu anmelden. Bitte um einen neuen oder gib deinen persönlichen Code ein.
page-code-help = Damit meldest du dich auf einem anderen Gerät an, oder hier nach dem Abmelden. Schreib ihn auf und behalte ihn für dich.
page-sign-out = Abmelden
page-privacy = Datenschutz
page-signed-out = Du bist abgemeldet.
page-erased = Deine Daten sind gelöscht.

## Under `hangman web`

web-first-person = Alex
page-pretend = Testpersonen und eine Gruppe
page-pretend-help = Sei eine Lehrkraft samt Klasse oder alle in einem Match. Jeder Tab kann jemand anderes sein.
page-pretend-names = Ben, Clara, Deniz, Emma, Finn, Greta, Hannes
page-add-person = Person hinzufügen
page-group = Gruppe

## Refusals

error-web-request = Das konnte ich nicht lesen. Lade die Seite neu und versuch es noch einmal.
error-web-signed-out = Du bist abgemeldet. Öffne deinen Link oder gib deinen persönlichen Code ein.
error-web-host = Diese Seite gibt es nur unter { $url }. Öffne sie dort. Ein Proxy muss den Host-Header weiterreichen.
error-web-origin = Diese Anfrage kam von einer anderen Website. Öffne { $url } direkt.
error-web-link = Mit diesem Link kann sich niemand neu anmelden. Bitte um einen neuen.
error-web-name = Gib einen Namen mit mindestens einem Buchstaben und höchstens { $most } Zeichen ein.
error-web-code = Diesen Code hat niemand. Prüf ihn oder frag deine Lehrkraft nach deinem.
error-web-too-long = Dieser Text ist zu lang. Schick höchstens { $most } Zeichen auf einmal oder eine Datei.
error-web-too-fast = Das ist zu viel auf einmal. Warte ein paar Sekunden und versuch es noch einmal.
error-web-too-many-visitors = Aus deinem Netzwerk kamen zu viele neue Leute. Versuch es in { $minutes } min wieder.
error-web-too-many-codes = Aus deinem Netzwerk kamen zu viele falsche Codes. Versuch es in { $minutes } min wieder.
error-web-too-many-uploads = Du hast zu viele Dateien geschickt. Versuch es in { $minutes } min wieder.
error-web-too-many-tabs = Das Spiel ist in zu vielen Fenstern offen. Schließ ein paar davon.
error-web-crowded = Gerade spielen zu viele Leute. Lass diese Seite offen, sie versucht es von selbst wieder.
error-web-too-many-people = Es ist nur Platz für { $most } Personen. Lösch eine davon mit /forget.
error-web-file-gone = Diese Datei ist nicht mehr gespeichert. Fordere sie noch einmal an.
error-web-unavailable = Ich kann gerade nicht antworten. Versuch es gleich noch einmal.

## What the features say of the browser

error-guest = Als Gast kannst du spielen, aber keine Wörter hinzufügen und niemanden einladen. Bitte dafür die Bot-Leitung um eine Einladung.
button-in-browser = Im Browser
privacy-in-browser = Im Browser steht eine Zufallszahl für die Telegram-ID. Ich speichere außerdem deinen Namen, deinen persönlichen Code und meine letzten Nachrichten an dich. Bist du in keiner Klasse, wird alles gelöscht, wenn du { $days } Tage nicht da warst.
