button-start = Начать
note-homework = ✏️ Слово { $number } из { $size }
homework-made-already = Это задание уже создано. Ссылка чуть ниже.
homework-will-be-late = Срок уже вышел, поэтому работа будет с пометкой об опоздании.

homework-title = Задание: { $name }
homework-size = Слов: { $count }
homework-deadline = Срок:
homework-closed = Это задание закрыто.
homework-plan = Выберите слова, срок, жизни, картинку и подсказку. Затем нажмите «Создать ссылку».
homework-too-many-words = Слов в задании может быть не больше { $most }, поэтому я выберу их случайно.
homework-pick-words = { $count ->
        [0] В этом списке нет тем, поэтому задаются все слова.
       *[other] Задать все слова или одну тему?
    }
homework-link = Ученики сканируют этот код или открывают ссылку:
homework-members-only = Это закрытый бот, поэтому ссылку откроют только те, кто уже в нём. Чтобы впускать новых учеников, попросите у владельца приглашение.
homework-overview = { $count ->
        [0] Заданий пока нет. Чтобы задать слова, откройте свой список и нажмите «Задать на дом».
       *[other] Выберите задание: ✏️ задано вам, 📋 задали вы.
    }
homework-counts = Начали: { $begun }, закончили: { $finished }
homework-forgotten = Начали и стёрли свои данные: { $count }. Начать заново они не смогут.
homework-left = осталось { $count }
homework-late = с опозданием
homework-hardest = Самые трудные слова
homework-word = { $word } – отгадали { $solved } из { $played }, ошибок: { $mistakes }
homework-deadline-passed = ⏰ Срок вышел. Работы ещё принимаются, с пометкой об опоздании.
homework-delete-sure = Удалить «{ $name }» вместе с результатами? Вернуть их будет нельзя.
homework-file = В ячейке слова — число ошибок; ✗, если слово не отгадано; пусто, если не сыграно.
gradebook-columns = Имя, Отгадано, Сыграно, Ошибок, Опоздание
scope-all = Все слова
option-days = { $days ->
        [0] Без срока
        [one] { $days } день
        [few] { $days } дня
       *[many] { $days } дней
    }
option-clue-1 = Подсказка видна
option-clue-0 = Стоит жизни
error-not-teacher = Это может только тот, кто задал задание. Ваши задания — в /homework.
error-too-much-homework = Заданий уже { $most }, это предел. Удалите одно в /homework.
button-homework = Задания
button-set-homework = Задать на дом
button-scope = { $name } · { $count } ›
button-create-link = Создать ссылку
button-post-in-group = Отправить в группу
button-refresh = Обновить
button-results = Результаты
button-hw-link = Ссылка и QR-код
button-hw-again = Задать ещё раз
button-hw-close = Закрыть
button-hw-open = Открыть снова
command-homework = Задания: ваши и заданные вам

homework-in-group = Нажмите кнопку ниже и выполните его в личном чате со мной.
homework-notice = Учитель увидит ваше имя, имя в Telegram и результаты. В списке вы будете как «{ $name }». Засчитывается первая попытка.
homework-ask-name = Отправьте имя, по которому вас знает учитель.
homework-so-far = Сыграно: { $played } из { $size }
homework-was-late = Срок уже вышел, поэтому работа помечена как опоздавшая.
homework-reminder = ⏰ Скоро срок. Осталось слов: { $count }.
error-pupil-name = Отправьте имя покороче: знаков не больше { $most }.
error-homework-before-forget = Вы начали это задание до того, как стёрли данные, а попытка только одна. Попросите у учителя новую ссылку.
button-open-homework = Открыть задание
button-next = Дальше
button-pupil-name = Изменить имя
button-practise-misses = Повторить неотгаданные
