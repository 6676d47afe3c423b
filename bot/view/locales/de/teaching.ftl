## Classes

command-homework = Hausaufgaben, die du gibst oder bekommst
button-homework = Hausaufgaben
command-classes = Für Lehrkräfte und Lernende
button-classes = Klassen
classes-overview = { $count ->
        [0] Eine Klasse hat einen Link für das ganze Jahr. Die Lernenden treten einmal bei und bekommen hier deine Hausaufgaben. Du siehst, wer im Rückstand ist und welche Noten passen. Bist du Schülerin oder Schüler, öffne den Link deiner Lehrkraft.
       *[other] Wähle eine Klasse. Bei 🏫 unterrichtest du, bei 🎒 lernst du. 📦 ist archiviert.
    }
button-new-class = Neue Klasse
class-ask-name = Schick einen Namen für die Klasse, etwa 7b Englisch.
class-size = Lernende: { $count }{ $absent ->
        [0] { "" }
       *[other] { " " }({ $absent } noch nicht beigetreten)
    }
class-empty = Gib deiner Klasse den Link oder den QR-Code. Wenn du vorher die Klassenliste einfügst, wählen alle ihren Namen daraus, und du siehst, wer noch fehlt.
class-latest = Die letzten Hausaufgaben und wie viele damit fertig sind:
class-archived = 📦 Diese Klasse ist archiviert. Unter „Verwalten“ holst du sie zurück.
class-joining-closed = 🔒 Niemand kann beitreten, bis du den Beitritt unter „Verwalten“ öffnest.
class-invite = Tritt der Klasse „{ $name }“ bei.
class-homework = { $count ->
        [0] Diese Klasse hat noch keine Hausaufgaben.
       *[other] Wähle eine Aufgabe. Die Zahlen zeigen, wie viele damit fertig sind.
    }
button-class-assign = Aufgabe stellen
button-room-race = 🏁 Rennen
button-behind = Im Rückstand
button-teach-again = Wiederholen
button-gradebook = Notenliste
button-pupils = Lernende
button-paste-register = Namen einfügen
button-manage = Verwalten ›
error-too-many-classes = Du unterrichtest { $most } Klassen, archivierte mitgezählt. Mehr geht nicht. Lösch oder verlass eine unter /classes.
error-class-gone = Diese Klasse wurde gelöscht. Deine findest du unter /classes.
error-not-class-teacher = Das dürfen nur die Lehrkräfte dieser Klasse. Deine Klassen findest du unter /classes.
error-class-archived = Diese Klasse ist archiviert. Hol sie zuerst unter „Verwalten“ zurück.

## Managing a class

class-teachers = { $count ->
        [1] Lehrkraft: { $names }
       *[other] Lehrkräfte: { $names }
    }
button-class-rename = Umbenennen
button-close-joining = Beitritt schließen
button-open-joining = Beitritt öffnen
button-class-renew = Neuer Link
button-add-teacher = Zweite Lehrkraft
button-class-dismiss = Andere Lehrkraft entfernen
button-class-leave = Klasse verlassen
button-class-archive = Archivieren
button-class-restore = Zurückholen
button-class-delete = Löschen
button-class-yes = Ja
class-renew-sure = Einen neuen Link für „{ $name }“ erstellen? Die alten Links und der QR-Code gelten dann nicht mehr. Wer schon beigetreten ist, bleibt.
class-archive-sure = „{ $name }“ archivieren? Dann kann niemand mehr beitreten oder Hausaufgaben machen. Keine Note ändert sich, die Notenliste bleibt, und du kannst die Klasse zurückholen.
class-deadlines-lifted = Im Archiv abgelaufene Fristen: { $count }. Ich habe sie entfernt, damit sich keine Note ändert. Du kannst neue setzen.
class-delete-sure = „{ $name }“ mit allen Lernenden, Hausaufgaben und Ergebnissen löschen? Das lässt sich nicht rückgängig machen. Willst du die Ergebnisse behalten, archiviere die Klasse.
class-leave-sure = „{ $name }“ verlassen? Die Klasse und deine Hausaufgaben bleiben bei der anderen Lehrkraft.
class-dismiss-sure = Die andere Lehrkraft aus „{ $name }“ entfernen? Ihre Hausaufgaben bleiben bei dir.
class-teacher-link = Schick diesen Link der zweiten Lehrkraft und niemandem sonst. Er gilt einmal. Sie sieht dann alle Ergebnisse und darf alles, was du darfst, außer die Klasse zu löschen.
class-teacher-invite = Unterrichte die Klasse „{ $name }“ mit mir.
class-teacher-offer = { $name } lädt dich ein, die zweite Lehrkraft dieser Klasse zu werden.
button-become-teacher = Lehrkraft werden
class-teacher-added = { $name } unterrichtet diese Klasse jetzt mit dir.
error-not-first-teacher = Das darf nur die erste Lehrkraft der Klasse. Frag sie bitte.
error-two-teachers = Diese Klasse hat schon zwei Lehrkräfte, mehr geht nicht. Entferne zuerst die andere.
error-only-teacher = Du bist die einzige Lehrkraft. Archiviere oder lösch die Klasse stattdessen.
error-pupil-as-teacher = Du gehörst zu den Lernenden dieser Klasse. Bitte zuerst die Lehrkraft, dich zu entfernen.
forget-own-classes = ⚠️ Diese Klassen unterrichtest du allein, sie werden also mit allen Ergebnissen gelöscht. Lade vorher die Notenlisten herunter oder hol eine zweite Lehrkraft dazu, damit die Klasse bleibt.
forget-class-size = Lernende, die ihre Ergebnisse verlieren: { $count }
forget-shared-classes = Diese Klassen bleiben bei der anderen Lehrkraft:
forget-attended-classes = ⚠️ Du verlässt diese Klassen, und deine Lehrkraft verliert deine Ergebnisse:
forget-classes-in-group = ⚠️ Du verlässt deine Klassen, und alle, die du allein unterrichtest, werden gelöscht. Welche das sind, siehst du mit /forget im privaten Chat.

