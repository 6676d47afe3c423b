### Telegram only. Model-written.

## Notes on a board

note-running = 진행 중인 게임입니다.
note-list = 단어장: { $name }
word-language = { $alphabet ->
        [en] 영어 단어입니다.
        [ru] 러시아어 단어입니다.
        [ko] 한국어 단어입니다.
       *[other] 단어의 언어: { $title }.
    }
note-daily = 📅 오늘의 단어: 모두에게 같은 단어, 기회는 한 번입니다.
note-daily-earlier = 📅 { $date }의 단어입니다. 그날의 기록으로 인정됩니다.
badges-earlier = 지난 게임으로 얻은 배지입니다:
note-practice = 🔁 복습: 전에 놓친 단어입니다.
note-challenge = ✉️ 도전장: 기회는 한 번이며, 출제자에게 이름과 결과가 전달됩니다.
note-challenge-from = ✉️ { $name } 님의 도전장입니다. 기회는 한 번이며, 출제자에게 이름과 결과가 전달됩니다.
note-parked = ⏸ 하던 게임은 그대로 있습니다. 이 게임이 끝나면 이어서 할 수 있습니다.
win-streak = 🔥 { $wins }연승
note-inline = 모두 함께 푸는 무작위 단어입니다. 글자를 눌러 주세요.
note-inline-set = 보낸 사람이 낸 단어입니다. 다른 분들은 글자를 눌러 주세요.
note-no-category = 고른 분류가 단어장에서 사라져 전체에서 뽑았습니다. /settings 에서 다시 골라 주세요.
note-no-level = 고른 난이도의 단어가 없어 난이도와 상관없이 뽑았습니다. /settings 에서 바꿔 주세요.
give-up-sure = 포기하고 단어를 볼까요?
one-game-at-a-time = 진행 중인 게임이 있습니다. 이어서 하거나, 포기하고 새로 시작해 주세요.
capitals-accepted = 이제 대문자와 끝의 . ? ! 도 입력할 수 있습니다.
ask-for-guess = 무엇으로 추측할까요? 버튼을 누르거나, 이 메시지에 알파벳이나 자모 하나 또는 단어 전체로 답장해 주세요.
skip-sure = 다른 대화에서 이 단어를 풀고 있어서 답은 보여 드리지 않습니다. 건너뛰고 새 게임을 시작할까요?
answered-here = 이 대화의 최근 제 메시지에서 확인해 주세요.
asked-by = { $name } 님의 요청:
anonymous-admin = 익명 관리자라면 여기에 /settings { $code } 명령을 보낸 뒤 다시 눌러 주세요.
anonymous-admin-trusted = 확인했습니다. 이 코드를 받은 사람은 한 시간 동안 관리자 버튼을 쓸 수 있습니다.
earned = 점수:

## Help

help = 제가 고른 단어를 맞혀 보세요. 버튼을 누르거나, 알파벳이나 자모 하나 또는 단어 전체를 입력하면 됩니다. 틀리면 목숨이 하나 줄어듭니다.
help-group = 함께 단어를 맞혀 보세요. 버튼을 누르거나, 게임판에 답장하거나, /guess 뒤에 답을 쓰면 됩니다. 목숨이 드는 힌트와 포기는 게임을 시작한 사람이나 관리자만 할 수 있습니다.
help-play = 게임 종류
help-points = 그룹 점수: 맞힌 글자마다 +1, 단어를 맞히면 +{ $solve }, 틀릴 때마다 −{ $miss }.
greeting = 안녕하세요! 함께 행맨 게임을 해 볼까요? ‘새 게임’을 누른 뒤 버튼을 누르거나, 게임판에 답장하거나, /guess 뒤에 답을 써 주세요.
private-only = 개인 대화에서만 쓸 수 있습니다. 아래 버튼을 눌러 주세요.
cancelled = 취소했습니다. 바뀐 것은 없습니다.
privacy =
    텔레그램 ID와 함께 설정, 게임, 입력한 답, 통계, 게임한 날짜, 배지, 알림, 복습 단어, 단어장, 도전장을 저장합니다. 그룹에서는 이름, 사용자명, 점수도 저장하며 그 그룹에서만 보입니다.
    단어장처럼 보이는 글이나 파일은 저장을 누르지 않아도 하루 동안 보관합니다. 그 밖의 대화는 보관하지 않습니다.
    단어장 주인은 이름을 볼 수 없습니다. 숙제에서는 선생님이, 도전장·매치·경주·대결·오늘의 카드에서는 다른 참가자가 이름과 결과를 봅니다. 비공개 봇이라면 운영자가 이름과 초대한 사람을 봅니다.
    /forget 명령은 직접 쓴 단어까지 모두 지웁니다. 다른 사람이 그 단어로 시작한 게임은 마지막 차례에서 이틀 뒤에 지워집니다. 차단 기록과 운영자가 아직 처리하지 않은 신고는 남습니다. 이미 쓴 기회는 그 단어나 숙제가 끝날 때까지 암호화된 표시로만 남습니다.
