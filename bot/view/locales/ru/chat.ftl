### Telegram only. Model-written.

## Notes on a board

note-running = Эта игра ещё идёт.
note-list = Список: { $name }
word-language = { $alphabet ->
        [en] Слово на английском языке.
        [ru] Слово на русском языке.
        [ko] Слово на корейском языке.
       *[other] Язык слова: { $title }.
    }
note-daily = 📅 Слово дня: одно на всех, сыграть можно один раз.
note-daily-earlier = 📅 Слово дня за { $date }. Оно ещё засчитается за тот день.
badges-earlier = Значки за ваши прежние игры:
note-practice = 🔁 Повторение: это слово вы раньше не отгадали.
note-challenge = ✉️ Вызов: у вас одна попытка, автор увидит ваше имя и результат.
note-challenge-from = ✉️ Слово загадывает { $name }. У вас одна попытка; автор увидит ваше имя и результат.
note-parked = ⏸ Прежняя игра подождёт. К ней можно вернуться после этой.
win-streak = 🔥 Побед подряд: { $wins }
note-inline = Случайное слово для всех в чате. Нажмите на букву.
note-inline-set = Слово загадал отправитель. Отгадывайте, нажимая на буквы.
note-no-category = Выбранной темы больше нет, поэтому я взял слово из всего списка. Другую можно выбрать в /settings.
note-no-level = Слов выбранной сложности здесь нет, поэтому я взял другое. Сложность меняется в /settings.
give-up-sure = Сдаться и узнать слово?
one-game-at-a-time = Здесь ещё идёт игра. Продолжите её или сдайтесь и начните новую.
capitals-accepted = Теперь здесь можно писать заглавными и ставить в конце . ? или !
ask-for-guess = Какой у вас вариант? Нажмите на букву или ответьте на это сообщение буквой либо всем словом.
skip-sure = Вы ещё отгадываете это слово в другом чате, поэтому я его не покажу. Пропустить его и начать новую игру?
answered-here = Ответ — в моём недавнем сообщении в этом чате.
asked-by = Спрашивает { $name }:
anonymous-admin = Анонимный админ? Отправьте сюда /settings { $code } и нажмите снова.
anonymous-admin-trusted = Принято. Тот, кому я показал этот код, может час пользоваться здесь кнопками админов.
earned = Очки:

## Help

help = Отгадайте моё слово: нажимайте на буквы или пишите букву либо всё слово. Каждый промах отнимает жизнь.
help-group = Отгадывайте вместе: нажимайте на буквы, отвечайте на сообщение с игрой или пишите /guess и букву. Брать подсказку и сдаваться может только тот, кто начал игру, или админ.
help-play = Во что сыграть
help-points = Очки в группе: +1 за каждую открытую букву, +{ $solve } за разгадку, −{ $miss } за каждый промах.
greeting = Привет! Сыграем в «Виселицу» вместе. Нажмите «Новая игра», затем нажимайте на буквы, отвечайте на сообщение с игрой или пишите /guess и букву.
private-only = Это работает в личном чате со мной. Нажмите кнопку ниже.
cancelled = Отменено. Ничего не изменилось.
privacy =
    Я храню ваш Telegram ID, а с ним настройки, игры, статистику, дни игры, значки, напоминание, слова для повторения, списки и вызовы. В группах я храню также имя, имя пользователя и очки; они видны только там.
    Остальную переписку я не храню и не записываю. Владелец списка не видит имён. В задании ваше имя и результаты видит учитель, а в вызове, матче, гонке, дуэли и карточке дня — другие участники.
    /forget стирает всё.
forget-sure = Стереть ваши игры, статистику, настройки, списки, вызовы, задания с результатами и очки во всех группах? Вернуть их будет нельзя.
forgotten = Все данные о вас стёрты. Начните новую игру, когда захотите.

## Scores

stats-own = Ваша статистика
stats-group = Статистика группы
stats-games = Игр: { $games }, побед: { $wins }
stats-streak = Побед подряд: { $streak }, рекорд: { $best }
stats-evil = 😈 Злой режим — игр: { $games }, побед: { $wins }
stats-chart = Победы по числу ошибок:
stats-none = Считать пока нечего. Сыграйте до конца, и здесь появятся победы и серии.
badges-new = { $count ->
        [1] Новый значок!
       *[other] Новые значки!
    }
