note-race = 🏁 Palavra { $number } de { $size }
note-duel = ⚔️ Palavra { $number } de { $size }
set-words = As palavras: { $words }
set-time-up = O tempo acabou antes de você terminar a palavra.
error-teachers-race = Só quem trouxe essas palavras pode abrir outra corrida com elas. Envie /race para usar as do grupo.
error-race-is-on = Já tem uma corrida aqui. Encerre-a primeiro e abra seu link de novo.
error-groups-only = Isso só funciona em grupo. Use o botão na página da lista e escolha um grupo.

button-class-race = Corrida em grupo

race-title = 🏁 Corrida de palavras
race-lobby = Todo mundo recebe as mesmas palavras no chat privado comigo. Palavras: { $count }, tempo: { $time }. A largada é em um minuto, se duas pessoas entrarem, ou quando quem criou a corrida (líder) tocar em “Começar”.
race-you-are-in = 🏁 Você entrou! Sua primeira palavra chega aqui quando a corrida começar. O grupo vai ver seu nome e seu resultado.
race-room-lobby = Todo mundo recebe as mesmas palavras no próprio aparelho, e o placar aparece aqui. Palavras: { $count }, tempo: { $time }. Toque em “Começar” quando todos entrarem.
race-room-joined = { $count ->
        [0] Ninguém entrou ainda.
       *[other] Participantes ({ $count }): { $names }
    }
race-room-you-are-in = 🏁 Você entrou! Sua primeira palavra chega aqui assim que for dada a largada. Seu nome e seu resultado vão aparecer no placar.
race-is-on = Já tem uma corrida aqui. Toque em “Entrar” na mensagem dela.
race-progress = Palavras jogadas: { $played } de { $all }
race-over = 🏁 Fim da corrida!
race-no-winner = Ninguém acertou nenhuma palavra, então não há classificação.
race-unfinished = não terminou
race-time = { $time }
race-order = { $by_time ->
        [0] Valem as palavras certas e depois os erros nelas.
       *[other] Valem as palavras certas, depois os erros nelas e, por fim, o tempo.
    }
race-not-run = A corrida foi cancelada antes de começar.
race-your-place = Sua posição: { $place } de { $count }
error-race-over = Essa corrida já acabou. Entre na próxima ou comece um jogo seu.
error-race-begun = A corrida já começou. Toque em “Entrar” para participar.
error-race-empty = Ninguém entrou ainda. Comece quando alguém entrar.
error-not-race-starter = Só quem criou a corrida (líder) ou é admin pode fazer isso.
button-race = Corrida
button-end-race = Encerrar a corrida
command-race = Apostar corrida com as mesmas palavras
friends-race = 🏁 Corrida: em grupo, as mesmas palavras ao mesmo tempo, contra o relógio.

duel-ready = ⚔️ Seu duelo está pronto. Palavras: { $count }. Envie este link para uma pessoa. O duelo termina daqui a um dia, e vocês vão ver os nomes e os resultados.
duel-invite = Topa um duelo de forca? Jogamos as mesmas palavras ({ $count }) e vemos nossos nomes e resultados.
duel-joined = ⚔️ Duelo com { $name }, que vai ver seu nome e seu resultado. Palavras: { $count }.
duel-rematch = ⚔️ { $name } quer revanche! Você tem um dia para jogar.
duel-won = ⚔️ Você venceu o duelo!
duel-lost = ⚔️ { $name } venceu o duelo.
duel-draw = ⚔️ O duelo terminou empatado.
duel-running-score = Duelos vencidos: você { $won }, { $name } { $lost }
duel-not-played = ⚔️ O prazo do duelo acabou, e faltou alguém jogar. Envie /duel para criar outro.
error-duel-over = Esse duelo já acabou. Crie o seu com /duel.
error-duel-taken = Esse duelo já tem duas pessoas. Crie o seu com /duel.
error-too-many-duels = Você chegou ao limite de duelos abertos ({ $most }). Cada um termina depois de um dia.
button-play-duel = Jogar minhas palavras
button-duel = Duelo
command-duel = Duelar com alguém nas mesmas palavras
friends-duel = ⚔️ Duelo: você e mais alguém, as mesmas palavras e um dia para jogar.

mode-race = Corrida
mode-duel = Duelo
