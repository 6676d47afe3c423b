## Notes on a board

note-running = 진행 중인 게임입니다.
note-list = 단어장: { $name }
word-language = { $alphabet ->
        [en] 영어 단어입니다.
        [ru] 러시아어 단어입니다.
        [ko] 한국어 단어입니다.
       *[other] 단어의 언어: { $title }.
    }
note-parked = ⏸ 하던 게임은 그대로 있습니다. 이 게임이 끝나면 이어서 할 수 있습니다.
note-no-category = 고른 분류가 단어장에서 사라져 전체에서 뽑았습니다. /settings 명령으로 다시 골라 주세요.
note-no-level = 고른 난이도의 단어가 없어 다른 단어를 뽑았습니다. 난이도는 /settings 명령으로 바꿀 수 있습니다.
give-up-sure = 포기하고 단어를 볼까요?
one-game-at-a-time = 진행 중인 게임이 있습니다. 이어서 하거나, 포기하고 새로 시작해 주세요.
capitals-accepted = 이제 대문자로 쓰거나 끝에 문장 부호(. ? !)를 붙여도 됩니다.
ask-for-guess = 어떤 글자일까요? 버튼을 누르거나, 이 메시지에 답장으로 글자 하나 또는 단어 전체를 보내 주세요.
skip-sure = 다른 대화에서 이 단어를 풀고 있어서 답은 보여 드리지 않습니다. 건너뛰고 새 게임을 시작할까요?
answered-here = 이 대화방에 방금 올린 메시지를 확인해 주세요.
asked-by = { $name } 님의 요청:
anonymous-admin = 익명 관리자라면 여기에 /settings { $code } 명령을 보낸 뒤 다시 눌러 주세요.
anonymous-admin-trusted = 확인했습니다. 이 코드를 받은 사람은 한 시간 동안 관리자 버튼을 쓸 수 있습니다.
earned = 점수:

## Help

greeting = 안녕하세요! 함께 행맨 게임을 해 볼까요? ‘새 게임’을 누른 뒤 버튼을 누르거나, 게임판에 답장하거나, /guess 뒤에 답을 써 주세요.
welcome = 👋 안녕하세요! 행맨 게임 한 판 할까요? 제가 고른 단어를 한 글자씩 맞히면 됩니다. ‘새 게임’을 눌러 주세요.
private-only = 개인 대화에서만 쓸 수 있습니다. 아래 버튼을 눌러 주세요.
cancelled = 취소했습니다. 바뀐 것은 없습니다.
which-words = 어느 언어의 단어로 할까요?
words-chosen = 단어의 언어: { $language }. /settings 명령으로 바꿀 수 있습니다.

## The daily word and practice

button-zone = 🕒 시간대: { $zone }
button-zone-done = 완료
zone-question = 🕒 계신 곳은 지금 몇 시인가요?
zone-places = 저장했습니다. 아래 지역은 모두 지금 { $time }입니다. 다만 서머타임 등이 서로 다릅니다. 더 맞는 곳이 있으면 눌러 주세요.
zone-steady = { $city } · 서머타임 없음
time-days = { $days }일
time-hours = { $hours }시간 { $minutes }분
time-minutes = { $minutes }분

## Own lists

list-main = 기본 ({ $language })
list-basic = 기초 단어 ({ $language })
list-basic-legend = 🌱 초보자를 위한 기초 단어
list-and-more = … 외 { $count }개

## Settings

settings-title = 설정
settings-help = 바꿀 항목을 눌러 주세요. 진행 중인 게임의 단어와 목숨은 그대로입니다. 게임하기: /new
setting-language = 언어: { $value }
setting-list = 단어장: { $value }
setting-category = 분류: { $value }
setting-shows-category = 처음부터 분류 보여 주기: { $value }
setting-difficulty = 난이도: { $value }
setting-lives = 목숨: { $value }
setting-picture = 그림: { $value }
setting-capitals = 대문자: { $value }
setting-admins-start = 게임 시작: { $value }
setting-admins-bring = 직접 단어 내기: { $value }
category-any = 전체
pick-language = 메시지에 쓸 언어를 골라 주세요. 단어의 언어는 단어장에 따라 정해집니다.
pick-difficulty = 단어의 난이도를 골라 주세요.
pick-picture = 게임판에 나올 그림을 골라 주세요.
pick-capitals = 휴대폰은 대문자나 문장 부호(. ? !)를 자동으로 넣곤 합니다. 이런 입력도 받을까요?
pick-list = 단어장을 골라 주세요.
pick-category = { $count ->
        [0] 이 단어장에는 분류가 없습니다. 뒤로 가서 다른 단어장을 골라 보세요.
       *[other] 분류를 골라 주세요.
    }
