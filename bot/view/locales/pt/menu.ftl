help = Adivinhe minha palavra: toque em uma letra, ou digite uma letra ou a palavra inteira. Cada erro custa uma vida.
help-group = Palpite é um toque, /guess x ou uma mensagem só com uma letra ou só com a palavra.
help-group-details = • Frases são conversa e não custam nada.
    • Uma palavra errada só custa uma vida se couber em um tabuleiro com duas letras ou mais à mostra.
    • Fiquei em silêncio? Responda ao tabuleiro. Depois de { $count } mensagens de conversa, uma letra só vale assim.
help-play = Modos de jogo
help-friends = Jogar com amigos
help-points = Pontos no grupo: +1 por letra revelada, +{ $solve } por acertar a palavra, −{ $miss } por erro.

button-help = Menu
button-menu-play = Modos de jogo ›
button-menu-friends = { help-friends } ›
button-menu-more = Mais ›

command-help = Como jogar
