### Word lists. The translation is model-written.

## Why a text cannot be a word

word-too-short = В слове должно быть не меньше { $least } букв.
word-too-long = В слове может быть не больше { $most } букв.
word-has-digits = В слове не может быть цифр. Напишите число буквами.
word-bad-character = Знак «{ $character }» здесь недопустим. Уберите его, а если это буква, выберите для списка нужный алфавит.
word-mixed-alphabets = В слове смешаны алфавиты: «{ $character }». Наберите его в одной раскладке, а подсказку отделите тире.
word-loose-mark = Дефис или апостроф стоит не на месте. Поставьте его между буквами или уберите.

## Skipped lines. Line numbers come as text, so that they print without digit grouping

reading-problem = Строка { $line }, «{ $text }»: { $why }
reading-problem-on-sheet = Лист «{ $sheet }», строка { $line }, «{ $text }»: { $why }
reading-duplicate = Это слово уже есть в строке { $line }. Повторять слова нельзя.
reading-duplicate-elsewhere = Это слово уже есть на листе «{ $sheet }», в строке { $line }. Повторять слова нельзя.
reading-clue-too-long = Сократите подсказку до { $most } знаков.
reading-category-too-long = Сократите название темы до { $most } знаков.
reading-no-word = Ячейка слова пуста. Заполните её или удалите строку.
reading-line-break = В ячейке несколько строк. Запишите каждое слово отдельно.
reading-extra-cells = В строке больше ячеек, чем столбцов в таблице. Возьмите подсказку в кавычки.
reading-above-header = Это стоит выше названий столбцов. Если это слово, перенесите его ниже.
reading-outside-table = Этот текст стоит вне таблицы слов. Если это слово, перенесите его в таблицу.
reading-word-or-header = Похоже на заголовок или название столбца. Если так, удалите его; если это слово, перенесите ниже.
reading-word-or-clue = Это может быть и слово, и конец подсказки. Пишите по одному слову в строке.
reading-line-alone = Это похоже на примечание или продолжение подсказки. Перенесите текст в подсказку, а если это слово, добавьте к нему свою.
reading-sentence = Похоже на предложение. Чтобы загадать его, уберите точку.
reading-sheet-skipped = Этот лист пропущен. Чтобы его прочитать, назовите столбцы «Слово» и «Подсказка».

## Guesses that may be wrong

reading-doubt-encoding = Файл не в Юникоде, поэтому я читаю его в кодировке { $encoding }. Если буквы искажены, сохраните его в UTF-8: в Excel как «CSV UTF-8», в Блокноте через «Сохранить как» → «Кодировка».
reading-doubt-columns = Что в каком столбце, пришлось угадывать. Слова я взял из того, где стоит «{ $text }».
reading-doubt-header = Строку «{ $text }» я принял за названия столбцов. Если это слова, оставьте первую строку.
reading-doubt-first-row = Строку «{ $text }» я включил в список. Если это названия столбцов, уберите первую строку.
reading-doubt-title = «{ $text }» я принял за название списка. Если это слово, добавьте подсказку или оставьте первую строку.
reading-doubt-section = Строки вроде «{ $text }» я принял за темы. Если это слова, добавьте к ним подсказки.
reading-doubt-joined = «{ $text }» я присоединил к подсказке выше. Если это слово, добавьте к нему свою подсказку.
reading-doubt-alternate = Каждые две строки я прочитал как слово и подсказку.
reading-doubt-spaces = Строка вроде «{ $text }» может быть фразой, словом с подсказкой или отдельными словами.
reading-doubt-joint = Строка вроде «{ $text }» может быть словом с подсказкой, но я прочитал её иначе.
reading-doubt-dashes = В строке вроде «{ $text }» несколько частей. Всё после первой я прочитал как подсказку.
reading-doubt-group = «{ $text }» я прочитал как одно слово, но это может быть начало темы.
reading-doubt-nested = Пункты с отступом я прочитал как подсказки. Если это слова, уберите отступ.
reading-doubt-mark = Строку «{ $text }» я разделил по запятой или двоеточию, хотя это может быть одна фраза.
reading-doubt-example = Примеры вроде «{ $text }» я пропустил. Чтобы пример стал подсказкой, поставьте его после слова и тире.
reading-doubt-comma = Из «{ $text }» я взял только часть до запятой. Чтобы загадать всё, уберите запятую.
reading-doubt-language = Слова вроде «{ $text }» могут быть не на языке заголовка, поэтому алфавит выбран наугад. Проверьте его.
reading-doubt-odd = { $count ->
        [1] Я прочитал «{ $text }» как слово, хотя это может быть заголовок или примечание.
       *[other] Я прочитал это как слова, хотя это могут быть заголовки или примечания: { $text }
    }
reading-doubt-alphabet = Слово «{ $text }» не записать алфавитом списка, поэтому у него будет другой. Проверьте алфавит.

## Refused lists

