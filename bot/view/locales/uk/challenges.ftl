note-challenge = ✉️ Виклик: у вас одна спроба, а відправник побачить ваше ім’я та результат.
note-challenge-from = ✉️ { $name } кидає вам виклик і побачить ваше ім’я та результат. У вас одна спроба.

challenge-ask = Надішліть слово для друзів, а за бажанням і підказку після нього. Якщо це вислів, поставте перед підказкою тире: божа корівка - жук у цяточку
challenge-word = Ваше слово: { $word }
challenge-signed = Друзі побачать підпис: { $name }. Це повідомлення залиште собі, а їм надішліть посилання нижче.
challenge-closed = Виклик закрито, посилання більше не діє. Можете загадати нове слово.
challenge-sent = { $name } отримає ваш виклик, а я розповім, чим усе скінчиться.
challenged-back = ✉️ { $name } кидає вам виклик у відповідь! У вас одна спроба.
challenge-ready = Виклик готовий: { $size }, { $clue ->
        [0] без підказки
       *[other] з підказкою
    }. Надішліть друзям це посилання. Воно діє { $days } { $days ->
        [one] день
        [few] дні
       *[many] днів
    }.
challenge-invite = Відгадаєте моє слово? У вас одна спроба.
challenge-a-group = Група
challenge-news = { $name }{ $outcome ->
        [won] : ваше слово «{ $word }» відгадано
        [gave-up] {" "}визнає поразку: ваше слово «{ $word }» не відгадано
       *[lost] : ваше слово «{ $word }» не відгадано
    }. Спроб: { $attempts }, помилок: { $mistakes }.
challenges-closed = Закрито викликів: { $count }. Можете загадати нове слово.

error-challenge-closed = Цей виклик уже закрито. Загадайте нове слово: /challenge.
error-challenge-gone = Цей виклик закрито або посилання неповне. Попросіть нове.
error-too-many-challenges = Відкритих викликів у вас уже { $most }, більше не можна. Спершу закрийте кілька.

button-challenge-back = Кинути виклик
button-send-back = Надіслати: { $name }
button-accept = Прийняти виклик
button-close-challenge = Закрити виклик
button-challenge = Виклик
button-close-oldest = Закрити найстаріші ({ $count })

command-challenge = Загадати слово друзям
friends-challenge = ✉️ Виклик: ви загадуєте слово, а друзі мають по одній спробі.

mode-challenge = Виклик
