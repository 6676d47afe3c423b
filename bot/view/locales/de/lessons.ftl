### Shared by the features that teach words.

## Typed recall

recall-prompt = Schreib das Wort.
recall-right = ✅ Richtig!
recall-almost = 🟡 Fast!
recall-wrong = ❌ Leider nicht.
recall-shown = 💡 Hier ist das Wort.
recall-accent = Achte auf Akzente und Umlaute.
recall-article = Der Artikel fehlt.
recall-slip = Achte auf die Schreibweise.
recall-wrong-article = Das Wort hat einen anderen Artikel.
recall-typed = Deine Antwort:
recall-wanted = Richtig:
recall-same-meaning = 👍 „{ $answer }“ bedeutet das auch, aber ich suche ein anderes Wort.
error-answer-too-short = Schreib das ganze Wort oder tippe auf eine Taste unter der Frage.
error-answer-too-long = Das ist zu lang für eine Antwort. Schreib nur das Wort, in einer Zeile.
error-previous-word = Das war das vorige Wort und kostet nichts. Beantworte jetzt die neue Frage.
error-no-letters = Hier gibt es keine Hilfe. Schreib das Wort oder tippe auf „Weiß ich nicht“.
button-show-letters = Buchstaben zeigen
button-do-not-know = Weiß ich nicht

## Lessons

lesson-heading = 📖 Lernen · { $done } von { $size } geschafft
lesson-word-returns = Dieses Wort kommt gleich noch einmal.
lesson-paused = ⏸ Gespeichert: { $done } von { $size } geschafft. Mach weiter, wann du willst.
lesson-done = 🏁 Runde geschafft!
lesson-new = Neue Wörter: { $count }
lesson-reviewed = Wiederholt: { $count }
lesson-won-back = Erst falsch, dann richtig: { $count }
lesson-now-known = Jetzt gelernt: +{ $count }
button-next-word = Weiter ›
button-pause = Später weiter
button-continue-lesson = Weitermachen