forget-sure = 게임, 통계, 설정, 단어장, 도전장, 숙제와 그 결과, 모든 그룹의 점수를 지울까요? 되돌릴 수 없습니다.
forgotten = 정보를 지웠습니다. 언제든 새 게임을 시작해 주세요.
my-data = 저장되어 있는 정보입니다. 끝나지 않은 게임의 단어, 다른 사람의 ID, 신고, 암호화된 표시는 뺐습니다.

## Scores

stats-own = 내 통계
stats-group = 이 그룹의 통계
stats-games = { $games }판, { $wins }승
stats-streak = 현재 { $streak }연승, 최고 { $best }연승
stats-evil = 😈 악마 모드: { $games }판, { $wins }승
stats-chart = 틀린 횟수별 승리:
stats-none = 아직 기록이 없습니다. 게임을 끝내면 승리와 연승 기록이 여기에 표시됩니다.
badges-new = 새 배지 { $count }개!
badges-earned = 배지: { $all }개 중 { $count }개
badges-next = 다음 배지
badge-first-win = 첫 단어: 한 판 이기기
badge-last-life = 아슬아슬: 마지막 목숨으로 이기기
badge-comeback = 설욕: 복습 단어 맞히기
badge-challenge = 도전 성공: 친구가 낸 단어 맞히기
badge-flawless = 완벽: 한 번도 틀리지 않고 이기기
badge-bold = 독심술: 절반 이상 가려진 단어 맞히기
badge-long-word = 장거리: 12칸 이상인 단어 맞히기
badge-ten-wins = 단골: 10판 이기기
badge-streak = 상승세: 5연승
badge-polyglot = 언어 천재: 두 가지 언어로 이기기
badge-evil = 꾀돌이: 악마 모드에서 이기기
badge-week = 일주일 개근: 오늘의 단어 7일 연속 성공
badge-hundred-wins = 챔피언: 100판 이기기
badge-long-streak = 무적: 15연승
badge-month = 한 달 개근: 오늘의 단어 30일 연속 성공
badge-category = 수집가: 한 분류의 단어 모두 맞히기
top-week = 이번 주
top-all-time = 전체 기간
top-empty = 아직 점수가 없습니다. 게임을 끝내면 순위에 오릅니다.
top-own = 내 순위: { $place }위, { $points }점
top-unplaced = 아직 내 순위가 없습니다. 글자를 맞혀 보세요!
top-private = 순위표는 그룹마다 따로 있습니다. 그룹에 초대한 뒤 /top 을 보내 주세요.

## The review. Its columns are 9, 7, 6 and 6 wide

review-title = 게임 분석: { $word }
review-telling = 가장 좋았던 추측은 ‘{ $guess }’입니다. 가능한 단어가 { $before }개에서 { $after }개로 줄었습니다.
review-costly = 가장 아쉬운 추측은 ‘{ $guess }’입니다. 맞을 확률이 { $chance }였지만, ‘{ $better }’의 확률은 { $best }였습니다.
review-good-start = 첫 추측 ‘{ $guess }’, 좋은 출발이었습니다.
review-unlucky = ‘{ $guess }’도 확률 { $chance }의 괜찮은 추측이었습니다. 운이 없었을 뿐입니다.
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

## The daily word and practice

daily-heading = 행맨 { $date }: { $outcome ->
        [won] 성공{"\u000A"}틀린 횟수: { $mistakes }
       *[other] 실패
    }
daily-streak = 📅 연속 성공: { $days }일
daily-crowd = { $players }명 중 { $winners }명 성공{ $winners ->
        [0] {""}
       *[other] , 평균 { $average }번 틀림
    }.
