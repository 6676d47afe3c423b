### The reader is "du". The terms that recur:
###
###   board Spielfeld    clue Hinweis     hint Hilfe        guess, attempt Versuch
###   one try Chance     streak Serie     daily word Tageswort
###   run Marathon       race Rennen      review Analyse    starter Host
###   teacher Lehrkraft  pupils Lernende  register Klassenliste
###   deadline Frist     gradebook Notenliste               the bot's owner Bot-Leitung

## Notes on a board

note-running = Dieses Spiel läuft noch.
note-list = Liste: { $name }
word-language = { $alphabet ->
        [de] Gesucht ist ein deutsches Wort.
        [en] Gesucht ist ein englisches Wort.
        [ru] Gesucht ist ein russisches Wort.
        [ko] Gesucht ist ein koreanisches Wort.
       *[other] Sprache: { $title }.
    }
note-parked = ⏸ Dein anderes Spiel wartet. Danach kannst du dorthin zurück.
note-no-category = Deine Kategorie gibt es nicht mehr, also habe ich aus allen Wörtern gewählt. Eine andere findest du unter /settings.
note-no-level = Kein Wort hier passt zu deiner Stufe, also habe ich ein anderes gewählt. Ändere sie unter /settings.
give-up-sure = Aufgeben und das Wort sehen?
one-game-at-a-time = Hier läuft schon ein Spiel. Spiel es weiter, oder gib es auf und starte das neue.
capitals-accepted = Großbuchstaben sind hier jetzt erlaubt, ebenso . ? ! am Ende.
ask-for-guess = Was rätst du? Tippe auf einen Buchstaben oder antworte auf diese Nachricht mit einem Buchstaben oder dem ganzen Wort.
skip-sure = Du rätst dieses Wort noch woanders, deshalb zeige ich es nicht. Überspringen und ein neues Spiel starten?
answered-here = Die Antwort steht in meiner letzten Nachricht in diesem Chat.
asked-by = Für { $name }:
anonymous-admin = Anonymer Admin? Schick hier /settings { $code } und tippe dann noch einmal.
anonymous-admin-trusted = Alles klar. Wer diesen Code bekommen hat, darf hier eine Stunde lang die Admin-Tasten benutzen.
earned = Punkte:

## Help

greeting = Hallo! Spielen wir zusammen Galgenmännchen. Tippt auf „Neues Spiel“ und dann auf Buchstaben, antwortet auf das Spielfeld oder schickt /guess x.
welcome = 👋 Hallo! Spielen wir Galgenmännchen. Ich denke mir ein Wort aus, und du errätst es Buchstabe für Buchstabe. Tippe auf „Neues Spiel“.
private-only = Das geht im privaten Chat mit mir. Tippe unten.
cancelled = Abgebrochen. Alles bleibt, wie es war.
which-words = In welcher Sprache sollen die Wörter sein?
words-chosen = Sprache der Wörter: { $language }. Ändern kannst du sie unter /settings.

## The daily word and practice

button-zone = 🕒 Zeitzone: { $zone }
button-zone-done = Fertig
zone-question = 🕒 Wie spät ist es bei dir?
zone-places = Gespeichert. An all diesen Orten ist es jetzt { $time } Uhr, aber im Lauf des Jahres weichen ihre Uhren voneinander ab. Passt ein anderer Ort besser, tippe darauf.
zone-steady = { $city } · keine Sommerzeit
# It follows "in", and so is in the dative.
time-days = { $days } { $days ->
        [one] Tag
       *[other] Tagen
    }
time-hours = { $hours } h { $minutes } min
time-minutes = { $minutes } min

## Own lists

list-main = Standard ({ $language })
list-basic = Erste Wörter ({ $language })
list-basic-legend = 🌱 Erste Wörter, für den Einstieg
list-and-more = … und noch { $count }

## Settings

settings-title = Einstellungen
settings-help = Tippe auf eine Einstellung, um sie zu ändern. Ein laufendes Spiel behält Wort und Leben. Zum Spielen schick /new.
setting-language = Sprache: { $value }
setting-list = Liste: { $value }
setting-category = Kategorie: { $value }
setting-shows-category = Kategorie gleich zeigen: { $value }
setting-difficulty = Stufe: { $value }
setting-lives = Leben: { $value }
setting-picture = Bild: { $value }
setting-capitals = Großbuchstaben: { $value }
setting-admins-start = Spiele starten: { $value }
setting-admins-bring = Eigene Wörter: { $value }
category-any = Alle
pick-language = Welche Sprache soll ich sprechen? Die Sprache der Wörter hängt von der Liste ab.
pick-difficulty = Wie schwer sollen die Wörter sein?
pick-picture = Welches Bild soll die Fehler zeigen?
pick-capitals = Handys schreiben oft von selbst groß oder hängen . ? ! an. Soll ich so einen Versuch annehmen?
pick-list = Wähle eine Wortliste.
pick-category = { $count ->
        [0] Diese Liste hat keine Kategorien. Geh zurück und wähle eine andere Liste.
       *[other] Wähle eine Kategorie.
    }
