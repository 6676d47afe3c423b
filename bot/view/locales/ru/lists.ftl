lists = { $count ->
        [0] Списков пока нет. Добавьте слова или пришлите файл.
       *[other] Выберите список, чтобы сыграть, поделиться им или изменить его.
    }
lists-of-guest = { $count ->
        [0] Здесь появятся списки, которые вы откроете по ссылке. А пока выберите один из моих.
       *[other] Выберите список, чтобы играть или учить слова.
    }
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
list-size = Слов: { $count }. Сыграть может любой, у кого есть ссылка:
list-troubles = { $count ->
        [0] Ошибок в словах пока не было.
       *[other] Самые трудные слова:
    }
list-trouble = { $word } – не отгадано: { $losses } из { $games }
list-invite = Сыграйте в «Виселицу» со словами из списка «{ $name }».
list-delete-sure = Удалить «{ $name }»? Ссылка перестанет работать. Начатые игры продолжатся.
list-deleted = Список удалён.
list-clue = Подсказка
list-ask-replace = Новые слова заменят все прежние, а ссылка останется той же.
list-ask-name = Отправьте новое название для списка «{ $name }».
list-ask-guess = Моя догадка:
list-ask-words = В каком столбце слова?
list-ask-clues = В каком столбце подсказки?
list-ask-categories = В каком столбце темы?
list-ask-spaces = В этих строках фразы или пары из слова и подсказки?
list-ask-spaces-file = При вставке из таблицы границы ячеек теряются, поэтому надёжнее прислать файл.
list-ask-right = Сохранить так? Если нет, пришлите исправленный список.
list-ask-change = Что изменить?
list-ask-clue = Пришлите новую подсказку к слову «{ $word }».
list-ask-or = Если всё верно, сохраните. Если нет:
list-ask-joint = В каждой строке одно слово, как показано, или слово с подсказкой?
list-ask-across = Сохранить так или взять слова из одной строки, а подсказки из следующей?
list-first-row-drop = Если в первой строке названия столбцов, нажмите «Под …».
list-first-row-keep = Если в первой строке тоже слова, нажмите «Включая …».
list-left-out = Пропущенные столбцы: { $columns }.
list-how-clues = Нажмите на слово, чтобы изменить подсказку, или пришлите слово, тире и новую подсказку.
list-how-trim = Нажмите на слово, чтобы удалить его.
list-clue-corrected = Подсказка изменена.
list-enriched = Дополнено слов, с сохранением прежних значений: { $count }.
list-crowded = Новое значение не поместилось: { $words }. Чтобы сократить подсказку, откройте список и его слова.
list-stayed = У слова одна неделя или тема, поэтому эти слова остаются в первой и не попадут в задание по следующей: { $words }.
list-undone = Последнее изменение отменено.
list-replaced = В списке «{ $name }» теперь { $count } { $count ->
        [one] слово
        [few] слова
       *[many] слов
    }, ссылка прежняя.
list-other-language = Я принял эти слова за английские, но похоже, что их язык — { $title }. Если так, нажмите его кнопку ниже.
list-word-removed = Слово «{ $word }» удалено.
list-copied = Это копия. У неё своя ссылка.
list-copying = Копирую. Сейчас пришлю копию.
list-file = Чтобы изменить список, поправьте этот файл и пришлите его через «Заменить слова».
pick-alphabet = Какой алфавит показывать игрокам на клавиатуре?
list-clue-shown = Подсказка: видна сразу
list-clue-hidden = Подсказка: стоит жизни
list-picture = Картинка: { $picture }

option-picture-own = у каждого своя

error-download = Не удалось скачать этот файл из Telegram. Отправьте его ещё раз или вставьте слова после /addwords.
error-looks-like-list = Это не ход, зато похоже на список. Найдено слов: { $count }. Сохранить его?
error-draft-gone = Прочитать это по-другому уже нельзя. Отправьте слова ещё раз или измените список в /lists.
error-cannot-undo = Отменить можно только последнее изменение списка, в течение суток. Поправьте список в /lists.
error-no-name = В названии нужен хотя бы один видимый знак. Отправьте другое.
error-word-gone = Этого слова здесь уже нет. Откройте список заново.
error-which-word = Пришлите одно слово из этого списка, тире и новую подсказку или нажмите на слово.
error-last-word = В списке должно остаться хотя бы одно слово. Можно удалить весь список.
error-too-many-lists = Списков уже { $most }, это предел. Удалите один в /lists.
error-too-many-words = Во всех ваших списках может быть не больше { $most } слов. Сначала удалите какой-нибудь список в /lists.
error-changed-while-copying = Список изменился, пока я его копировал. Скопируйте его ещё раз.
error-still-copying = Я ещё делаю предыдущую копию. Дождитесь её.

button-lists = Мои списки
button-addwords = Новый список
button-all-lists = Все списки слов
button-learn-list = Учить эти слова
button-play-list = Играть с этими словами
button-extend = Добавить слова
button-show = Показать слова
button-rename = Переименовать
button-replace = Заменить слова
button-copy = Сделать копию
button-words-trim = Удалить слово
button-words-show = Готово
button-list-page = Открыть список
button-save-list = Сохранить как список
button-save-as-shown = Сохранить так
button-reread = Прочитать иначе
button-start-over = Прочитать как вначале
button-undo = Отменить правку
button-spaces-groups = Темы
button-spaces-across = По строкам
button-spaces-pairs = Пары
button-spaces-phrases = Фразы
button-spaces-words = Отдельные слова
button-spaces-alternate = Через строку
button-spaces-column = Столбец слов: { $sample }
button-whole-lines = В строке одно слово или фраза
button-column-drop = Под «{ $text }»
button-column-keep = Включая «{ $text }»
button-side-by-side = Пары рядом: { $sample }
button-no-clue = Без подсказок
button-no-category = Без тем
button-pick-categories = Выбрать темы
button-words-clues = Изменить подсказку
button-drop-clue = Убрать подсказку
button-swap = Слово ⇄ подсказка
button-allwords = Во всех
button-drop-odd = { $count ->
        [1] Убрать «{ $text }»
       *[other] Убрать примечания
    }
button-first-row-drop = Убрать первую строку
button-first-row-keep = Оставить первую строку
button-alphabet = Алфавит: { $name }
button-read-as = Язык слов — { $title }
button-role-word = Слово
button-role-category = Тема
button-leave = Убрать из моих списков

command-lists = Ваши списки слов
command-addwords = Создать список из своих слов
