lists = { $count ->
        [0] Du hast noch keine Listen. Tippe auf „Neue Liste“ oder schick mir eine Datei.
       *[other] Wähle eine Liste zum Spielen, Teilen oder Ändern.
    }
lists-of-guest = { $count ->
        [0] Hier erscheinen Listen, die du über einen Link öffnest. Nimm bis dahin eine von meinen.
       *[other] Wähle eine Liste zum Spielen oder Lernen.
    }
list-ask = Füge deine Wörter ein, eines pro Zeile, gern mit einem Hinweis nach einem Strich. Oder schick eine Datei: Excel, Word, CSV, Text oder einen Export aus Anki oder Quizlet.
list-unnamed = Meine Wörter
list-took = { $count } { $count ->
        [one] Wort
       *[other] Wörter
    } zu „{ $name }“ hinzugefügt.{ $known ->
        [0] {""}
       *[other] {" "}Schon vorhanden: { $known }.
    }
list-skipped = Übersprungen: { $count }
list-more-skipped = Auch übersprungen: Zeilen { $lines }
list-size = Wörter: { $count }. Wer diesen Link hat, kann mit ihnen spielen:
list-troubles = { $count ->
        [0] Bisher ist niemand an einem Wort gescheitert.
       *[other] Am häufigsten nicht erraten:
    }
list-trouble = { $word } – { $losses } von { $games } Mal
list-invite = Spiel Galgenmännchen mit den Wörtern aus „{ $name }“.
list-delete-sure = „{ $name }“ löschen? Der Link gilt dann nicht mehr. Laufende Spiele gehen weiter.
list-deleted = Die Liste ist gelöscht.
list-clue = Hinweis
list-ask-replace = Die neuen Wörter ersetzen alle alten. Der Link bleibt derselbe.
list-ask-name = Schick einen neuen Namen für „{ $name }“.
list-ask-guess = So würde ich es lesen:
list-ask-words = In welcher Spalte stehen die Wörter?
list-ask-clues = In welcher Spalte stehen die Hinweise?
list-ask-categories = In welcher Spalte stehen die Kategorien?
list-ask-spaces = Sind diese Zeilen Wendungen oder Paare aus Wort und Hinweis?
list-ask-spaces-file = Beim Einfügen aus einer Tabelle gehen die Zellgrenzen verloren. Sicherer ist es, die Datei zu schicken.
list-ask-right = Soll ich sie so speichern? Wenn nicht, schick die korrigierte Liste.
list-ask-change = Was soll ich ändern?
list-ask-clue = Schick den neuen Hinweis zu „{ $word }“.
list-ask-or = Stimmt das, dann speichere es. Wenn nicht:
list-ask-joint = Ist jede Zeile ein Eintrag, wie gezeigt, oder ein Wort mit Hinweis?
list-ask-across = Soll ich es so speichern, oder stehen die Wörter in einer Zeile und die Hinweise in der nächsten?
list-first-row-drop = Stehen in der ersten Zeile nur Spaltennamen, tippe auf „Unter …“.
list-first-row-keep = Stehen in der ersten Zeile auch Wörter, tippe auf „Mit …“.
list-left-out = Weggelassene Spalten: { $columns }.
list-how-clues = Tippe auf ein Wort, um seinen Hinweis zu ändern, oder schick das Wort, einen Strich und den neuen Hinweis.
list-how-trim = Tippe auf ein Wort, um es zu entfernen.
list-clue-corrected = Der Hinweis ist geändert.
list-enriched = Vorhandene Wörter mit neuer Bedeutung oder Form: { $count }.
list-crowded = Kein Platz für eine weitere Bedeutung: { $words }. Um einen Hinweis zu kürzen, öffne die Liste und tippe auf „Wörter zeigen“.
list-stayed = Ein Wort gehört nur zu einer Woche oder Kategorie. Diese Wörter bleiben in der ersten und fehlen in Hausaufgaben zur späteren: { $words }.
list-undone = Die letzte Änderung ist rückgängig gemacht.
list-replaced = „{ $name }“ hat jetzt { $count } { $count ->
        [one] Wort
       *[other] Wörter
    } und denselben Link.
