## The page's own words. Those that begin with `page-` are sent to it.

page-title = Шибениця
page-tagline = Відгадайте слово, літера за літерою.
page-places = Основні розділи
page-place-new = Гра
page-place-daily = Щодня
page-place-learn = Вчити
page-place-lists = Списки
page-place-classes = Класи
page-place-help = Меню
page-me = Я
page-type = Пишіть тут
page-type-word = Або все слово
page-send = Надіслати
page-attach = Надіслати файл зі словами
page-history = Попередні повідомлення
page-message = Повідомлення
# The page puts the minutes and seconds in place of 0:00.
page-time-left = через 0:00
page-close = Закрити
page-copy = Копіювати посилання
page-copied = Скопійовано. Вставте, куди потрібно.
page-qr = QR-код посилання
page-offline = Немає зв’язку. Ваші ходи буде надіслано, щойно він з’явиться.
page-unreachable = Немає зв’язку. Спробуйте трохи згодом.

## What a screen reader says of a board

page-picture = Малюнок гри
page-letters = Літери
page-blank = пропуск
page-space = пробіл
page-lives = Лишилося життів:
page-hit = є в слові
page-miss = немає в слові

## Coming in and signing out

page-your-name = Ваше ім’я
page-enter = Грати тут
page-continue-as = Продовжити як
page-continue = Продовжити
page-not-me = Це не я
page-in-telegram = Відкрити в Telegram
page-have-code = У мене є особистий код
page-code = Особистий код
page-sign-in = Увійти
page-need-link = Щоб грати, відкрийте посилання від учителя чи друзів. Якщо ви вже грали тут, введіть свій особистий код.
page-link-closed = Нові гравці не можуть увійти за цим посиланням. Попросіть нове або введіть свій особистий код.
page-code-help = З ним ви ввійдете на іншому пристрої або тут після виходу. Запишіть його й нікому не показуйте.
page-sign-out = Вийти
page-privacy = Приватність
page-signed-out = Ви вийшли.
page-erased = Ваші дані стерто.

## Under `hangman web`

web-first-person = Саша
page-pretend = Уявні люди та група
page-pretend-help = Побудьте вчителем і учнями або всіма гравцями матчу. У кожній вкладці може бути хтось інший.
page-pretend-names = Богдан, Віра, Ганна, Данило, Оксана, Марко, Леся
page-add-person = Додати людину
page-group = Група

## Refusals

error-web-request = Не вдалося це прочитати. Оновіть сторінку й спробуйте ще раз.
error-web-signed-out = Ви вийшли. Відкрийте своє посилання або введіть особистий код.
error-web-host = Ця сторінка працює лише за адресою { $url }. Відкрийте її там. Проксі має передавати заголовок Host.
error-web-origin = Цей запит надійшов з іншого сайту. Відкрийте саме { $url }.
error-web-link = Нові гравці не можуть увійти за цим посиланням. Попросіть нове.
error-web-name = Введіть ім’я, у якому є хоча б одна літера. Символів може бути щонайбільше { $most }.
error-web-code = Такого коду ні в кого немає. Перевірте його або запитайте свій у вчителя.
error-web-too-long = Текст задовгий: символів за раз може бути щонайбільше { $most }. Надішліть менше або файл.
error-web-too-fast = Забагато всього одразу. Зачекайте кілька секунд і спробуйте ще раз.
error-web-too-many-visitors = З вашої мережі забагато нових гравців. Спробуйте через { $minutes } хв.
error-web-too-many-codes = З вашої мережі надійшло забагато хибних кодів. Спробуйте через { $minutes } хв.
error-web-too-many-uploads = Ви надіслали забагато файлів. Спробуйте через { $minutes } хв.
error-web-too-many-tabs = Забагато вікон із грою. Закрийте кілька.
error-web-crowded = Зараз грає забагато людей. Не закривайте сторінку: вона сама спробує ще раз.
error-web-too-many-people = Людей тут може бути щонайбільше { $most }. Зітріть дані когось із них командою /forget.
error-web-file-gone = Цього файлу вже немає. Попросіть його в мене ще раз.
error-web-unavailable = Зараз я не можу відповісти. Спробуйте трохи згодом.

## What the features say of the browser

error-guest = Гості можуть грати, але не додавати слова й не запрошувати інших. Для цього попросіть запрошення у власника бота.
button-in-browser = У браузері
privacy-in-browser = У браузері замість Telegram ID я використовую випадкове число. Також зберігаю ваше ім’я, особистий код і свої останні повідомлення вам. Якщо ви не в класі, усе це буде стерто після { $days } { $days ->
        [one] дня
       *[other] днів
    } вашої відсутності.
