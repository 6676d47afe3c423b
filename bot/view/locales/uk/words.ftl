### Word lists.

## Why a text cannot be a word

word-too-short = Літер у слові має бути щонайменше { $least }.
word-too-long = Літер у слові може бути щонайбільше { $most }.
word-has-digits = У слові не може бути цифр. Напишіть число словами.
word-bad-character = У слові не може бути «{ $character }». Приберіть цей знак, а якщо це літера зі списку, виберіть для списку її абетку.
word-mixed-alphabets = У слові змішано абетки: «{ $character }». Наберіть його в одній розкладці, а перед підказкою поставте тире.
word-loose-mark = Дефіс або апостроф не на своєму місці. Поставте його між літерами або приберіть.

## Skipped lines. Line numbers come as text, so that they print without digit grouping

reading-problem = Рядок { $line }, «{ $text }»: { $why }
reading-problem-on-sheet = Аркуш «{ $sheet }», рядок { $line }, «{ $text }»: { $why }
reading-duplicate = Це слово вже є в рядку { $line }. Слова в списку не повторюються.
reading-duplicate-elsewhere = Це слово вже є на аркуші «{ $sheet }», у рядку { $line }. Слова в списку не повторюються.
reading-clue-too-long = Скоротіть підказку: символів може бути щонайбільше { $most }.
reading-category-too-long = Скоротіть тему: символів може бути щонайбільше { $most }.
reading-no-word = Клітинка для слова порожня. Заповніть її або видаліть рядок.
reading-line-break = У клітинці кілька рядків. Дайте кожному слову окремий рядок таблиці.
reading-extra-cells = У рядку більше клітинок, ніж стовпців у таблиці. Візьміть підказку в лапки.
reading-above-header = Це стоїть над назвами стовпців. Якщо це слово, перенесіть його під них.
reading-outside-table = Це стоїть поза таблицею слів. Якщо це слово, перенесіть його в таблицю.
reading-word-or-header = Це може бути заголовок або назва стовпця. Якщо так, видаліть; якщо це слово, перенесіть нижче.
reading-word-or-clue = Це може бути слово або продовження підказки. Пишіть кожне слово в окремому рядку.
reading-line-alone = Це схоже на примітку або продовження підказки. Перенесіть текст у підказку, а якщо це слово, додайте до нього власну.
reading-sentence = Це схоже на речення. Щоб загадати його, приберіть крапку.
reading-sheet-skipped = Цей аркуш пропущено. Щоб я його прочитав, назвіть стовпці «Слово» й «Підказка».

## Guesses that may be wrong

reading-doubt-encoding = Файл не в Unicode, тож я припустив кодування { $encoding }. Якщо літери спотворено, збережіть його в UTF-8: в Excel — як «CSV UTF-8», у Блокноті — через «Зберегти як» → «Кодування».
reading-doubt-columns = Мені довелося вгадувати, де який стовпець. Слова я взяв із того, де є «{ $text }».
reading-doubt-header = Я вважаю, що «{ $text }» — назви стовпців. Якщо це слова, залиште перший рядок.
reading-doubt-first-row = Я вважаю, що «{ $text }» — частина списку. Якщо це назви стовпців, відкиньте перший рядок.
reading-doubt-title = Я вважаю, що «{ $text }» — заголовок. Якщо це слово, додайте до нього підказку або залиште перший рядок.
reading-doubt-section = Рядки на зразок «{ $text }» я вважаю темами. Якщо це слова, додайте до них підказки.
reading-doubt-joined = Я приєднав «{ $text }» до підказки вище. Якщо це слово, дайте йому власну підказку.
reading-doubt-alternate = Кожні два рядки я прочитав як слово й підказку.
reading-doubt-spaces = Рядок на зразок «{ $text }» може бути висловом, словом із підказкою або окремими словами.
reading-doubt-joint = Рядок на зразок «{ $text }» може бути словом із підказкою, але я прочитав його інакше.
reading-doubt-dashes = У рядку на зразок «{ $text }» кілька частин. Усе після першої я прочитав як підказку.
reading-doubt-group = «{ $text }» я прочитав як одне слово, але це може бути початок теми.
reading-doubt-nested = Кожен пункт із відступом я прочитав як підказку до попереднього. Якщо це слова, приберіть відступ.
reading-doubt-mark = Рядок «{ $text }» я розділив за комою чи двокрапкою, хоча це може бути один вислів.
reading-doubt-example = Я пропустив приклади на зразок «{ $text }». Щоб приклад став підказкою, поставте його після слова й тире.
reading-doubt-comma = Із «{ $text }» я взяв частину до коми. Щоб загадати все, приберіть кому.
reading-doubt-language = Слова на зразок «{ $text }», можливо, написано не мовою заголовка, тож абетку я вибрав сам. Перевірте її.
reading-doubt-odd = { $count ->
        [1] Я прочитав «{ $text }» як слово, хоча це може бути заголовок або примітка.
       *[other] Я прочитав це як слова, хоча це можуть бути заголовки або примітки: { $text }
    }
reading-doubt-alphabet = «{ $text }» не відповідає абетці списку, тож у грі буде інша. Перевірте абетку.

## Refused lists

