### The game itself, in Telegram and in the terminal. Model-written.

start = Играем в «Виселицу»!
length = В слове { $length } { $length ->
        [one] буква
        [few] буквы
       *[many] букв
    }.
length-syllables = В слове { $length } { $length ->
        [one] слог
        [few] слога
       *[many] слогов
    }.
size = { $length } { $alphabet ->
        [ko] { $length ->
                [one] слог
                [few] слога
               *[many] слогов
            }
       *[other] { $length ->
                [one] буква
                [few] буквы
               *[many] букв
            }
    }
word-so-far = Слово:
prompt = Назовите букву или всё слово:
prompt-jamo = { prompt }
prompt-plain = Назовите букву:
hit = Есть!
hit-jamo = { hit }
won-jamo = Вы победили!
start-friendly = Сыграем!
lost-friendly = Вы проиграли!
miss = Мимо, ошибка { $mistakes } из { $lives }.
wrong = Промахи:
won = Вы победили!
lost = Вы проиграли!
gave-up = Вы сдались.
group-gave-up = { $name } сдаётся.
word-was = Было загадано: { $word }
attempts = Попыток: { $attempts }
took-category = Вот тема. Она бесплатна.
took-no-category = Эта подсказка ничего не стоила.
took-clue = Вот подсказка. Она стоила одну жизнь.
category = Тема: { $category }
no-category = У этого слова нет темы. Следующая подсказка отнимет одну жизнь.
clue = Подсказка: { $clue }
note-evil = 😈 Злой режим: я всё время меняю слово, но оно всегда подходит к названным буквам. Жизней: { $lives }.

## Refused moves

error-capital = Заглавные буквы не принимаются. Пишите строчными.
error-closing-mark = Знак «{ $character }» в конце лишний. Отправьте только буквы.
error-empty = Тут пусто. Отправьте букву или всё слово.
error-space = Пробел здесь лишний. Отправьте одну букву или всё слово.
error-mark = В слове на этом месте нет «{ $character }». Отправьте только буквы.
error-not-a-letter = «{ $character }» — не буква. Отправьте { $alphabet ->
        [ru] русскую букву от а до я
        [ko] корейскую букву от ㄱ до ㅣ
        [en] английскую букву от a до z
       *[other] букву из алфавита этого слова ({ $title })
    }.
error-layout = «{ $character }» — из другого алфавита. Переключите раскладку на { $alphabet ->
        [ru] русскую
        [ko] корейскую
        [en] английскую
       *[other] язык этого слова ({ $title })
    }.
error-compound = { $letter } — это { $parts }. Называйте части по одной.
error-loose-jamo = Отправьте одну букву или всё слово целыми слогами.
error-length = Не та длина: в слове { size }, а не { $typed }. Попробуйте ещё раз.
error-repeated = Вы уже называли «{ $guess }». Попробуйте что-нибудь другое.
error-game-over = Эта игра окончена. Начните новую.
error-no-hints = У этого слова нет подсказок. Назовите букву.
error-hint-shown = Эта подсказка уже открыта. Назовите букву.
error-no-more-hints = Подсказок больше нет. Назовите букву.
error-category-first = Сначала возьмите бесплатную подсказку.
error-last-life = Подсказка отняла бы последнюю жизнь. Назовите букву.
error-terminal-command = Нет такой команды. Введите букву, слово, /hint или /giveup.