reading-missing = Файл { $path } не найден. Проверьте путь.
reading-not-a-file = { $path } — это папка или устройство. Укажите файл со словами.
reading-no-access = Не удаётся прочитать { $path }. Проверьте права доступа.
reading-too-big = Файл больше { $most } МБ. Разделите его на списки поменьше.
reading-wrong-kind = Пришлите список в файле .txt, .md, .csv, .tsv, .json, .xlsx или .docx.
reading-not-text = Это не текстовый файл. Сохраните список как .txt, .md, .csv или .xlsx.
reading-unknown-encoding = Кодировка файла неизвестна или повреждена. Сохраните его в UTF-8.
reading-damaged-workbook = Файл Excel повреждён или это не .xlsx. Сохраните его заново как .xlsx или .csv.
reading-strict-workbook = Книга сохранена в формате «Strict Open XML», а его я не читаю. Сохраните её как «Книга Excel» или .csv.
reading-workbook-too-big = В распакованном виде файл Excel больше { $most } МБ. Сохраните только слова как .csv.
reading-too-many-rows = В файле Excel слишком много строк. Сохраните только слова как .csv.
reading-too-wide = По строкам я читаю таблицы, где строк и столбцов не больше { $most }. Запишите слова друг под другом.
reading-too-many-sheets = В файле Excel больше { $most } листов. Сохраните только слова как .csv.
reading-too-many-styles = В файле Excel больше { $most } стилей ячеек. Сохраните только слова как .csv.
reading-too-slow = Чтение файла занимает больше { $most } с. Сохраните только слова как .csv.
reading-too-heavy = Для чтения файла нужно больше { $most } МБ памяти. Сохраните только слова как .csv.
reading-busy = Я занят другими файлами и не успел прочитать ваш: на файл у меня не больше { $most } с. Сохраните только слова как .csv или повторите через минуту.
reading-too-many-words = В списке больше { $most } слов. Разделите его на списки поменьше.
reading-too-many-problems = Больше { $most } строк не подходят. Проверьте, что это список слов.
reading-empty = В списке нет подходящих слов. Пишите по одному слову в строке.
reading-empty-file = В файле { $path } нет подходящих слов. Пишите по одному слову в строке.
reading-export-sheet = Такие таблицы я не читаю. Сохраните файл как .xlsx или .csv.
reading-export-document = Такие документы я не читаю. Сохраните файл как .docx или .txt.
reading-export-pdf = PDF я не читаю. Скопируйте из него слова или сохраните исходный файл как .docx или .xlsx.
reading-export-anki = Колоды Anki я не читаю. Выберите в Anki «Файл → Экспорт» и сохраните записи как простой текст (.txt).
reading-export-image = Слова с картинки я не читаю. Наберите или вставьте их либо сохраните как .txt или .xlsx.
reading-damaged-document = Документ повреждён или это не .docx. Сохраните его заново как .docx или .txt.
reading-document-too-big = В распакованном виде документ больше { $most } МБ. Сохраните только слова как .txt.
reading-damaged-json = В файле JSON ошибка. Проверьте скобки, кавычки и запятые или сохраните список как .csv.
reading-unknown-alphabet = Я не знаю алфавита «{ $text }». Укажите код или название языка, например es или испанский.
reading-no-word-column = Столбец со словами не выбран. Выберите его.

## The `hangman words` commands

reading-checked = Слов: { $words }. Ошибок: { $problems }.
reading-added = Слово «{ $word }» добавлено в { $path }.
reading-add-workbook = Файлы Excel я не редактирую. Добавьте слово в редакторе таблиц.
reading-add-encoding = Эту запись нельзя сохранить в кодировке файла ({ $encoding }). Сохраните файл в UTF-8.
reading-add-layout = В этом файле нет места для такой записи. Добавьте столбец для темы или подсказки либо впишите слово вручную.
reading-add-changed = Файл тем временем изменился, слово не добавлено. Повторите попытку.
reading-add-failed = Не удаётся записать { $path }. Проверьте права на файл и папку и свободное место.
reading-layout = Столбцы: { $columns } ({ $samples }).
reading-layout-header = Первая строка прочитана как заголовок.
reading-layout-alphabet = Алфавит: { $code } ({ $name }).
reading-overrule = Чтобы уточнить, укажите { $option }.
reading-overrule-spaces = Чтобы уточнить, укажите --lines phrases (фразы), pairs (пары), words (слова) или columns (столбцы).
reading-overrule-columns = Я прочитал это как --columns { $columns }; этим параметром можно задать другие роли.
reading-overrule-across = Если слова идут по строке, укажите --lines across.
reading-bad-columns = Назовите каждый столбец word, clue, category или -, например word,-,clue.
reading-bad-first-row = После --first-row напишите drop или keep.
reading-bad-lines = После --lines напишите phrases, words, pairs, groups, across, columns или alternate.
reading-add-by-hand = Файлы .docx и .json я не редактирую. Добавьте слово вручную.