reading-missing = Файлу { $path } немає. Перевірте шлях.
reading-not-a-file = { $path } — це тека або пристрій. Укажіть файл зі списком слів.
reading-no-access = Не вдалося прочитати { $path }. Перевірте права доступу.
reading-too-big = Файл більший за { $most } МБ. Розділіть його на менші списки.
reading-wrong-kind = Надішліть список як файл .txt, .md, .csv, .tsv, .json, .xlsx або .docx.
reading-not-text = Це не текстовий файл. Збережіть список як .txt, .md, .csv або .xlsx.
reading-unknown-encoding = Кодування файлу невідоме або пошкоджене. Збережіть його в UTF-8.
reading-damaged-workbook = Таблицю пошкоджено, або це не .xlsx. Збережіть її знову як .xlsx або .csv.
reading-strict-workbook = Таблицю збережено як «Strict Open XML», а цього формату я не читаю. Збережіть її як «Книга Excel» або .csv.
reading-workbook-too-big = Розпакована таблиця займає понад { $most } МБ. Збережіть лише слова як .csv.
reading-too-many-rows = У таблиці забагато рядків. Збережіть лише слова як .csv.
reading-too-wide = За рядками я читаю таблиці, де рядків і стовпців не більше ніж { $most }. Запишіть слова одне під одним.
reading-too-many-sheets = Аркушів у таблиці понад { $most }. Збережіть лише слова як .csv.
reading-too-many-styles = Стилів клітинок у таблиці понад { $most }. Збережіть лише слова як .csv.
reading-too-slow = Читання файлу триває понад { $most } с. Збережіть лише слова як .csv.
reading-too-heavy = Для читання файлу потрібно понад { $most } МБ пам’яті. Збережіть лише слова як .csv.
reading-busy = Я зайнятий іншими файлами й не встиг дочитати ваш: на файл є щонайбільше { $most } с. Збережіть лише слова як .csv або спробуйте через хвилину.
reading-too-many-words = Слів у списку понад { $most }. Розділіть його на менші.
reading-too-many-problems = Непридатних рядків понад { $most }. Перевірте, чи це справді список слів.
reading-empty = У списку немає придатних слів. Пишіть по одному слову в рядку.
reading-empty-file = У файлі { $path } немає придатних слів. Пишіть по одному слову в рядку.
reading-export-sheet = Таблиць такого формату я не читаю. Збережіть файл як .xlsx або .csv.
reading-export-document = Документів такого формату я не читаю. Збережіть файл як .docx або .txt.
reading-export-pdf = Надішліть список як текст, .docx або .xlsx: PDF я не читаю. Скопіюйте з нього слова або експортуйте оригінал.
reading-export-anki = Пакунків Anki я не читаю. В Anki виберіть «Файл» → «Експортувати» й збережіть нотатки як звичайний текст (.txt).
reading-export-image = Слів із зображень я не читаю. Наберіть чи вставте їх або збережіть як .txt чи .xlsx.
reading-damaged-document = Документ пошкоджено, або це не .docx. Збережіть його знову як .docx або .txt.
reading-document-too-big = Розпакований документ займає понад { $most } МБ. Збережіть лише слова як .txt.
reading-damaged-json = У файлі некоректний JSON. Перевірте дужки, лапки й коми або збережіть його як .csv.
reading-unknown-alphabet = Абетки «{ $text }» немає. Укажіть код або назву мови, наприклад uk чи українська.
reading-no-word-column = Жоден стовпець не позначено як слова. Виберіть один.

## The `hangman words` commands

reading-checked = Слів: { $words }. Проблем: { $problems }.
reading-added = «{ $word }» додано до { $path }.
reading-add-workbook = Таблиць я не редагую. Додайте слово у своїй програмі для таблиць.
reading-add-encoding = Кодування файлу, { $encoding }, не підходить для цього запису. Збережіть файл в UTF-8.
reading-add-layout = У будові файлу немає місця для цього запису. Додайте стовпець для теми чи підказки або впишіть його вручну.
reading-add-changed = Тим часом файл змінився, тож нічого не додано. Спробуйте ще раз.
reading-add-failed = Не вдалося записати { $path }. Перевірте права доступу до файлу й теки та вільне місце.
reading-layout = Стовпці: { $columns } ({ $samples }).
reading-layout-header = Перший рядок прочитано як назви стовпців.
reading-layout-alphabet = Абетка: { $code } ({ $name }).
reading-overrule = Щоб уточнити, додайте { $option }.
reading-overrule-spaces = Щоб уточнити, вкажіть --lines phrases (вислови), pairs (пари), words (слова) або columns (стовпці).
reading-overrule-columns = Я прочитав це як --columns { $columns }; цим параметром можна вибрати інші ролі.
reading-overrule-across = Якщо слова йдуть у рядок, укажіть --lines across.
reading-bad-columns = Позначте кожен стовпець як word, clue, category або -, наприклад word,-,clue.
reading-bad-first-row = Після --first-row напишіть drop або keep.
reading-bad-lines = Після --lines напишіть phrases, words, pairs, groups, across, columns або alternate.
reading-add-by-hand = Файлів .docx і .json я не редагую. Додайте слово у своєму редакторі.
