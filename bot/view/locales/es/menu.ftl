help = Adivina mi palabra: toca una letra, o escribe una letra o la palabra entera. Cada error cuesta una vida.
help-group = Adivinen mi palabra en equipo: toquen una letra, respondan al tablero o envíen /guess con una letra o la palabra. Quien empieza la partida es su líder: solo esa persona o un admin pueden pedir la pista o rendirse.
help-play = Formas de jugar
help-friends = Jugar con amigos
help-points = Puntos en grupo: +1 por cada letra descubierta, +{ $solve } por adivinar la palabra, −{ $miss } por cada error.

button-help = Menú
button-menu-play = Formas de jugar ›
button-menu-friends = { help-friends } ›
button-menu-more = Más ›

command-help = Cómo se juega
