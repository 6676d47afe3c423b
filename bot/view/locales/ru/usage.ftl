## The owner's figures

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
usage-mode = { $mode ->
    [classic] Обычный
    [daily] Слово дня
    [evil] Злой
    [practice] Повторение
    [challenge] Вызов
    [race] Гонка
    [homework] Задание
    [duel] Дуэль
    [inline] Инлайн
    [match] Матч
   *[other] { $mode }
}
usage-days = Игрок — каждый, кто сделал ход. Дни считаются по UTC; неделя — последние 7 дней, месяц — последние 30.
