mode-classic = Classic