daily-next = 다음 단어는 { $time } 뒤에 나옵니다.
daily-ready = 다음 단어가 나왔습니다: /daily
reminder = 📅 오늘의 단어가 기다리고 있습니다.{ $days ->
        [0] {""}
       *[other] {" "}맞혀서 { $days }일 연속 기록을 이어 가세요.
    }
reminder-last = 일주일 동안 게임을 하지 않으셔서 알림은 이번이 마지막입니다.
reminder-on = 🔔 오늘의 단어를 아직 풀지 않았다면 매일 이 시간에 알려 드리겠습니다.
reminder-off = 🔕 알림을 껐습니다. 언제든 다시 켤 수 있습니다.
practice-progress = 이 단어를 { $most }번 중 { $wins }번 맞혔습니다. 다 채우면 복습에서 빠집니다.
practice-empty = 복습할 단어가 없습니다. 놓친 단어가 여기에 모이니 먼저 게임을 해 보세요.
practice-later = 지금은 복습할 단어가 없습니다. 다음 단어는 { $time } 뒤에 돌아옵니다.
time-days = { $days }일
time-hours = { $hours }시간 { $minutes }분
time-minutes = { $minutes }분

## Challenges and inline mode

challenge-ask = 친구에게 낼 단어를 보내 주세요. 뒤에 힌트를 붙여도 됩니다. 띄어 쓰는 말은 ‘-’ 기호로 힌트와 나눠 주세요: 아기 돼지 - 삼 형제예요
challenge-word = 내가 낸 단어: { $word }
challenge-signed = 친구에게는 { $name } 님의 도전장으로 표시됩니다. 이 메시지는 전달하지 말고, 아래 링크를 보내 주세요.
challenge-closed = 도전장을 마감했습니다. 링크는 이제 쓸 수 없습니다. 새 문제를 내 보세요.
challenge-sent = { $name } 님에게 도전장을 보냈습니다. 결과가 나오면 알려 드리겠습니다.
challenged-back = ✉️ { $name } 님이 답례로 도전장을 보냈습니다! 기회는 한 번입니다.
inline-add-clue = 힌트를 붙이려면: 단어 - 힌트
challenge-ready = 도전장을 만들었습니다: { $size }, { $clue ->
        [0] 힌트 없음
       *[other] 힌트 있음
    }. 친구에게 이 링크를 보내 주세요. { $days }일 동안 쓸 수 있습니다.
challenge-invite = 내가 낸 단어를 맞혀 볼래요? 기회는 한 번이에요.
challenge-a-group = 어느 그룹
challenge-news = { $name }: ‘{ $word }’ { $outcome ->
        [won] 성공
        [gave-up] 포기
       *[lost] 실패
    }. { $attempts }번 시도, { $mistakes }번 틀림.
challenges-closed = 도전장 { $count }개를 마감했습니다. 이제 새로 낼 수 있습니다.
inline-random = 무작위 단어로 행맨
inline-set = ‘{ $word }’ 단어로 행맨

## Own lists

list-ask = 단어를 한 줄에 하나씩 붙여 넣어 주세요. 힌트는 ‘-’ 기호 뒤에 씁니다. 엑셀, 워드, CSV, 텍스트 파일이나 Anki, Quizlet에서 내보낸 파일을 보내도 됩니다.
list-unnamed = 내 단어장
list-took = ‘{ $name }’에 단어 { $count }개를 넣었습니다.{ $known ->
        [0] {""}
       *[other] {" "}{ $known }개는 이미 있었습니다.
    }
list-skipped = 건너뜀: { $count }개
list-more-skipped = 그 밖의 줄: { $lines }
lists = { $count ->
        [0] 아직 단어장이 없습니다. 단어를 추가하거나 파일을 보내 주세요.
       *[other] 게임하거나 공유하거나 고칠 단어장을 골라 주세요.
    }
list-size = 단어 { $count }개. 이 링크가 있으면 누구나 풀 수 있습니다:
list-troubles = { $count ->
        [0] 아직 틀린 단어가 없습니다.
       *[other] 가장 많이 틀린 단어:
    }
