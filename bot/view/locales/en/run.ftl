note-run = The words get harder, and your lives must last for all of them. Each of the first { $words } words that you solve gives you { $back } lives back.
run-other-list = Words for this run: { $name }.
run-no-lives-back = Lives no longer come back.
run-word = 🏃 Word { $number } · { $level } · Score: { $score }
run-score = ⭐ Score: { $score } (+{ $points })
run-lives = ❤️ Lives: { $lives }{ $back ->
        [0] {""}
       *[other] {" "}(+{ $back })
    }
run-over = 🏁 Run over: { $result }
run-shared = Hangman run: { $result }
run-result = { $score } { $score ->
        [one] point
       *[other] points
    }, { $words } { $words ->
        [one] word
       *[other] words
    }
run-new-best = 🎉 A new personal best!
run-best = 🏃 Your best run: { $score } { $score ->
        [one] point
       *[other] points
    }
run-place = 🏆 This week: place { $place } of { $players }, with { $score } { $score ->
        [one] point
       *[other] points
    }

run-week-title = The week’s best runs · { $name }
run-week-empty = Nobody has scored since Monday. Be the first!
run-you = You
run-anonymous = Anonymous
run-name-hidden = Your name is hidden. If you show it, everyone who uses this bot will see “{ $name }” here.
run-name-shown = Everyone who uses this bot sees you here as “{ $name }”.
error-run-list = Runs are played only on my own word lists. Send /run to begin one.

button-run = Run
button-run-again = New run
button-run-play = Play
button-run-week = Week’s best runs
button-run-show-name = Show my name
button-run-hide-name = Hide my name
command-run = Harder and harder words, on one set of lives

mode-run = Run
