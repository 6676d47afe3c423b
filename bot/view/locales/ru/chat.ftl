### Telegram only. Model-written.

## Notes on a board

note-running = Эта игра ещё идёт.
note-list = Список: { $name }
word-language = Слово { $alphabet ->
        [ru] русское
        [ko] корейское
       *[en] английское
    }.
note-daily = 📅 Слово дня: одно на всех, сыграть можно один раз.
note-practice = 🔁 Повторение: это слово вы раньше не отгадали.
note-challenge = ✉️ Вызов: сыграть можно один раз, автор узнает, кто и как сыграл.
note-inline = Случайное слово для всех в чате. Нажмите на букву.
note-inline-set = Слово загадал отправитель. Остальные, нажимайте на буквы.
note-no-category = Вашей темы больше нет в списке, поэтому слово из любой. Выберите другую в /settings.
note-no-level = Здесь нет слов вашей сложности, поэтому взято любое. Измените её в /settings.
give-up-sure = Сдаться и узнать слово?
one-game-at-a-time = Здесь ещё идёт игра. Продолжите её или сдайтесь и начните новую.
capitals-accepted = Теперь заглавные здесь принимаются.
ask-for-guess = Какой у вас вариант? Нажмите на букву или ответьте на это сообщение буквой либо всем словом.
skip-sure = Вы ещё отгадываете это слово в другом чате, поэтому я его не покажу. Пропустить его и начать новую игру?
answered-here = Ответ — в моём недавнем сообщении в этом чате.
asked-by = Спрашивает { $name }:
anonymous-admin = Анонимный админ? Отправьте сюда /settings { $code } и нажмите снова.
anonymous-admin-trusted = Спасибо. Этот админ может пользоваться моими кнопками здесь в течение часа.
earned = Очки:

## Help

help =
    Отгадайте слово: нажимайте на буквы или пишите букву либо всё слово. За промах теряется жизнь.

    /new – играть, /hint, /giveup
    /daily – слово дня
    /evil – слово, которое ускользает
    /practice – неотгаданные слова
    /challenge – загадать друзьям
    /lists – свои слова
    /review, /stats, /settings
help-group =
    Отгадывайте вместе: нажимайте на буквы, отвечайте на сообщение с игрой или пишите /guess х.

    /new – играть, /evil – слово, которое ускользает
    /hint, /giveup – взять подсказку за жизнь и сдаться может начавший игру или админ
    /top, /stats, /review, /settings
help-points =
    Очки в группе: +1 за открытую букву, +{ $solve } за разгадку.
    Каждый промах: −{ $miss }.
greeting = Привет! Сыграем в «Виселицу» вместе. Нажмите «Новая игра», затем нажимайте на буквы, отвечайте на сообщение с игрой или пишите /guess х.
private-only = Это работает в личном чате со мной. Нажмите кнопку ниже.
cancelled = Отменено. Ничего не изменилось.
privacy =
    Я храню ваш Telegram ID, а с ним настройки, игры, статистику, слова для повторения, списки и вызовы. В группе ещё имя и очки, они видны только там.
    Переписку я не храню и не записываю. Владелец списка не видит имён; автор вызова видит ваше имя и результат.
    /forget стирает всё.
forget-sure = Стереть ваши игры, статистику, настройки, списки, вызовы и очки во всех группах? Вернуть их будет нельзя.
forgotten = Все данные о вас стёрты. Начните новую игру, когда захотите.

## Scores

stats-own = Ваша статистика
stats-group = Статистика группы
stats-games = Игр: { $games }, побед: { $wins }
stats-streak = Серия: { $streak }, лучшая: { $best }
stats-evil = 😈 Злой режим — игр: { $games }, побед: { $wins }
stats-chart = Победы по числу ошибок:
top-week = За неделю
top-all-time = За всё время
top-empty = Очков пока нет. Доиграйте игру, чтобы попасть в таблицу.
top-own = Ваше место: { $place }, очков: { $points }
top-unplaced = Вас пока нет в таблице. Назовите букву!
top-private = У каждой группы своя таблица лидеров. Добавьте меня в группу и отправьте там /top.

