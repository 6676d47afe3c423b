learn-title = 📖 단어 학습
learn-intro = { $lists ->
        [0] 한 번에 열 단어쯤 배우고, 잊기 전에 다시 복습합니다. 기본 단어장을 고르거나 직접 만들어 보세요.
       *[other] 단어장을 눌러 시작하세요.
            🟩 외움 🟨 학습 중 ⬜ 새 단어
    }
learn-known = { $size }개 중 { $known }개 외움
learn-due = 복습할 단어 { $count }개
learn-next = 다음 복습은 { $time } 뒤입니다.
learn-later = 이 단어장의 단어를 모두 배웠고, 지금은 복습할 단어가 없습니다. 다음 복습은 { $time } 뒤입니다.
learn-continue = 이어서 하기: { $name }
learn-practice-due = 복습 · { $count }개
learn-shipped = 학습할 단어장을 골라 주세요. 뜻풀이는 단어와 같은 언어로 나옵니다.
learn-list-gone = 이 단어장은 삭제되었습니다. /learn 에서 다른 단어장을 골라 주세요.
learn-stopped = 이 단어장은 더 알리지 않습니다. 학습 기록은 남아 있습니다.
learn-reminder = 📖 복습할 단어가 { $count }개 있습니다.

practice-heading = 🔁 복습 · { $size }개 중 { $done }개 완료
practice-empty = 복습할 단어가 없습니다. 놓친 단어가 여기에 모이니 먼저 게임을 해 보세요.
practice-later = 지금은 복습할 단어가 없습니다. 다음 단어는 { $time } 뒤에 돌아옵니다.

button-learn = 학습
button-learn-more = 더 학습하기
button-learn-shipped = 기본 단어장
button-progress = 학습 현황
button-stop-learning = 이 단어장 그만 학습하기
button-review-words = 단어 복습하기
button-practice = 복습

command-learn = 단어장 학습과 학습 현황
command-practice = 놓친 단어 복습

mode-learn = 학습
mode-practice = 복습
