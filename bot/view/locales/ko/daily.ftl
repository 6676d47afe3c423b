note-daily = 📅 오늘의 단어 { $number }: 모두 같은 단어를 풀고, 기회는 한 번입니다.
note-daily-earlier = 📅 { $number } 단어입니다. 날짜는 지났지만 제때 푼 것으로 인정됩니다.
note-daily-late = 📅 지난 단어 { $number }: 기회는 한 번이고, 연속 기록과는 무관합니다.

daily-heading = 행맨 { $number }: { $outcome ->
        [won] 성공, { $mistakes }번 틀림
       *[other] 실패
    }
daily-first = 👥 아직 다른 참가자가 없습니다.
daily-place = 👥 { $players }명 중 { $winners }명 성공 · 내 순위: { $place }위
daily-solvers = 👥 { $players }명 중 { $winners }명 성공
daily-streak = 🔥 연속 성공: { $days }일
daily-late = 지난 단어라서 연속 기록은 그대로입니다.
daily-next = ⏳ 다음 단어:
daily-next-in = { $time } 후
daily-next-utc = (UTC 자정)
daily-ready = 새 단어가 나왔습니다: /daily
daily-midnight = 🕒 계신 곳은 지금 { $time }입니다. 오늘의 단어는 그곳의 자정에 바뀝니다.
daily-midnight-utc = 🕒 오늘의 단어는 UTC 기준 자정에 바뀝니다. 시간대는 설정에서 바꿀 수 있습니다: /settings
daily-past = 놓친 날이 있나요? 어제부터 { $days }일 전까지의 단어를 골라 풀어 보세요. 기회는 한 번씩이고, 연속 기록은 그대로입니다.
error-daily-gone = 오늘과 지난 { $days }일의 단어만 풀 수 있습니다. 오늘의 단어 풀기: /daily
reminder = 📅 오늘의 단어가 나왔습니다.{ $days ->
        [0] {""}
       *[other] {" "}{ $days }일 연속 기록을 이어 가 보세요.
    }
reminder-last = 일주일 동안 게임을 하지 않으셔서 알림은 이번이 마지막입니다.
reminder-on = 🔔 오늘의 단어나 복습할 단어가 남아 있으면 매일 이 시간에 알려 드리겠습니다.
reminder-off = 🔕 알림을 껐습니다. 언제든 다시 켤 수 있습니다.

button-daily = 오늘의 단어
button-daily-streak = 📅 오늘의 단어{ $days ->
        [0] {""}
       *[other] {" "}· 🔥 { $days }
    }
button-remind-on = 🔔 매일 알림 받기
button-past-words = 지난 단어
button-daily-zone = 🕒 내 시간대
button-remind-off = 🔕 알림 끄기
setting-reminder-on = 🔔 매일 알림: 켜짐
setting-reminder-off = 🔕 매일 알림: 꺼짐

command-daily = 모두에게 같은 오늘의 단어

card-title = 📅 오늘의 단어 { $number }
card-streak = 🔥 그룹 연속 성공: { $days }일
card-best = 어제의 1위: { $names }
card-playing = ⏳ { $name } 님이 푸는 중
card-how = ‘풀기’를 눌러 개인 대화에서 맞혀 보세요. 여기에는 이름과 네모만 표시되고 글자는 보이지 않습니다.
card-is-posted = 오늘의 카드는 이미 올라와 있습니다. 다시 보려면 /daily 명령을 보내 주세요.
card-words-tomorrow = 저장했습니다. 오늘의 단어는 이미 시작한 사람이 있어 내일 카드부터 적용됩니다.
card-every-day-on = 매일 이 시간에 새 카드를 올리겠습니다.
card-every-day-off = 이제 카드를 매일 올리지 않습니다.
card-stopped = 일주일 동안 아무도 풀지 않아서 이제 카드를 올리지 않습니다.
error-card-old = 날짜가 지난 카드입니다. 오늘의 단어를 풀려면 아래 버튼을 눌러 주세요.
button-play-card = 풀기
button-card-on = 매일 올리기 (관리자)
button-card-off = 그만 올리기 (관리자)

mode-daily = 오늘의 단어
mode-daily-late = 지난 단어
