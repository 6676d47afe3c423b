note-run = Слова дедалі складніші, а життів має вистачити на всі. Кожне відгадане слово з перших { $words } повертає вам { $back } { $back ->
        [one] життя
        [few] життя
       *[many] життів
    }.
run-other-list = Слова для цього марафону: { $name }.
run-no-lives-back = Життя більше не повертаються.
run-word = 🏃 Слово { $number } · { $level } · Бали: { $score }
run-score = ⭐ Бали: { $score } (+{ $points })
run-lives = ❤️ Життів: { $lives }{ $back ->
        [0] {""}
       *[other] {" "}(+{ $back })
    }
run-over = 🏁 Марафон завершено: { $result }
run-shared = Марафон у «Шибениці»: { $result }
run-result = { $score } { $score ->
        [one] бал
        [few] бали
       *[many] балів
    }, { $words } { $words ->
        [one] слово
        [few] слова
       *[many] слів
    }
run-new-best = 🎉 Новий особистий рекорд!
run-best = 🏃 Ваш рекорд у марафоні: { $score } { $score ->
        [one] бал
        [few] бали
       *[many] балів
    }
run-place = 🏆 Цього тижня: місце { $place } з { $players }, { $score } { $score ->
        [one] бал
        [few] бали
       *[many] балів
    }

run-week-title = Найкращі марафони тижня · { $name }
run-week-empty = Від понеділка ще ніхто не набрав балів. Відкрийте рахунок!
run-you = Ви
run-anonymous = Анонім
run-name-hidden = Ваше ім’я приховано. Якщо показати його, усі користувачі бота бачитимуть тут «{ $name }».
run-name-shown = Усі користувачі бота бачать тут ваше ім’я: «{ $name }».
error-run-list = Марафон можна грати лише за моїми списками слів. Щоб почати, надішліть /run.

button-run = Марафон
button-run-again = Новий марафон
button-run-play = Грати
button-run-week = Рекорди тижня
button-run-show-name = Показати моє ім’я
button-run-hide-name = Сховати моє ім’я
command-run = Дедалі складніші слова на один запас життів

mode-run = Марафон
