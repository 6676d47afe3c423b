### Telegram only. Model-written.

## Notes on a board

note-running = 진행 중인 게임입니다.
note-list = 단어장: { $name }
word-language = { $alphabet ->
        [ru] 러시아어
        [ko] 한국어
       *[en] 영어
    } 단어입니다.
note-daily = 📅 오늘의 단어: 모두에게 같은 단어, 기회는 한 번입니다.
note-practice = 🔁 복습: 전에 놓친 단어입니다.
note-challenge = ✉️ 도전장: 기회는 한 번이며, 출제자에게 이름과 결과가 전달됩니다.
note-inline = 모두 함께 푸는 무작위 단어입니다. 글자를 눌러 주세요.
note-inline-set = 보낸 사람이 낸 단어입니다. 다른 분들은 글자를 눌러 주세요.
note-no-category = 고른 분류가 목록에서 사라져 전체에서 뽑았습니다. /settings 에서 다시 골라 주세요.
note-no-level = 고른 난이도의 단어가 없어 난이도와 상관없이 뽑았습니다. /settings 에서 바꿔 주세요.
give-up-sure = 포기하고 단어를 볼까요?
one-game-at-a-time = 진행 중인 게임이 있습니다. 이어서 하거나, 포기하고 새로 시작해 주세요.
capitals-accepted = 이제 이 대화에서는 대문자도 받습니다.
ask-for-guess = 무엇으로 추측할까요? 글자를 누르거나, 이 메시지에 글자 하나 또는 단어 전체로 답장해 주세요.
skip-sure = 다른 대화에서 이 단어를 풀고 있어서 답은 보여 드리지 않습니다. 건너뛰고 새 게임을 시작할까요?
answered-here = 이 대화의 최근 제 메시지에서 확인해 주세요.
asked-by = { $name } 님의 요청:
anonymous-admin = 익명 관리자라면 여기에 /settings { $code } 명령을 보낸 뒤 다시 눌러 주세요.
anonymous-admin-trusted = 확인했습니다. 그 관리자는 앞으로 한 시간 동안 버튼을 쓸 수 있습니다.
earned = 점수:

## Help

help =
    단어를 맞혀 보세요. 글자를 누르거나, 글자나 단어 전체를 입력하면 됩니다. 틀리면 목숨이 하나 줄어듭니다.

    /new – 시작, /hint, /giveup
    /daily – 오늘의 단어
    /evil – 도망 다니는 단어
    /practice – 놓친 단어 복습
    /challenge – 친구에게 문제 내기
    /lists – 내 단어장
    /review, /stats, /settings
help-group =
    함께 단어를 맞혀 보세요. 글자를 누르거나, 게임판에 답장하거나, /guess x 를 보내면 됩니다.

    /new – 시작, /evil – 도망 다니는 단어
    /hint, /giveup – 목숨이 드는 힌트와 포기는 시작한 사람과 관리자만
    /top, /stats, /review, /settings
help-points =
    그룹 점수: 맞힌 글자마다 +1, 단어를 맞히면 +{ $solve }.
    틀릴 때마다 −{ $miss }.
greeting = 안녕하세요! 함께 행맨을 해요. ‘새 게임’을 누른 뒤 글자를 누르거나, 게임판에 답장하거나, /guess x 를 보내 주세요.
private-only = 개인 대화에서만 쓸 수 있습니다. 아래 버튼을 눌러 주세요.
cancelled = 취소했습니다. 바뀐 것은 없습니다.
privacy =
    텔레그램 ID와 함께 설정, 게임, 통계, 복습 단어, 단어장, 도전장을 저장합니다. 그룹에서는 이름과 점수도 저장하며 그 그룹에서만 보입니다.
    잡담은 저장하지도 기록하지도 않습니다. 단어장 주인은 이름을 볼 수 없고, 도전장 출제자는 이름과 결과를 봅니다.
    /forget 으로 모두 지울 수 있습니다.
forget-sure = 게임, 통계, 설정, 단어장, 도전장과 모든 그룹의 점수를 지울까요? 되돌릴 수 없습니다.
forgotten = 모든 정보를 지웠습니다. 언제든 새 게임을 시작해 주세요.

## Scores

stats-own = 내 통계
stats-group = 이 그룹의 통계
stats-games = 게임: { $games }, 승리: { $wins }
stats-streak = 연승: { $streak }, 최고: { $best }
stats-evil = 😈 악마 모드: { $games }판, 승리: { $wins }
stats-chart = 틀린 횟수별 승리:
top-week = 이번 주
top-all-time = 전체 기간
top-empty = 아직 점수가 없습니다. 게임을 끝내면 순위에 오릅니다.
top-own = 내 순위: { $place }위, { $points }점
top-unplaced = 아직 내 순위가 없습니다. 글자를 맞혀 보세요!
top-private = 순위표는 그룹마다 따로 있습니다. 그룹에 초대한 뒤 /top 을 보내 주세요.

