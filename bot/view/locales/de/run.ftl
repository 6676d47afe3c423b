note-run = Die Wörter werden schwerer, und deine Leben müssen für alle reichen. Für jedes der ersten { $words } gelösten Wörter bekommst du { $back } Leben zurück.
run-other-list = Wörter für diesen Marathon: { $name }.
run-no-lives-back = Ab jetzt gibt es keine Leben mehr zurück.
run-word = 🏃 Wort { $number } · { $level } · Punkte: { $score }
run-score = ⭐ Punkte: { $score } (+{ $points })
run-lives = ❤️ Leben: { $lives }{ $back ->
        [0] {""}
       *[other] {" "}(+{ $back })
    }
run-over = 🏁 Marathon beendet: { $result }
run-shared = Galgenmännchen-Marathon: { $result }
run-result = { $score } { $score ->
        [one] Punkt
       *[other] Punkte
    }, { $words } { $words ->
        [one] Wort
       *[other] Wörter
    }
run-new-best = 🎉 Neuer persönlicher Rekord!
run-best = 🏃 Dein bester Marathon: { $score } { $score ->
        [one] Punkt
       *[other] Punkte
    }
run-place = 🏆 Diese Woche: Platz { $place } von { $players }, mit { $score } { $score ->
        [one] Punkt
       *[other] Punkten
    }

run-week-title = Die besten Marathons der Woche · { $name }
run-week-empty = Seit Montag hat niemand gepunktet. Mach den Anfang!
run-you = Du
run-anonymous = Anonym
run-name-hidden = Dein Name ist verborgen. Wenn du ihn zeigst, sehen alle, die diesen Bot nutzen, hier „{ $name }“.
run-name-shown = Alle, die diesen Bot nutzen, sehen dich hier als „{ $name }“.
error-run-list = Einen Marathon gibt es nur mit meinen eigenen Wortlisten. Starte einen mit /run.

button-run = Marathon
button-run-again = Neuer Marathon
button-run-play = Spielen
button-run-week = Beste der Woche
button-run-show-name = Namen zeigen
button-run-hide-name = Namen verbergen
command-run = Marathon: immer schwerere Wörter, dieselben Leben

mode-run = Marathon