list-trouble = { $word } – { $games }번 중 { $losses }번 실패, 오답 { $misses }개
list-invite = ‘{ $name }’ 단어장으로 행맨을 해 보세요.
list-delete-sure = ‘{ $name }’ 단어장을 지울까요? 링크는 쓸 수 없게 되고, 진행 중인 게임은 계속됩니다.
list-deleted = 단어장을 지웠습니다.
list-main = 기본 ({ $language })
list-basic = 기초 단어 ({ $language })
list-clue = 힌트
list-ask-replace = 기존 단어는 모두 새 단어로 바뀌고, 링크는 그대로 유지됩니다.
list-ask-name = ‘{ $name }’ 단어장의 새 이름을 보내 주세요.
list-replaced = ‘{ $name }’의 단어는 이제 { $count }개이며 링크는 그대로입니다.
list-corrected = 힌트 { $count }개를 고쳤습니다.
list-and-more = … 외 { $count }개
list-check = 맞게 읽혔나요? 아니라면 아래 버튼으로 고쳐 주세요.
list-other-language = 영어 단어로 읽었지만 다른 언어로 보입니다: { $title }. 맞다면 아래 버튼을 눌러 주세요.
list-how-to-fix = 힌트를 고치려면 뒤로 가서 ‘단어 추가’를 누르고 단어와 새 힌트를 보내 주세요.
list-word-removed = ‘{ $word }’ 단어를 뺐습니다.
list-copied = 복사본입니다. 링크도 따로 있습니다.
list-copying = 복사하는 중입니다. 곧 복사본을 보내 드립니다.
list-file = 단어장을 바꾸려면 이 파일을 고친 뒤 ‘단어 교체’를 누르고 보내 주세요.
pick-alphabet = 글자판에 어느 문자를 보여 줄까요?
list-picture = 그림: { $picture }

## Settings

settings-title = 설정
settings-help = 원하는 항목을 눌러 주세요. 진행 중인 게임의 단어와 목숨은 그대로입니다.
settings-category = 분류: { $name }
category-any = 전체
pick-list = 단어장을 골라 주세요.
pick-category = { $count ->
        [0] 이 단어장에는 분류가 없습니다. 뒤로 가서 다른 단어장을 골라 보세요.
       *[other] 분류를 골라 주세요.
    }
saved = 저장했습니다.
next-game = 저장했습니다. 다음 게임부터 적용됩니다.
option-language-auto = 자동
option-lives-7 = 목숨 7개
option-lives-5 = 목숨 5개
option-capitals-off = 소문자만
option-capitals-on = 대문자 허용
option-difficulty-any = 모두
option-difficulty-easy = 쉬움
option-difficulty-medium = 보통
option-difficulty-hard = 어려움
option-picture-gallows = 교수대
option-picture-snowman = ⛄ 눈사람
option-picture-flower = 🌷 꽃
option-picture-own = 각자 고른 그림
option-shows-category-off = 분류 숨기기
option-shows-category-on = 분류 보여 주기

## Refusals

