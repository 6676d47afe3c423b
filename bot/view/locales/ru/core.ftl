## Notes on a board

note-running = Эта игра ещё идёт.
note-list = Список: { $name }
word-language = { $alphabet ->
        [en] Слово на английском языке.
        [ru] Слово на русском языке.
        [ko] Слово на корейском языке.
       *[other] Язык слова: { $title }.
    }
note-parked = ⏸ Прошлая игра отложена. Закончите эту — и сможете к ней вернуться.
note-no-category = Выбранной темы больше нет, поэтому я взял слово из всего списка. Другую можно выбрать в /settings.
note-no-level = Слов такой сложности здесь нет, поэтому я загадал другое. Сложность можно поменять в /settings.
give-up-sure = Сдаться и узнать слово?
one-game-at-a-time = Здесь ещё идёт игра. Продолжите её или сдайтесь и начните новую.
capitals-accepted = Теперь здесь можно писать заглавными и ставить в конце . ? или !
ask-for-guess = Ваш ход! Нажмите на букву или отправьте в ответ букву либо слово целиком.
skip-sure = Вы ещё отгадываете это слово в другом чате, поэтому я его не покажу. Пропустить его и начать новую игру?
answered-here = Я ответил в чате — посмотрите моё последнее сообщение.
asked-by = Спрашивает { $name }:
anonymous-admin = Анонимный админ? Отправьте сюда /settings { $code } и нажмите снова.
anonymous-admin-trusted = Принято. Тому, кто получил этот код, на час открыты кнопки админов.
earned = Очки:

## Help

greeting = Привет! Сыграем в «Виселицу» вместе. Нажмите «Новая игра», затем нажимайте на буквы, отвечайте на сообщение с игрой или пишите /guess и букву.
welcome = 👋 Привет! Сыграем в «Виселицу»? Я загадываю слово, а вы отгадываете его по буквам. Нажмите «Новая игра».
private-only = Это можно сделать только в личном чате со мной. Нажмите кнопку ниже.
cancelled = Отменено. Ничего не изменилось.
which-words = На каком языке загадывать слова?
words-chosen = Язык слов: { $language }. Сменить его можно в /settings.

## The daily word and practice

button-zone = 🕒 Часовой пояс: { $zone }
button-zone-done = Готово
zone-question = 🕒 Который у вас час?
zone-places = Сохранено. Во всех этих местах сейчас { $time }, но часы там переводят по-разному. Если вам больше подходит другое, выберите его.
zone-steady = { $city } · без перевода часов
time-days = { $days } { $days ->
        [one] день
        [few] дня
       *[many] дней
    }
time-hours = { $hours } ч { $minutes } мин
time-minutes = { $minutes } мин

## Own lists

list-main = Основной ({ $language })
list-basic = Базовый ({ $language })
list-basic-legend = 🌱 Базовый список, для начинающих
list-and-more = … и ещё { $count }

## Settings

settings-title = Настройки
settings-help = Нажмите на настройку, чтобы изменить её. В начатой игре слово и жизни останутся прежними. К игре: /new
setting-language = Язык: { $value }
setting-list = Список: { $value }
setting-category = Тема: { $value }
setting-shows-category = Показывать тему сразу: { $value }
setting-difficulty = Сложность: { $value }
setting-lives = Жизни: { $value }
setting-picture = Картинка: { $value }
setting-capitals = Заглавные: { $value }
setting-admins-start = Кто начинает игры: { $value }
setting-admins-bring = Кто загадывает свои слова: { $value }
category-any = Любая
pick-language = На каком языке мне писать? Язык самих слов зависит от списка.
pick-difficulty = Какой сложности загадывать слова?
pick-picture = Какую картинку показывать в игре?
pick-capitals = Телефон сам ставит заглавные буквы и знаки . ? ! в конце. Принимать такие ходы?
pick-list = Выберите список слов.
pick-category = { $count ->
        [0] В этом списке нет тем. Вернитесь и выберите другой список.
       *[other] Выберите тему.
    }
saved = Сохранено.
next-game = Сохранено. Начнёт действовать со следующей игры.
option-language-auto = Как в Telegram
option-capitals-off = Нельзя
option-capitals-on = Можно
option-capitals-auto = Нельзя в обычной игре
option-difficulty-any = Любая
option-difficulty-easy = Легко
option-difficulty-medium = Средне
option-difficulty-hard = Сложно
option-picture-gallows = Виселица
option-picture-snowman = ⛄ Снеговик
option-picture-flower = 🌷 Цветок
option-shows-category-off = Нет
option-shows-category-on = Да

## Refusals

