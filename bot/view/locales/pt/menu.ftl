help = Adivinhe minha palavra: toque em uma letra, ou digite uma letra ou a palavra inteira. Cada erro custa uma vida.
help-group = Adivinhem minha palavra em equipe: toquem em uma letra, enviem /guess x ou respondam ao tabuleiro só com uma letra ou só com a palavra. Frases são conversa e não custam nada.
    Uma palavra errada só custa uma vida se couber em um tabuleiro com duas letras ou mais à mostra.
help-overheard = Se eu puder ler o chat, nem precisa responder, mas depois de { $count } mensagens sem jogada uma letra só vale como resposta.
help-starter = Só quem criou o jogo (líder) ou é admin pode pedir a dica ou desistir.
help-play = Modos de jogo
help-friends = Jogar com amigos
help-points = Pontos no grupo: +1 por letra revelada, +{ $solve } por acertar a palavra, −{ $miss } por erro.

button-help = Menu
button-menu-play = Modos de jogo ›
button-menu-friends = { help-friends } ›
button-menu-more = Mais ›

command-help = Como jogar
