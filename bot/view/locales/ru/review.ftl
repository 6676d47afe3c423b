## The review. Its columns are 9, 7, 6 and 6 wide

review-title = Разбор: { $word }
review-telling = Ваш лучший ход — «{ $guess }». Подходящих слов до него было { $before }, а осталось { $after }.
review-costly = Самый неудачный ход — «{ $guess }». Шанс угадать был { $chance }, а с буквой «{ $better }» — { $best }.
review-good-start = Первый же ход, «{ $guess }», попал в цель.
review-unlucky = «{ $guess }» — разумный ход: шанс угадать был { $chance }. Просто не повезло.
review-skill = 🧠 Мастерство: { $score } из 99
review-luck = 🍀 Удача: { $score } из 99 (в среднем — 50)
review-legend =
    🟩 верно, 🟥 мимо, 🟨 подсказка
    шанс – вероятность угадать
    слова – сколько слов подходило
    совет – более вероятная буква
review-no-guesses = Вы не сделали ни одного хода, так что оценивать нечего. Компьютер, зная весь список, { $solver ->
        [0] не ошибся бы ни разу
        [few] ошибся бы { $solver } раза
       *[other] ошибся бы { $solver } раз
    }. Сыграйте ещё!
review-columns = ход шанс слова совет
review-category = тема
review-verdict = Вы { $player ->
        [0] ни разу не ошиблись
        [few] ошиблись { $player } раза
       *[other] ошиблись { $player } раз
    }. Компьютер, зная весь список, { $solver ->
        [0] не ошибся бы ни разу
        [few] ошибся бы { $solver } раза
       *[other] ошибся бы { $solver } раз
    }.
review-gave-up = Вы сдались, { $player ->
        [0] ни разу не ошибившись
        [few] ошибившись { $player } раза
       *[other] ошибившись { $player } раз
    }. Компьютер, зная весь список, за всю игру { $solver ->
        [0] не ошибся бы ни разу
        [few] ошибся бы { $solver } раза
       *[other] ошибся бы { $solver } раз
    }.
review-paid-clue = Жизнь, потраченная на подсказку, не в счёт.
review-unlisted = Этого слова нет ни в одном списке, поэтому ходы не с чем сравнить. Сыграйте слово из списка, чтобы получить разбор.

error-nothing-to-review = Разбирать пока нечего. Сначала сыграйте до конца.

button-review = Разбор
button-review-moves = По ходам

command-review = Разбор последней игры
