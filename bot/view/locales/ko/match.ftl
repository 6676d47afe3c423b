match-title = 🎯 매치
match-private = 매치는 그룹에서 친구들과 번갈아 한 단어를 맞히는 게임입니다. 저를 그룹에 추가하고 /match 명령을 보내 주세요.
match-rules = 차례대로 맞힙니다. 맞히면 계속하고, 틀리면 다음 사람에게 넘어갑니다. 내 차례에는 길이가 맞는 단어를 보내면 모두 답으로 칩니다.
match-lobby = 단어는 { $count }개, 한 차례는 { $seconds }초입니다.
match-by-players = 모두 한 번은 먼저 시작하도록 인원에 맞춰 단어 수를 정합니다.
match-own-words = ✍️ 돌아가며 단어를 내고, 아무도 못 맞히면 낸 사람이 점수를 얻습니다.
match-other-language = 단어의 언어: { $title }. /settings 명령으로 바꿀 수 있습니다.
match-begins = ⏱ 두 명 이상 모이면 시작:
match-in-seconds = { $seconds }초 후
match-you-are-in = 참가했습니다! 차례가 되면 불러 드립니다.
match-you-left = 매치에서 나갔습니다.
match-is-on = 이미 매치가 진행 중입니다. /match 명령으로 다시 볼 수 있습니다.
match-turn = 👉 지금 차례:
match-turn-ends = ⏱ 차례 마감:
note-match = 🎯 단어 { $number }/{ $size }
match-set-by = { $name } 님 출제
match-silent = ⌛ { $name } 님이 시간을 넘겼습니다.
match-dropped = 💤 { $name } 님이 두 차례 연속 응답하지 않아 빠집니다.
match-left = 👋 { $name } 님이 매치에서 나갔습니다.
match-new-clock = 잠시 연결이 끊겨서 시간을 다시 잽니다.
match-leave-sure = 나가려면 한 번 더 눌러 주세요. 다시 들어올 수는 없습니다.
match-end-sure = 매치를 끝내려면 한 번 더 눌러 주세요.
match-give-up-sure = 이 단어만이 아니라 매치 전체가 끝납니다. 그래도 끝내려면 아래 버튼을 누르거나 /giveup 명령을 다시 보내 주세요.
match-setter = ✍️ 단어를 낼 차례:
match-send-word = 개인 대화로 단어를 보내 주세요. 이번 단어는 쉬고, 아무도 못 맞히면 점수를 얻습니다.
match-setter-ends = ⏱ 제출 마감:
match-no-word = ⌛ { $name } 님의 단어가 오지 않아 제가 골랐습니다.
match-ask-word = ✍️ 매치에 낼 단어를 1분 안에 보내 주세요. ‘-’ 기호 뒤에 힌트를 붙일 수 있습니다. 예: 아기 돼지 - 삼 형제예요
match-word-sure = 이 단어를 매치에 낼까요? 아래 버튼을 누르거나 다른 단어를 보내 주세요.
match-word-taken = ‘{ $word }’ 단어를 냈습니다. 그룹으로 돌아가 지켜보세요!
match-word-not-needed = 이제 매치에 단어를 내지 않아도 됩니다. 그룹에서 진행 상황을 확인해 주세요.
match-standings = 현재 순위 (단어 { $number }/{ $size })
match-row = { $name }: { $points }{ $out ->
        [0] {""}
       *[other] {" "}(나감)
    }
match-over = 🏆 매치가 끝났습니다!
match-too-few = 매치에는 두 명 이상이 필요합니다.
match-not-played = 매치가 시작 전에 취소되었습니다. 아래 버튼으로 다시 열 수 있습니다.
option-seconds = { $seconds ->
        [15] ⚡ { $seconds }초
        [60] 🐢 { $seconds }초
       *[other] { $seconds }초
    }
error-not-your-turn = 아직 차례가 아닙니다. 목숨과 점수는 그대로이니 차례를 기다려 주세요.
error-match-not-in = 이번 매치의 참가자가 아닙니다. 다음 매치에 참가해 주세요.
error-match-your-word = 직접 낸 단어라서 이번에는 쉽니다. 친구들을 지켜보세요!
error-match-joined = 이미 참가했습니다. 시작을 기다려 주세요.
error-match-join-first = 참가자만 고를 수 있습니다. 먼저 참가해 주세요.
error-match-full = 매치는 최대 { $most }명까지 참가할 수 있습니다. 다음 매치에 참가해 주세요.
error-match-begun = 매치가 이미 시작되었습니다. 다음 매치에 참가해 주세요.
error-match-too-few = 매치에는 두 명 이상이 필요합니다. 친구가 참가할 때까지 기다려 주세요.
error-match-over = 그 매치는 끝났습니다. /match 명령으로 새로 시작해 주세요.
error-match-is-on = 매치가 다음 단어를 기다리고 있습니다. /match 명령으로 확인해 주세요.
error-match-lobby = 곧 매치가 시작됩니다. /match 명령으로 참가자를 확인하고 함께해 주세요.
error-match-not-setter = 지금은 단어를 낼 차례가 아닙니다. 그룹에서 차례를 확인해 주세요.
error-not-match-starter = 매치의 방장이나 관리자만 할 수 있습니다.
error-match-give-up = 매치는 방장이나 관리자만 끝낼 수 있습니다. 혼자 그만하려면 게임판 아래의 ‘나가기’를 눌러 주세요.
button-match = 매치
button-leave-match = 나가기
button-end-match = 종료
button-own-words = 단어 직접 내기
button-fair-words = ⚖️ 공평하게 단어 { $count }개로
button-bot-picks = 봇에게 맡기기
button-send-word = { $name }: 단어 보내기
command-match = 그룹에서 차례대로 하는 매치
friends-match = 🎯 매치: 그룹에서 한 단어를 차례대로 맞힙니다.
