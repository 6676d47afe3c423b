note-race = 🏁 Wort { $number } von { $size }
note-duel = ⚔️ Wort { $number } von { $size }
set-words = Die Wörter: { $words }
set-time-up = Die Zeit für dein aktuelles Wort ist um.
error-teachers-race = Nur die Lehrkraft kann mit diesen Wörtern ein neues Rennen starten. Mit /race nimmst du die Wörter der Gruppe.
error-race-is-on = Hier läuft schon ein Rennen. Beende es und öffne dann deinen Link noch einmal.
error-groups-only = Das geht in einer Gruppe. Nimm die Taste auf der Seite der Liste und wähle eine Gruppe.

button-class-race = Gruppenrennen

race-title = 🏁 Wortrennen
race-lobby = Alle bekommen dieselben Wörter im eigenen Chat mit mir. Wörter: { $count }, Zeit: { $time }. Es geht in einer Minute los, wenn zwei dabei sind, oder sobald der Host auf „Start“ tippt.
race-you-are-in = 🏁 Du bist dabei! Dein erstes Wort kommt hierher, sobald das Rennen beginnt. Die Gruppe sieht deinen Namen und dein Ergebnis.
race-room-lobby = Alle bekommen dieselben Wörter auf ihr Gerät, und hier steht die Rangliste. Wörter: { $count }, Zeit: { $time }. Tippe auf „Start“, wenn alle da sind.
race-room-joined = { $count ->
        [0] Noch ist niemand dabei.
       *[other] Dabei ({ $count }): { $names }
    }
race-room-you-are-in = 🏁 Du bist dabei! Dein erstes Wort kommt hierher, sobald deine Lehrkraft das Rennen startet. Dein Name und dein Ergebnis stehen dann in der Rangliste.
race-is-on = Hier läuft schon ein Rennen. Tippe in seiner Nachricht auf „Mitmachen“.
race-progress = Gespielte Wörter: { $played } von { $all }
race-over = 🏁 Das Rennen ist zu Ende!
race-no-winner = Niemand hat ein Wort gelöst, also gibt es keine Plätze.
race-unfinished = nicht fertig
race-time = { $time }
race-order = { $by_time ->
        [0] Es zählen die gelösten Wörter, dann die Fehler darin.
       *[other] Es zählen die gelösten Wörter, dann die Fehler darin, dann die Zeit.
    }
race-not-run = Das Rennen wurde vor dem Start abgesagt.
race-your-place = Dein Platz: { $place } von { $count }
error-race-over = Dieses Rennen ist vorbei. Mach beim nächsten mit oder spiel allein.
error-race-begun = Das Rennen hat schon begonnen. Tippe auf „Mitmachen“, um einzusteigen.
error-race-empty = Noch ist niemand dabei. Starte, sobald jemand mitmacht.
error-not-race-starter = Das dürfen nur Admins und der Host, der das Rennen eröffnet hat.
button-race = Rennen
button-end-race = Rennen beenden
command-race = Mit denselben Wörtern um die Wette raten
friends-race = 🏁 Rennen: Eine Gruppe spielt gleichzeitig dieselben Wörter, auf Zeit.

duel-ready = ⚔️ Dein Duell steht. Wörter: { $count }. Schick diesen Link einer Person. Das Duell endet in einem Tag, und ihr seht beide die Namen und Ergebnisse.
duel-invite = Tritt im Galgenmännchen gegen mich an: dieselben Wörter für uns beide ({ $count }). Wir sehen gegenseitig Namen und Ergebnis.
duel-joined = ⚔️ Ein Duell! { $name } sieht deinen Namen und dein Ergebnis. Wörter: { $count }.
duel-rematch = ⚔️ { $name } will eine Revanche! Du hast einen Tag Zeit.
duel-won = ⚔️ Du hast das Duell gewonnen!
duel-lost = ⚔️ { $name } hat das Duell gewonnen.
duel-draw = ⚔️ Das Duell endet unentschieden.
duel-running-score = Gewonnene Duelle: du { $won }, { $name } { $lost }
duel-not-played = ⚔️ Der Tag für das Duell ist um, und ihr habt nicht beide gespielt. Mit /duel startest du ein neues.
error-duel-over = Dieses Duell ist vorbei. Starte mit /duel ein eigenes.
error-duel-taken = In diesem Duell spielen schon zwei. Starte mit /duel ein eigenes.
error-too-many-duels = Du hast { $most } offene Duelle, mehr geht nicht. Jedes endet nach einem Tag.
button-play-duel = Jetzt spielen
button-duel = Duell
command-duel = Zu zweit mit denselben Wörtern antreten
friends-duel = ⚔️ Duell: Ihr spielt zu zweit dieselben Wörter, innerhalb eines Tages.

mode-race = Rennen
mode-duel = Duell