error-no-game = 진행 중인 게임이 없습니다. 새 게임을 시작해 주세요.
error-between-games = 아직 진행 중인 게임이 없습니다. 안녕하세요! 제가 고른 단어를 맞히는 게임입니다. ‘새 게임’을 눌러 주세요.
error-game-parked = 진행 중인 게임은 없지만 하던 게임이 기다리고 있습니다. 아래 버튼을 눌러 이어서 해 주세요.
error-too-many-games = 게임은 최대 { $most }개까지 미뤄 둘 수 있습니다. 지금 게임을 먼저 끝내거나 포기해 주세요.
error-challenge-closed = 이미 마감된 도전장입니다. /challenge 로 새로 만들어 주세요.
error-unknown-command = 없는 명령어입니다. /help 를 확인해 주세요.
error-not-text = 입력할 수 없는 내용입니다. 알파벳이나 자모 하나, 또는 단어 전체를 입력해 주세요.
error-guess-or-answer = 게임의 답인가요, 제가 여쭤본 단어인가요? 답이면 ‘취소’를 누르고 다시 보내 주세요. 아니면 ‘단어 - 힌트’로 보내 주세요.
error-outdated = 오래된 버튼입니다. /new 로 게임판을 다시 받아 주세요.
error-fault = 죄송합니다. 오류가 생겨 아무것도 바뀌지 않았습니다. 다시 시도해 주세요.
error-telegram = 텔레그램에서 필요한 정보를 받지 못해 아무것도 바뀌지 않았습니다. 다시 시도해 주세요.
error-download = 텔레그램에서 파일을 내려받지 못했습니다. 다시 보내거나 /addwords 뒤에 단어를 붙여 넣어 주세요.
error-admin-unknown = 관리자인지 확인하지 못했습니다. 다시 시도하거나 저를 관리자로 지정해 주세요.
error-try-running = 다른 대화에서 이 단어를 풀고 있어서, 여기서 포기하면 답이 보입니다. 그 게임을 먼저 끝내거나 여기서 새 게임을 시작해 주세요.
error-flood = 밀린 메시지가 너무 많습니다. 1분 뒤에 다시 시도해 주세요.
error-busy = 여기서는 1분에 보낼 수 있는 메시지가 적어 게임을 먼저 처리합니다. 잠시 뒤에 다시 눌러 주세요.
error-slow-down = 그룹에 명령을 너무 많이 보냈습니다. { $seconds }초만 기다려 주세요. 글자는 계속 맞힐 수 있습니다.
error-group-tried = 이 그룹은 이미 그 단어에 도전했습니다. 새 도전장을 요청해 주세요.
error-not-starter = 게임을 시작한 사람이나 관리자만 할 수 있습니다. 부탁하거나, 게임이 { $minutes }분 동안 멈출 때까지 기다려 주세요.
error-admins-only = 설정은 관리자만 바꿀 수 있습니다. 관리자에게 부탁해 주세요.
error-not-yours = 다른 사람을 위한 버튼입니다. 직접 메시지를 보내 주세요.
error-anonymous = 누구인지 알 수 없습니다. 본인 계정으로 /forget 을 보내 주세요.
error-just-downloaded = 방금 정보를 보내 드렸습니다. { $minutes }분 뒤에 다시 요청할 수 있습니다.
error-nothing-to-review = 분석할 게임이 없습니다. 먼저 게임을 끝내 주세요.
error-own-word = 직접 낸 단어입니다. 다른 사람이 맞히게 해 주세요.
error-already-tried = 이미 도전한 단어입니다. 기회는 한 번뿐이니 새 게임을 시작해 주세요.
error-tried-before-forget = 정보를 지우기 전에 이미 한 번뿐인 기회를 썼습니다. 새 게임을 시작해 주세요.
error-challenge-gone = 마감된 도전장이거나 링크가 잘렸습니다. 새 링크를 요청해 주세요.
error-too-many-challenges = 도전장은 최대 { $most }개까지 만들 수 있습니다. 먼저 몇 개를 마감해 주세요.
error-inline-too-long = 여기서 보내기에는 너무 깁니다. 개인 대화에서 /challenge 를 써 주세요.
error-list-gone = 지워진 단어장이거나 링크가 잘렸습니다. /settings 에서 다른 단어장을 골라 주세요.
error-not-owner = 단어장은 주인만 고칠 수 있습니다. /addwords 로 직접 만들어 보세요.
error-looks-like-list = 추측은 아니지만 단어 목록으로 보입니다. 단어 { $count }개를 찾았습니다. 단어장으로 저장할까요?
error-draft-gone = 이제는 읽는 방식을 바꿀 수 없습니다. 단어를 다시 보내거나 /lists 에서 고쳐 주세요.
error-no-name = 이름에는 보이는 글자가 하나 이상 필요합니다. 다시 보내 주세요.
error-alphabet-merges = 그 문자로는 단어장의 두 단어가 같아집니다. 먼저 하나를 빼 주세요.
error-word-gone = 이미 없는 단어입니다. 단어장을 다시 열어 주세요.
error-last-word = 단어장에는 단어가 하나 이상 있어야 합니다. 대신 단어장을 삭제해 주세요.
error-list-full = 단어가 모두 { $size }개가 되어 추가하지 않았습니다. 단어장에는 { $most }개까지 넣을 수 있습니다. 더 적게 보내거나 /lists 에서 새 단어장을 만들어 주세요.
error-too-many-lists = 단어장은 최대 { $most }개까지 만들 수 있습니다. /lists 에서 하나를 지워 주세요.
error-too-many-words = 단어장 전체에 단어를 { $most }개까지 넣을 수 있습니다. 먼저 /lists 에서 단어장을 하나 지워 주세요.
error-changed-while-copying = 복사하는 동안 단어장이 바뀌었습니다. 다시 복사해 주세요.
error-still-copying = 아직 이전 복사본을 만드는 중입니다. 잠시 기다려 주세요.

