button-evil = 악마 모드

command-evil = 악마 모드: 계속 바뀌는 단어

mode-evil = 악마