list-other-language = Ich habe die Wörter als englische gelesen, aber sie sehen nach einer anderen Sprache aus: { $title }. Wenn das stimmt, tippe unten darauf.
list-word-removed = „{ $word }“ ist entfernt.
list-copied = Das ist die Kopie. Sie hat einen eigenen Link.
list-copying = Ich kopiere die Liste und schicke sie dir gleich.
list-file = Um die Liste zu ändern, bearbeite diese Datei und schick sie über „Wörter ersetzen“ zurück.
pick-alphabet = Welches Alphabet soll beim Spielen auf den Tasten stehen?
list-clue-shown = Hinweis: von Anfang an sichtbar
list-clue-hidden = Hinweis: kostet ein Leben
list-picture = Bild: { $picture }

option-picture-own = frei wählbar

error-download = Ich konnte die Datei nicht von Telegram laden. Schick sie noch einmal oder füge die Wörter nach /addwords ein.
error-looks-like-list = Das sieht nicht nach einem Rateversuch aus, sondern nach einer Wortliste. Gefundene Wörter: { $count }. Soll ich sie speichern?
error-draft-gone = Ich kann diese Liste nicht mehr anders einlesen. Schick die Wörter noch einmal oder bearbeite die Liste unter /lists.
error-cannot-undo = Rückgängig machen lässt sich nur die letzte Änderung einer Liste, einen Tag lang. Bearbeite die Liste unter /lists.
error-no-name = Ein Name braucht mindestens ein sichtbares Zeichen. Schick einen anderen.
error-word-gone = Dieses Wort gibt es nicht mehr. Öffne die Liste noch einmal.
error-which-word = Schick ein Wort aus dieser Liste, einen Strich und den neuen Hinweis, oder tippe auf das Wort.
error-last-word = Eine Liste braucht mindestens ein Wort. Lösch stattdessen die Liste.
error-too-many-lists = Du hast { $most } Listen, mehr geht nicht. Lösch eine unter /lists.
error-too-many-words = Deine Listen fassen zusammen { $most } Wörter, und das wären mehr. Lösch zuerst eine Liste unter /lists.
error-changed-while-copying = Die Liste hat sich beim Kopieren geändert. Tippe noch einmal auf „Kopieren“.
error-still-copying = Ich bin noch bei deiner letzten Kopie. Warte, bis sie da ist.

button-lists = Meine Listen
button-addwords = Neue Liste
button-all-lists = Alle Wortlisten
button-learn-list = Wörter lernen
button-play-list = Wörter spielen
button-extend = Wörter ergänzen
button-show = Wörter zeigen
button-rename = Umbenennen
button-replace = Wörter ersetzen
button-copy = Kopieren
button-words-trim = Wort entfernen
button-words-show = Fertig
button-list-page = Liste öffnen
button-save-list = Als Liste speichern
button-save-as-shown = So speichern
button-reread = Anders lesen
button-start-over = Wie am Anfang lesen
button-undo = Rückgängig
button-spaces-groups = Kategorien
button-spaces-across = Zeilenweise
button-spaces-pairs = Paare
button-spaces-phrases = Wendungen
button-spaces-words = Einzelne Wörter
button-spaces-alternate = Je zwei Zeilen
button-spaces-column = Wortspalte: { $sample }
button-whole-lines = Jede Zeile ist ein Eintrag
button-column-drop = Unter „{ $text }“
button-column-keep = Mit „{ $text }“
button-side-by-side = Paare: { $sample }
button-no-clue = Keine Hinweise
button-no-category = Keine Kategorien
button-pick-categories = Kategorien wählen
button-words-clues = Hinweis ändern
button-drop-clue = Hinweis entfernen
button-swap = Wort und Hinweis tauschen
button-allwords = Alle
button-drop-odd = { $count ->
        [1] „{ $text }“ weglassen
       *[other] Bemerkungen weglassen
    }
button-first-row-drop = Erste Zeile weglassen
button-first-row-keep = Erste Zeile behalten
button-alphabet = Alphabet: { $name }
button-read-as = Als { $title } lesen
button-role-word = Wort
button-role-category = Kategorie
button-leave = Aus meinen Listen entfernen

command-lists = Deine Wortlisten
command-addwords = Eine Liste mit eigenen Wörtern anlegen
