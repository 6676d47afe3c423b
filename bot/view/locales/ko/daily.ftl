note-daily = 📅 오늘의 단어: 모두에게 같은 단어, 기회는 한 번입니다.
note-daily-earlier = 📅 { $date }의 단어입니다. 그날의 기록으로 인정됩니다.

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

button-daily = 오늘의 단어
button-daily-streak = 📅 오늘의 단어{ $days ->
        [0] {""}
       *[other] {" "}· 🔥 { $days }
    }
button-remind-on = 🔔 매일 이 시간에 알림 받기
button-remind-off = 🔕 알림 끄기

command-daily = 모두에게 같은 오늘의 단어

card-title = 📅 오늘의 단어, { $date }
card-streak = 🔥 그룹 연속 성공: { $days }일
card-best = 어제의 1위: { $names }
card-playing = ⏳ { $name } 님이 푸는 중
card-how = ‘풀기’를 눌러 개인 대화에서 맞혀 보세요. 여기에는 이름과 네모만 표시되고 글자는 보이지 않습니다.
card-is-posted = 오늘의 카드는 이미 올라와 있습니다. 다시 보려면 /daily 명령을 보내 주세요.
card-every-day-on = 매일 이 시간에 새 카드를 올리겠습니다.
card-every-day-off = 이제 카드를 매일 올리지 않습니다.
card-stopped = 일주일 동안 아무도 풀지 않아서 매일 올리던 카드를 멈췄습니다.
error-card-old = 다른 날의 카드입니다. 오늘의 단어는 아래 버튼을 눌러 주세요.
button-play-card = 풀기
button-card-on = 매일 올리기 (관리자)
button-card-off = 그만 올리기 (관리자)