saved = Gespeichert.
next-game = Gespeichert. Das gilt ab dem nächsten Spiel.
option-language-auto = Wie in Telegram
option-capitals-off = Verboten
option-capitals-on = Erlaubt
option-capitals-auto = Nur in Sonderspielen
option-difficulty-any = Alle
option-difficulty-easy = Leicht
option-difficulty-medium = Mittel
option-difficulty-hard = Schwer
option-picture-gallows = Galgen
option-picture-snowman = ⛄ Schneemann
option-picture-flower = 🌷 Blume
option-shows-category-off = Nein
option-shows-category-on = Ja

## Refusals

error-no-game = Es läuft kein Spiel. Starte ein neues.
error-between-games = Es läuft kein Spiel. Tippe auf „Neues Spiel“, dann denke ich mir ein Wort aus.
error-game-parked = Es läuft kein Spiel, aber dein früheres wartet noch. Tippe unten, um es fortzusetzen.
error-between-words = Dieses Wort ist vorbei, aber es kommen noch mehr. Tippe auf „Nächstes Wort“.
error-old-board = Dieses Spiel ist vorbei. Spiel auf dem neuesten Spielfeld oder hol es mit /new zurück.
error-too-many-games = Du hast { $most } angefangene Spiele, mehr geht nicht. Spiel dieses erst zu Ende oder gib es auf.
error-unknown-command = Diesen Befehl kenne ich nicht. Schau unter /help.
error-not-text = Das ist kein Buchstabe. Schreib einen Buchstaben oder das ganze Wort.
error-guess-or-answer = Ist das ein Rateversuch oder das Wort, um das ich gebeten habe? Zum Raten tippe auf „Abbrechen“ und schick es noch einmal. Sonst schick es so: Wort - Hinweis
error-outdated = Diese Taste ist veraltet. Mit /new bekommst du ein frisches Spielfeld.
error-fault = Entschuldige, bei mir ist etwas schiefgegangen. Es hat sich nichts geändert. Versuch es bitte noch einmal.
error-telegram = Das konnte ich bei Telegram nicht abrufen. Versuch es bitte noch einmal.
error-admin-unknown = Ich konnte nicht prüfen, ob du Admin bist. Versuch es noch einmal oder mach mich zum Admin.
error-try-running = Du rätst dieses Wort noch in einem anderen Chat, und Aufgeben würde es verraten. Spiel dort zu Ende oder starte hier ein neues Spiel.
error-flood = Hier warten zu viele Nachrichten. Gib mir eine Minute und versuch es dann noch einmal.
error-busy = Ich darf hier nur wenige Nachrichten pro Minute senden, und das Spiel geht vor. Tippe gleich noch einmal.
error-slow-down = Das sind zu viele Befehle von dir für eine Gruppe. Warte { $seconds } s. Raten kannst du weiterhin.
error-group-tried = Diese Gruppe hatte ihre Chance bei diesem Wort schon. Bittet um eine neue Challenge.
error-not-starter = Das dürfen nur Admins und der Host, der das Spiel gestartet hat. Nach { $minutes } Minuten ohne Zug dürfen es alle.
error-admins-only = Nur Admins können hier die Einstellungen ändern. Frag bitte einen Admin.
error-not-yours = Diese Taste ist für jemand anderen. Rate selbst oder schick einen eigenen Befehl.
error-own-word = Dieses Wort stammt von dir, also raten die anderen.
error-already-tried = Du hattest deine Chance bei diesem Wort schon. Starte ein neues Spiel.
error-tried-before-forget = Du hattest deine Chance schon, bevor du deine Daten gelöscht hast. Starte ein neues Spiel.
error-list-gone = Diese Liste wurde gelöscht, oder der Link ist unvollständig. Wähle unter /settings eine andere.
error-not-owner = Diese Liste kann nur ändern, wer sie angelegt hat. Leg mit /addwords eine eigene an.
error-alphabet-merges = In diesem Alphabet wären zwei Wörter der Liste gleich. Entferne zuerst eines davon.
error-list-full = Das wären { $size } Wörter, eine Liste fasst aber nur { $most }. Ich habe keines hinzugefügt. Schick weniger oder leg unter /lists eine weitere Liste an.

