## Classes

command-homework = Задания: ваши и заданные вам
button-homework = Задания
command-classes = Ваши классы
button-classes = Классы
classes-overview = { $count ->
        [0] У класса одна ссылка на весь год. Ученики вступают один раз и получают задания сюда, а вы видите, кто отстаёт и какие ставить оценки. Если вы ученик, откройте ссылку учителя.
       *[other] Выберите класс: 🏫 вы ведёте, 🎒 вы учитесь, 📦 в архиве.
    }
button-new-class = Новый класс
class-ask-name = Отправьте название класса, например «7Б английский».
class-size = Учеников: { $count }{ $absent ->
        [0] { "" }
       *[other] { " " }(ещё не вступили: { $absent })
    }
class-empty = Дайте ученикам ссылку или QR-код. Если сначала вставить список класса, они выберут в нём свои имена, а вы увидите, кто ещё не вступил.
class-latest = Последние задания и сколько учеников закончили:
class-archived = 📦 Класс в архиве. Вернуть его можно в «Управлении».
class-joining-closed = 🔒 Приём закрыт. Открыть его можно в «Управлении».
class-invite = Вступайте в класс «{ $name }».
class-homework = { $count ->
        [0] У этого класса пока нет заданий.
       *[other] Выберите задание. Числа показывают, сколько учеников его закончили.
    }
button-class-assign = Дать задание
button-room-race = 🏁 Гонка
button-behind = Кто отстаёт
button-teach-again = Что повторить
button-gradebook = Журнал
button-pupils = Ученики
button-paste-register = Вставить список
button-manage = Управление ›
error-too-many-classes = У вас уже { $most } классов вместе с архивными, это предел. Удалите или покиньте один в /classes.
error-class-gone = Этот класс удалён. Ваши классы — в /classes.
error-not-class-teacher = Это могут только учителя этого класса. Ваши классы — в /classes.
error-class-archived = Этот класс в архиве. Сначала верните его в «Управлении».

## Managing a class

class-teachers = { $count ->
        [1] Учитель: { $names }
       *[other] Учителя: { $names }
    }
button-class-rename = Переименовать
button-close-joining = Закрыть приём
button-open-joining = Открыть приём
button-class-renew = Новая ссылка
button-add-teacher = Второй учитель
button-class-dismiss = Убрать второго учителя
button-class-leave = Покинуть класс
button-class-archive = В архив
button-class-restore = Вернуть из архива
button-class-delete = Удалить
button-class-yes = Да
class-renew-sure = Создать новую ссылку для класса «{ $name }»? Старые ссылки и QR-код перестанут работать. Кто уже вступил, останется.
class-archive-sure = Отправить класс «{ $name }» в архив? Задания закроются, вступить будет нельзя. Результаты и журнал останутся, а класс можно будет вернуть.
class-delete-sure = Удалить класс «{ $name }» со всеми учениками, заданиями и результатами? Вернуть их будет нельзя. Чтобы сохранить результаты, отправьте его в архив.
class-leave-sure = Покинуть класс «{ $name }»? Он и ваши задания останутся у другого учителя.
class-dismiss-sure = Убрать второго учителя из класса «{ $name }»? Его задания останутся у вас.
class-teacher-link = Отправьте эту ссылку коллеге и больше никому. Она сработает один раз. Коллега увидит все результаты и сможет всё то же, что и вы, кроме удаления класса.
class-teacher-invite = Давайте вести класс «{ $name }» вместе.
class-teacher-offer = { $name } приглашает вас стать вторым учителем этого класса.
button-become-teacher = Стать учителем
class-teacher-added = { $name } теперь ведёт этот класс вместе с вами.
error-not-first-teacher = Это может только первый учитель класса. Попросите его.
error-two-teachers = У класса может быть два учителя, и они уже есть. Сначала уберите второго.
error-only-teacher = Других учителей у класса нет. Отправьте его в архив или удалите.
error-pupil-as-teacher = Вы ученик этого класса. Попросите учителя сначала исключить вас.

## The register and its pupils

