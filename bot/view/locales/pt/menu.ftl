help = Adivinhe minha palavra: toque em uma letra, ou digite uma letra ou a palavra inteira. Cada erro custa uma vida.
help-group = Adivinhem minha palavra em equipe: toquem em uma letra, respondam ao tabuleiro ou enviem /guess com o palpite. Quem cria o jogo é líder: só essa pessoa ou quem é admin pode pedir a dica ou desistir.
help-play = Modos de jogo
help-friends = Jogar com amigos
help-points = Pontos no grupo: +1 por letra revelada, +{ $solve } por acertar a palavra, −{ $miss } por erro.

button-help = Menu
button-menu-play = Modos de jogo ›
button-menu-friends = { help-friends } ›
button-menu-more = Mais ›

command-help = Como jogar
