### Homework, races, duels and the daily card. Model-written.

## Shared

note-homework = ✏️ { $size }개 중 { $number }번째 단어
note-race = 🏁 { $size }개 중 { $number }번째 단어
note-duel = ⚔️ { $size }개 중 { $number }번째 단어
set-score = { $size }개 중 { $solved }개 성공, { $mistakes }번 틀림
set-done = 단어를 모두 풀었습니다!
set-wait = 모두 끝나면 결과를 보내 드리겠습니다.
set-words = 단어: { $words }
set-time-up = 지금 풀던 단어는 시간이 다 되었습니다.
set-time-back = 연결이 끊겼던 만큼 시간을 더 드립니다. 계속해 주세요!
set-ended = 경주나 대결이 삭제되어 이 단어는 기록되지 않습니다.
set-erased = 단어를 쓴 사람이 단어를 지워서 이 경주나 대결은 취소되었습니다. 새로 시작할 수 있습니다.
homework-made-already = 이미 만든 숙제입니다. 링크는 바로 아래에 있습니다.
homework-will-be-late = 기한이 지나서 ‘늦음’으로 표시됩니다.
error-teachers-race = 그 단어로는 선생님만 다시 경주를 열 수 있습니다. 그룹의 단어로 하려면 /race 를 보내 주세요.
error-race-is-on = 이미 진행 중인 경주가 있습니다. 먼저 끝낸 뒤 링크를 다시 열어 주세요.
error-word-count = 단어 수를 1부터 { $most } 사이로 적어 주세요. 예: /{ $command } 5
error-set-gone = 이미 삭제되었거나 링크가 잘렸습니다. 새 링크를 요청해 주세요.
error-set-closed = 지금은 풀 수 없습니다. 새 게임을 시작해 주세요.
error-set-done = 이미 모든 단어를 풀었습니다. 새 게임을 시작해 주세요.
error-set-full = 최대 { $most }명까지만 참여할 수 있습니다. 대신 새 게임을 시작해 주세요.
error-groups-only = 그룹에서만 쓸 수 있습니다. 단어장 화면의 버튼을 누르고 그룹을 골라 주세요.
button-rematch = 재대결

## Homework: the teacher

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
button-class-race = 그룹에서 경주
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

## Homework: the pupil

homework-in-group = 아래 버튼을 눌러 개인 대화에서 풀어 주세요.
homework-notice = 선생님이 이름, 텔레그램 이름, 결과를 봅니다. 표시될 이름: ‘{ $name }’. 단어마다 첫 번째 도전만 기록됩니다.
homework-ask-name = 선생님이 알고 있는 이름을 보내 주세요.
homework-so-far = { $size }개 중 { $played }개 완료
homework-was-late = 기한이 지나서 ‘늦음’으로 표시됩니다.
homework-reminder = ⏰ 기한이 얼마 남지 않았습니다. 남은 단어는 { $count }개입니다.
error-pupil-name = 이름은 { $most }자 이내로 보내 주세요.
error-homework-before-forget = 정보를 지우기 전에 이 숙제를 시작했고, 기회는 한 번뿐입니다. 선생님께 새 링크를 요청해 주세요.
button-open-homework = 숙제 열기
button-start = 시작
button-next = 다음
button-pupil-name = 이름 바꾸기
button-practise-misses = 놓친 단어 복습

## Races

race-title = 🏁 단어 경주
race-lobby = 모두 개인 대화에서 같은 단어를 풉니다. 단어 { $count }개, 제한 시간 { $time }. 두 명 이상 모이면 1분 뒤에, 또는 경주를 연 사람이 ‘시작’을 누르면 시작합니다.
race-joined = { $count ->
        [0] 아직 참가자가 없습니다. ‘참가’를 눌러 주세요!
       *[other] 참가 { $count }명: { $names }
    }
race-you-are-in = 🏁 참가했습니다! 경주가 시작되면 첫 단어를 여기로 보내 드립니다. 이름과 점수는 그룹에 표시됩니다.
race-is-on = 이미 진행 중인 경주가 있습니다. 그 메시지에서 ‘참가’를 눌러 주세요.
race-ends = ⏱ 종료:
race-progress = 푼 단어: { $all }개 중 { $played }개
race-over = 🏁 경주가 끝났습니다!
race-not-run = 경주가 시작되지 않고 끝났습니다. 그룹에서 새로 열 수 있습니다.
race-your-place = { $count }명 중 { $place }위
error-race-over = 이미 끝난 경주입니다. 그룹에서 /race 로 새로 열어 주세요.
error-race-begun = 경주가 이미 시작되었습니다. ‘참가’를 눌러 주세요.
error-race-empty = 아직 참가자가 없습니다. 먼저 ‘참가’를 눌러 주세요.
error-not-race-starter = 경주를 연 사람이나 관리자만 할 수 있습니다.
button-race = 경주
button-join-race = 참가
button-go = 시작
button-halt = 취소
button-end-race = 경주 끝내기
command-race = 같은 단어로 친구와 경주

## Duels

duel-ready = ⚔️ 대결을 만들었습니다. 단어 { $count }개입니다. 친구 한 명에게 이 링크를 보내 주세요. 하루 안에 각자 풀면 되고, 이름과 결과는 둘 다 봅니다.
duel-invite = 행맨으로 대결해요! 같은 단어 { $count }개를 풀고, 서로의 이름과 결과를 봐요.
duel-joined = ⚔️ { $name } 님과의 대결입니다. 상대에게 이름과 결과가 전달됩니다. 단어는 { $count }개입니다.
duel-rematch = ⚔️ { $name } 님이 재대결을 신청했습니다! 하루 안에 풀어 주세요.
duel-won = ⚔️ 대결에서 이겼습니다!
duel-lost = ⚔️ { $name } 님이 대결에서 이겼습니다.
duel-draw = ⚔️ 대결은 무승부입니다.
duel-running-score = 전적: 나 { $won }승, { $name } { $lost }승
duel-not-played = ⚔️ 하루가 지났지만 두 사람이 모두 풀지는 않았습니다. /race 로 새 대결을 만들어 보세요.
error-duel-over = 이미 끝난 대결입니다. /race 로 직접 만들어 보세요.
error-duel-taken = 이미 두 명이 참여한 대결입니다. /race 로 직접 만들어 보세요.
error-too-many-duels = 대결은 최대 { $most }개까지 열어 둘 수 있습니다. 하루가 지나면 자동으로 끝납니다.
button-play-duel = 내 차례 풀기

## The daily card

card-title = 📅 오늘의 단어, { $date }
card-streak = 🔥 그룹 연속 성공: { $days }일
card-best = 어제의 1위: { $names }
card-playing = ⏳ { $name } 님이 푸는 중
card-how = ‘풀기’를 눌러 개인 대화에서 맞혀 보세요. 여기에는 이름과 네모만 표시되고 글자는 보이지 않습니다.
card-is-posted = 오늘의 카드는 이미 올라와 있습니다. 다시 보려면 /daily 를 보내 주세요.
card-every-day-on = 매일 이 시간에 새 카드를 올리겠습니다.
card-every-day-off = 이제 카드를 매일 올리지 않습니다.
card-stopped = 일주일 동안 아무도 풀지 않아서 매일 올리던 카드를 멈췄습니다.
error-card-old = 다른 날의 카드입니다. 오늘의 단어는 아래 버튼을 눌러 주세요.
button-play-card = 풀기
button-card-on = 매일 올리기 (관리자)
button-card-off = 그만 올리기 (관리자)
