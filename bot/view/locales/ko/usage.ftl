## The owner's figures

usage-players = 플레이어
usage-groups = 그룹
usage-games = 끝난 게임
usage-periods =
    오늘: { $today }
    최근 7일: { $week }
    최근 30일: { $month }
    전체: { $total }
usage-chart = 일별 플레이어
usage-returns = 재방문
usage-after-day = 하루 뒤: { $share }
usage-after-week = 일주일 뒤: { $share }
usage-share = { $percent }% ({ $all }명 중 { $back }명)
usage-too-early = 아직 알 수 없음
usage-lists = 플레이어의 단어장
usage-list-count = 단어장 { $lists }개, 단어 { $words }개
usage-column-mode = 모드
usage-column-month = 30일
usage-column-total = 전체
usage-mode = { $mode ->
    [classic] 기본
    [daily] 오늘의 단어
    [evil] 악마
    [practice] 복습
    [challenge] 도전장
    [race] 경주
    [homework] 숙제
    [duel] 대결
    [inline] 인라인
    [match] 매치
   *[other] { $mode }
}
usage-days = 한 번이라도 추측한 사람을 플레이어로 셉니다. 날짜는 UTC 기준입니다.
