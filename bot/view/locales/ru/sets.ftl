### Homework, races, duels and the daily card. Model-written.

## Shared

note-homework = ✏️ Слово { $number } из { $size }
note-race = 🏁 Слово { $number } из { $size }
note-duel = ⚔️ Слово { $number } из { $size }
set-score = отгадано { $solved } из { $size }, ошибок: { $mistakes }
set-done = Все слова сыграны!
set-wait = Я пришлю результат, когда все закончат.
set-words = Слова: { $words }
set-time-up = На текущее слово времени не осталось.
set-time-back = Я был недоступен, поэтому возвращаю вам это время. Продолжайте!
set-ended = Это слово уже не засчитается: гонка или дуэль удалена.
set-erased = Гонка или дуэль отменена: автор стёр её слова. Можно начать новую.
homework-made-already = Это задание уже создано. Ссылка чуть ниже.
homework-will-be-late = Срок уже вышел, поэтому работа будет с пометкой об опоздании.
error-teachers-race = Повторить гонку на этих словах может только учитель. Гонка на словах группы: /race.
error-race-is-on = Здесь уже идёт гонка. Завершите её и откройте свою ссылку снова.
error-word-count = Укажите число слов от 1 до { $most }, например /{ $command } 5.
error-set-gone = Это уже удалено, или ссылка неполная. Попросите новую ссылку.
error-set-closed = Сейчас здесь играть нельзя. Начните новую игру.
error-set-done = Вы уже сыграли здесь все слова. Начните новую игру.
error-set-full = Участников уже { $most }, это предел. Начните свою игру.
error-groups-only = Это работает в группе. Нажмите кнопку на странице списка и выберите группу.
button-rematch = Реванш

## Homework: the teacher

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
button-class-race = Гонка в группе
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

## Homework: the pupil

homework-in-group = Нажмите кнопку ниже и выполните его в личном чате со мной.
homework-notice = Учитель увидит ваше имя, имя в Telegram и результаты. В списке вы будете как «{ $name }». Засчитывается первая попытка.
homework-ask-name = Отправьте имя, по которому вас знает учитель.
homework-so-far = Сыграно: { $played } из { $size }
homework-was-late = Срок уже вышел, поэтому работа помечена как опоздавшая.
homework-reminder = ⏰ Скоро срок. Осталось слов: { $count }.
error-pupil-name = Отправьте имя покороче: знаков не больше { $most }.
error-homework-before-forget = Вы начали это задание до того, как стёрли данные, а попытка только одна. Попросите у учителя новую ссылку.
button-open-homework = Открыть задание
button-start = Начать
button-next = Дальше
button-pupil-name = Изменить имя
button-practise-misses = Повторить неотгаданные

## Races

race-title = 🏁 Гонка слов
race-lobby = Все получают одни и те же слова в личном чате со мной. Слов: { $count }, время: { $time }. Старт через минуту, если наберутся двое, или когда ведущий нажмёт «Старт».
race-joined = { $count ->
        [0] Пока никого. Нажмите «Участвовать»!
       *[other] Участники ({ $count }): { $names }
    }
race-you-are-in = 🏁 Вы в игре! Первое слово придёт сюда, когда начнётся гонка. Группа увидит ваше имя и результат.
race-is-on = Здесь уже идёт гонка. Нажмите «Участвовать» под её сообщением.
race-ends = ⏱ Финиш
race-progress = Сыграно слов: { $played } из { $all }
race-over = 🏁 Гонка окончена!
race-not-run = Гонка закрыта, не начавшись. В группе можно начать новую.
race-your-place = Ваше место: { $place } из { $count }
error-race-over = Эта гонка окончена. Начните новую: /race в группе.
error-race-begun = Гонка уже началась. Нажмите «Участвовать».
error-race-empty = Участников пока нет. Сначала нажмите «Участвовать».
error-not-race-starter = Это может только тот, кто объявил гонку, или админ.
button-race = Гонка
button-join-race = Участвовать
button-go = Старт
button-halt = Отменить
button-end-race = Завершить гонку
command-race = Гонка с друзьями на одних словах

## Duels

duel-ready = ⚔️ Дуэль готова. Слов: { $count }. Отправьте эту ссылку одному другу. Дуэль закроется через сутки; имена и результаты увидите вы оба.
duel-invite = Вызываю на дуэль: у нас будут одни и те же слова ({ $count }). Мы увидим имена и результаты друг друга.
duel-joined = ⚔️ Дуэль! Соперник — { $name } — увидит ваше имя и результат. Слов: { $count }.
duel-rematch = ⚔️ { $name } предлагает реванш! На игру у вас сутки.
duel-won = ⚔️ Вы выиграли дуэль!
duel-lost = ⚔️ В дуэли побеждает { $name }.
duel-draw = ⚔️ В дуэли ничья.
duel-running-score = Побед в дуэлях: вы { $won }, { $name } { $lost }
duel-not-played = ⚔️ Сутки прошли, а сыграли не оба. Новая дуэль: /race.
error-duel-over = Эта дуэль окончена. Начните свою: /race.
error-duel-taken = В этой дуэли уже двое. Начните свою: /race.
error-too-many-duels = Открытых дуэлей уже { $most }, это предел. Каждая закрывается через сутки.
button-play-duel = Сыграть свои слова

## The daily card

card-title = 📅 Слово дня, { $date }
card-streak = 🔥 Дней подряд у группы: { $days }
card-best = Лучшие вчера: { $names }
card-playing = ⏳ { $name } играет
card-how = Нажмите «Играть» и отгадайте слово в личном чате. Здесь появятся ваше имя и квадратики, без букв.
card-is-posted = Сегодняшняя карточка уже в чате. Отправьте /daily, чтобы показать её снова.
card-every-day-on = Буду присылать новую карточку каждый день в это время.
card-every-day-off = Больше не буду присылать карточку каждый день.
card-stopped = Неделю никто не играл, поэтому я больше не присылаю карточку дня.
error-card-old = Это карточка другого дня. Сегодняшнее слово — по кнопке ниже.
button-play-card = Играть
button-card-on = Каждый день (для админов)
button-card-off = Не присылать (для админов)
