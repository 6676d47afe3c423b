help = Adivina mi palabra: toca una letra, o escribe una letra o la palabra entera. Cada error cuesta una vida.
help-group = Adivinen mi palabra en equipo: toquen una letra, envíen /guess x o respondan al tablero con solo una letra o solo la palabra. Las frases son charla y no cuestan nada.
    Una palabra equivocada cuesta una vida solo si encaja en un tablero con dos letras o más a la vista.
help-overheard = Si puedo leer el chat, no hace falta responder, pero tras { $count } mensajes sin jugar una letra solo cuenta como respuesta.
help-starter = Solo quien empezó la partida (su líder) o un admin puede pedir la pista o rendirse.
help-play = Formas de jugar
help-friends = Jugar con amigos
help-points = Puntos en grupo: +1 por cada letra descubierta, +{ $solve } por adivinar la palabra, −{ $miss } por cada error.

button-help = Menú
button-menu-play = Formas de jugar ›
button-menu-friends = { help-friends } ›
button-menu-more = Más ›

command-help = Cómo se juega
