badges-earlier = Значки за ваши прежние игры:
win-streak = 🔥 Побед подряд: { $wins }

stats-own = Ваша статистика
stats-group = Статистика группы
stats-games = Игр: { $games }, побед: { $wins } ({ $share })
stats-streak = Побед подряд: { $streak }, рекорд: { $best }
stats-evil = 😈 Злой режим — игр: { $games }, побед: { $wins } ({ $share })
stats-chart = Победы по числу ошибок:
stats-none = Считать пока нечего. Сыграйте до конца, и здесь появятся победы и серии.
badges-new = { $count ->
        [1] Новый значок!
       *[other] Новые значки!
    }
badges-earned = Значки: { $count } из { $all }
badges-next = Ближайшие значки
badge-first-win = Первое слово: одержать первую победу
badge-last-life = На волоске: победить на последней жизни
badge-comeback = Реванш: отгадать слово из повторения
badge-challenge = Вызов принят: отгадать слово друга
badge-flawless = Без промаха: победить без ошибок
badge-bold = Телепат: угадать слово, открыв не больше половины букв
badge-long-word = Марафонец: отгадать слово от 12 букв
badge-ten-wins = Знаток: одержать 10 побед
badge-streak = В ударе: 5 побед подряд
badge-polyglot = Полиглот: победить на двух языках
badge-evil = Хитрец: победить в злом режиме
badge-week = Целая неделя: серия из 7 слов дня
badge-hundred-wins = Чемпион: одержать 100 побед
badge-long-streak = Непобедимый: 15 побед подряд
badge-month = Целый месяц: серия из 30 слов дня
badge-category = Коллекционер: отгадать все слова одной темы
top-week = За неделю
top-all-time = За всё время
top-empty = Очков пока нет. Сыграйте до конца, чтобы попасть в таблицу.
top-own = Ваше место: { $place }, очков: { $points }
top-unplaced = Вас пока нет в таблице. Назовите букву!
top-private = У каждой группы своя таблица лидеров. Добавьте меня в группу и отправьте там /top.

button-stats = Статистика
button-top = Лидеры

command-top = Лидеры группы
command-stats = Победы, серии и значки

top-both = Лидеры за неделю и за всё время

button-own-stats = Моя статистика

usage-players = Игроки
usage-groups = Группы
usage-games = Сыгранные игры
usage-periods =
    Сегодня: { $today }
    За неделю: { $week }
    За месяц: { $month }
    Всего: { $total }
usage-chart = Игроки по дням
usage-returns = Вернулись
usage-after-day = Через день: { $share }
usage-after-week = Через неделю: { $share }
usage-share = { $percent }% ({ $back } из { $all })
usage-too-early = пока рано судить
usage-lists = Списки игроков
usage-list-count = Списков: { $lists }, слов в них: { $words }
usage-column-mode = Режим
usage-column-month = Месяц
usage-column-total = Всего
usage-days = Игрок — каждый, кто сделал ход. Дни считаются по UTC; неделя — последние 7 дней, месяц — последние 30.
