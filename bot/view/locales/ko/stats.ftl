badges-earlier = 지난 게임에서 얻은 배지:
win-streak = 🔥 { $wins }연승

stats-own = 내 통계
stats-group = 이 그룹의 통계
stats-games = { $games }판 { $wins }승 (승률 { $share })
stats-streak = 현재 { $streak }연승, 최고 { $best }연승
stats-evil = 😈 악마 모드: { $games }판 { $wins }승 (승률 { $share })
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
top-private = 순위표는 그룹마다 따로 있습니다. 저를 그룹에 초대한 뒤 거기서 /top 명령을 보내 주세요.

button-stats = 통계
button-top = 순위

command-top = 이 그룹의 순위
command-stats = 승리, 연승, 배지

top-both = 이번 주 및 전체 순위

button-own-stats = 내 통계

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
usage-days = 한 번이라도 추측한 사람을 플레이어로 셉니다. 날짜는 UTC 기준입니다.
