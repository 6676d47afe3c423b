### Word lists. The translation is model-written.

## Why a text cannot be a word

word-too-short = В слове должно быть не меньше { $least } букв.
word-too-long = В слове может быть не больше { $most } букв.
word-has-digits = В слове не может быть цифр. Напишите число буквами.
word-bad-character = В слове не может быть «{ $character }». Используйте английские или русские буквы либо корейские слоги.
word-mixed-alphabets = В слове смешаны алфавиты: «{ $character }». Наберите его в одной раскладке, а подсказку отделите тире.
word-loose-mark = Дефис или апостроф стоит не на месте. Поставьте его между буквами или уберите.

## Skipped lines. Line numbers come as text, so that they print without digit grouping

reading-problem = Строка { $line }, «{ $text }»: { $why }
reading-duplicate = Это слово уже есть в строке { $line }. Повторять слова нельзя.
reading-clue-too-long = Сократите подсказку до { $most } знаков.
reading-category-too-long = Сократите название категории до { $most } знаков.
reading-no-word = Ячейка слова пуста. Заполните её или удалите строку.
reading-line-break = В ячейке несколько строк. Запишите каждое слово отдельно.
reading-extra-cells = В строке больше ячеек, чем столбцов в таблице. Возьмите подсказку в кавычки.
reading-above-header = Это стоит выше названий столбцов. Если это слово, перенесите его ниже.
reading-word-or-header = Похоже на заголовок или название столбца. Если так, удалите его; если это слово, перенесите ниже.
reading-word-or-clue = Это может быть и слово, и конец подсказки. Пишите по одному слову в строке.
reading-sheet-skipped = Этот лист пропущен. Чтобы его прочитать, назовите столбцы «Слово» и «Подсказка».

## Refused lists

reading-missing = Файл { $path } не найден. Проверьте путь.
reading-not-a-file = { $path } — это папка или устройство. Укажите файл со словами.
reading-no-access = Не удаётся прочитать { $path }. Проверьте права доступа.
reading-too-big = Файл больше { $most } МБ. Разделите его на списки поменьше.
reading-wrong-kind = Пришлите список в файле .txt, .md, .csv или .xlsx.
reading-not-text = Это не текстовый файл. Сохраните список как .txt, .md, .csv или .xlsx.
reading-unknown-encoding = Кодировка файла неизвестна или повреждена. Сохраните его в UTF-8.
reading-ambiguous-encoding = Кодировка файла может быть и { $first }, и { $second }. Сохраните его в UTF-8.
reading-ambiguous-pairs = В каждой строке либо два слова, либо слово с подсказкой. Пишите по слову в строке, а подсказку — после тире.
reading-needs-header = Непонятно, что в каком столбце. Назовите их в первой строке: Слово, Категория, Подсказка.
reading-damaged-workbook = Книга повреждена или это не .xlsx. Сохраните её заново как .xlsx или .csv.
reading-workbook-too-big = В распакованном виде книга больше { $most } МБ. Сохраните только слова как .csv.
reading-too-many-rows = В книге слишком много строк. Сохраните только слова как .csv.
reading-too-slow = Чтение файла занимает больше { $most } с. Сохраните только слова как .csv.
reading-too-heavy = Для чтения файла нужно больше { $most } МБ памяти. Сохраните только слова как .csv.
reading-too-many-words = В списке больше { $most } слов. Разделите его на списки поменьше.
reading-too-many-problems = Больше { $most } строк не подходят. Проверьте, что это список слов.
reading-empty = В списке нет подходящих слов. Пишите по одному слову в строке.
reading-empty-file = В файле { $path } нет подходящих слов. Пишите по одному слову в строке.

## The `hangman words` commands

reading-checked = Слов: { $words }. Ошибок: { $problems }.
reading-added = Слово «{ $word }» добавлено в { $path }.
reading-add-workbook = Книги Excel здесь не изменяются. Добавьте слово в редакторе таблиц.
reading-add-encoding = Эту запись нельзя сохранить в кодировке файла ({ $encoding }). Сохраните файл в UTF-8.
reading-add-layout = В этом файле нет места для такой записи. Добавьте столбец для категории или подсказки либо впишите слово вручную.
reading-add-changed = Файл тем временем изменился, слово не добавлено. Повторите попытку.
reading-add-failed = Не удаётся записать { $path }. Проверьте права на файл и папку и свободное место.
