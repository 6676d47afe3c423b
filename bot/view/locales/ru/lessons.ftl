### Shared by the features that teach words.

## Typed recall

recall-prompt = Напишите слово.
recall-right = ✅ Верно!
recall-almost = 🟡 Почти!
recall-wrong = ❌ Неверно.
recall-shown = 💡 Вот это слово.
recall-accent = Проверьте знаки над буквами.
recall-article = Не хватает артикля.
recall-slip = Проверьте написание.
recall-wrong-article = Здесь другой артикль.
recall-typed = Ваш ответ:
recall-wanted = Правильно:
recall-same-meaning = 👍 «{ $answer }» значит то же самое, но загадано другое слово.
error-answer-too-short = Напишите слово целиком или нажмите кнопку под вопросом.
error-answer-too-long = Слишком длинный ответ. Напишите только слово, в одну строку.
error-previous-word = Это было предыдущее слово, ошибкой не считается. Теперь ответьте на новый вопрос.
error-no-letters = Здесь без подсказок. Напишите слово или нажмите «Не знаю».
button-show-letters = Показать буквы
button-do-not-know = Не знаю

## Lessons

lesson-heading = 📖 Учим слова · готово { $done } из { $size }
lesson-word-returns = Это слово скоро встретится снова.
lesson-paused = ⏸ Сохранено: готово { $done } из { $size }. Продолжите, когда будет удобно.
lesson-done = 🏁 Занятие окончено!
lesson-new = Новых слов: { $count }
lesson-reviewed = Повторено: { $count }
lesson-won-back = Вспомнили после ошибки: { $count }
lesson-now-known = Выучено: +{ $count }
button-next-word = Дальше ›
button-pause = Отложить
button-continue-lesson = Продолжить
