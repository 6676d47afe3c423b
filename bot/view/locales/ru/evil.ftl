button-evil = Злой режим

command-evil = Злой режим: слово всё время меняется

mode-evil = Злой
