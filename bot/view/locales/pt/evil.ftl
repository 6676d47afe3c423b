button-evil = Modo malvado

command-evil = Modo malvado: a palavra fica mudando

mode-evil = Malvado
