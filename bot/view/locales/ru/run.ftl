note-run = Слова всё сложнее, а запас жизней один на всю игру. За каждое из первых { $words } отгаданных слов вы вернёте себе { $back } жизни.
run-other-list = Слова для этого марафона: { $name }.
run-no-lives-back = Жизни больше не возвращаются.
run-word = 🏃 Слово { $number } · { $level } · Очки: { $score }
run-score = ⭐ Очки: { $score } (+{ $points })
run-lives = ❤️ Жизни: { $lives }{ $back ->
        [0] {""}
       *[other] {" "}(+{ $back })
    }
run-over = 🏁 Финиш: { $result }
run-shared = Марафон в «Виселице»: { $result }
run-result = { $score } { $score ->
        [one] очко
        [few] очка
       *[other] очков
    }, { $words } { $words ->
        [one] слово
        [few] слова
       *[other] слов
    }
run-new-best = 🎉 Новый личный рекорд!
run-best = 🏃 Ваш рекорд в марафоне: { $score } { $score ->
        [one] очко
        [few] очка
       *[other] очков
    }
run-place = 🏆 За неделю: { $place }-е место из { $players }, { $score } { $score ->
        [one] очко
        [few] очка
       *[other] очков
    }

run-week-title = Лучшие марафоны недели · { $name }
run-week-empty = С понедельника никто не набрал очков. Первое место свободно!
run-you = Вы
run-anonymous = Аноним
run-name-hidden = Ваше имя скрыто. Если его показать, все пользователи бота увидят здесь «{ $name }».
run-name-shown = Все пользователи бота видят вас здесь под именем «{ $name }».
error-run-list = Марафон идёт только по моим спискам слов. Отправьте /run, чтобы начать.

button-run = Марафон
button-run-again = Новый марафон
button-run-play = Играть
button-run-week = Рекорды недели
button-run-show-name = Показать моё имя
button-run-hide-name = Скрыть моё имя
command-run = Марафон: слова всё сложнее, а запас жизней один

mode-run = Марафон
