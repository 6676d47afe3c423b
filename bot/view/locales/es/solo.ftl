mode-classic = Clásico
