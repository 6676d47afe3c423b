## Notes on a board

note-running = Ця гра ще триває.
note-list = Список: { $name }
word-language = { $alphabet ->
        [uk] Слово українське.
        [en] Слово англійське.
        [ru] Слово російське.
        [ko] Слово корейське.
        [es] Слово іспанське.
        [pt] Слово португальське.
        [de] Слово німецьке.
       *[other] Мова слова: { $title }.
    }
note-parked = ⏸ Попередня гра зачекає. Повернетеся до неї після цієї.
note-no-category = Вашої теми більше немає, тож я вибрав з усіх слів. Змініть тему в /settings.
note-no-level = Слів вашої складності тут немає, тож я взяв інше. Змініть складність у /settings.
give-up-sure = Здатися й побачити слово?
one-game-at-a-time = Тут уже триває гра. Продовжте її або здайтеся й почніть нову.
capitals-accepted = Тепер тут можна писати великими літерами й ставити в кінці . ? або !
ask-for-guess = Який ваш хід? Натисніть літеру або надішліть у відповідь на це повідомлення літеру чи все слово.
skip-sure = Ви ще відгадуєте це слово в іншому чаті, тож я його не покажу. Пропустити його й почати нову гру?
answered-here = Відповідь — у моєму останньому повідомленні в цьому чаті.
asked-by = { $name }, це вам:
anonymous-admin = Ви анонімний адмін? Надішліть сюди /settings { $code } і натисніть ще раз.
anonymous-admin-trusted = Гаразд. Власник цього коду може протягом години користуватися тут кнопками адмінів.
earned = Бали:

## Help

greeting = Привіт! Зіграймо разом у «Шибеницю». Натисніть «Нова гра», а тоді вибирайте літери, відповідайте на повідомлення з полем або пишіть /guess а.
welcome = 👋 Привіт! Зіграймо в «Шибеницю». Я загадую слово, а ви відгадуєте його по літері. Щоб почати, натисніть «Нова гра».
private-only = Це працює в особистому чаті зі мною. Натисніть кнопку нижче.
cancelled = Скасовано. Нічого не змінилося.
which-words = Якою мовою загадувати слова?
words-chosen = Мова слів: { $language }. Її можна змінити в /settings.

## The daily word and practice

button-zone = 🕒 Часовий пояс: { $zone }
button-zone-done = Готово
zone-question = 🕒 Котра у вас година?
zone-places = Збережено. У всіх цих місцях зараз { $time }, але протягом року час у них різниться. Якщо вам більше підходить інше, натисніть його.
zone-steady = { $city } · без літнього часу
time-days = { $days } { $days ->
        [one] день
        [few] дні
       *[many] днів
    }
time-hours = { $hours } год { $minutes } хв
time-minutes = { $minutes } хв

## Own lists

list-main = Основний ({ $language })
list-basic = Перші слова ({ $language })
list-basic-legend = 🌱 Перші слова, для початківців
list-and-more = … і ще { $count }

## Settings

settings-title = Налаштування
settings-help = Натисніть те, що хочете змінити. У розпочатій грі слово й життя не зміняться. Щоб грати, надішліть /new.
setting-language = Мова: { $value }
setting-list = Список: { $value }
setting-category = Тема: { $value }
setting-shows-category = Показувати одразу: { $value }
setting-difficulty = Складність: { $value }
setting-lives = Життів: { $value }
setting-picture = Малюнок: { $value }
setting-capitals = Великі літери: { $value }
setting-admins-start = Хто починає ігри: { $value }
setting-admins-bring = Хто додає свої слова: { $value }
category-any = Будь-яка
pick-language = Якою мовою мені говорити? Мова слів залежить від списку.
pick-difficulty = Наскільки складні слова загадувати?
pick-picture = На якому малюнку показувати помилки?
pick-capitals = Телефон сам ставить велику літеру, а в кінці — . ? або ! Чи приймати такі ходи?
pick-list = Виберіть список слів.
pick-category = { $count ->
        [0] У цьому списку немає тем. Поверніться, щоб вибрати інший.
       *[other] Виберіть тему.
    }
saved = Збережено.
next-game = Збережено. Діятиме з наступної гри.
option-language-auto = Як у Telegram
option-capitals-off = Не можна
option-capitals-on = Можна
option-capitals-auto = Крім звичайної гри
option-difficulty-any = Будь-яка
option-difficulty-easy = Легко
option-difficulty-medium = Помірно
option-difficulty-hard = Складно
option-picture-gallows = Шибениця
option-picture-snowman = ⛄ Сніговик
option-picture-flower = 🌷 Квітка
option-shows-category-off = Ні
option-shows-category-on = Так

## Refusals

