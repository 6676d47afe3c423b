mode-classic = Класика
