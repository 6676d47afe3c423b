lists = { $count ->
        [0] У вас ще немає списків. Натисніть «Новий список» або надішліть мені файл.
       *[other] Виберіть список, щоб зіграти, поділитися ним або змінити його.
    }
lists-of-guest = { $count ->
        [0] Тут будуть списки, які ви відкриєте за посиланням. А поки виберіть один із моїх.
       *[other] Виберіть список, щоб грати або вчити слова.
    }
list-ask = Вставте слова, по одному в рядку; підказку пишіть після тире. Або надішліть файл: Excel, Word, CSV, текст чи експорт з Anki або Quizlet.
list-unnamed = Мої слова
list-took = До списку «{ $name }» додано { $count } { $count ->
        [one] слово
        [few] слова
       *[many] слів
    }.{ $known ->
        [0] {""}
       *[other] {" "}Уже було в ньому: { $known }.
    }
list-skipped = Пропущено: { $count }
list-more-skipped = Також пропущено рядки { $lines }
list-size = Слів: { $count }. Зіграти може кожен, хто має це посилання:
list-troubles = { $count ->
        [0] Невідгаданих слів поки немає.
       *[other] Найчастіше не відгадують:
    }
list-trouble = { $word } – не відгадано { $losses } з { $games }
list-invite = Зіграйте в «Шибеницю» зі словами зі списку «{ $name }».
list-delete-sure = Видалити список «{ $name }»? Посилання на нього перестане діяти. Розпочаті ігри триватимуть.
list-deleted = Список видалено.
list-clue = Підказка
list-ask-replace = Нові слова замінять усі старі, а посилання не зміниться.
list-ask-name = Надішліть нову назву для списку «{ $name }».
list-ask-guess = Моє припущення:
list-ask-words = У якому стовпці слова?
list-ask-clues = У якому стовпці підказки?
list-ask-categories = У якому стовпці теми?
list-ask-spaces = Ці рядки — вислови чи пари зі слова й підказки?
list-ask-spaces-file = Клітинки, вставлені з таблиці, втрачають тут межі, тож надійніше надіслати файл.
list-ask-right = Зберегти так? Якщо ні, надішліть виправлений список.
list-ask-change = Що змінити?
list-ask-clue = Надішліть нову підказку до слова «{ $word }».
list-ask-or = Якщо все правильно, збережіть. Якщо ні:
list-ask-joint = У кожному рядку одне слово, як показано, чи слово з підказкою?
list-ask-across = Зберегти так чи взяти слова з одного рядка, а підказки з наступного?
list-first-row-drop = Якщо в першому рядку назви стовпців, натисніть «Під …».
list-first-row-keep = Якщо в першому рядку теж слова, натисніть «Разом із …».
list-left-out = Пропущені стовпці: { $columns }.
list-how-clues = Натисніть на слово, щоб змінити підказку, або надішліть слово, тире й нову підказку.
list-how-trim = Натисніть на слово, щоб видалити його.
list-clue-corrected = Підказку змінено.
list-enriched = Наявних слів, що отримали нове значення чи форму: { $count }.
list-crowded = Немає місця для ще одного значення: { $words }. Щоб скоротити підказку, відкрийте список і натисніть «Показати слова».
list-stayed = Слово може мати лише один тиждень чи тему, тож ці слова лишаються, де були, і не ввійдуть у завдання з пізнішої теми: { $words }.
list-undone = Останню зміну скасовано.
list-replaced = Тепер у списку «{ $name }» { $count } { $count ->
        [one] слово
        [few] слова
       *[many] слів
    }, а посилання те саме.
list-other-language = Я прочитав ці слова як англійські, але схоже, що мова інша: { $title }. Якщо так, натисніть її кнопку нижче.
list-word-removed = Слово «{ $word }» вилучено.
list-copied = Це копія. Вона має власне посилання.
list-copying = Копіюю. За мить надішлю вам копію.
list-file = Щоб змінити список, відредагуйте цей файл, натисніть «Замінити слова» й надішліть його мені.
pick-alphabet = Яку абетку показувати гравцям на клавіатурі?
list-clue-shown = Підказка: видно одразу
list-clue-hidden = Підказка: коштує життя
list-picture = Малюнок: { $picture }

option-picture-own = у кожного свій

error-download = Не вдалося завантажити цей файл із Telegram. Надішліть його ще раз або вставте слова після /addwords.
error-looks-like-list = Це не хід, але схоже на список слів. Знайдено слів: { $count }. Зберегти?
error-draft-gone = Прочитати це інакше вже не вийде. Надішліть слова ще раз або змініть список у /lists.
error-cannot-undo = Скасувати можна лише останню зміну списку, і то протягом доби. Змініть список у /lists.
error-no-name = У назві має бути хоча б один видимий символ. Надішліть іншу.
error-word-gone = Цього слова вже немає. Відкрийте список знову.
error-which-word = Надішліть одне слово з цього списку, тире й нову підказку або натисніть на слово.
error-last-word = У списку має бути хоча б одне слово. Натомість можна видалити весь список.
error-too-many-lists = Списків у вас уже { $most }, більше не можна. Видаліть один у /lists.
error-too-many-words = Слів у всіх ваших списках може бути щонайбільше { $most }, а стало б більше. Спершу видаліть якийсь список у /lists.
error-changed-while-copying = Список змінився, поки я його копіював. Натисніть «Копіювати» ще раз.
error-still-copying = Я ще роблю попередню копію. Зачекайте на неї.

button-lists = Мої списки
button-addwords = Новий список
button-all-lists = Усі списки слів
button-learn-list = Вчити ці слова
button-play-list = Грати за списком
button-extend = Додати слова
button-show = Показати слова
button-rename = Змінити назву
button-replace = Замінити слова
button-copy = Копіювати
button-words-trim = Вилучити слово
button-words-show = Готово
button-list-page = Відкрити список
button-save-list = Зберегти як список
button-save-as-shown = Зберегти так
button-reread = Прочитати інакше
button-start-over = Прочитати як спочатку
button-undo = Скасувати зміну
button-spaces-groups = Теми
button-spaces-across = За рядками
button-spaces-pairs = Пари
button-spaces-phrases = Вислови
button-spaces-words = Окремі слова
button-spaces-alternate = Через рядок
button-spaces-column = Стовпець слів: { $sample }
button-whole-lines = У рядку одне слово чи вислів
button-column-drop = Під «{ $text }»
button-column-keep = Разом із «{ $text }»
button-side-by-side = Пари поруч: { $sample }
button-no-clue = Без підказок
button-no-category = Без тем
button-pick-categories = Вибрати теми
button-words-clues = Змінити підказку
button-drop-clue = Без підказки
button-swap = Слово ⇄ підказка
button-allwords = Усі
button-drop-odd = { $count ->
        [1] Відкинути «{ $text }»
       *[other] Відкинути примітки
    }
button-first-row-drop = Відкинути перший рядок
button-first-row-keep = Залишити перший рядок
button-alphabet = Абетка: { $name }
button-read-as = Мова слів: { $title }
button-role-word = Слово
button-role-category = Тема
button-leave = Вилучити з моїх списків

command-lists = Ваші списки слів
command-addwords = Створити список із власних слів