## Buttons

button-new = Neues Spiel
button-again = Nochmal
button-letters = Buchstaben
button-category = Kategorie (gratis)
button-clue = Hinweis (−1 ❤️)
button-giveup = Aufgeben
button-giveup-sure = Ja, aufgeben
button-keep-playing = Weiterspielen
button-lower = „{ $guess }“ raten
button-play-refused = Jetzt raten
button-capitals = Großbuchstaben und . ? ! erlauben
button-resume = Weiterspielen
button-switch = Aufgeben und neu starten
button-skip = Überspringen und neu starten
button-back-to-game = Zurück zum Spiel
button-next-in-series = Nächstes Wort ›
button-join = „{ $text }“ als Wort nehmen
button-download = Herunterladen
button-delete = Löschen
button-delete-sure = Ja, löschen
button-native-words = Deutsche Wörter
button-settings = Einstellungen
button-share = Teilen
button-group = In einer Gruppe
button-inline = In jedem Chat
button-private = Privaten Chat öffnen
button-cancel = Abbrechen
button-back = ‹ Zurück
button-more = Mehr ›

## The command menu and the bot’s profile

command-start = Losspielen
command-new = Spiel starten oder zeigen
command-guess = Buchstaben oder Wort raten: /guess x
command-hint = Kategorie, dann Hinweis
command-giveup = Aufgeben und Wort sehen
command-settings = Sprache, Leben, Wörter
description = Errate das Wort, bevor das Galgenmännchen fertig ist. Spiel allein oder in der Gruppe, in mehreren Sprachen, mit Tageswort, Matches, Challenges und eigenen Wortlisten. Tippe auf „Starten“ und leg los.
short-description = Galgenmännchen: Errate das Wort, allein oder gemeinsam.

solved-by = { $name } hat es gelöst!
toast-points = Punkte: { $points }
place-new = Platz { $place } diese Woche
place-up = ⬆️ Platz { $place } diese Woche
place-down = ⬇️ Platz { $place } diese Woche
finish-this-game-first = Hier läuft schon ein Spiel. Spielt es erst zu Ende oder bittet die Person, die es gestartet hat, aufzugeben.
label-for-starter = { $label } (Host)
label-for-admins = { $label } (Admins)
settings-for-host = Du kannst hier Sprache und Wörter wählen, bis ein Admin die Einstellungen ändert.
settings-for-member = Admins können das mit /settings ändern.
option-admins-start-off = Alle
option-admins-start-on = Nur Admins
option-admins-bring-off = Alle
option-admins-bring-on = Nur Admins
error-admins-start = Hier können nur Admins Spiele starten. Frag bitte einen Admin.
error-admins-bring = Hier können nur Admins Listen, Challenges oder eigene Wörter einbringen. Frag bitte einen Admin.

## Matches

lobby-stale = Ich war zu lange offline, um jetzt noch anzufangen.
error-word-over = Dieses Wort ist schon vorbei, dein Versuch hat also nichts gekostet. Warte auf das neue Spielfeld.

## Shared

set-score = { $solved } von { $size } gelöst, { $mistakes } Fehler
error-word-count = Gib eine Anzahl Wörter von 1 bis { $most } an, etwa /{ $command } 5.
error-set-gone = Das wurde gelöscht, oder der Link ist unvollständig. Bitte um einen neuen Link.
button-rematch = Revanche

## Races

race-joined = { $count ->
        [0] Noch ist niemand dabei. Tippe auf „Mitmachen“!
       *[other] Dabei ({ $count }): { $names }
    }
contest-ends = ⏱ Endet
button-join-race = Mitmachen
button-go = Start
button-halt = Absagen

owner-link = Der Bot-Leitung schreiben
error-by-invitation = Dieser Bot ist privat. Bitte die Bot-Leitung um eine Einladung oder deine Lehrkraft um den Link zu einer Hausaufgabe.
error-group-not-invited = Dieser Bot ist privat. Bitte die Bot-Leitung um eine Einladung. Entferne mich dann aus dieser Gruppe und füge mich wieder hinzu.
error-banned = Die Bot-Leitung hat dieses Konto oder diesen Chat gesperrt. Wende dich an sie, wenn du das für einen Irrtum hältst.
button-report = 🚩 Melden