roster = { $count ->
        [0] Учеников пока нет.
       *[other] Учеников: { $count }. Нажмите на имя, чтобы увидеть успехи. Число рядом — средний результат.
    }
roster-removed = Эти ученики исключены. Их результаты хранятся и появятся снова, если вернуть их в класс.
button-add-names = Добавить имена
button-removed = Исключены ({ $count })
register-ask = Вставьте имена учеников сообщением, по одному в строке. Номера перед ними не помешают.
register-headings = имя имена фамилия фио и ученик ученики ученика учащиеся п no
register-added = Добавлено имён: { $count }.
register-known = Уже были в классе: { $count }.
register-repeated = ⚠️ Повторяются, оставлены по одному разу: { $names }. Если это тёзки, добавьте второго с фамилией или инициалом.
pupil-not-joined = ещё не в классе
pupil-blocked = бот заблокирован, сообщения не доходят
pupil-removed = больше не в классе
button-remove-pupil = Исключить
button-readmit = Вернуть в класс
button-wrong-person = Не тот ученик
button-free-name = Освободить имя
pupil-free-sure = Имя «{ $name }» занято аккаунтом { $account }. Освободить его для нужного ученика? Того, кто его занял, я попрошу выбрать заново, и его результаты перейдут вместе с ним.
pupil-ask-name = Сейчас имя такое: { $name }. Отправьте новое.
pupil-told-removed = Учитель исключил вас из этого класса.
pupil-told-readmitted = Вы снова в этом классе, результаты сохранены.
pupil-told-freed = Учитель говорит, что вы выбрали чужое имя. Выберите своё, результаты сохранятся.
error-register-empty = Я не нашёл там имён. Вставьте по одному в строке.
error-register-line = В строке «{ $line }…» знаков больше { $most }, поэтому я ничего не добавил. Вставьте только имена, по одному в строке.
error-register-full = Учеников стало бы { $size }, а в классе их не больше { $most }, поэтому я никого не добавил. Отправьте меньше или создайте ещё класс.
error-class-full = В классе уже { $most } учеников, это предел. Учитель может исключить кого-то или создать ещё класс.
error-pupil-gone = С тех пор запись об этом ученике изменилась. Откройте класс заново в /classes.
error-name-taken = В классе уже есть «{ $name }». Добавьте фамилию или инициал. Если имя заняли по ошибке, учитель может его освободить.
error-pupil-name = Отправьте имя покороче: знаков не больше { $most }.

## Joining

join-ask-name = { $count ->
        [0] Чтобы вступить в класс, отправьте имя, по которому вас знает учитель.
       *[other] Чтобы вступить в класс, выберите своё имя. Если его здесь нет, отправьте его.
    }
join-confirm = Вступить под именем «{ $name }»? Изменить его потом сможет только учитель. Учителя увидят это имя, имя в Telegram и результаты. Другим ученикам ваши задания не видны.
join-alike = В списке класса есть похожие имена. Если среди них ваше, нажмите на него.
join-done = 🎉 Вы в классе! Новые задания будут приходить в этот чат.
own-to-do = { $count ->
        [0] Сейчас заданий нет.
       *[other] Нужно сделать: { $count }
    }
button-join-class = Вступить
button-other-name = Другое имя
button-pick-name = Выбрать имя
button-my-class = Мой класс и результаты
error-class-link = Эта ссылка на класс больше не работает. Попросите у учителя новую.
error-joining-closed = Приём в этот класс закрыт. Попросите учителя открыть его.
error-in-class-already = Вы уже в этом классе. Откройте его в /classes.
error-removed-from-class = Вас исключили из этого класса. Вернуть вас может только учитель.
error-name-just-taken = Это имя только что заняли. Выберите другое, а если оно ваше, скажите учителю.
error-not-in-class = Это для учеников класса, в котором вас нет. Попросите у учителя ссылку на класс.
error-teacher-renames = В классе имя меняет только учитель. Попросите его.

## Setting homework