error-no-game = Сейчас игра не идёт. Начните новую.
error-between-games = Сейчас игра не идёт. Нажмите «Новая игра», и я загадаю слово.
error-game-parked = Сейчас игра не идёт, но у вас есть отложенная. Нажмите кнопку ниже, чтобы вернуться к ней.
error-between-words = Это слово уже сыграно, но впереди есть ещё. Нажмите «Следующее слово».
error-old-board = Эта игра окончена. Играйте на последнем поле или отправьте /new, чтобы увидеть его снова.
error-too-many-games = Больше игр отложить нельзя: их уже { $most }. Сначала доиграйте эту или сдайтесь.
error-unknown-command = Такой команды нет. Загляните в /help.
error-not-text = Это не буква. Напишите букву или слово целиком.
error-guess-or-answer = Это ход или слово, о котором я спросил? Если ход, нажмите «Отмена» и отправьте ещё раз. Если слово, добавьте подсказку после тире.
error-outdated = Эта кнопка больше не работает. Отправьте /new, чтобы открыть игру заново.
error-fault = Извините, произошёл сбой. Всё осталось как было, попробуйте ещё раз.
error-telegram = Не удалось получить данные от Telegram. Попробуйте ещё раз.
error-admin-unknown = Не удалось проверить, админ ли вы. Попробуйте ещё раз или сделайте меня админом.
error-try-running = Вы ещё отгадываете это слово в другом чате, а если сдаться здесь, оно откроется. Закончите ту игру или начните здесь новую.
error-flood = Я не успеваю отвечать. Подождите минуту и попробуйте снова.
error-busy = В группе мне можно отправлять лишь несколько сообщений в минуту, и я берегу их для игры. Нажмите ещё раз чуть позже.
error-slow-down = Слишком много команд подряд. Подождите { $seconds } с, а пока можно отгадывать.
error-group-tried = В этой группе такое слово уже отгадывали. Попросите загадать новое.
error-not-starter = Это может сделать только ведущий (тот, кто начал игру) или админ. Если { $minutes } мин никто не ходит — то любой.
error-admins-only = Настройки здесь меняют только админы. Обратитесь к ним.
error-not-yours = Эта кнопка для другого игрока. Напишите свой ход или команду сами.
error-own-word = Это слово загадали вы, пусть его отгадывают другие.
error-already-tried = На это слово даётся одна попытка, и вы её уже использовали. Начните новую игру.
error-tried-before-forget = Вы использовали свою попытку ещё до того, как удалили данные. Начните новую игру.
error-list-gone = Список удалён или ссылка обрезана. Выберите другой в /settings.
error-not-owner = Менять список может только владелец. Создайте свой: /addwords.
error-alphabet-merges = С этим алфавитом два слова в списке станут одинаковыми. Сначала удалите одно из них.
error-list-full = Я ничего не добавил: слов получается { $size }, а в список помещается только { $most }. Пришлите поменьше или создайте новый список в /lists.

## Buttons

button-new = Новая игра
button-again = Ещё раз
button-letters = Буквы
button-category = Тема (бесплатно)
button-clue = Подсказка (−1 ❤️)
button-giveup = Сдаться
button-giveup-sure = Да, сдаться
button-keep-playing = Играть дальше
button-lower = Назвать «{ $guess }»
button-play-refused = Сделать этот ход
button-capitals = Разрешить заглавные и знаки . ? !
button-resume = Продолжить
button-switch = Сдаться и начать новую
button-skip = Пропустить и начать новую
button-back-to-game = Вернуться к игре
button-next-in-series = Следующее слово ›
button-join = Загадать «{ $text }» целиком
button-download = Скачать
button-delete = Удалить
button-delete-sure = Да, удалить
button-native-words = Играть с русскими словами
button-settings = Настройки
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
command-settings = Язык, жизни, картинка и слова
description = Отгадайте слово, пока не дорисован человечек. Играйте в одиночку или в группе, на разных языках: слово дня, матчи, вызовы друзьям и свои списки слов. Нажмите «Старт».
short-description = «Виселица»: отгадывайте слова в одиночку или с друзьями.

solved-by = { $name } отгадывает слово!
toast-points = Очки: { $points }
place-new = { $place }-е место за неделю
place-up = ⬆️ { $place }-е место за неделю
place-down = ⬇️ { $place }-е место за неделю
finish-this-game-first = Здесь уже идёт игра. Сначала закончите её или попросите ведущего сдаться.
label-for-starter = { $label } (ведущий)
label-for-admins = { $label } (админы)
settings-for-host = Пока админ не менял настройки, язык и слова здесь выбираете вы.
settings-for-member = Изменить настройки может админ: для этого нужно отправить /settings.
option-admins-start-off = Все
option-admins-start-on = Админы
option-admins-bring-off = Все
option-admins-bring-on = Админы
error-admins-start = Начинать игры здесь могут только админы. Попросите кого-нибудь из них.
error-admins-bring = Свои слова, списки и вызовы здесь могут предлагать только админы. Обратитесь к ним.

## Матчи

lobby-stale = Я долго был не в сети, и начинать уже поздно.
error-word-over = Это слово уже сыграно, так что ход не засчитан. Дождитесь следующего.

## Shared

set-score = отгадано { $solved } из { $size }, ошибок: { $mistakes }
error-word-count = Укажите число слов от 1 до { $most }, например /{ $command } 5.
error-set-gone = Ссылка обрезана или больше не действует. Попросите новую.
button-rematch = Реванш

## Homework: the pupil


## Races

race-joined = { $count ->
        [0] Пока никого. Нажмите «Участвовать»!
       *[other] Участники ({ $count }): { $names }
    }
contest-ends = ⏱ Финиш
button-join-race = Участвовать
button-go = Старт
button-halt = Отменить

owner-link = Написать владельцу
error-by-invitation = Это закрытый бот. Попросите у его владельца приглашение или у учителя ссылку на домашнее задание.
error-group-not-invited = Это закрытый бот. Попросите у его владельца приглашение, затем удалите меня из группы и добавьте снова.
error-banned = Владелец бота заблокировал этот аккаунт или чат. Если это ошибка, напишите владельцу.
button-report = 🚩 Пожаловаться
