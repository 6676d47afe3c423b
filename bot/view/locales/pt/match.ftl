match-title = 🎯 Partida
match-private = A partida é jogada em grupo, com a turma se revezando no mesmo tabuleiro. Me adicione a um grupo e envie /match lá.
match-rules = Cada pessoa joga na sua vez, no mesmo tabuleiro. Acertou, continua. Errou, passa a vez. Na sua vez, toda palavra do tamanho certo vale como palpite.
match-lobby = Palavras: { $count }. Tempo por jogada: { $seconds } s.
match-by-players = Haverá palavras suficientes para cada pessoa começar uma.
match-own-words = ✍️ Vocês se revezam para escolher a palavra. Quem escolhe pontua se ninguém acertar.
match-other-language = Idioma das palavras: { $title }. Dá para mudar em /settings.
match-begins = ⏱ Com duas pessoas ou mais, começa
match-in-seconds = em { $seconds } s
match-you-are-in = Você entrou! Eu chamo quando for a sua vez.
match-you-left = Você saiu da partida.
match-is-on = Já tem uma partida aqui. Envie /match para trazê-la ao fim do chat.
match-turn = 👉 Sua vez,
match-turn-ends = ⏱ A vez termina
note-match = 🎯 Palavra { $number } de { $size }
match-set-by = escolhida por { $name }
match-silent = ⌛ O tempo de { $name } acabou.
match-dropped = 💤 { $name } ficou sem jogar duas vezes seguidas e está fora.
match-left = 👋 { $name } saiu da partida.
match-new-clock = Fiquei fora do ar por um instante, então o tempo recomeça.
match-leave-sure = Toque de novo para sair da partida. Não dá para voltar depois.
match-end-sure = Toque de novo para encerrar a partida para todo mundo.
match-give-up-sure = Isso encerraria a partida inteira, não só esta palavra. Se é o que você quer, toque abaixo ou envie /giveup de novo.
match-setter = ✍️ Sua vez de escolher a palavra,
match-send-word = Envie para mim no privado. Você não joga esta palavra, mas pontua se ninguém acertar.
match-setter-ends = ⏱ Senão, eu sorteio uma
match-no-word = ⌛ { $name } não enviou a palavra, então sorteei uma.
match-ask-word = ✍️ Você tem um minuto para me enviar sua palavra da partida. Se quiser, ponha uma dica depois de um traço: pão de queijo - um lanche mineiro
match-word-sure = Essa é a sua palavra para a partida? Toque abaixo para usá-la ou envie outra.
match-word-taken = Sua palavra “{ $word }” já está no tabuleiro. Volte ao grupo e veja a turma tentar!
match-word-not-needed = Não preciso mais da sua palavra. Volte ao grupo para ver como está a partida.
match-standings = Placar após a palavra { $number } de { $size }
match-row = { $name }: { $points }{ $out ->
        [0] {""}
       *[other] {" "}(fora)
    }
match-over = 🏆 Fim da partida!
match-too-few = A partida precisa de pelo menos duas pessoas.
match-not-played = A partida foi cancelada antes de começar. Toque abaixo para tentar de novo.
option-seconds = { $seconds ->
        [15] ⚡ { $seconds } s
        [60] 🐢 { $seconds } s
       *[other] { $seconds } s
    }
error-not-your-turn = Não é a sua vez na partida. Você não perdeu nada: é só esperar eu chamar.
error-match-not-in = Você não está nesta partida. Entre na próxima.
error-match-your-word = Você escolheu esta palavra, então desta vez só assiste. Veja a turma tentar!
error-match-joined = Você já entrou. Espere a partida começar.
error-match-join-first = Só quem vai jogar escolhe isso. Toque em “Entrar” primeiro.
error-match-full = A partida chegou ao limite de participantes ({ $most }). Entre na próxima.
error-match-begun = A partida já começou. Entre na próxima.
error-match-too-few = A partida precisa de pelo menos duas pessoas. Espere mais alguém tocar em “Entrar”.
error-match-over = Essa partida já acabou. Comece outra com /match.
error-match-is-on = Tem uma partida em andamento, e a próxima palavra ainda não chegou. Envie /match para vê-la.
error-match-lobby = Uma partida vai começar aqui. Envie /match para ver quem joga e participar.
error-match-not-setter = Não preciso de uma palavra sua agora. Volte ao grupo para ver de quem é a vez.
error-not-match-starter = Só quem criou a partida (líder) ou é admin pode fazer isso.
error-match-give-up = Só quem criou a partida ou é admin pode encerrá-la. Para parar de jogar, toque em “Sair” abaixo do tabuleiro.
button-match = Partida
button-leave-match = Sair
button-end-match = Encerrar
button-own-words = Nós escolhemos as palavras
button-fair-words = ⚖️ Igualar: { $count } palavras
button-bot-picks = Deixar o bot escolher
button-send-word = { $name }: envie sua palavra
command-match = Partida em grupo, cada pessoa na sua vez
friends-match = 🎯 Partida: em grupo, cada pessoa na sua vez, no mesmo tabuleiro.