badges-earned = Значки: { $count } из { $all }
badges-next = Следующие значки
badge-first-win = Первое слово: выиграть игру
badge-last-life = На волоске: победить с последней жизнью
badge-comeback = Реванш: отгадать слово из повторения
badge-challenge = Вызов принят: отгадать слово друга
badge-flawless = Без промаха: победить без ошибок
badge-bold = Телепат: назвать слово, скрытое хотя бы наполовину
badge-long-word = Марафонец: отгадать слово от 12 букв
badge-ten-wins = Знаток: выиграть 10 игр
badge-streak = В ударе: 5 побед подряд
badge-polyglot = Полиглот: победить на двух языках
badge-evil = Хитрец: победить в злом режиме
badge-week = Целая неделя: слово дня 7 дней подряд
badge-hundred-wins = Чемпион: выиграть 100 игр
badge-long-streak = Не остановить: 15 побед подряд
badge-month = Целый месяц: слово дня 30 дней подряд
badge-category = Коллекционер: отгадать все слова одной темы
top-week = За неделю
top-all-time = За всё время
top-empty = Очков пока нет. Сыграйте до конца, чтобы попасть в таблицу.
top-own = Ваше место: { $place }, очков: { $points }
top-unplaced = Вас пока нет в таблице. Назовите букву!
top-private = У каждой группы своя таблица лидеров. Добавьте меня в группу и отправьте там /top.

## The review. Its columns are 9, 7, 6 and 6 wide

review-title = Разбор: { $word }
review-telling = Ваш лучший ход — «{ $guess }». Подходящих слов до него было { $before }, а осталось { $after }.
review-costly = Дороже всего обошёлся ход «{ $guess }». Его шанс был { $chance }, а у «{ $better }» — { $best }.
review-good-start = Первый же ход, «{ $guess }», попал в цель.
review-unlucky = Ход «{ $guess }» был разумным, с шансом { $chance }. Вам просто не повезло.
review-skill = 🧠 Мастерство (выбор ходов): { $score } из 99
review-luck = 🍀 Удача: { $score } из 99, обычно бывает 50
review-legend =
    🟩 попал, 🟥 мимо, 🟨 подсказка
    шанс – вероятность попасть
    слова – сколько слов подходило
    совет – буква с шансом повыше
review-no-guesses = Вы не сделали ни одного хода, оценивать нечего. Ошибок у компьютера, который знает список, было бы { $solver }. Сыграйте ещё!
review-columns = ход шанс слова совет
review-category = тема
review-verdict = Ваших ошибок: { $player }. У компьютера, который знает список, было бы { $solver }.
review-gave-up = Вы сдались, ошибок к тому моменту: { $player }. У компьютера, который знает список, за всю игру было бы { $solver }.
review-paid-clue = Жизнь, потраченная на подсказку, здесь не считается.
review-unlisted = Этого слова нет ни в одном списке, поэтому ходы не с чем сравнить. Сыграйте слово из списка, чтобы получить разбор.

## The daily word and practice

daily-heading = Виселица { $date }: { $outcome ->
        [won] отгадано{"\u000A"}Ошибок: { $mistakes }
       *[other] не отгадано
    }
daily-streak = 📅 Дней подряд: { $days }
daily-crowd = Отгадавших: { $winners } из { $players }{ $winners ->
        [0] {""}
       *[other] , ошибок в среднем: { $average }
    }.
daily-next = Следующее слово через { $time }.
daily-ready = Следующее слово уже ждёт: /daily
reminder = 📅 Слово дня ждёт вас.{ $days ->
        [0] {""}
       *[other] {" "}Отгадайте его, чтобы не прервать серию. Дней подряд: { $days }.
    }
