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
prompt = Назовите букву или слово целиком:
prompt-jamo = { prompt }
prompt-plain = Назовите букву:
prompt-tap = Выберите букву:
terminal-native-words = Чтобы играть с русскими словами, добавьте к команде { $option }.
hit = Верно!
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
took-category = Вот тема — это бесплатно.
took-no-category = Жизнь за это не снимается.
took-clue = Вот подсказка. Минус одна жизнь.
category = Тема: { $category }
no-category = У этого слова нет темы. Следующая подсказка отнимет одну жизнь.
clue = Подсказка: { $clue }
note-evil = 😈 Злой режим: я всё время подменяю слово, но так, чтобы оно подходило под ваши ходы. Жизней: { $lives }.

## Refused moves

error-capital = Заглавные буквы не принимаются. Пишите строчными.
error-closing-mark = Знак «{ $character }» в конце лишний. Отправьте только буквы.
error-empty = Вы ничего не ввели. Напишите букву или слово целиком.
error-space = Пробел здесь лишний. Напишите одну букву или слово целиком.
error-mark = В слове на этом месте нет «{ $character }». Отправьте только буквы.
error-not-a-letter = «{ $character }» — не буква. Отправьте { $alphabet ->
        [ru] русскую букву от а до я
        [ko] корейскую букву от ㄱ до ㅣ
        [en] английскую букву от a до z
       *[other] букву из алфавита этого слова ({ $title })
    }.
error-layout = «{ $character }» — из другого алфавита. Переключитесь на { $alphabet ->
        [ru] русскую раскладку
        [ko] корейскую раскладку
        [en] английскую раскладку
       *[other] нужную раскладку ({ $title })
    }.
error-compound = { $letter } — это { $parts }. Называйте части по одной.
error-loose-jamo = Напишите одну букву или всё слово полными слогами.
error-length = Не подходит по длине: в слове { size }, а не { $typed }. Попробуйте ещё раз.
error-repeated = Вы уже называли «{ $guess }». Попробуйте что-нибудь другое.
error-other-form = Это другая форма того же слова, ошибкой не считается. Отгадайте ту, что загадана.
error-game-over = Эта игра окончена. Начните новую.
error-no-hints = К этому слову нет подсказок. Назовите букву.
error-hint-shown = Эта подсказка уже открыта. Назовите букву.
error-no-more-hints = Подсказок больше нет. Назовите букву.
error-category-first = Сначала возьмите бесплатную подсказку.
error-last-life = Последнюю жизнь на подсказку тратить нельзя. Назовите букву.
error-terminal-command = Нет такой команды. Введите букву, слово, /hint или /giveup.
