### Shared by the features that teach words.

## Typed recall

recall-prompt = 단어를 입력해 주세요.
recall-right = ✅ 정답입니다!
recall-almost = 🟡 거의 맞았습니다!
recall-wrong = ❌ 오답입니다.
recall-shown = 💡 정답을 확인해 보세요.
recall-accent = 악센트 부호를 확인해 보세요.
recall-article = 관사가 빠졌습니다.
recall-slip = 철자를 확인해 보세요.
recall-wrong-article = 관사가 다릅니다.
recall-typed = 입력한 답:
recall-wanted = 정답:
recall-same-meaning = 👍 “{ $answer }”도 같은 뜻이지만, 찾는 단어는 따로 있습니다.
error-answer-too-short = 단어 전체를 입력하거나 문제 아래의 버튼을 눌러 주세요.
error-answer-too-long = 답이 너무 깁니다. 단어만 한 줄로 입력해 주세요.
error-previous-word = 방금 지나간 단어라서 틀린 것으로 치지 않습니다. 새 문제에 답해 주세요.
error-no-letters = 여기에는 힌트가 없습니다. 단어를 입력하거나 ‘모르겠어요’를 눌러 주세요.
button-show-letters = 글자 보기
button-do-not-know = 모르겠어요

## Lessons

lesson-heading = 📖 단어 학습 · { $size }개 중 { $done }개 완료
lesson-word-returns = 이 단어는 잠시 뒤에 다시 나옵니다.
lesson-paused = ⏸ { $size }개 중 { $done }개까지 저장했습니다. 언제든 이어서 하세요.
lesson-done = 🏁 학습을 마쳤습니다!
lesson-new = 새 단어: { $count }개
lesson-reviewed = 복습한 단어: { $count }개
lesson-won-back = 틀렸다가 맞힌 단어: { $count }개
lesson-now-known = 외운 단어: +{ $count }개
button-next-word = 다음 ›
button-pause = 나중에 하기
button-continue-lesson = 이어서 하기