## The review. Its columns are 9, 5, 6 and 6 wide

review-title = Разбор: { $word }
review-columns = ход шанс слов лучше
review-category = тема
review-verdict = Ошибок в этом слове: у алгоритма { $solver }, у вас { $player }.
review-gave-up = Вы сдались. Ошибок в этом слове у алгоритма: { $solver }, у вас до этого момента: { $player }.
review-unlisted = Этого слова нет ни в одном списке, и алгоритму не на что опереться. Сыграйте слово из списка, чтобы получить разбор.

## The daily word and practice

daily-heading = Виселица { $date }: { $outcome ->
        [won] отгадано, ошибок: { $mistakes }
       *[other] не отгадано
    }
daily-streak = Дней подряд: { $days }
daily-crowd = Отгадали { $winners } из { $players }{ $winners ->
        [0] {""}
       *[other] , ошибок в среднем: { $average }
    }.
daily-next = Следующее слово через { $time }.
daily-ready = Следующее слово уже ждёт: /daily
practice-progress = Побед с этим словом: { $wins } из { $most }.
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
challenge-ready = Вызов готов: { $size }, { $clue ->
        [0] без подсказки
       *[other] с подсказкой
    }. Отправьте друзьям эту ссылку. Она действует { $days } дн.
challenge-invite = Отгадаете моё слово? Сыграть можно один раз.
challenge-a-group = Группа
challenge-news = { $name }: ваше слово «{ $word }» { $outcome ->
        [won] отгадано
        [gave-up] не отгадано, игрок сдался
       *[lost] не отгадано
    }. Попыток: { $attempts }, ошибок: { $mistakes }.
challenges-closed = Закрыто вызовов: { $count }. Можно загадать новое слово.
inline-random = «Виселица» со случайным словом
inline-set = «Виселица» со словом «{ $word }»

## Own lists

list-ask = Вставьте слова, по одному в строке; подсказку пишите после тире. Или пришлите файл .txt, .md, .csv или .xlsx.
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
list-more-skipped = А также строки { $lines }
lists = { $count ->
        [0] Списков пока нет. Добавьте слова или пришлите файл.
       *[other] Выберите список, чтобы сыграть, поделиться им или изменить его.
    }
list-size = Слов: { $count }. Сыграть может любой, у кого есть ссылка:
list-troubles = { $count ->
        [0] Ошибок в словах пока не было.
       *[other] Самые трудные слова:
    }
list-trouble = { $word } – поражений { $losses } из { $games }, промахов: { $misses }
list-invite = Сыграйте в «Виселицу» со словами из списка «{ $name }».
list-delete-sure = Удалить «{ $name }»? Ссылка перестанет работать. Начатые игры продолжатся.
list-deleted = Список удалён.
list-main = Основной ({ $language })

## Settings

settings-title = Настройки
settings-help = Нажмите, чтобы изменить язык, жизни, заглавные, сложность или слова. В начатой игре слово и жизни не меняются.
settings-category = Тема: { $name }
category-any = Любая
pick-list = Выберите список слов.
pick-category = { $count ->
        [0] В этом списке нет тем. Вернитесь назад или выберите там другой список.
       *[other] Выберите тему.
    }
saved = Сохранено.
next-game = Сохранено. Вступит в силу со следующей игры.
option-language-auto = Авто
option-lives-7 = 7 жизней
option-lives-5 = 5 жизней
option-capitals-off = Без заглавных
option-capitals-on = С заглавными
option-difficulty-any = Любая сложность
option-difficulty-easy = Лёгкие
option-difficulty-medium = Средние
option-difficulty-hard = Трудные

## Refusals

