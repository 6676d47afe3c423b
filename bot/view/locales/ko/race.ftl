note-race = 🏁 { $size }개 중 { $number }번째 단어
note-duel = ⚔️ { $size }개 중 { $number }번째 단어
set-words = 단어: { $words }
set-time-up = 지금 풀던 단어는 시간이 다 되었습니다.
error-teachers-race = 그 단어로는 선생님만 다시 경주를 열 수 있습니다. 그룹의 단어로 하려면 /race 명령을 보내 주세요.
error-race-is-on = 이미 진행 중인 경주가 있습니다. 먼저 끝낸 뒤 링크를 다시 열어 주세요.
error-groups-only = 그룹에서만 쓸 수 있습니다. 단어장 화면의 버튼을 누르고 그룹을 골라 주세요.

button-class-race = 그룹에서 경주

race-title = 🏁 단어 경주
race-lobby = 모두 개인 대화에서 같은 단어를 풉니다. 단어 { $count }개, 제한 시간 { $time }. 두 명 이상 모이면 1분 뒤에, 또는 경주를 연 사람이 ‘시작’을 누르면 시작합니다.
race-you-are-in = 🏁 참가했습니다! 경주가 시작되면 첫 단어를 여기로 보내 드립니다. 이름과 점수는 그룹에 표시됩니다.
race-room-lobby = 모두 자기 기기에서 같은 단어를 풀고, 순위표는 여기에 나옵니다. 단어 { $count }개, 제한 시간 { $time }. 다 모이면 ‘시작’을 눌러 주세요.
race-room-joined = { $count ->
        [0] 아직 참가자가 없습니다.
       *[other] 참가 { $count }명: { $names }
    }
race-room-you-are-in = 🏁 참가했습니다! 선생님이 경주를 시작하면 첫 단어를 여기로 보내 드립니다. 이름과 점수는 순위표에 표시됩니다.
race-is-on = 이미 진행 중인 경주가 있습니다. 그 메시지에서 ‘참가’를 눌러 주세요.
race-progress = 푼 단어: { $all }개 중 { $played }개
race-over = 🏁 경주가 끝났습니다!
race-no-winner = 단어를 맞힌 사람이 없어 순위가 없습니다.
race-unfinished = 완주 못 함
race-time = { $time }
race-order = { $by_time ->
        [0] 순위 기준: 맞힌 단어 수, 그 단어에서 틀린 횟수
       *[other] 순위 기준: 맞힌 단어 수, 그 단어에서 틀린 횟수, 걸린 시간
    }
race-not-run = 경주가 시작되지 않고 끝났습니다.
race-your-place = { $count }명 중 { $place }위
error-race-over = 이미 끝난 경주입니다. 다음 경주에 참가하거나 새 게임을 시작해 주세요.
error-race-begun = 경주가 이미 시작되었습니다. ‘참가’를 눌러 주세요.
error-race-empty = 아직 참가자가 없습니다. 참가자가 생기면 시작해 주세요.
error-not-race-starter = 경주를 연 사람이나 관리자만 할 수 있습니다.
button-race = 경주
button-end-race = 경주 끝내기
command-race = 같은 단어로 친구와 경주
friends-race = 🏁 경주: 그룹에서 같은 단어를 동시에 풀며 속도를 겨룹니다.

duel-ready = ⚔️ 대결을 만들었습니다. 단어 { $count }개입니다. 친구 한 명에게 이 링크를 보내 주세요. 하루 안에 각자 풀면 되고, 서로의 이름과 결과를 볼 수 있습니다.
duel-invite = 행맨으로 대결해요! 같은 단어 { $count }개를 풀고, 서로의 이름과 결과를 봐요.
duel-joined = ⚔️ { $name } 님과의 대결입니다. 상대에게 이름과 결과가 전달됩니다. 단어는 { $count }개입니다.
duel-rematch = ⚔️ { $name } 님이 재대결을 신청했습니다! 하루 안에 풀어 주세요.
duel-won = ⚔️ 대결에서 이겼습니다!
duel-lost = ⚔️ { $name } 님이 대결에서 이겼습니다.
duel-draw = ⚔️ 대결은 무승부입니다.
duel-running-score = 전적: 나 { $won }승, { $name } { $lost }승
duel-not-played = ⚔️ 하루가 지났지만 풀지 않은 사람이 있습니다. /duel 명령으로 새 대결을 만들어 보세요.
error-duel-over = 이미 끝난 대결입니다. /duel 명령으로 직접 만들어 보세요.
error-duel-taken = 이미 두 명이 참여한 대결입니다. /duel 명령으로 직접 만들어 보세요.
error-too-many-duels = 대결은 최대 { $most }개까지 열어 둘 수 있습니다. 하루가 지나면 자동으로 끝납니다.
button-play-duel = 내 단어 풀기
button-duel = 대결
command-duel = 같은 단어로 친구와 1:1 대결
friends-duel = ⚔️ 대결: 친구 한 명과 같은 단어를 하루 안에 각자 풉니다.

mode-race = 경주
mode-duel = 대결