error-no-game = Зараз гри немає. Почніть нову.
error-between-games = Зараз гри немає. Натисніть «Нова гра», і я загадаю слово.
error-game-parked = Зараз гри немає, але на вас чекає попередня. Щоб повернутися до неї, натисніть кнопку нижче.
error-between-words = Це слово зіграно, але є ще. Натисніть «Наступне слово».
error-old-board = Цю гру завершено. Грайте на останньому полі або надішліть /new, щоб побачити його знову.
error-too-many-games = Незавершених ігор у вас уже { $most }, більше не можна. Спершу дограйте цю або здайтеся.
error-unknown-command = Такої команди немає. Перегляньте /help.
error-not-text = Це не літера. Напишіть літеру або все слово.
error-guess-or-answer = Це хід чи слово, яке я просив? Якщо хід, натисніть «Скасувати» й надішліть його ще раз. Якщо ні, додайте підказку: слово - підказка
error-outdated = Ця кнопка застаріла. Надішліть /new, щоб отримати нове поле.
error-fault = Вибачте, у мене стався збій, тож нічого не змінилося. Спробуйте ще раз.
error-telegram = Не вдалося отримати це від Telegram. Спробуйте ще раз.
error-admin-unknown = Не вдалося перевірити, чи ви адмін. Спробуйте ще раз або призначте мене адміном.
error-try-running = Ви ще відгадуєте це слово в іншому чаті, а якщо здастеся тут, то побачите його. Дограйте там або почніть тут нову гру.
error-flood = Тут забагато повідомлень у черзі. Зачекайте хвилину й спробуйте ще раз.
error-busy = Сюди я можу надсилати лише кілька повідомлень на хвилину, а гра — понад усе. Натисніть ще раз трохи згодом.
error-slow-down = Від вас забагато команд для однієї групи. Зачекайте { $seconds } с; відгадувати можна й далі.
error-group-tried = Ця група вже використала свою єдину спробу на це слово. Попросіть новий виклик.
error-not-starter = Це може зробити лише автор гри або адмін, а після { $minutes } хв без ходів — будь-хто.
error-admins-only = Налаштування тут змінюють лише адміни. Зверніться до когось із них.
error-not-yours = Ця кнопка для іншого гравця. Надішліть власний хід або команду.
error-own-word = Це слово загадали ви, тож відгадують його інші.
error-already-tried = Ви вже використали свою єдину спробу на це слово. Почніть нову гру.
error-tried-before-forget = Ви використали цю єдину спробу ще до того, як стерли свої дані. Почніть нову гру.
error-list-gone = Цей список видалено або посилання неповне. Виберіть інший у /settings.
error-not-owner = Змінювати цей список може лише його власник. Створіть свій: /addwords.
error-alphabet-merges = У цій абетці два слова зі списку стали б однаковими. Спершу вилучіть одне з них.
error-list-full = Слів стало б { $size }, а в списку може бути щонайбільше { $most }, тож я нічого не додав. Надішліть менше або створіть ще один список у /lists.

## Buttons

button-new = Нова гра
button-again = Грати ще
button-letters = Літери
button-category = Тема (безплатно)
button-clue = Підказка (−1 ❤️)
button-giveup = Здатися
button-giveup-sure = Так, здаюся
button-keep-playing = Грати далі
button-lower = Назвати «{ $guess }»
button-play-refused = Зарахувати мій хід
button-capitals = Приймати великі літери та . ? !
button-resume = Продовжити
button-switch = Здатися й почати нову
button-skip = Пропустити й почати нову
button-back-to-game = Назад до гри
button-next-in-series = Наступне слово ›
button-join = Загадати «{ $text }»
button-download = Завантажити
button-delete = Видалити
button-delete-sure = Так, видалити
button-native-words = Українські слова
button-settings = Налаштування
button-share = Поділитися
button-group = Грати в групі
button-inline = У будь-якому чаті
button-private = Відкрити особистий чат
button-cancel = Скасувати
button-back = ‹ Назад
button-more = Ще ›

## The command menu and the bot’s profile

command-start = Почати грати
command-new = Почати гру або показати поточну
command-guess = Назвати літеру чи слово: /guess а
command-hint = Дізнатися тему, а потім підказку
command-giveup = Здатися й побачити слово
command-settings = Мова, життя, малюнок і слова
description = Відгадайте слово, доки не домальовано шибеницю. Грайте самі чи в групі, кількома мовами: тут є слово дня, матчі, виклики для друзів і ваші власні списки слів. Натисніть кнопку внизу, щоб почати.
short-description = «Шибениця»: відгадуйте слова самі чи з друзями.

solved-by = { $name } дає правильну відповідь!
toast-points = Бали: { $points }
place-new = №{ $place } за тиждень
place-up = ⬆️ №{ $place } за тиждень
place-down = ⬇️ №{ $place } за тиждень
finish-this-game-first = Тут уже триває гра. Спершу дограйте її або попросіть її автора здатися.
label-for-starter = { $label } (автор)
label-for-admins = { $label } (адміни)
settings-for-host = Ви можете вибирати тут мову й слова, доки налаштувань не змінить адмін.
settings-for-member = Змінити їх може адмін, надіславши /settings.
option-admins-start-off = Усі
option-admins-start-on = Адміни
option-admins-bring-off = Усі
option-admins-bring-on = Адміни
error-admins-start = Ігри тут починають лише адміни. Зверніться до когось із них.
error-admins-bring = Списки, виклики та власні слова тут додають лише адміни. Зверніться до когось із них.

## Matches

lobby-stale = Я надто довго був поза мережею, тож починати вже пізно.
error-word-over = Це слово вже зіграно, тож хід вам нічого не коштував. Зачекайте на нове поле.

## Shared

set-score = відгадано { $solved } з { $size }, помилок: { $mistakes }
error-word-count = Укажіть кількість слів від 1 до { $most }, наприклад /{ $command } 5.
error-set-gone = Це вже видалено або посилання неповне. Попросіть нове.
button-rematch = Реванш

## Races

race-joined = { $count ->
        [0] Ще нікого немає. Натисніть «Долучитися»!
       *[other] Грають ({ $count }): { $names }
    }
contest-ends = ⏱ Кінець:
button-join-race = Долучитися
button-go = Почати
button-halt = Скасувати

owner-link = Написати власникові
error-by-invitation = Це приватний бот. Попросіть у його власника запрошення або в учителя посилання на завдання.
error-group-not-invited = Це приватний бот. Попросіть у його власника запрошення, а тоді вилучіть мене з групи й додайте знову.
error-banned = Цей обліковий запис або чат заблоковано. Якщо вважаєте це помилкою, зверніться до власника бота.
button-report = 🚩 Скарга