saved = 저장했습니다.
next-game = 저장했습니다. 다음 게임부터 적용됩니다.
option-language-auto = 텔레그램과 같게
option-capitals-off = 허용 안 함
option-capitals-on = 허용
option-capitals-auto = 기본 게임만 금지
option-difficulty-any = 전체
option-difficulty-easy = 쉬움
option-difficulty-medium = 보통
option-difficulty-hard = 어려움
option-picture-gallows = 교수대
option-picture-snowman = ⛄ 눈사람
option-picture-flower = 🌷 꽃
option-shows-category-off = 아니요
option-shows-category-on = 예

## Refusals

error-no-game = 진행 중인 게임이 없습니다. 새 게임을 시작해 주세요.
error-between-games = 진행 중인 게임이 없습니다. ‘새 게임’을 누르면 단어를 내 드립니다.
error-game-parked = 진행 중인 게임은 없지만 하던 게임이 기다리고 있습니다. 아래 버튼을 눌러 이어서 해 주세요.
error-between-words = 그 단어는 끝났지만 아직 남은 단어가 있습니다. ‘다음 단어’를 눌러 주세요.
error-old-board = 이미 끝난 게임입니다. 가장 최근 게임판에서 이어서 해 주세요. 다시 보려면 /new 명령을 보내 주세요.
error-too-many-games = 게임은 최대 { $most }개까지 미뤄 둘 수 있습니다. 지금 게임을 먼저 끝내거나 포기해 주세요.
error-unknown-command = 없는 명령어입니다. /help 명령으로 메뉴를 열어 보세요.
error-not-text = 글자만 받을 수 있습니다. 알파벳이나 자모 하나, 또는 단어 전체를 입력해 주세요.
error-guess-or-answer = 게임의 답인가요, 아니면 제가 요청한 단어인가요? 답이라면 ‘취소’를 누르고 다시 보내 주세요. 단어라면 ‘단어 - 힌트’ 형식으로 보내 주세요.
error-outdated = 이제 쓸 수 없는 버튼입니다. /new 명령으로 게임판을 다시 열어 주세요.
error-fault = 죄송합니다. 오류가 생겨 처리하지 못했습니다. 다시 시도해 주세요.
error-telegram = 텔레그램에서 필요한 정보를 받지 못했습니다. 다시 시도해 주세요.
error-admin-unknown = 관리자인지 확인하지 못했습니다. 다시 시도하거나 저를 관리자로 지정해 주세요.
error-try-running = 다른 대화에서 이 단어를 풀고 있어서, 여기서 포기하면 답이 보입니다. 그 게임을 먼저 끝내거나 여기서 새 게임을 시작해 주세요.
error-flood = 밀린 메시지가 너무 많습니다. 1분 뒤에 다시 시도해 주세요.
error-busy = 여기서는 1분에 보낼 수 있는 메시지가 적어 게임을 먼저 처리합니다. 잠시 뒤에 다시 눌러 주세요.
error-slow-down = 그룹에 명령을 너무 많이 보냈습니다. { $seconds }초만 기다려 주세요. 글자는 계속 맞힐 수 있습니다.
error-group-tried = 이 그룹은 이미 그 단어에 도전했습니다. 새 도전장을 요청해 주세요.
error-not-starter = 게임을 시작한 사람이나 관리자만 할 수 있습니다. 부탁하거나, 게임이 { $minutes }분 동안 멈출 때까지 기다려 주세요.
error-admins-only = 설정은 관리자만 바꿀 수 있습니다. 관리자에게 부탁해 주세요.
error-not-yours = 다른 사람의 버튼입니다. 답이나 명령을 직접 보내 주세요.
error-own-word = 직접 낸 단어입니다. 다른 사람이 맞히게 해 주세요.
error-already-tried = 이미 도전한 단어입니다. 기회는 한 번뿐이니 새 게임을 시작해 주세요.
error-tried-before-forget = 정보를 지우기 전에 이미 한 번뿐인 기회를 썼습니다. 새 게임을 시작해 주세요.
error-list-gone = 지워진 단어장이거나 링크가 잘렸습니다. /settings 명령으로 다른 단어장을 골라 주세요.
error-not-owner = 단어장은 만든 사람만 고칠 수 있습니다. /addwords 명령으로 직접 만들어 보세요.
error-alphabet-merges = 그 알파벳으로 바꾸면 서로 같아지는 단어가 두 개 있습니다. 먼저 하나를 빼 주세요.
error-list-full = 단어장에는 { $most }개까지만 넣을 수 있는데, 모두 { $size }개가 되어 추가하지 않았습니다. 더 적게 보내거나 /lists 명령으로 새 단어장을 만들어 주세요.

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
button-play-refused = 방금 쓴 답 내기
button-capitals = 앞으로 대문자와 . ? ! 허용
button-resume = 이어서 하기
button-switch = 포기하고 새로 시작
button-skip = 건너뛰고 새로 시작
button-back-to-game = 하던 게임으로 돌아가기
button-next-in-series = 다음 단어 ›
button-join = ‘{ $text }’ 전체를 단어로 내기
button-download = 내려받기
button-delete = 삭제
button-delete-sure = 네, 지울게요
button-native-words = 한국어 단어로 하기
button-settings = 설정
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
command-hint = 분류와 힌트를 차례로 보기
command-giveup = 포기하고 단어 보기
command-settings = 언어, 목숨, 그림, 단어
description = 행맨이 완성되기 전에 단어를 맞혀 보세요. 혼자서도 그룹에서도, 여러 언어로 즐길 수 있습니다. 오늘의 단어, 매치, 친구에게 내는 도전장, 나만의 단어장도 있습니다. ‘시작’을 눌러 주세요.
short-description = 행맨: 혼자 또는 친구와 함께 단어를 맞혀 보세요.

