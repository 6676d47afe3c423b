error-ban-owner = 작성자가 운영자라서 차단할 수 없습니다. ‘삭제’를 눌러 주세요.
report-sent = 고맙습니다. 운영자가 볼 수 있도록 신고를 접수했습니다.
error-too-many-reports = 운영자가 아직 지난 신고 { $most }건을 처리하지 않았습니다. 그 뒤에 다시 신고할 수 있습니다.
report-title = 🚩 신고: { $kind ->
        [challenge] 도전장
        [class] 학급 ‘{ $name }’
        [homework] 숙제 ‘{ $name }’
        [list] 단어장 ‘{ $name }’
       *[other] 대화에서 낸 단어
    }
report-word = 단어: { $word }
report-people = 신고한 사람: { $count }명
report-author = 작성자 ID:
report-no-author = 작성자가 원본을 지워서 누가 썼는지 알 수 없습니다. ‘삭제’를 누르면 이 게임을 끝내고 메시지를 지웁니다.
report-help = ‘삭제’는 { $kind ->
        [class] 학급과 모든 숙제, 결과를
        [homework] 숙제와 결과를
        [list] 단어장 전체와 그 숙제, 경주를
       *[other] 이 단어를
    } 영구히 지우고 진행 중인 게임을 끝냅니다. ‘차단’은 작성자도 막습니다. 문제가 없으면 ‘문제없음’을 눌러 주세요.
removed = 삭제했습니다. 링크는 더 이상 열리지 않고, 진행 중이던 게임은 끝났습니다.
report-dismissed = 신고를 닫았습니다.
reports-none = 확인할 신고가 없습니다.
reports-waiting = 🚩 확인할 신고가 { $count }건 있습니다. 아래 버튼을 눌러 읽어 주세요.
banned = 삭제하고 { $id } 사용자를 차단했습니다. 차단을 풀 때까지 다른 링크도 열리지 않습니다.
unbanned = { $id } 사용자의 차단을 풀었습니다.
button-remove = 삭제
button-ban = 차단
button-next-report = 다음 ({ $count }건 더)
button-reports = 🚩 신고 ({ $count })
button-dismiss = 문제없음
button-unban = 차단 풀기