## The register and its pupils

roster = { $count ->
        [0] Noch ist niemand in der Klasse.
       *[other] Lernende: { $count }. Tippe auf einen Namen für die Übersicht. Die Zahl ist der Durchschnitt.
    }
roster-removed = Diese Lernenden wurden entfernt. Ihre Ergebnisse bleiben gespeichert und sind wieder da, wenn du sie wieder aufnimmst.
button-add-names = Namen ergänzen
button-removed = Entfernt ({ $count })
register-ask = Füge die Namen deiner Klasse als Nachricht ein, einen pro Zeile. Nummern davor stören nicht.
# The words that a register's first line may have in place of a name.
register-headings = name namen vorname vornamen nachname nachnamen familienname vor und schüler schülerin schülerinnen in innen lernende klassenliste lfd nr
register-added = Hinzugefügte Namen: { $count }.
register-known = Schon in der Klasse: { $count }.
register-repeated = ⚠️ Doppelt genannt, aber nur einmal übernommen: { $names }. Heißen zwei gleich, ergänze den zweiten Namen mit Nachname oder Initiale.
pupil-not-joined = ist noch nicht beigetreten
pupil-blocked = hat den Bot blockiert und bekommt keine Nachrichten
pupil-removed = aus der Klasse entfernt
button-remove-pupil = Entfernen
button-readmit = Wieder aufnehmen
button-wrong-person = Falsche Person
button-free-name = Namen freigeben
pupil-free-sure = Den Namen „{ $name }“ hat { $account } gewählt. Für die richtige Person freigeben? Wer ihn jetzt hat, wählt dann neu und behält die eigenen Ergebnisse.
pupil-ask-name = Schick den neuen Namen für { $name }.
pupil-told-removed = Deine Lehrkraft hat dich aus dieser Klasse entfernt.
pupil-told-readmitted = Du bist wieder in dieser Klasse, mit deinen Ergebnissen.
pupil-told-freed = Laut deiner Lehrkraft hast du einen fremden Namen gewählt. Wähle deinen eigenen. Deine Ergebnisse behältst du.
error-register-empty = Darin habe ich keinen Namen gefunden. Füge einen pro Zeile ein.
error-register-file = Eine Klassenliste kann ich nicht aus einer Datei lesen. Füge die Namen als Nachricht ein. Ist es eine Wortliste, tippe auf „Abbrechen“ und schick sie noch einmal.
error-register-line = „{ $line }…“ hat mehr als { $most } Zeichen, deshalb habe ich keine Namen hinzugefügt. Füge nur die Namen ein, einen pro Zeile.
error-register-full = Das wären { $size } Lernende, eine Klasse fasst aber nur { $most }. Ich habe niemanden hinzugefügt. Schick weniger Namen oder leg eine weitere Klasse an.
error-class-full = Diese Klasse hat { $most } Lernende, mehr geht nicht. Die Lehrkraft kann jemanden entfernen oder eine weitere Klasse anlegen.
error-pupil-gone = Dieser Eintrag hat sich inzwischen geändert. Öffne die Klasse noch einmal unter /classes.
error-name-taken = „{ $name }“ gibt es in dieser Klasse schon. Ergänze Nachname oder Initiale. Hat jemand den falschen Namen genommen, kann die Lehrkraft ihn freigeben.
error-name-has-code = „{ $name }“ ist schon in der Klasse. Bist du das, melde dich mit deinem persönlichen Code an, den deine Lehrkraft kennt. Sonst ergänze Nachname oder Initiale.
error-pupil-name = Schick einen Namen mit höchstens { $most } Zeichen.