button-set-homework = Задать на дом
button-create-link = Создать ссылку
scope-all = Все слова
option-days = { $days ->
        [0] Без срока
        [one] { $days } день
        [few] { $days } дня
       *[many] { $days } дней
    }
option-clue-1 = Подсказка видна
option-clue-0 = Стоит жизни
homework-made-already = Это задание уже создано. Ссылка чуть ниже.
homework-form = { $form ->
        [test] Тест
        [learn] Выучить
       *[hangman] Виселица
    }
homework-rules = { $form ->
        [test] По значению нужно напечатать слово, попытка одна. Написание и артикли учитываются.
        [learn] Задание выполнено, когда каждое слово названо по его значению. Ошибаться не страшно: слово вернётся.
        [race] Все одновременно отгадывают одни и те же слова с подсказками.
       *[hangman] Каждое слово — одна игра в виселицу, засчитывается первая попытка.
    }
homework-accents = { $count ->
        [0] Надстрочные знаки — нет.
       *[other] Надстрочные знаки тоже.
    }
option-accents-1 = Учитывать é, ü
option-accents-0 = Не учитывать
plan-for = { $count ->
        [0] Для всех, у кого есть ссылка
       *[other] Кому: { $names }
    }
plan-pick-classes = Каким классам задать? Отметьте каждый.
plan-pick-list = { $count ->
        [0] У вас пока нет списков слов. Пришлите файл или вставьте слова, а затем нажмите «Задать на дом».
       *[other] Какие слова взять?
    }
plan-pick-words = Возьмите все слова или отметьте нужные темы или недели.
plan-missed-name = Работа над ошибками
plan-without-clues = ⚠️ Слов без подсказки, которые в тест не войдут: { $count }.
plan-too-many-words = Слова я выберу случайно, всего их будет { $most }.
plan-board = Выберите жизни, картинку и подсказку.
plan-sent = 📨 Задание отправляется ученикам. Кто вступит до срока, тоже его получит.
button-plan-classes = Классы ›
button-plan-words = Слов: { $count } ›
button-plan-deadline = Срок ›
button-plan-board = Жизни, подсказка ›
button-plan-missed = Слова, в которых класс ошибся
button-other-list = Другой список
button-link-only = Без класса, по ссылке
button-plan-done = Готово
button-plan-send = Отправить ученикам
button-open-race = Позвать класс
race-invitation = 🏁 В классе «{ $name }» сейчас начнётся гонка!
race-invited = 🏁 Учеников, которым отправлена кнопка: { $count }. Можно войти и по коду ниже.
error-plan-gone = Это уже задано, или черновик устарел. Загляните в /classes или /homework.
error-words-gone = Эти слова с тех пор изменены или удалены. Выберите слова заново.
error-nothing-missed = У этого класса нет слов с ошибками. Выберите список.
error-test-needs-clues = Тест спрашивает слово по подсказке, а у этих слов их нет. Добавьте в список переводы или выберите «Виселица».
error-too-much-homework = Заданий уже { $most }, это предел. Удалите одно в /homework.
error-class-homework-full = В классе «{ $name }» уже { $most } заданий, это предел. Удалите одно или создайте новый класс.

## Deadlines

homework-deadline = Срок: { $when }
homework-no-deadline = Без срока
deadline-ask-day = Выберите день или напишите любую дату и время, например «15 января 18:00» или «в пятницу в 18».
deadline-ask-hour = { $day }: до какого часа? Выберите время или напишите его, например 17:30.
deadline-which = Это можно понять по-разному. Что вы имеете в виду?
deadline-moved = 📅 Сохранено. Кто ещё не закончил, получит сообщение. Опоздания считаются по новому сроку.
error-date = Не получилось разобрать дату. Напишите её так: «15 января 18:00», или нажмите кнопку выше.
error-deadline-past = Этот срок уже прошёл. Выберите более поздний.
error-deadline-far = До этой даты больше { $years } лет. Проверьте год.
date-today = сегодня
date-tomorrow = завтра
date-after-tomorrow = послезавтра
date-in-days = через # дня, через # дней, через # день
date-in-a-week = через неделю
date-next = следующий, следующую, следующее, следующего, следующей
date-noon = полдень, полудня
date-midnight = полночь, полуночи
date-am = утра
date-pm = вечера, дня
date-filler = в, во, до, ко, к, г, года, го, ч, час, часа, часов

