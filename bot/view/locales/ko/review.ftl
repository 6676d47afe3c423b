## The review. Its columns are 9, 7, 6 and 6 wide

review-title = 게임 분석: { $word }
review-telling = 가장 좋았던 추측은 ‘{ $guess }’입니다. 가능한 단어가 { $before }개에서 { $after }개로 줄었습니다.
review-costly = 가장 아쉬운 추측은 ‘{ $guess }’입니다. 맞을 확률이 { $chance }뿐이었습니다. ‘{ $better }’의 확률은 { $best }입니다.
review-good-start = 첫 추측 ‘{ $guess }’, 좋은 출발이었습니다.
review-unlucky = ‘{ $guess }’도 맞을 확률이 { $chance }인 괜찮은 추측이었습니다. 운이 없었을 뿐입니다.
review-skill = 🧠 실력: 99점 중 { $score }점 (얼마나 잘 골랐는지)
review-luck = 🍀 운: 99점 중 { $score }점 (보통은 50점)
review-legend =
    🟩 맞음, 🟥 틀림, 🟨 힌트
    확률 – 그 추측이 맞을 가능성
    후보 – 그때까지 가능했던 단어 수
    추천 – 확률이 더 높았던 글자
review-no-guesses = 추측을 하지 않아 점수를 낼 수 없습니다. 단어장을 아는 컴퓨터라면 { $solver }번 틀렸을 것입니다. 한 판 더 해 보세요!
review-columns = 추측 확률 후보 추천
review-category = 분류
review-verdict = { $player }번 틀렸습니다. 단어장을 아는 컴퓨터라면 { $solver }번 틀렸을 것입니다.
review-gave-up = { $player }번 틀린 뒤 포기했습니다. 단어장을 아는 컴퓨터라면 끝까지 { $solver }번 틀렸을 것입니다.
review-paid-clue = 힌트에 쓴 목숨은 여기에 포함하지 않았습니다.
review-unlisted = 어느 단어장에도 없는 단어라 분석할 수 없습니다. 단어장에 있는 단어로 게임한 뒤 다시 확인해 보세요.

error-nothing-to-review = 분석할 게임이 없습니다. 먼저 게임을 끝내 주세요.

button-review = 게임 분석
button-review-moves = 추측별로 보기

command-review = 지난 게임 분석
