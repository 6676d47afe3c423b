### Shared by the features that teach words.

## Typed recall

recall-prompt = Напишіть слово.
recall-right = ✅ Правильно!
recall-almost = 🟡 Майже!
recall-wrong = ❌ Неправильно.
recall-shown = 💡 Ось це слово.
recall-accent = Зверніть увагу на діакритичні знаки.
recall-article = Бракує артикля.
recall-slip = Перевірте написання.
recall-wrong-article = Тут потрібен інший артикль.
recall-typed = Ви написали:
recall-wanted = Правильно:
recall-same-meaning = 👍 «{ $answer }» означає те саме, але я маю на увазі інше слово.
error-answer-too-short = Напишіть усе слово або натисніть кнопку під запитанням.
error-answer-too-long = Для відповіді це задовго. Напишіть лише слово, одним рядком.
error-previous-word = Це було попереднє слово, тож помилки немає. Тепер дайте відповідь на нове запитання.
error-no-letters = Підказок тут немає. Напишіть слово або натисніть «Не знаю».
button-show-letters = Показати літери
button-do-not-know = Не знаю

## Lessons

lesson-heading = 📖 Вивчення · пройдено { $done } з { $size }
lesson-word-returns = Це слово невдовзі повернеться.
lesson-paused = ⏸ Збережено: пройдено { $done } з { $size }. Продовжуйте, коли захочете.
lesson-done = 🏁 Заняття завершено!
lesson-new = Нових слів: { $count }
lesson-reviewed = Повторено: { $count }
lesson-won-back = Згадано після помилки: { $count }
lesson-now-known = Вивчено: +{ $count }
button-next-word = Далі ›
button-pause = Закінчу потім
button-continue-lesson = Продовжити