## The review. Its columns are 9, 5, 6 and 6 wide

review-title = 복기: { $word }
review-columns = 추측 확률 후보 추천
review-category = 분류
review-verdict = 이 단어에서 틀린 횟수: 컴퓨터 { $solver }번, 나 { $player }번.
review-gave-up = 포기한 게임입니다. 이 단어에서 컴퓨터는 { $solver }번, 나는 그때까지 { $player }번 틀렸습니다.
review-unlisted = 어느 목록에도 없는 단어라 컴퓨터가 분석할 수 없습니다. 목록에 있는 단어로 게임한 뒤 복기해 보세요.

## The daily word and practice

daily-heading = 행맨 { $date }: { $outcome ->
        [won] 성공, { $mistakes }번 틀림
       *[other] 실패
    }
daily-streak = 연속 성공: { $days }일
daily-crowd = { $players }명 중 { $winners }명 성공{ $winners ->
        [0] {""}
       *[other] , 평균 { $average }번 틀림
    }.
daily-next = 다음 단어는 { $time } 뒤에 나옵니다.
daily-ready = 다음 단어가 나왔습니다: /daily
practice-progress = 이 단어 성공: { $wins }/{ $most }회
practice-empty = 복습할 단어가 없습니다. 놓친 단어가 여기에 모이니 먼저 게임을 해 보세요.
practice-later = 지금은 복습할 단어가 없습니다. 다음 단어는 { $time } 뒤에 돌아옵니다.
time-days = { $days }일
time-hours = { $hours }시간 { $minutes }분
time-minutes = { $minutes }분

## Challenges and inline mode

challenge-ask = 친구에게 낼 단어를 보내 주세요. 뒤에 힌트를 붙여도 됩니다. 띄어 쓰는 말은 줄표로 힌트를 나눠 주세요: 종이 비행기 - 접어서 날려요
challenge-ready = 도전장을 만들었습니다: { $size }, { $clue ->
        [0] 힌트 없음
       *[other] 힌트 있음
    }. 친구에게 이 링크를 보내 주세요. { $days }일 동안 쓸 수 있습니다.
challenge-invite = 내가 낸 단어를 맞혀 볼래요? 기회는 한 번이에요.
challenge-a-group = 한 그룹
challenge-news = { $name }: ‘{ $word }’ { $outcome ->
        [won] 성공
        [gave-up] 포기
       *[lost] 실패
    }. { $attempts }번 시도, { $mistakes }번 틀림.
challenges-closed = 도전장 { $count }개를 닫았습니다. 이제 새로 낼 수 있습니다.
inline-random = 무작위 단어로 행맨
inline-set = ‘{ $word }’ 단어로 행맨

## Own lists

list-ask = 단어를 한 줄에 하나씩 붙여 넣어 주세요. 힌트는 줄표 뒤에 씁니다. .txt, .md, .csv, .xlsx 파일을 보내도 됩니다.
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

## Settings

settings-title = 설정
settings-help = 언어, 목숨, 대문자, 난이도, 단어를 눌러서 바꿔 주세요. 진행 중인 게임의 단어와 목숨은 그대로입니다.
settings-category = 분류: { $name }
category-any = 전체
pick-list = 단어 목록을 골라 주세요.
pick-category = { $count ->
        [0] 이 목록에는 분류가 없습니다. 뒤로 가서 다른 목록을 골라 보세요.
       *[other] 분류를 골라 주세요.
    }
saved = 저장했습니다.
next-game = 저장했습니다. 다음 게임부터 적용됩니다.
option-language-auto = 자동
option-lives-7 = 목숨 7개
option-lives-5 = 목숨 5개
option-capitals-off = 대문자 거부
option-capitals-on = 대문자 허용
option-difficulty-any = 모든 난이도
option-difficulty-easy = 쉬움
option-difficulty-medium = 보통
option-difficulty-hard = 어려움

## Refusals

