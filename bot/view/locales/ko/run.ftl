note-run = 단어는 점점 어려워지고, 남은 목숨은 다음 단어로 이어집니다. 처음 { $words }단어는 맞힐 때마다 목숨 { $back }개를 돌려받습니다.
run-other-list = 이번 서바이벌의 단어장: { $name }
run-no-lives-back = 이제부터는 목숨을 돌려받지 못합니다.
run-word = 🏃 { $number }번째 단어 · { $level } · { $score }점
run-score = ⭐ 점수: { $score }점 (+{ $points })
run-lives = ❤️ 목숨: { $lives }개{ $back ->
        [0] {""}
       *[other] {" "}(+{ $back })
    }
run-over = 🏁 서바이벌 종료: { $result }
run-shared = 행맨 서바이벌: { $result }
run-result = { $score }점, { $words }단어 성공
run-new-best = 🎉 개인 최고 기록입니다!
run-best = 🏃 서바이벌 최고 기록: { $score }점
run-place = 🏆 이번 주: { $players }명 중 { $place }위 ({ $score }점)

run-week-title = 이번 주 서바이벌 순위 · { $name }
run-week-empty = 이번 주에는 아직 기록이 없습니다. 첫 기록을 남겨 보세요!
run-you = 나
run-anonymous = 익명
run-name-hidden = 지금은 이름이 보이지 않습니다. 공개하면 이 봇을 쓰는 모든 사람에게 ‘{ $name }’ 이름으로 표시됩니다.
run-name-shown = 이 봇을 쓰는 모든 사람에게 ‘{ $name }’ 이름으로 표시됩니다.
error-run-list = 서바이벌은 기본 단어장으로만 할 수 있습니다. 시작하려면 /run 명령을 보내 주세요.

button-run = 서바이벌
button-run-again = 다시 도전
button-run-play = 도전하기
button-run-week = 서바이벌 주간 순위
button-run-show-name = 내 이름 공개하기
button-run-hide-name = 내 이름 숨기기
command-run = 서바이벌: 목숨이 다할 때까지 점점 어려운 단어

mode-run = 서바이벌