## Joining

join-ask-name = { $count ->
        [0] Um beizutreten, schick den Namen, unter dem deine Lehrkraft dich kennt.
       *[other] Um beizutreten, wähle deinen Namen. Fehlt er hier, schick ihn mir.
    }
join-confirm = Als „{ $name }“ beitreten? Später kann nur deine Lehrkraft den Namen ändern. Deine Lehrkräfte sehen ihn mit deinem Telegram-Namen und deinen Ergebnissen. Die anderen in der Klasse sehen deine Hausaufgaben nicht.
join-alike = In der Klassenliste stehen ähnliche Namen. Ist deiner dabei, tippe lieber darauf.
join-done = 🎉 Du bist dabei! Neue Hausaufgaben kommen in diesen Chat.
own-to-do = { $count ->
        [0] Gerade ist nichts zu tun.
       *[other] Zu erledigen: { $count }
    }
button-join-class = Beitreten
button-other-name = Anderer Name
button-pick-name = Namen wählen
button-my-class = Meine Klasse
error-class-link = Dieser Link zur Klasse gilt nicht mehr. Bitte die Lehrkraft um einen neuen.
error-joining-closed = Diese Klasse nimmt gerade niemanden auf. Bitte deine Lehrkraft, den Beitritt zu öffnen.
error-in-class-already = Du bist schon in dieser Klasse. Öffne sie unter /classes.
error-removed-from-class = Du wurdest aus dieser Klasse entfernt. Nur die Lehrkraft kann dich wieder aufnehmen.
error-name-just-taken = Diesen Namen hat gerade jemand genommen. Wähle einen anderen oder sag deiner Lehrkraft, dass es deiner ist.
error-not-in-class = Das ist für eine Klasse, in der du nicht bist. Bitte deine Lehrkraft um den Link zur Klasse.
error-teacher-renames = In einer Klasse ändert nur die Lehrkraft deinen Namen. Frag sie bitte.

## Setting homework

button-set-homework = Als Hausaufgabe
button-create-link = Link erstellen
scope-all = Alle Wörter
option-days = { $days ->
        [0] Ohne Frist
        [one] { $days } Tag
       *[other] { $days } Tage
    }
option-clue-1 = Hinweis zeigen
option-clue-0 = Hinweis: −1 ❤️
homework-made-already = Diese Hausaufgabe ist schon gestellt. Ihr Link steht gleich darunter.
homework-form = { $form ->
        [test] Test
        [learn] Lernen
       *[hangman] Raten
    }
homework-rules = { $form ->
        [test] Man sieht die Bedeutung und schreibt das Wort. Pro Wort gibt es nur eine Chance. Schreibweise und Artikel zählen.
        [learn] Fertig ist, wer zu jeder Bedeutung das Wort gewusst hat. Ein Fehler kostet nichts, das Wort kommt wieder.
        [race] Alle spielen gleichzeitig dieselben Wörter und sehen die Hinweise.
       *[hangman] Jedes Wort ist eine Runde Galgenmännchen, und der erste Anlauf zählt.
    }
homework-accents = { $count ->
        [0] Akzente zählen nicht.
       *[other] Akzente auch.
    }
option-accents-1 = Akzente zählen
option-accents-0 = Akzente egal
plan-for = { $count ->
        [0] Für alle mit dem Link
       *[other] Für: { $names }
    }
plan-pick-classes = Für welche Klassen? Tippe auf jede davon.
plan-pick-list = { $count ->
        [0] Du hast noch keine Wortliste. Schick mir eine Datei oder füge deine Wörter ein und tippe dann auf „Als Hausaufgabe“.
       *[other] Welche Wörter?
    }