error-no-game = 진행 중인 게임이 없습니다. 새 게임을 시작해 주세요.
error-unknown-command = 없는 명령어입니다. /help 를 확인해 주세요.
error-not-text = 글자가 아닙니다. 한 글자나 단어 전체를 입력해 주세요.
error-guess-or-answer = 진행 중인 게임의 답일 수도 있습니다. 답이라면 ‘취소’를 누르고 다시 보내 주세요. 아니라면 줄표 뒤에 힌트를 붙여 주세요.
error-outdated = 오래된 버튼입니다. /new 로 게임판을 다시 받아 주세요.
error-fault = 죄송합니다. 오류가 생겨 아무것도 바뀌지 않았습니다. 다시 시도해 주세요.
error-telegram = 텔레그램에서 필요한 정보를 받지 못해 아무것도 바뀌지 않았습니다. 다시 시도해 주세요.
error-download = 텔레그램에서 파일을 내려받지 못했습니다. 다시 보내거나 /addwords 뒤에 단어를 붙여 넣어 주세요.
error-admin-unknown = 관리자인지 확인하지 못했습니다. 다시 시도하거나 저를 관리자로 지정해 주세요.
error-try-running = 다른 대화에서 이 단어를 풀고 있어서, 여기서 포기하면 답이 보입니다. 그 게임을 먼저 끝내거나 여기서 새 게임을 시작해 주세요.
error-flood = 밀린 메시지가 너무 많습니다. 1분 뒤에 다시 시도해 주세요.
error-not-starter = 게임을 시작한 사람이나 관리자만 할 수 있습니다. 부탁하거나, 게임이 { $minutes }분 동안 멈출 때까지 기다려 주세요.
error-admins-only = 설정은 관리자만 바꿀 수 있습니다. 관리자에게 부탁해 주세요.
error-not-yours = 다른 사람을 위한 버튼입니다. 직접 메시지를 보내 주세요.
error-anonymous = 누구인지 알 수 없습니다. 본인 계정으로 /forget 을 보내 주세요.
error-nothing-to-review = 복기할 게임이 없습니다. 먼저 게임을 끝내 주세요.
error-own-word = 직접 낸 단어입니다. 다른 사람이 맞히게 해 주세요.
error-already-tried = 기회가 한 번뿐인 단어인데 이미 썼습니다. 새 게임을 시작해 주세요.
error-challenge-gone = 닫힌 도전장이거나 링크가 잘렸습니다. 새 링크를 요청해 주세요.
error-too-many-challenges = 열린 도전장이 한도인 { $most }개입니다. 먼저 몇 개를 닫아 주세요.
error-inline-too-long = 여기서 보내기에는 너무 깁니다. 개인 대화에서 /challenge 를 써 주세요.
error-list-gone = 지워진 단어장이거나 링크가 잘렸습니다. /settings 에서 다른 목록을 골라 주세요.
error-not-owner = 단어장은 주인만 고칠 수 있습니다. /addwords 로 직접 만들어 보세요.
error-too-many-lists = 단어장이 한도인 { $most }개입니다. /lists 에서 하나를 지워 주세요.

## Buttons

button-new = 새 게임
button-again = 한 판 더
button-letters = 글자판
button-category = 힌트 (무료)
button-clue = 힌트 (−1 ♥)
button-giveup = 포기
button-giveup-sure = 네, 포기할게요
button-keep-playing = 계속하기
button-lower = 소문자로 입력하기
button-capitals = 앞으로 대문자도 받기
button-resume = 이어서 하기
button-switch = 포기하고 새로 시작
button-skip = 건너뛰고 새로 시작
button-review = 복기
button-help = 메뉴
button-daily = 오늘의 단어
button-evil = 악마 모드
button-practice = 복습
button-practice-next = 다음 단어 복습
button-challenge = 문제 내기
button-peek = 내 단어 확인
button-close-oldest = 오래된 { $count }개 닫기
button-lists = 내 단어장
button-addwords = 새 단어장
button-all-lists = 모든 단어 목록
button-play-list = 이 단어장으로 게임하기
button-extend = 단어 추가
button-delete = 삭제
button-delete-sure = 네, 지울게요
button-leave = 내 목록에서 빼기
button-native-words = 한국어 단어로 하기
button-stats = 통계
button-top = 순위
button-settings = 설정
button-privacy = 개인정보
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
command-guess = 글자나 단어 추측: /guess x
command-hint = 분류는 무료, 그다음 힌트는 목숨 하나
command-giveup = 포기하고 단어 보기
command-daily = 오늘의 단어
command-evil = 도망 다니는 단어
command-practice = 놓친 단어 복습
command-challenge = 친구에게 문제 내기
command-lists = 내 단어장
command-addwords = 내 단어로 단어장 만들기
command-review = 지난 게임 복기
command-top = 이 그룹의 순위
command-stats = 게임, 승리, 연승 기록
command-settings = 언어, 목숨, 단어, 난이도
command-help = 게임 방법
command-privacy = 저장되는 정보
command-forget = 내 정보 지우기
description = 행맨이 완성되기 전에 단어를 맞혀 보세요. 혼자서도 그룹에서도, 한국어·영어·러시아어로 즐길 수 있습니다. 오늘의 단어, 친구에게 내는 도전장, 나만의 단어장도 있습니다. ‘시작’을 눌러 주세요.
short-description = 행맨: 혼자 또는 친구와 함께 단어를 맞혀 보세요.