reminder-last = Вас не было неделю, так что это последнее напоминание.
reminder-on = 🔔 Буду напоминать каждый день в это же время, если вы ещё не сыграли слово дня.
reminder-off = 🔕 Больше не напоминаю. Включить снова можно в любой момент.
practice-progress = Отгадано раз: { $wins } из { $most }. Затем слово уйдёт из повторения.
practice-empty = Повторять нечего. Сюда попадают неотгаданные слова, так что сначала сыграйте.
practice-later = Сейчас повторять нечего. Следующее слово вернётся через { $time }.
time-days = { $days } { $days ->
        [one] день
        [few] дня
       *[many] дней
    }
time-hours = { $hours } ч { $minutes } мин
time-minutes = { $minutes } мин

## Challenges and inline mode

challenge-ask = Отправьте слово для друзей, а после него, если хотите, подсказку. Если слов несколько, отделите подсказку тире: морская звезда - живёт на дне
challenge-word = Ваше слово: { $word }
challenge-signed = Друзья увидят имя автора: { $name }. Это сообщение никому не пересылайте, отправьте им ссылку ниже.
challenge-closed = Вызов закрыт, ссылка больше не работает. Можно загадать новое слово.
challenge-sent = Вызов отправлен, { $name } его получит. Я расскажу, чем всё закончится.
challenged-back = ✉️ { $name } бросает вам ответный вызов! У вас одна попытка.
inline-add-clue = Подсказку можно добавить так: слово - подсказка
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
inline-random = «Виселица» со случайным словом
inline-set = «Виселица» со словом «{ $word }»

## Own lists

list-ask = Вставьте слова, по одному в строке; подсказку пишите после тире. Или пришлите файл: Excel, Word, CSV, текст, экспорт из Anki или Quizlet.
list-unnamed = Мои слова
list-took = В список «{ $name }» добавлено { $count } { $count ->
        [one] слово
        [few] слова
       *[many] слов
    }.{ $known ->
        [0] {""}
       *[other] {" "}Уже было в нём: { $known }.
    }
list-skipped = Пропущено: { $count }
list-more-skipped = Также пропущены строки { $lines }
lists = { $count ->
        [0] Списков пока нет. Добавьте слова или пришлите файл.
       *[other] Выберите список, чтобы сыграть, поделиться им или изменить его.
    }
list-size = Слов: { $count }. Сыграть может любой, у кого есть ссылка:
list-troubles = { $count ->
        [0] Ошибок в словах пока не было.
       *[other] Самые трудные слова:
    }
list-trouble = { $word } – не отгадано: { $losses } из { $games }, промахов: { $misses }
list-invite = Сыграйте в «Виселицу» со словами из списка «{ $name }».
list-delete-sure = Удалить «{ $name }»? Ссылка перестанет работать. Начатые игры продолжатся.
list-deleted = Список удалён.
list-main = Основной ({ $language })
list-basic = Базовый ({ $language })
list-clue = Подсказка
list-ask-replace = Новые слова заменят все прежние, а ссылка останется той же.
list-ask-name = Отправьте новое название для списка «{ $name }».
list-replaced = В списке «{ $name }» теперь { $count } { $count ->
        [one] слово
        [few] слова
       *[many] слов
    }, ссылка прежняя.
list-corrected = Исправлено подсказок: { $count }.
list-and-more = … и ещё { $count }
list-check = Всё верно? Если нет, поправьте кнопками ниже.
list-other-language = Я принял эти слова за английские, но похоже, что их язык — { $title }. Если так, нажмите его кнопку ниже.
list-how-to-fix = Чтобы исправить подсказку, вернитесь, нажмите «Добавить слова» и отправьте слово с новой подсказкой.
list-word-removed = Слово «{ $word }» удалено.
list-copied = Это копия. У неё своя ссылка.
list-file = Чтобы изменить список, поправьте этот файл и пришлите его через «Заменить слова».
pick-alphabet = Какой алфавит показывать игрокам на клавиатуре?
list-picture = Картинка: { $picture }

## Settings

settings-title = Настройки
settings-help = Нажмите на нужный вариант. В начатой игре слово и жизни не меняются.
settings-category = Тема: { $name }
category-any = Любая
pick-list = Выберите список слов.
pick-category = { $count ->
        [0] В этом списке нет тем. Вернитесь и выберите другой список.
       *[other] Выберите тему.
    }
