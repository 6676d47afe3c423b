button-evil = Modo malvado

command-evil = Modo malvado: la palabra va cambiando

mode-evil = Malvado