plan-pick-words = Nimm alle Wörter oder tippe auf die gewünschten Kategorien oder Wochen.
plan-week = Woche { $number }
plan-had = war schon einmal Hausaufgabe
plan-other-spellings = Für Tastaturen ohne diese Buchstaben gilt auch die übliche Ersatzschreibung: { $pairs }.
plan-missed-name = Fehlerwörter
plan-without-clues = ⚠️ Wörter ohne Hinweis, die der Test deshalb auslässt: { $count }.
plan-too-many-words = Ich wähle zufällig { $most } der Wörter aus.
plan-board = Wähle Leben, Bild und Hinweis.
plan-sent = 📨 Die Aufgabe ist unterwegs. Sie gilt für alle auf der Klassenliste, ob beigetreten oder nicht, und für alle, die vor Ablauf der Frist beitreten.
button-plan-classes = Klassen ›
button-plan-words = Wörter: { $count } ›
button-plan-deadline = Frist ›
button-plan-board = Leben, Hinweis ›
button-plan-missed = Fehlerwörter dieser Klasse
button-other-list = Andere Liste
button-link-only = Keine Klasse, nur ein Link
button-plan-done = Fertig
button-plan-send = An die Klasse senden
button-open-race = Klasse einladen
race-invitation = 🏁 In { $name } beginnt gleich ein Wortrennen!
race-invited = 🏁 Lernende, die eine Einladung bekommen haben: { $count }. Der Code unten geht auch.
error-plan-gone = Diese Aufgabe ist schon gestellt oder lag zu lange. Schau unter /classes oder /homework.
error-words-gone = Diese Wörter wurden inzwischen geändert oder gelöscht. Wähle die Wörter noch einmal.
error-nothing-missed = Diese Klasse hat keine Fehlerwörter. Wähle stattdessen eine Liste.
error-test-needs-clues = Ein Test fragt jedes Wort über seinen Hinweis ab, und diese Wörter haben keinen. Ergänze Übersetzungen in der Liste oder wähle „Raten“.
error-too-much-homework = Du hast { $most } Aufgaben, mehr geht nicht. Lösch eine unter /homework.
error-class-homework-full = „{ $name }“ hat { $most } Aufgaben, mehr geht nicht. Lösch eine oder leg eine neue Klasse an.

## Deadlines

homework-deadline = Frist: { $when }
homework-no-deadline = Ohne Frist
deadline-ask-day = Wähle einen Tag oder schreib Datum und Uhrzeit, etwa „15.1. 18:00“ oder „Freitag 18 Uhr“.
deadline-ask-hour = { $day }: bis wie viel Uhr? Wähle eine Zeit oder schreib sie, etwa 17:30.
deadline-which = Das lässt sich verschieden lesen. Was meinst du?
deadline-moved = 📅 Gespeichert. Wer noch nicht fertig ist, bekommt Bescheid. Ob etwas verspätet ist, richtet sich nur nach der neuen Frist.
deadline-not-moved = Das gilt nur für eine Klasse. Nicht verschoben für: { $names }.
button-move-too = 📅 Auch für { $name }
error-date = Das konnte ich nicht als Datum lesen. Schreib es wie „15.1. 18:00“ oder tippe oben auf eine Taste.
error-deadline-past = Diese Frist ist schon vorbei. Wähle eine spätere.
error-deadline-far = Bis dahin sind es mehr als { $years } Jahre. Prüf die Jahreszahl.
# The words of a typed date, parted by commas. In them, # stands for a number.
date-today = heute
date-tomorrow = morgen
date-after-tomorrow = übermorgen, uebermorgen
date-in-days = in # Tagen, in # Tag, # Tage, # Tag
date-in-a-week = in einer Woche, in 1 Woche, eine Woche, 1 Woche
date-in-weeks = in # Wochen, in # Woche, # Wochen, # Woche
date-numbers = ein/eine/einem/einen/einer, zwei, drei, vier, fünf, sechs, sieben, acht, neun, zehn
date-ordinal = am #, den #, dem #, der #, zum #, bis #., #te, #ten
date-next = nächste Woche, nächster Woche, nächsten, nächster, nächste, kommenden, kommender
date-noon = Mittag, mittags, 12 Uhr mittags
date-midnight = Mitternacht, 12 Uhr nachts
date-am = morgens, früh, vormittags, Vormittag, am Morgen
date-pm = abends, Abend, nachmittags, Nachmittag
date-oclock = Uhr, h
date-filler = am, um, bis, zum, den, der, dem, diesen, dieser, spätestens