error-no-game = Сейчас игры нет. Начните новую.
error-unknown-command = Нет такой команды. Смотрите /help.
error-not-text = Это не буква. Напишите букву или всё слово.
error-guess-or-answer = Это похоже и на ход в игре. Чтобы сделать ход, нажмите «Отмена» и отправьте его снова. Иначе добавьте подсказку после тире.
error-outdated = Эта кнопка устарела. Отправьте /new, чтобы обновить игру.
error-fault = Извините, у меня произошёл сбой, ничего не изменилось. Попробуйте ещё раз.
error-telegram = Telegram не передал мне нужные данные, ничего не изменилось. Попробуйте ещё раз.
error-download = Не удалось скачать этот файл из Telegram. Отправьте его ещё раз или вставьте слова после /addwords.
error-admin-unknown = Не удалось проверить, админ ли вы. Попробуйте ещё раз или сделайте меня админом.
error-try-running = Вы ещё отгадываете это слово в другом чате, а если сдаться здесь, оно откроется. Закончите ту игру или начните здесь новую.
error-flood = Здесь накопилось слишком много сообщений. Подождите минуту и повторите.
error-not-starter = Это может сделать только тот, кто начал игру, или админ. После { $minutes } минут без ходов — любой.
error-admins-only = Настройки здесь меняют только админы. Попросите их.
error-not-yours = Эта кнопка для другого игрока. Отправьте своё сообщение.
error-anonymous = Я не вижу, кто вы. Отправьте /forget от своего имени.
error-nothing-to-review = Разбирать пока нечего. Сначала доиграйте игру.
error-own-word = Это слово загадали вы, пусть его отгадывают другие.
error-already-tried = Это слово отгадывают только один раз, и вы уже играли. Начните новую игру.
error-challenge-gone = Вызов закрыт, или ссылка неполная. Попросите новую ссылку.
error-too-many-challenges = У вас { $most } открытых вызовов, это предел. Сначала закройте часть.
error-inline-too-long = Слишком длинно для отправки отсюда. Используйте /challenge в личном чате.
error-list-gone = Список удалён, или ссылка неполная. Выберите другой в /settings.
error-not-owner = Менять список может только владелец. Создайте свой: /addwords.
error-too-many-lists = У вас { $most } списков, это предел. Удалите один в /lists.

## Buttons

button-new = Новая игра
button-again = Ещё раз
button-letters = Буквы
button-category = Тема (бесплатно)
button-clue = Подсказка (−1 ♥)
button-giveup = Сдаться
button-giveup-sure = Да, сдаться
button-keep-playing = Играть дальше
button-lower = Сыграть строчными
button-capitals = Всегда принимать заглавные
button-resume = Продолжить
button-switch = Сдаться и начать новую
button-skip = Пропустить и начать новую
button-review = Разбор
button-help = Меню
button-daily = Слово дня
button-evil = Злой режим
button-practice = Повторение
button-practice-next = Повторить следующее
button-challenge = Загадать
button-peek = Проверить слово
button-close-oldest = Закрыть { $count } самых старых
button-lists = Мои списки
button-addwords = Новый список
button-all-lists = Все списки слов
button-play-list = Играть с этими словами
button-extend = Добавить слова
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
command-new = Новая игра или показать текущую
command-guess = Назвать букву или слово: /guess х
command-hint = Тема даром, затем подсказка за жизнь
command-giveup = Сдаться и узнать слово
command-daily = Слово дня
command-evil = Слово, которое ускользает
command-practice = Повторить неотгаданные слова
command-challenge = Загадать слово друзьям
command-lists = Ваши списки слов
command-addwords = Создать список из своих слов
command-review = Разбор последней игры
command-top = Лидеры группы
command-stats = Игры, победы и серии
command-settings = Язык, жизни, слова и сложность
command-help = Как играть
command-privacy = Что хранится
command-forget = Стереть ваши данные
description = Отгадайте слово, пока не дорисован человечек. Играйте сами или в группе, на русском, английском или корейском: слово дня, вызовы друзьям и свои списки слов. Нажмите «Старт».
short-description = «Виселица»: отгадывайте слова сами или с друзьями.
