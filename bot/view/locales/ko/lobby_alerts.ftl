watch-on = 여기서 다음 매치나 경주가 열리면 한 번 알려 드립니다. 취소하려면 다시 눌러 주세요.
watch-off = 알겠습니다. 알리지 않겠습니다.
watch-private = 그룹에서 다음 매치나 경주가 열리면 여기로 한 번 알려 드립니다. 그동안 한 판 할까요?
watch-news = { $kind ->
        [race] 🏁 ‘{ $group }’ 그룹에서 곧 경주가 시작됩니다.
       *[other] 🎯 ‘{ $group }’ 그룹에서 곧 매치가 시작됩니다.
    } 함께해 주세요!
error-too-many-watchers = 알림은 최대 { $most }명까지 신청할 수 있습니다. 채팅을 직접 확인해 주세요.
button-watch = 🔔 다음 판 알림 받기
button-open-group = 그룹 열기