## The page of one homework

homework-title = { $form ->
        [test] Test: { $name }
        [learn] Lernen: { $name }
        [race] Rennen: { $name }
       *[hangman] Hausaufgabe: { $name }
    }
homework-size = Wörter: { $count }
homework-closed = Die Lehrkraft hat diese Hausaufgabe geschlossen.
homework-link = Die Lernenden scannen diesen Code oder öffnen den Link:
homework-members-only = Dieser Bot ist privat, deshalb kann den Link nur öffnen, wer schon Zugang hat. Bitte die Bot-Leitung um eine Einladung für neue Lernende.
homework-overview = { $count ->
        [0] Es gibt noch keine Hausaufgaben. Bist du Schülerin oder Schüler, öffne den Link deiner Lehrkraft und tritt bei. Wenn du unterrichtest, leg eine Klasse an oder öffne eine deiner Listen und tippe auf „Als Hausaufgabe“.
       *[other] Wähle eine Aufgabe. Die mit 📋 hast du gestellt, die anderen hast du bekommen.
    }
homework-counts = Begonnen: { $begun }, fertig: { $finished }
homework-finished = Fertig: { $finished } von { $count }
homework-forgotten = Begonnen und dann die eigenen Daten gelöscht: { $count }.
homework-erased-try = hat die eigenen Daten gelöscht und braucht von dir einen neuen Anlauf
homework-group-not-begun = Nicht begonnen ({ $count })
homework-group-not-finished = Nicht fertig ({ $count })
homework-group-finished = Fertig ({ $count })
homework-group-excused = Befreit ({ $count })
homework-score = { $form ->
        [learn] { $solved } von { $size } gewusst
       *[test] { $solved } von { $size } richtig
    }
homework-left = { $count ->
        [one] noch { $count } Wort
       *[other] noch { $count } Wörter
    }
homework-late = verspätet
homework-try = { $number }. Anlauf
homework-try-pending = { $number }. Anlauf noch nicht fertig
homework-missing = fehlt
homework-excused = befreit
homework-not-begun = nicht begonnen
homework-unfinished = nicht fertig
homework-left-unfinished = nicht rechtzeitig fertig, zählt als { $share }
homework-hardest = Die schwersten Wörter
homework-word = { $word } – { $share } falsch ({ $missed } von { $tried })
homework-word-solved = { $word } – von allen gelöst, Fehler: { $mistakes }
homework-deadline-passed = ⏰ Die Frist ist abgelaufen. Spätere Abgaben zählen noch und gelten als verspätet.
homework-all-done = 🎉 Alle beigetretenen Lernenden sind fertig.
homework-reminded = 🔔 Erinnerte Lernende: { $count }. In einem Tag kannst du sie wieder erinnern.
homework-more = „Erneut stellen“ gibt dieselben Wörter einer beliebigen Klasse. „Schließen“ beendet die Aufgabe. Alles Unfertige gilt dann als fehlend und senkt den Durchschnitt.
homework-just-closed = 🔒 Unfertiges gilt jetzt als fehlend. „Wieder öffnen“ macht das rückgängig.
homework-delete-sure = „{ $name }“ mit allen Ergebnissen löschen? Das lässt sich nicht rückgängig machen.
tries-pick-pupil = { $count ->
        [0] Hier gibt es noch keine Lernenden.
       *[other] Wähle einen Namen, um die Fehler zu sehen oder zu ändern, was zählt.
    }
tries-pick-homework = { $count ->
        [0] Diese Person hatte noch keine Hausaufgaben.
       *[other] Wähle eine Aufgabe, um die Fehler zu sehen, einen neuen Anlauf zu geben oder davon zu befreien.
    }
