button-evil = Fieser Modus

command-evil = Fieser Modus: Das Wort ändert sich ständig

mode-evil = Fies
