note-challenge = ✉️ Вызов: у вас одна попытка, автор увидит ваше имя и результат.
note-challenge-from = ✉️ Слово загадывает { $name }. У вас одна попытка; автор увидит ваше имя и результат.

challenge-ask = Отправьте слово для друзей, а после него, если хотите, подсказку. Если слов несколько, отделите подсказку тире: морская звезда - живёт на дне
challenge-word = Ваше слово: { $word }
challenge-signed = Друзья увидят имя автора: { $name }. Это сообщение никому не пересылайте, отправьте им ссылку ниже.
challenge-closed = Вызов закрыт, ссылка больше не работает. Можно загадать новое слово.
challenge-sent = { $name } получит ваш вызов. Я расскажу, чем всё закончится.
challenged-back = ✉️ { $name } бросает вам ответный вызов! У вас одна попытка.
challenge-ready = Вызов готов: { $size }, { $clue ->
        [0] без подсказки
       *[other] с подсказкой
    }. Отправьте друзьям эту ссылку. Она действует { time-days }.
challenge-invite = Отгадаете моё слово? Сыграть можно один раз.
challenge-a-group = Группа
challenge-news = { $name }: ваше слово «{ $word }» { $outcome ->
        [won] отгадано
        [gave-up] не отгадано (сдались)
       *[lost] не отгадано
    }. Попыток: { $attempts }, ошибок: { $mistakes }.
challenges-closed = Закрыто вызовов: { $count }. Можно загадать новое слово.

error-challenge-closed = Этот вызов уже закрыт. Загадайте новое слово: /challenge.
error-challenge-gone = Вызов закрыт, или ссылка неполная. Попросите новую ссылку.
error-too-many-challenges = Больше вызовов открыть нельзя: у вас их уже { $most }. Сначала закройте старые.

button-challenge-back = Ответный вызов
button-send-back = Отправить: { $name }
button-accept = Принять вызов
button-close-challenge = Закрыть вызов
button-challenge = Вызов
button-close-oldest = Закрыть старые вызовы: { $count }

command-challenge = Загадать слово друзьям
friends-challenge = ✉️ Вызов: вы загадываете слово, у друзей одна попытка.

mode-challenge = Вызов
