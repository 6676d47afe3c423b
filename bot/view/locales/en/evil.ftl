button-evil = Evil mode

command-evil = Evil mode: the word keeps changing

mode-evil = Evil