saved = Сохранено.
next-game = Сохранено. Вступит в силу со следующей игры.
option-language-auto = Авто
option-lives-7 = 7 жизней
option-lives-5 = 5 жизней
option-capitals-off = Только строчные
option-capitals-on = Можно заглавные
option-difficulty-any = Любые
option-difficulty-easy = Легко
option-difficulty-medium = Средне
option-difficulty-hard = Сложно
option-picture-gallows = Виселица
option-picture-snowman = ⛄ Снеговик
option-picture-flower = 🌷 Цветок
option-picture-own = у каждого своя
option-shows-category-off = Скрывать тему
option-shows-category-on = Показывать тему

## Refusals

error-no-game = Сейчас игры нет. Начните новую.
error-between-games = Игра ещё не началась. Привет! Я загадываю слово, а вы отгадываете его по буквам. Нажмите «Новая игра».
error-game-parked = Сейчас игры нет, но вас ждёт прежняя. Нажмите кнопку ниже, чтобы вернуться к ней.
error-too-many-games = Отложенных игр уже { $most }, это предел. Сначала закончите эту или сдайтесь.
error-challenge-closed = Этот вызов уже закрыт. Загадайте новое слово: /challenge.
error-unknown-command = Нет такой команды. Смотрите /help.
error-not-text = Это не буква. Напишите букву или всё слово.
error-guess-or-answer = Это ход или слово, о котором я спросил? Если ход, нажмите «Отмена» и отправьте ещё раз. Если слово, добавьте подсказку после тире.
error-outdated = Эта кнопка устарела. Отправьте /new, чтобы обновить игру.
error-fault = Извините, у меня произошёл сбой, ничего не изменилось. Попробуйте ещё раз.
error-telegram = Telegram не передал мне нужные данные, ничего не изменилось. Попробуйте ещё раз.
error-download = Не удалось скачать этот файл из Telegram. Отправьте его ещё раз или вставьте слова после /addwords.
error-admin-unknown = Не удалось проверить, админ ли вы. Попробуйте ещё раз или сделайте меня админом.
error-try-running = Вы ещё отгадываете это слово в другом чате, а если сдаться здесь, оно откроется. Закончите ту игру или начните здесь новую.
error-flood = Здесь накопилось слишком много сообщений. Подождите минуту и повторите.
error-busy = Здесь я могу отправлять лишь несколько сообщений в минуту, и игра важнее. Нажмите ещё раз чуть позже.
error-group-tried = Эта группа уже отгадывала это слово. Попросите новый вызов.
error-not-starter = Это может только тот, кто начал игру, или админ, а через { $minutes } мин без ходов — любой.
error-admins-only = Настройки здесь меняют только админы. Попросите их.
error-not-yours = Эта кнопка для другого игрока. Отправьте своё сообщение.
error-anonymous = Я не вижу, кто вы. Отправьте /forget от своего имени.
error-nothing-to-review = Разбирать пока нечего. Сначала сыграйте до конца.
error-own-word = Это слово загадали вы, пусть его отгадывают другие.
error-already-tried = Это слово отгадывают только один раз, и вы уже играли. Начните новую игру.
error-challenge-gone = Вызов закрыт, или ссылка неполная. Попросите новую ссылку.
error-too-many-challenges = Открытых вызовов уже { $most }, это предел. Сначала закройте часть.
error-inline-too-long = Слишком длинно для отправки отсюда. Используйте /challenge в личном чате.
error-list-gone = Список удалён, или ссылка неполная. Выберите другой в /settings.
error-not-owner = Менять список может только владелец. Создайте свой: /addwords.
error-looks-like-list = Это не ход, зато похоже на список. Найдено слов: { $count }. Сохранить его?
error-draft-gone = Прочитать это по-другому уже нельзя. Отправьте слова ещё раз или измените список в /lists.
error-no-name = В названии нужен хотя бы один видимый знак. Отправьте другое.
error-alphabet-merges = В этом алфавите два слова из списка совпали бы. Сначала удалите одно из них.
error-word-gone = Этого слова здесь уже нет. Откройте список заново.
error-last-word = В списке должно остаться хотя бы одно слово. Можно удалить весь список.
error-list-full = Слов стало бы { $size }, а в списке помещается { $most }, поэтому я ничего не добавил. Пришлите поменьше или создайте новый список в /lists.
error-too-many-lists = Списков уже { $most }, это предел. Удалите один в /lists.

