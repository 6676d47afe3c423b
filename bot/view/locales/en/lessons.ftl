### Shared by the features that teach words.

## Typed recall

recall-prompt = Type the word.
recall-right = ✅ Right!
recall-almost = 🟡 Almost!
recall-wrong = ❌ Not quite.
recall-shown = 💡 Here is the word.
recall-accent = Mind the accents.
recall-article = The article is missing.
recall-slip = Check the spelling.
recall-wrong-article = It takes another article.
recall-typed = You typed:
recall-wanted = Correct:
recall-same-meaning = 👍 “{ $answer }” means that too, but I am asking for another word.
error-answer-too-short = Type the whole word, or tap a button under the question.
error-answer-too-long = That is too long for an answer. Type only the word, on one line.
error-previous-word = That was the previous word, so it costs nothing. Now answer the new question.
error-no-letters = There are no hints here. Type the word, or tap I don’t know.
button-show-letters = Show letters
button-do-not-know = I don’t know

## Lessons

lesson-heading = 📖 Learning · { $done } of { $size } done
lesson-word-returns = This word will come back in a moment.
lesson-paused = ⏸ Saved: { $done } of { $size } done. Continue whenever you like.
lesson-done = 🏁 Session complete!
lesson-new = New words: { $count }
lesson-reviewed = Reviewed: { $count }
lesson-won-back = Missed, then got right: { $count }
lesson-now-known = Now known: +{ $count }
button-next-word = Next ›
button-pause = Finish later
button-continue-lesson = Continue