tries-explained = Ein neuer Anlauf ersetzt dieses Ergebnis, sobald er fertig ist. In der Notenliste bleiben beide.
tries-given = 🔁 Ich habe der Person einen neuen Anlauf geschickt.
excuse-explained = Mit „Befreien“ zählt diese Hausaufgabe nicht für den Durchschnitt der Person.
excuse-done = Die Person ist befreit. Die Hausaufgabe zählt bei ihr für keinen Durchschnitt.
button-hw-remind = 🔔 Erinnern ({ $count })
button-hw-deadline = Frist
button-hw-tries = Einzelergebnisse
button-hw-answers = Einzelergebnisse
button-hw-retry = Neuer Anlauf
button-excuse = Befreien
button-unexcuse = Wieder werten
button-other-homework = Andere Aufgaben
button-hw-preview = Selbst testen
button-post-in-group = In Gruppe posten
button-refresh = Aktualisieren
button-results = Ergebnisse
button-hw-link = Link und QR
button-hw-again = Erneut stellen
button-hw-close = Schließen
button-hw-open = Wieder öffnen
error-not-teacher = Das darf nur die Lehrkraft, die diese Hausaufgabe gestellt hat. Deine findest du unter /homework.
error-reopen-first = Diese Hausaufgabe ist geschlossen. Öffne sie zuerst wieder.
error-reminded = Es gibt höchstens eine Erinnerung pro Tag. Versuch es in { $hours } h wieder.
error-nobody-to-remind = Niemand braucht mehr eine Erinnerung. Tippe auf „Aktualisieren“.
error-try-unused = Diese Person hat noch einen ungenutzten Anlauf. Erinnere sie lieber.
error-too-many-tries = Diese Person hatte { $most } Anläufe, mehr geht nicht. Stell die Hausaufgabe stattdessen erneut.

## Homework as a pupil meets it

homework-new = 📚 Du hast eine neue Hausaufgabe.
homework-moved = 📅 Deine Lehrkraft hat die Frist geändert.
homework-nudge = 🔔 Deine Lehrkraft erinnert dich an diese Hausaufgabe.
homework-another-try = 🔁 Deine Lehrkraft gibt dir einen neuen Anlauf.
homework-reminder = ⏰ Die Frist läuft bald ab. Offene Wörter: { $count }.
homework-in-group = Tippe unten, um die Aufgabe im privaten Chat mit mir zu machen.
homework-notice = Deine Lehrkraft sieht deinen Namen, deinen Telegram-Namen und deine Ergebnisse. Du erscheinst als „{ $name }“.
homework-will-be-late = Die Frist ist abgelaufen, deine Abgabe gilt also als verspätet.
homework-ask-name = Schick den Namen, unter dem deine Lehrkraft dich kennt.
note-homework = ✏️ Wort { $number } von { $size }
homework-so-far = { $form ->
        [learn] Für diese Hausaufgabe gewusst: { $played } von { $size }
       *[hangman] Gespielt: { $played } von { $size }
    }
homework-done = Du hast diese Hausaufgabe erledigt!
homework-was-late = Die Frist war schon abgelaufen, deshalb gilt sie als verspätet.
button-start = Starten
button-open-homework = Aufgabe öffnen
button-next = Weiter
button-pupil-name = Namen ändern
button-practise-misses = Meine Fehlerwörter üben
error-homework-closed = Die Lehrkraft hat diese Hausaufgabe geschlossen. Was noch offen ist, steht unter /homework.
error-homework-archived = Diese Klasse ist archiviert, ihre Hausaufgaben lassen sich nicht mehr machen.
error-homework-before-forget = Du hast diese Hausaufgabe begonnen, bevor du deine Daten gelöscht hast, und es gibt nur einen Anlauf. Bitte deine Lehrkraft um einen neuen.

## Results

behind = { $count ->
        [0] Niemand ist im Rückstand. 🎉
       *[other] Im Rückstand: { $count }
    }
behind-rule = Diese Lernenden sind nicht beigetreten, liegen im Schnitt unter { $low } oder haben überfällige Aufgaben. Aufgaben ohne Frist zählen nach einer Woche.
teach-again = { $count ->
        [0] Es gibt kein Fehlerwort zu wiederholen.
       *[other] Wörter zum Wiederholen: { $count }
    }
teach-again-rule = Pro Person zählt nur der letzte Anlauf bei einem Wort. Es fällt also heraus, sobald es gelernt ist.
term-title = Der bisherige Stand
term-average = Schnitt { $average }
term-missing = { $count } { $count ->
        [one] fehlt
       *[other] fehlen
    }
term-undone = { $count } nach einer Woche noch offen
term-late = { $count } verspätet
term-weakest = Wörter, die noch nicht sitzen

## The workbook