## Buttons

button-new = 새 게임
button-again = 한 판 더
button-letters = 글자판
button-category = 분류 (무료)
button-clue = 힌트 (−1 ❤️)
button-giveup = 포기
button-giveup-sure = 네, 포기할게요
button-keep-playing = 계속하기
button-lower = ‘{ $guess }’ 입력하기
button-capitals = 앞으로 대문자와 . ? ! 허용
button-resume = 이어서 하기
button-switch = 포기하고 새로 시작
button-skip = 건너뛰고 새로 시작
button-review = 게임 분석
button-help = 메뉴
button-daily = 오늘의 단어
button-daily-streak = 📅 오늘의 단어{ $days ->
        [0] {""}
       *[other] {" "}· 🔥 { $days }
    }
button-remind-on = 🔔 매일 이 시간에 알림 받기
button-remind-off = 🔕 알림 끄기
button-back-to-game = 하던 게임으로 돌아가기
button-challenge-back = 답례 도전장 보내기
button-send-back = { $name } 님에게 보내기
button-accept = 도전하기
button-join = ‘{ $text }’ 전체를 단어로 하기
button-close-challenge = 도전장 마감
button-menu-play = 게임 종류 ›
button-menu-more = 더 보기 ›
button-evil = 악마 모드
button-practice = 복습
button-practice-next = 다음 단어 복습
button-challenge = 문제 내기
button-close-oldest = 오래된 도전장 { $count }개 마감
button-lists = 내 단어장
button-addwords = 새 단어장
button-all-lists = 모든 단어장
button-play-list = 이 단어장으로 게임하기
button-extend = 단어 추가
button-show = 단어 보기
button-rename = 이름 바꾸기
button-replace = 단어 교체
button-copy = 복사
button-download = 내려받기
button-words-trim = 단어 빼기
button-words-show = 완료
button-list-page = 단어장 열기
button-save-list = 단어장으로 저장
button-swap = 단어 ⇄ 힌트
button-allwords = 모두 단어예요
button-first-row-drop = 첫 줄 빼기
button-first-row-keep = 첫 줄 넣기
button-alphabet = 문자: { $name }
button-read-as = { $title } 단어로 읽기
button-role-word = 단어
button-role-clue = 힌트
button-role-category = 분류
button-delete = 삭제
button-delete-sure = 네, 지울게요
button-leave = 내 단어장에서 빼기
button-native-words = 한국어 단어로 하기
button-stats = 통계
button-top = 순위
button-settings = 설정
button-privacy = 개인정보
button-my-data = 내 정보 내려받기
button-forget = 내 정보 지우기
button-forget-sure = 네, 지울게요
button-share = 공유
button-group = 그룹에서 하기
button-inline = 다른 대화에서 하기
button-private = 개인 대화 열기
button-cancel = 취소
button-back = ‹ 뒤로
button-more = 더 보기 ›

## The command menu and the bot’s profile

command-start = 게임 시작
command-new = 새 게임 또는 진행 중인 게임 보기
command-guess = 추측하기: /guess ㄱ 또는 /guess a
command-hint = 분류 보기, 그다음 힌트 보기
command-giveup = 포기하고 단어 보기
command-daily = 모두에게 같은 오늘의 단어
command-evil = 악마 모드: 계속 바뀌는 단어
command-practice = 놓친 단어 복습
command-challenge = 친구에게 문제 내기
command-lists = 내 단어장
command-addwords = 내 단어로 단어장 만들기
command-review = 지난 게임 분석
command-top = 이 그룹의 순위
command-stats = 승리, 연승, 배지
command-settings = 언어, 목숨, 그림, 단어
command-help = 게임 방법
command-privacy = 저장되는 정보
command-forget = 내 정보 지우기
description = 행맨이 완성되기 전에 단어를 맞혀 보세요. 혼자서도 그룹에서도, 여러 언어로 즐길 수 있습니다. 오늘의 단어, 매치, 친구에게 내는 도전장, 나만의 단어장도 있습니다. ‘시작’을 눌러 주세요.
short-description = 행맨: 혼자 또는 친구와 함께 단어를 맞혀 보세요.
