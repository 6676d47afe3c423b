### The game itself, in Telegram and in the terminal. Model-written.
###
### The whole catalogue says «ви». A name stays in the nominative, with a verb in the present tense,
### since the past tense would need its gender. The terms:
###   letter літера, guess хід, attempt or try спроба, board поле, category тема, clue підказка,
###   points бали, streak серія, challenge виклик, race перегони, run марафон, starter автор,
###   review of a game розбір, review of words повторення, homework завдання, deadline термін,
###   register список класу, gradebook журнал, delete видалити, remove вилучити, erase стерти.

start = Зіграймо в «Шибеницю»!
length = У слові { $length } { $length ->
        [one] літера
        [few] літери
       *[many] літер
    }.
length-syllables = У слові { $length } { $length ->
        [one] склад
        [few] склади
       *[many] складів
    }.
size = { $length } { $alphabet ->
        [ko] { $length ->
                [one] склад
                [few] склади
               *[many] складів
            }
       *[other] { $length ->
                [one] літера
                [few] літери
               *[many] літер
            }
    }
word-so-far = Слово:
prompt = Назвіть літеру або все слово:
prompt-jamo = { prompt }
prompt-plain = Назвіть літеру:
prompt-tap = Виберіть літеру:
terminal-native-words = Щоб відгадувати українські слова, додайте до команди { $option }.
hit = Вгадали!
hit-jamo = { hit }
won-jamo = Ви перемогли!
start-friendly = Зіграймо!
lost-friendly = Ви програли!
miss = Не вгадали, помилка { $mistakes } з { $lives }.
wrong = Помилки:
won = Ви перемогли!
lost = Ви програли!
gave-up = Ви здалися.
group-gave-up = { $name } визнає поразку.
word-was = Загадане слово: { $word }
attempts = Спроб: { $attempts }
took-category = Ось тема. Це безплатно.
took-no-category = Це вам нічого не коштувало.
took-clue = Ось підказка. Вона коштувала одне життя.
category = Тема: { $category }
no-category = Це слово не має теми. Далі — підказка, вона коштує одне життя.
clue = Підказка: { $clue }
note-evil = 😈 Лихий режим: я весь час підміняю слово, але воно завжди узгоджується з вашими ходами. Життів: { $lives }.

## Refused moves

error-capital = Великих літер я не приймаю. Пишіть малими.
error-closing-mark = Знак «{ $character }» у кінці зайвий. Надішліть лише літери.
error-empty = Тут порожньо. Надішліть літеру або все слово.
error-space = Пробіл тут зайвий. Надішліть одну літеру або все слово.
error-mark = Знак «{ $character }» тут зайвий. Надішліть лише літери.
error-not-a-letter = «{ $character }» — не літера. Надішліть { $alphabet ->
        [uk] українську літеру, від «а» до «я»
        [ru] російську літеру, від «а» до «я»
        [ko] корейську літеру, від ㄱ до ㅣ
        [en] англійську літеру, від a до z
       *[other] літеру з абетки цього слова ({ $title })
    }.
error-layout = «{ $character }» — з іншої абетки. Перемкніть клавіатуру на { $alphabet ->
        [uk] українську
        [ru] російську
        [ko] корейську
        [en] англійську
       *[other] мову слова ({ $title })
    }.
error-compound = { $letter } — це { $parts }. Називайте частини по одній.
error-loose-jamo = Надішліть одну літеру або все слово повними складами.
error-length = Не та довжина: у слові { size }, а не { $typed }. Спробуйте ще раз.
error-repeated = Ви вже називали «{ $guess }». Спробуйте щось інше.
error-other-form = Це інша форма того самого слова, тож помилки немає. Відгадайте ту, що на полі.
error-game-over = Цю гру завершено. Почніть нову.
error-no-hints = До цього слова немає підказок. Назвіть літеру.
error-hint-shown = Цю підказку вже відкрито. Назвіть літеру.
error-no-more-hints = Підказок більше немає. Назвіть літеру.
error-category-first = Спершу відкрийте тему, це безплатно.
error-last-life = Підказка забрала б ваше останнє життя. Назвіть літеру.
error-terminal-command = Такої команди немає. Введіть літеру, слово, /hint або /giveup.
