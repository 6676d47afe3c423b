set-done = Você jogou todas as palavras!
set-some-solved = Acertou { $solved } de { $size }, { $mistakes ->
        [0] sem erros
        [one] com { $mistakes } erro
       *[other] com { $mistakes } erros
    } { $solved ->
        [one] nela
       *[other] nelas
    }
set-none-solved = Nenhuma palavra certa
set-wait = Envio o resultado quando todo mundo terminar.
set-time-back = Fiquei um tempo fora do ar, então esse tempo não conta. Continue jogando!
set-ended = Esta palavra não vale mais, porque excluíram a corrida ou o duelo dela.
set-erased = Quem escreveu as palavras apagou todas, então a corrida ou o duelo não vai continuar. Você pode começar de novo com outras.
error-set-closed = Não dá para jogar isso agora. Comece outro jogo.
error-set-done = Você já jogou todas essas palavras. Comece outro jogo.
error-set-full = Já chegamos ao limite de participantes ({ $most }). Comece seu próprio jogo.