gradebook-file = Das erste Blatt zeigt Ergebnisse und Durchschnitt aller Lernenden, darunter steht eine Legende. Danach hat jede Aufgabe ein eigenes Blatt.
gradebook-totals = Schnitt, Schnitt fertiger Aufgaben, Fehlend, Verspätet
gradebook-facts = Art, Gestellt am, Frist
gradebook-columns = Name, Ergebnis, Richtig, Fehler, Status, Letzte Antwort
# In a spreadsheet's own notation, whose letters are the English ones in any language.
gradebook-date-format = dd\.mm\.yy hh:mm
gradebook-class-average = Klassenschnitt
gradebook-missed-by = Nicht gewusst von
gradebook-finished = fertig
gradebook-not-counted = zählt nicht
gradebook-cells = { $form ->
        [test] In der Zelle jedes Wortes steht die Antwort. ✗ ist falsch, bei ≈ stimmt nur ein Akzent, ein Artikel oder ein Buchstabe nicht.
        [learn] Die Zelle jedes Wortes zeigt, wie oft es falsch war, bevor es gewusst wurde. Sie ist leer, wenn es noch nicht gewusst wurde.
       *[hangman] Die Zelle jedes Wortes zeigt die Fehler, oder ✗, wenn es nicht gelöst wurde. Sie ist leer, wenn es nicht gespielt wurde.
    }
gradebook-too-large = Nur die letzten { $count } Aufgaben haben hier ein Blatt. Eine frühere lädst du auf ihrer eigenen Seite herunter.
error-gradebook-slow = Das Erstellen der Arbeitsmappe hat zu lange gedauert. Versuch es in einer Minute wieder oder lade jede Aufgabe auf ihrer eigenen Seite herunter.
legend = Legende
legend-score = Der Anteil der Wörter, die gelöst, richtig geschrieben oder gewusst wurden.
legend-late = Nach Ablauf der Frist fertig. Zählt voll.
legend-try = Du hast einen neuen Anlauf gegeben. Er zählt, sobald er fertig ist.
legend-missing = Nicht begonnen und überfällig oder geschlossen. Zählt als 0%.
legend-unfinished = Begonnen, aber überfällig oder geschlossen. Gilt auch als fehlend und zählt mit dem erreichten Stand.
legend-in-time = Es ist noch Zeit, wie bei einer leeren Zelle. Zählt noch nicht.
legend-excused = Du hast die Person davon befreit. Zählt nicht.
legend-not-set = Die Frist endete, bevor der Name in der Klasse stand, per Klassenliste oder Beitritt. Zählt nicht.
legend-average = Aus allem, was zählt. Jede Aufgabe wiegt gleich viel.

mode-homework = Hausaufgabe
mode-study = Einprägen

## Pupils in a browser

button-codes = Persönliche Codes
button-code = Persönlicher Code
button-print-codes = Zum Ausdrucken
button-renew-codes = Alle Codes neu
button-renew-code = Neuer Code
codes = Lernende, die im Browser spielen: { $count }. Mit ihrem persönlichen Code melden sie sich auf einem anderen Gerät an. Druck das Blatt aus und gib allen ihren eigenen Streifen.
codes-columns = Name, Diese Adresse öffnen, Diesen Code eingeben
codes-file = Druck das aus und schneide es in Streifen. Wer einen Code hat, kann unter diesem Namen arbeiten.
codes-renew-sure = Allen neue Codes geben? Sie sind dann überall abgemeldet, bis du die neuen verteilst. Ihre Ergebnisse bleiben.
codes-renewed = Alle haben neue Codes. Druck das Blatt noch einmal aus.
code-of-pupil = Mit diesem Code meldet sich die Person auf jedem Gerät an. Kennt ihn noch jemand, tippe auf „Neuer Code“. Das meldet sie auch überall ab.
classes-of-guest = { $count ->
        [0] Du bist noch in keiner Klasse. Öffne den Link deiner Lehrkraft.
       *[other] Wähle eine Klasse.
    }
join-confirm-in-browser = Als „{ $name }“ beitreten? Später kann nur deine Lehrkraft den Namen ändern. Deine Lehrkräfte sehen ihn mit deinen Ergebnissen. Die anderen in der Klasse sehen deine Hausaufgaben nicht.
join-code-notice = Deine Lehrkräfte kennen auch deinen persönlichen Code, falls du ihn verlierst.
join-done-in-browser = 🎉 Du bist dabei! Neue Hausaufgaben erscheinen auf dieser Seite.
homework-notice-in-browser = Deine Lehrkraft sieht deinen Namen und deine Ergebnisse. Du erscheinst als „{ $name }“.