## The page of one homework

homework-title = { $form ->
        [test] Тест: { $name }
        [learn] Выучить: { $name }
        [race] Гонка: { $name }
       *[hangman] Задание: { $name }
    }
homework-size = Слов: { $count }
homework-closed = Это задание закрыто.
homework-link = Ученики сканируют этот код или открывают ссылку:
homework-members-only = Это закрытый бот, поэтому ссылку откроют только те, кто уже в нём. Чтобы впускать новых учеников, попросите у владельца приглашение.
homework-overview = { $count ->
        [0] Заданий пока нет. Чтобы задать слова, создайте класс или откройте свой список и нажмите «Задать на дом».
       *[other] Выберите задание. С 📋 задали вы, остальные заданы вам.
    }
homework-counts = Начали: { $begun }, закончили: { $finished }
homework-finished = Закончили: { $finished } из { $count }
homework-forgotten = Начали и стёрли свои данные: { $count }. Начать заново они не смогут.
homework-group-not-begun = Не начали ({ $count })
homework-group-not-finished = Не закончили ({ $count })
homework-group-finished = Закончили ({ $count })
homework-score = { $form ->
        [learn] выучено { $solved } из { $size }
       *[test] верно { $solved } из { $size }
    }
homework-left = осталось { $count }
homework-late = с опозданием
homework-try = попытка { $number }
homework-missing = не сдано
homework-not-begun = не начато
homework-unfinished = не закончено
homework-hardest = Самые трудные слова
homework-word = { $word } – ошиблись { $share } ({ $missed } из { $tried })
homework-word-solved = { $word } – отгадали все, ошибок: { $mistakes }
homework-deadline-passed = ⏰ Срок вышел. Работы ещё принимаются, с пометкой об опоздании.
homework-all-done = 🎉 Все, кто вступил в класс, закончили.
homework-reminded = 🔔 Напоминаний отправлено: { $count }. Снова напомнить можно через сутки.
homework-more = «Задать ещё раз» даёт те же слова любому классу. После закрытия продолжить нельзя, а незаконченное считается несданным.
homework-delete-sure = Удалить «{ $name }» вместе с результатами? Вернуть их будет нельзя.
tries-pick-pupil = { $count ->
        [0] Пока никто не начал.
       *[other] Выберите ученика, чтобы увидеть ошибки или дать ещё попытку.
    }
tries-pick-homework = { $count ->
        [0] Начатых заданий пока нет.
       *[other] Выберите задание, чтобы увидеть ошибки или дать ещё попытку.
    }
tries-explained = Новая попытка заменит этот результат, когда будет закончена. В таблице останутся обе.
tries-given = 🔁 Ученику отправлена новая попытка.
button-hw-remind = 🔔 Напомнить ({ $count })
button-hw-deadline = Срок
button-hw-tries = Пересдача
button-hw-retry = Дать ещё попытку
button-hw-preview = Пройти самому
button-post-in-group = Отправить в группу
button-refresh = Обновить
button-results = Результаты
button-hw-link = Ссылка и QR-код
button-hw-again = Задать ещё раз
button-hw-close = Закрыть
button-hw-open = Открыть снова
error-not-teacher = Это может только тот, кто задал задание. Ваши задания — в /homework.
error-reopen-first = Это задание закрыто. Сначала откройте его снова.
error-reminded = Напоминать можно не чаще раза в сутки. Попробуйте через { $hours } ч.
error-nobody-to-remind = Напоминать больше некому. Нажмите «Обновить».
error-try-unused = У ученика ещё есть неиспользованная попытка. Лучше напомните о ней.
error-too-many-tries = Попыток было уже { $most }, это предел. Задайте эти слова ещё раз.

## Homework as a pupil meets it

