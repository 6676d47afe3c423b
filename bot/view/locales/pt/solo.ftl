mode-classic = Clássico
