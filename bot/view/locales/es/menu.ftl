help = Adivina mi palabra: toca una letra, o escribe una letra o la palabra entera. Cada error cuesta una vida.
help-group = Para jugar, toca una letra, envía /guess x o escribe solo una letra o solo la palabra.
help-group-details = • Las frases son charla y no cuestan nada.
    • Una palabra equivocada cuesta una vida solo si encaja en un tablero con dos letras o más a la vista.
    • ¿No contesto? Responde al tablero. Tras { $count } mensajes de charla, una letra solo cuenta así.
help-play = Formas de jugar
help-friends = Jugar con amigos
help-points = Puntos en grupo: +1 por cada letra descubierta, +{ $solve } por adivinar la palabra, −{ $miss } por cada error.

button-help = Menú
button-menu-play = Formas de jugar ›
button-menu-friends = { help-friends } ›
button-menu-more = Más ›

command-help = Cómo se juega
