learn-title = 📖 Вивчення слів
learn-intro = { $lists ->
        [0] Вчіть приблизно по десять слів, а я нагадаю кожне, перш ніж воно забудеться. Виберіть готовий список або створіть свій.
       *[other] Виберіть список, щоб почати.
            🟩 знаю 🟨 вчу ⬜ нові
    }
learn-known = вивчено { $known } з { $size }
learn-due = повторити: { $count }
learn-next = Наступне повторення через { $time }.
learn-later = Ви вже бачили всі слова цього списку, і повторювати поки нічого. Наступне повернеться через { $time }.
learn-continue = Продовжити: { $name }
learn-practice-due = Тренування · повторити: { $count }
learn-shipped = Виберіть список для вивчення. Кожне слово пояснено його ж мовою.
learn-list-gone = Цей список видалено. Виберіть інший у /learn.
learn-stopped = Більше не пропонуватиму цей список. Ваш поступ збережено.
learn-reminder = 📖 Час повторити { $count } { $count ->
        [one] слово
        [few] слова
       *[many] слів
    }.

practice-heading = 🔁 Тренування · пройдено { $done } з { $size }
practice-empty = Слів для тренування поки немає. Сюди потрапляють невідгадані слова, тож спершу зіграйте.
practice-later = Повторювати поки нічого. Наступне слово повернеться через { $time }.

button-learn = Вчити
button-learn-more = Наступне заняття
button-learn-shipped = Готові списки
button-progress = Мій поступ
button-stop-learning = Більше не вчити цей список
button-review-words = Повторити слова
button-practice = Тренування

command-learn = Вчити слова зі списку й бачити свій поступ
command-practice = Повправлятися з невідгаданими словами

mode-learn = Вивчення
mode-practice = Тренування
