mode-classic = 기본
