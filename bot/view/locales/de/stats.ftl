badges-earlier = Mit deinen früheren Spielen hast du diese Abzeichen verdient:
win-streak = 🔥 Siegesserie: { $wins }

stats-own = Deine Statistik
stats-group = Statistik dieser Gruppe
stats-games = Spiele: { $games }, Siege: { $wins } ({ $share })
stats-streak = Siegesserie: { $streak }, Rekord: { $best }
stats-evil = 😈 Fiese Spiele: { $games }, Siege: { $wins } ({ $share })
stats-chart = Siege nach Anzahl der Fehler:
stats-none = Noch gibt es nichts zu zählen. Spiel ein Spiel zu Ende, dann stehen hier deine Siege und Serien.
badges-new = { $count ->
        [one] Neues Abzeichen!
       *[other] Neue Abzeichen!
    }
badges-earned = Abzeichen: { $count } von { $all }
badges-next = Nächste Abzeichen
badge-first-win = Erstes Wort: ein Spiel gewinnen
badge-last-life = Haarscharf: mit dem letzten Leben gewinnen
badge-comeback = Comeback: ein Wort beim Üben lösen
badge-challenge = Sportsgeist: eine Challenge lösen
badge-flawless = Makellos: ohne Fehler gewinnen
badge-bold = Gedankenlesen: ein noch halb verdecktes Wort nennen
badge-long-word = Langer Atem: ein Wort ab 12 Buchstaben lösen
badge-ten-wins = Stammgast: 10 Spiele gewinnen
badge-streak = Im Flow: 5 Spiele in Folge gewinnen
badge-polyglot = Sprachtalent: in zwei Sprachen gewinnen
badge-evil = Schlitzohr: den fiesen Modus besiegen
badge-week = Volle Woche: eine Tagesserie von 7 erreichen
badge-hundred-wins = Champion: 100 Spiele gewinnen
badge-long-streak = Unaufhaltsam: 15 Spiele in Folge gewinnen
badge-month = Voller Monat: eine Tagesserie von 30 erreichen
badge-category = Sammelfieber: alle Wörter einer Kategorie lösen
top-week = Diese Woche
top-all-time = Insgesamt
top-empty = Noch keine Punkte. Spielt ein Spiel zu Ende, dann füllt sich die Rangliste.
top-own = Dein Platz: { $place }, Punkte: { $points }
top-unplaced = Du hast noch keinen Platz. Rate einen Buchstaben!
top-private = Jede Gruppe hat ihre eigene Rangliste. Füge mich einer hinzu und schick dort /top.

button-stats = Statistik
button-top = Rangliste

command-top = Die Rangliste dieser Gruppe
command-stats = Siege, Serien und Abzeichen

top-both = Die Besten, diese Woche und insgesamt

button-own-stats = Meine Statistik

usage-players = Spielende
usage-groups = Gruppen
usage-games = Beendete Spiele
usage-periods =
    Heute: { $today }
    Diese Woche: { $week }
    Diesen Monat: { $month }
    Insgesamt: { $total }
usage-chart = Spielende pro Tag
usage-returns = Wiedergekommen
usage-after-day = Nach einem Tag: { $share }
usage-after-week = Nach einer Woche: { $share }
usage-share = { $percent }% ({ $back } von { $all })
usage-too-early = noch zu früh
usage-lists = Eigene Listen
usage-list-count = Listen: { $lists }, Wörter darin: { $words }
usage-column-mode = Modus
usage-column-month = Monat
usage-column-total = Gesamt
usage-days = Gezählt wird, wer einen Zug gemacht hat. Tage gelten nach UTC; eine Woche sind die letzten 7, ein Monat die letzten 30.
