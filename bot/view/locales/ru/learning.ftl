learn-title = 📖 Учим слова
learn-intro = { $lists ->
        [0] Учите по десять слов за раз, а я напомню каждое, пока оно не забылось. Выберите готовый список или создайте свой.
       *[other] Выберите список.
            🟩 выучено 🟨 учите ⬜ новое
    }
learn-known = Выучено { $known } из { $size }
learn-due = повторить: { $count }
learn-next = Следующее повторение через { $time }.
learn-later = Новых слов в этом списке нет, а повторять ещё рано. Следующее слово вернётся через { $time }.
learn-continue = Продолжить: { $name }
learn-practice-due = Повторение · { $count }
learn-shipped = Выберите список. Слова объясняются на том же языке.
learn-list-gone = Этот список удалён. Выберите другой в /learn.
learn-stopped = Больше не буду напоминать об этом списке. Прогресс сохранён.
learn-reminder = 📖 Пора повторить { $count } { $count ->
        [one] слово
        [few] слова
       *[other] слов
    }.

practice-heading = 🔁 Повторение · готово { $done } из { $size }
practice-empty = Повторять нечего. Сюда попадают неотгаданные слова, так что сначала сыграйте.
practice-later = Сейчас повторять нечего. Следующее слово вернётся через { $time }.

button-learn = Учить
button-learn-more = Ещё занятие
button-learn-shipped = Готовые списки
button-progress = Мой прогресс
button-stop-learning = Больше не учить этот список
button-review-words = Повторить слова
button-practice = Повторение

command-learn = Учить слова и следить за прогрессом
command-practice = Повторить неотгаданные слова

mode-learn = Учёба
mode-practice = Повторение