homework-new = 📚 Новое задание.
homework-moved = 📅 Учитель изменил срок.
homework-nudge = 🔔 Учитель напоминает об этом задании.
homework-another-try = 🔁 Учитель дал вам ещё одну попытку.
homework-reminder = ⏰ Скоро срок. Осталось слов: { $count }.
homework-in-group = Нажмите кнопку ниже и выполните его в личном чате со мной.
homework-notice = Учитель увидит ваше имя, имя в Telegram и результаты. В списке вы будете как «{ $name }».
homework-will-be-late = Срок уже вышел, поэтому работа будет с пометкой об опоздании.
homework-ask-name = Отправьте имя, по которому вас знает учитель.
note-homework = ✏️ Слово { $number } из { $size }
homework-so-far = { $form ->
        [learn] Выучено по заданию: { $played } из { $size }
       *[hangman] Сыграно: { $played } из { $size }
    }
homework-done = Задание выполнено!
homework-was-late = Срок уже вышел, поэтому работа помечена как опоздавшая.
button-start = Начать
button-open-homework = Открыть задание
button-next = Дальше
button-pupil-name = Изменить имя
button-practise-misses = Повторить неотгаданные
error-homework-closed = Это задание закрыто. Открытые задания — в /homework.
error-homework-before-forget = Вы начали это задание до того, как стёрли данные, а попытка только одна. Попросите у учителя ещё одну.

## Results

behind = { $count ->
        [0] Отстающих нет. 🎉
       *[other] Отстают: { $count }
    }
behind-rule = Здесь те, кто не вступил, не сдал задание в срок, не сделал задание без срока или в среднем набирает меньше { $low }.
teach-again = { $count ->
        [0] Повторять нечего: слов с ошибками нет.
       *[other] Слов для повторения: { $count }
    }
teach-again-rule = Учитывается последний ответ каждого ученика, так что выученное слово уходит из списка.
term-title = Результаты
term-average = в среднем { $average }
term-missing = не сдано: { $count }
term-undone = ещё не сделано: { $count }
term-late = с опозданием: { $count }
term-weakest = Самые трудные слова

## The workbook

gradebook-file = На первом листе — оценки и средние всех учеников, под ними обозначения. Дальше по листу на каждое задание.
gradebook-totals = Среднее, Среднее по сданным, Не сдано, Опозданий
gradebook-facts = Вид, Задано, Срок
gradebook-columns = Имя, Оценка, Верно, Ошибок, Состояние, Последний ответ
gradebook-date-format = dd.mm.yy hh:mm
gradebook-class-average = Среднее по классу
gradebook-missed-by = Доля ошибившихся
gradebook-finished = сдано
gradebook-not-counted = не учитывается
gradebook-cells = { $form ->
        [test] В ячейке слова — ответ ученика. ✗ — неверно; ≈ — ошибка только в значке над буквой, артикле или одной букве.
        [learn] В ячейке слова — сколько раз ученик ошибся, прежде чем вспомнил его; пусто, если ещё не вспомнил.
       *[hangman] В ячейке слова — число ошибок; ✗, если слово не отгадано; пусто, если не сыграно.
    }
gradebook-too-large = Листы есть только у последних заданий ({ $count }). Более раннее можно скачать с его страницы.
error-gradebook-slow = Я не успел собрать эту таблицу. Попробуйте через минуту или скачайте каждое задание с его страницы.
legend = Обозначения
legend-score = Доля отгаданных, верно написанных или выученных слов.
legend-late = Закончено после срока. Засчитывается полностью.
legend-try = Вы дали ещё попытку. Она засчитывается, когда закончена.
legend-missing = Не начато, а срок вышел или задание закрыто. Считается как 0%.
legend-unfinished = Начато, но срок вышел или задание закрыто. Тоже не сдано, считается как есть.
legend-in-time = Время ещё есть, как и в пустой ячейке. Пока не учитывается.
legend-not-set = Срок вышел до прихода ученика в класс. Не учитывается.
legend-average = По всему, что учитывается; у всех заданий равный вес.

mode-homework = Задание
mode-study = Заучивание
