badges-earlier = За попередні ігри ви отримуєте ці відзнаки:
win-streak = 🔥 Перемог поспіль: { $wins }

stats-own = Ваша статистика
stats-group = Статистика групи
stats-games = Ігор: { $games }, перемог: { $wins } ({ $share })
stats-streak = Перемог поспіль: { $streak }, рекорд: { $best }
stats-evil = 😈 Ігор у лихому режимі: { $games }, перемог: { $wins } ({ $share })
stats-chart = Перемоги за кількістю помилок:
stats-none = Рахувати поки нічого. Дограйте гру, і тут з’являться ваші перемоги та серії.
badges-new = { $count ->
        [1] Нова відзнака!
       *[other] Нові відзнаки!
    }
badges-earned = Відзнаки: { $count } з { $all }
badges-next = Наступні відзнаки
badge-first-win = Перше слово: виграти гру
badge-last-life = На волосині: виграти з останнім життям
badge-comeback = Друге дихання: відгадати слово на тренуванні
badge-challenge = Виклик прийнято: відгадати слово від друзів
badge-flawless = Бездоганно: виграти без помилок
badge-bold = Телепатія: назвати слово, коли половину ще приховано
badge-long-word = Довга дистанція: відгадати слово з 12 чи більше літер
badge-ten-wins = Добра звичка: виграти 10 ігор
badge-streak = На хвилі: виграти 5 ігор поспіль
badge-polyglot = Поліглот: виграти двома мовами
badge-evil = Хитрість на хитрість: виграти в лихому режимі
badge-week = Цілий тиждень: відгадувати слово дня 7 днів поспіль
badge-hundred-wins = Золота сотня: виграти 100 ігор
badge-long-streak = Не спинити: виграти 15 ігор поспіль
badge-month = Цілий місяць: відгадувати слово дня 30 днів поспіль
badge-category = Повна колекція: відгадати всі слова однієї теми
top-week = Цього тижня
top-all-time = За весь час
top-empty = Балів ще немає. Дограйте гру, щоб потрапити до рейтингу.
top-own = Ваше місце: { $place }, балів: { $points }
top-unplaced = Вас ще немає в рейтингу. Назвіть літеру!
top-private = Кожна група має свій рейтинг. Додайте мене до групи й надішліть там /top.

button-stats = Статистика
button-top = Рейтинг

command-top = Рейтинг цієї групи
command-stats = Перемоги, серії та відзнаки

top-both = Лідери тижня й за весь час

button-own-stats = Моя статистика

usage-players = Гравці
usage-groups = Групи
usage-games = Завершені ігри
usage-periods =
    Сьогодні: { $today }
    За тиждень: { $week }
    За місяць: { $month }
    Усього: { $total }
usage-chart = Гравці за днями
usage-returns = Повернулися
usage-after-day = Через день: { $share }
usage-after-week = Через тиждень: { $share }
usage-share = { $percent }% ({ $back } з { $all })
usage-too-early = ще зарано казати
usage-lists = Списки гравців
usage-list-count = Списків: { $lists }, слів у них: { $words }
usage-column-mode = Режим
usage-column-month = Місяць
usage-column-total = Усього
usage-days = Гравець — кожен, хто зробив хід. Дні рахуються за UTC; тиждень — це останні 7 днів, місяць — останні 30.
