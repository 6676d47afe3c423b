mode-classic = Klassisch
