note-daily = 📅 Tageswort { $number }: für alle gleich, nur eine Chance.
note-daily-earlier = 📅 Tageswort { $number }. Der Tag ist vorbei, aber dein Spiel gilt noch als pünktlich.
note-daily-late = 📅 Früheres Wort { $number }: eine Chance, zählt nicht für deine Serie.

daily-heading = Galgenmännchen { $number }: { $outcome ->
        [won] gelöst, { $mistakes } Fehler
       *[other] nicht gelöst
    }
daily-first = 👥 Außer dir hat es noch niemand gespielt.
daily-place = 👥 Gelöst: { $winners } von { $players }. Dein Platz: { $place }
daily-solvers = 👥 Gelöst: { $winners } von { $players }.
daily-streak = 🔥 Tagesserie: { $days }
daily-late = Nachgeholt, deine Serie bleibt also, wie sie ist.
daily-next = ⏳ Nächstes Wort
daily-next-in = in { $time }
daily-next-utc = (0 Uhr UTC)
daily-ready = Ein neues Wort ist da: /daily
daily-midnight = 🕒 Bei dir ist es jetzt { $time } Uhr. Das Tageswort wechselt um Mitternacht deiner Zeit.
daily-midnight-utc = 🕒 Das Tageswort wechselt um Mitternacht UTC. Deine Zeitzone stellst du unter /settings ein.
daily-past = Einen Tag verpasst? Wähle eines der letzten { $days } Wörter, das von gestern steht vorn. Du hast je eine Chance, und deine Serie bleibt, wie sie ist.
error-daily-gone = Spielen lassen sich nur das heutige Wort und die { $days } davor. Das heutige bekommst du mit /daily.
reminder = 📅 Das Tageswort wartet auf dich.{ $days ->
        [0] {""}
        [one] {" "}Löse es, dann wächst deine Serie weiter.
       *[other] {" "}Löse es und verlängere deine Serie von { $days } Tagen.
    }
reminder-last = Du warst eine Woche nicht da, deshalb ist das meine letzte Erinnerung.
reminder-on = 🔔 Ich erinnere dich um diese Uhrzeit, wenn das Tageswort oder Wiederholungen auf dich warten.
reminder-off = 🔕 Keine Erinnerungen mehr. Du kannst sie jederzeit wieder einschalten.

button-daily = Tageswort
button-daily-streak = 📅 Tageswort{ $days ->
        [0] {""}
       *[other] {" "}· 🔥 { $days }
    }
button-remind-on = 🔔 Täglich erinnern
button-past-words = Frühere Wörter
button-daily-zone = 🕒 Meine Zeitzone
button-remind-off = 🔕 Erinnerung aus
setting-reminder-on = 🔔 Tägliche Erinnerung: An
setting-reminder-off = 🔕 Tägliche Erinnerung: Aus

command-daily = Das Tageswort, für alle gleich

card-title = 📅 Tageswort { $number }
card-streak = 🔥 Serie der Gruppe: { $days }
card-best = Gestern vorn: { $names }
card-playing = ⏳ { $name } spielt gerade
card-how = Tippe auf „Spielen“ und rate im privaten Chat. Hier erscheinen dein Name und deine Kästchen, aber keine Buchstaben.
card-is-posted = Die heutige Karte steht schon in diesem Chat. Mit /daily siehst du sie wieder.
card-words-tomorrow = Gespeichert. Jemand hat das heutige Wort schon, deshalb gilt die Änderung ab der Karte von morgen.
card-every-day-on = Ich poste jeden Tag um diese Uhrzeit eine neue Karte.
card-every-day-off = Ich poste die Karte nicht mehr täglich.
card-stopped = Seit einer Woche hat niemand gespielt, deshalb poste ich die tägliche Karte nicht mehr.
error-card-old = Diese Karte ist von einem anderen Tag. Tippe unten für das heutige Wort.
button-play-card = Spielen
button-card-on = Täglich posten (Admins)
button-card-off = Nicht mehr täglich posten (Admins)

mode-daily = Tageswort
mode-daily-late = Nachgeholt
