mode-classic = Обычный
