help = 제가 고른 단어를 맞혀 보세요. 버튼을 누르거나, 알파벳이나 자모 하나 또는 단어 전체를 입력하면 됩니다. 틀리면 목숨이 하나 줄어듭니다.
help-group = 버튼, /guess 명령, 그리고 글자 하나나 단어만 적은 메시지가 추측입니다.
help-group-details = • 문장은 대화로 보고 넘어갑니다.
    • 틀린 단어는 두 칸 이상 열린 게임판에 들어맞을 때만 목숨이 줄어듭니다.
    • 반응이 없으면 게임판에 답장해 주세요. 대화가 { $count }개 이어진 뒤의 글자와 ㅋ, ㅎ은 답장으로만 받습니다.
help-play = 게임 종류
help-friends = 친구와 함께
help-points = 그룹 점수: 맞힌 글자마다 +1, 단어를 맞히면 +{ $solve }, 틀릴 때마다 −{ $miss }.

button-help = 메뉴
button-menu-play = 게임 종류 ›
button-menu-friends = { help-friends } ›
button-menu-more = 더 보기 ›

command-help = 게임 방법