## Buttons

button-new = Новая игра
button-again = Ещё раз
button-letters = Буквы
button-category = Тема (бесплатно)
button-clue = Подсказка (−1 ❤️)
button-giveup = Сдаться
button-giveup-sure = Да, сдаться
button-keep-playing = Играть дальше
button-lower = Отправить «{ $guess }»
button-capitals = Всегда принимать заглавные и . ? !
button-resume = Продолжить
button-switch = Сдаться и начать новую
button-skip = Пропустить и начать новую
button-review = Разбор
button-help = Меню
button-daily = Слово дня
button-daily-streak = 📅 Слово дня{ $days ->
        [0] {""}
       *[other] {" "}· 🔥 { $days }
    }
button-remind-on = 🔔 Напоминать каждый день в это время
button-remind-off = 🔕 Отключить напоминания
button-back-to-game = Вернуться к игре
button-challenge-back = Ответный вызов
button-send-back = Отправить: { $name }
button-accept = Принять вызов
button-join = Загадать «{ $text }» целиком
button-close-challenge = Закрыть вызов
button-menu-play = Во что сыграть ›
button-menu-more = Ещё ›
button-evil = Злой режим
button-practice = Повторение
button-practice-next = Повторить следующее
button-challenge = Загадать
button-close-oldest = Закрыть старые вызовы: { $count }
button-lists = Мои списки
button-addwords = Новый список
button-all-lists = Все списки слов
button-play-list = Играть с этими словами
button-extend = Добавить слова
button-show = Показать слова
button-rename = Переименовать
button-replace = Заменить слова
button-copy = Сделать копию
button-download = Скачать
button-words-trim = Удалить слово
button-words-show = Готово
button-list-page = Открыть список
button-save-list = Сохранить как список
button-swap = Слово ⇄ подсказка
button-allwords = Всё это слова
button-first-row-drop = Убрать первую строку
button-first-row-keep = Оставить первую строку
button-alphabet = Алфавит: { $name }
button-read-as = Язык слов — { $title }
button-role-word = Слово
button-role-clue = Подск.
button-role-category = Тема
button-delete = Удалить
button-delete-sure = Да, удалить
button-leave = Убрать из моих списков
button-native-words = Играть с русскими словами
button-stats = Статистика
button-top = Лидеры
button-settings = Настройки
button-privacy = Мои данные
button-forget = Стереть мои данные
button-forget-sure = Да, стереть
button-share = Поделиться
button-group = Играть в группе
button-inline = В любом чате
button-private = Открыть личный чат
button-cancel = Отмена
button-back = ‹ Назад
button-more = Ещё ›

## The command menu and the bot’s profile

command-start = Начать игру
command-new = Начать игру или показать текущую
command-guess = Назвать букву или слово: /guess буква
command-hint = Узнать тему, затем подсказку
command-giveup = Сдаться и узнать слово
command-daily = Слово дня, одно на всех
command-evil = Злой режим: слово всё время меняется
command-practice = Повторить неотгаданные слова
command-challenge = Загадать слово друзьям
command-lists = Ваши списки слов
command-addwords = Создать список из своих слов
command-review = Разбор последней игры
command-top = Лидеры группы
command-stats = Победы, серии и значки
command-settings = Язык, жизни, картинка и слова
command-help = Как играть
command-privacy = Что я о вас храню
command-forget = Стереть ваши данные
description = Отгадайте слово, пока не дорисован человечек. Играйте в одиночку или в группе, на разных языках: слово дня, матчи, вызовы друзьям и свои списки слов. Нажмите «Старт».
short-description = «Виселица»: отгадывайте слова в одиночку или с друзьями.