solved-by = { $name } 님이 맞혔습니다!
toast-points = 점수: { $points }
place-new = 이번 주 { $place }위
place-up = ⬆️ 이번 주 { $place }위
place-down = ⬇️ 이번 주 { $place }위
finish-this-game-first = 이미 게임이 진행 중입니다. 먼저 끝내거나, 방장에게 포기해 달라고 해 주세요.
label-for-starter = { $label } (방장)
label-for-admins = { $label } (관리자)
settings-for-host = 관리자가 설정을 바꾸기 전까지는 언어와 단어를 직접 고를 수 있습니다.
settings-for-member = 관리자가 /settings 명령으로 설정을 바꿀 수 있습니다.
option-admins-start-off = 누구나
option-admins-start-on = 관리자만
option-admins-bring-off = 누구나
option-admins-bring-on = 관리자만
error-admins-start = 여기서는 관리자만 게임을 시작할 수 있습니다. 관리자에게 부탁해 주세요.
error-admins-bring = 여기서는 관리자만 단어장, 도전장, 직접 낸 단어를 쓸 수 있습니다. 관리자에게 부탁해 주세요.

## 매치

lobby-stale = 연결이 너무 오래 끊겨서 지금 시작하기에는 늦었습니다.
error-word-over = 이미 끝난 단어라 목숨은 줄지 않았습니다. 새 게임판을 확인해 주세요.

## Shared

set-score = { $size }개 중 { $solved }개 성공, { $mistakes }번 틀림
error-word-count = 단어 수를 1부터 { $most } 사이로 적어 주세요. 예: /{ $command } 5
error-set-gone = 이미 삭제되었거나 링크가 잘렸습니다. 새 링크를 요청해 주세요.
button-rematch = 재대결

## Homework: the pupil


## Races

race-joined = { $count ->
        [0] 아직 참가자가 없습니다. ‘참가’를 눌러 주세요!
       *[other] 참가 { $count }명: { $names }
    }
contest-ends = ⏱ 종료:
button-join-race = 참가
button-go = 시작
button-halt = 취소

owner-link = 운영자에게 메시지 보내기
error-by-invitation = 비공개 봇입니다. 운영자에게 초대 링크를, 또는 선생님께 숙제 링크를 요청해 주세요.
error-group-not-invited = 비공개 봇입니다. 운영자에게 초대를 받은 뒤, 저를 그룹에서 내보냈다가 다시 추가해 주세요.
error-banned = 운영자가 이 계정 또는 대화를 차단했습니다. 잘못된 조치라면 운영자에게 문의해 주세요.
button-report = 🚩 신고
