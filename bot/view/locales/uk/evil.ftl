button-evil = Лихий режим

command-evil = Лихий режим: слово весь час змінюється

mode-evil = Лихий
