button-start = 시작
note-homework = ✏️ { $size }개 중 { $number }번째 단어
homework-made-already = 이미 만든 숙제입니다. 링크는 바로 아래에 있습니다.
homework-will-be-late = 기한이 지나서 ‘늦음’으로 표시됩니다.

homework-title = 숙제: { $name }
homework-size = 단어 { $count }개
homework-deadline = 기한:
homework-closed = 마감된 숙제입니다.
homework-plan = 단어, 기한, 목숨, 그림, 힌트를 고른 뒤 ‘링크 만들기’를 눌러 주세요.
homework-too-many-words = 숙제에는 단어를 { $most }개까지 넣을 수 있어서 그만큼 무작위로 뽑습니다.
homework-pick-words = { $count ->
        [0] 이 단어장에는 분류가 없어 모든 단어를 냅니다.
       *[other] 모든 단어를 낼까요, 분류 하나만 낼까요?
    }
homework-link = 학생은 이 코드를 찍거나 링크를 열면 됩니다:
homework-members-only = 비공개 봇이라서 이미 들어와 있는 사람만 링크를 열 수 있습니다. 새 학생을 받으려면 운영자에게 초대를 요청해 주세요.
homework-overview = { $count ->
        [0] 아직 숙제가 없습니다. 숙제를 내려면 내 단어장을 열고 ‘숙제로 내기’를 눌러 주세요.
       *[other] 숙제를 골라 주세요. ✏️ 받은 숙제, 📋 내가 낸 숙제.
    }
homework-counts = 시작 { $begun }명, 완료 { $finished }명
homework-forgotten = 시작한 뒤 정보를 지운 학생: { $count }명. 다시 시작할 수는 없습니다.
homework-left = { $count }개 남음
homework-late = 늦음
homework-hardest = 가장 어려웠던 단어
homework-word = { $word } – { $played }명 중 { $solved }명 성공, { $mistakes }번 틀림
homework-deadline-passed = ⏰ 기한이 지났습니다. 늦게 낸 숙제도 받으며 ‘늦음’으로 표시합니다.
homework-delete-sure = ‘{ $name }’ 숙제와 결과를 모두 지울까요? 되돌릴 수 없습니다.
homework-file = 단어 칸의 숫자는 틀린 횟수입니다. 맞히지 못했으면 ✗, 풀지 않았으면 빈칸입니다.
gradebook-columns = 이름, 성공, 푼 단어, 틀린 횟수, 늦음
scope-all = 모든 단어
option-days = { $days ->
        [0] 기한 없음
       *[other] { $days }일
    }
option-clue-1 = 힌트 보여 주기
option-clue-0 = 힌트는 목숨 1개
error-not-teacher = 이 숙제를 낸 사람만 할 수 있습니다. 내 숙제는 /homework 에서 확인해 주세요.
error-too-much-homework = 숙제는 최대 { $most }개까지 낼 수 있습니다. /homework 에서 하나를 지워 주세요.
button-homework = 숙제
button-set-homework = 숙제로 내기
button-scope = { $name } · { $count } ›
button-create-link = 링크 만들기
button-post-in-group = 그룹에 올리기
button-refresh = 새로 고침
button-results = 결과
button-hw-link = 링크와 QR 코드
button-hw-again = 다시 내기
button-hw-close = 마감
button-hw-open = 다시 열기
command-homework = 내가 냈거나 받은 숙제

homework-in-group = 아래 버튼을 눌러 개인 대화에서 풀어 주세요.
homework-notice = 선생님이 이름, 텔레그램 이름, 결과를 봅니다. 표시될 이름: ‘{ $name }’. 단어마다 첫 번째 도전만 기록됩니다.
homework-ask-name = 선생님이 알고 있는 이름을 보내 주세요.
homework-so-far = { $size }개 중 { $played }개 완료
homework-was-late = 기한이 지나서 ‘늦음’으로 표시됩니다.
homework-reminder = ⏰ 기한이 얼마 남지 않았습니다. 남은 단어는 { $count }개입니다.
error-pupil-name = 이름은 { $most }자 이내로 보내 주세요.
error-homework-before-forget = 정보를 지우기 전에 이 숙제를 시작했고, 기회는 한 번뿐입니다. 선생님께 새 링크를 요청해 주세요.
button-open-homework = 숙제 열기
button-next = 다음
button-pupil-name = 이름 바꾸기
button-practise-misses = 놓친 단어 복습
