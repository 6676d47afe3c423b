### Homework, races, duels and the daily card. Model-written.

## Shared

note-homework = ✏️ Palavra { $number } de { $size }
note-race = 🏁 Palavra { $number } de { $size }
note-duel = ⚔️ Palavra { $number } de { $size }
set-score = Acertou { $solved } de { $size }, { $mistakes ->
        [0] sem erros
        [one] com { $mistakes } erro
       *[other] com { $mistakes } erros
    }
set-done = Você jogou todas as palavras!
set-wait = Envio o resultado quando todo mundo terminar.
set-words = As palavras: { $words }
set-time-up = O tempo acabou antes de você terminar a palavra.
set-time-back = Fiquei um tempo fora do ar, então esse tempo não conta. Continue jogando!
set-ended = Esta palavra não vale mais, porque excluíram a corrida ou o duelo dela.
set-erased = Esta corrida ou duelo foi cancelado porque quem escreveu as palavras as apagou. Você pode começar de novo com outras.
homework-made-already = Essa tarefa já foi criada. O link está logo abaixo.
homework-will-be-late = O prazo acabou, então sua tarefa vai ficar marcada como atrasada.
error-teachers-race = Só quem trouxe essas palavras pode abrir outra corrida com elas. Envie /race para usar as do grupo.
error-race-is-on = Já tem uma corrida aqui. Encerre-a primeiro e abra seu link de novo.
error-word-count = Informe um número de palavras de 1 a { $most }, como /{ $command } 5.
error-set-gone = Isso foi excluído ou o link está incompleto. Peça um link novo.
error-set-closed = Não dá para jogar isso agora. Comece outro jogo.
error-set-done = Você já jogou todas essas palavras. Comece outro jogo.
error-set-full = Já chegamos ao limite de participantes ({ $most }). Comece seu próprio jogo.
error-groups-only = Isso só funciona em grupo. Use o botão na página da lista e escolha um grupo.
button-rematch = Revanche

## Homework: the teacher

homework-title = Tarefa: { $name }
homework-size = Palavras: { $count }
homework-deadline = Prazo:
homework-closed = Esta tarefa foi encerrada por quem a passou.
homework-plan = Escolha as palavras, o prazo, as vidas, o desenho e a dica. Depois toque em “Criar link”.
homework-too-many-words = Uma tarefa pode ter até { $most } palavras, então vou sortear essa quantidade.
homework-pick-words = { $count ->
        [0] Esta lista não tem categorias, então todas as palavras entram na tarefa.
       *[other] Quer passar todas as palavras ou só uma categoria?
    }
homework-link = Peça à turma que escaneie este código ou abra o link:
homework-members-only = Este bot é privado: só quem já tem acesso consegue abrir o link. Para trazer mais estudantes, peça um convite a quem cuida dele.
homework-overview = { $count ->
        [0] Ainda não há tarefas. Para criar uma, abra uma das suas listas e toque em “Passar como tarefa”.
       *[other] Escolha uma tarefa. ✏️ são as que você recebeu, e 📋, as que você passou.
    }
homework-counts = Começaram: { $begun }, terminaram: { $finished }
homework-forgotten = Começaram e depois apagaram os dados: { $count }. Não podem começar de novo.
homework-left = { $count ->
        [0] não falta nenhuma
        [one] falta { $count }
       *[other] faltam { $count }
    }
homework-late = com atraso
homework-hardest = Palavras mais difíceis
homework-word = { $word } – acertos: { $solved } de { $played }, erros: { $mistakes }
homework-deadline-passed = ⏰ O prazo acabou. As tarefas ainda serão aceitas, mas marcadas como atrasadas.
homework-delete-sure = Quer excluir “{ $name }” com todos os resultados? Não dá para desfazer.
homework-file = A célula de cada palavra mostra o número de erros, ou ✗ se a pessoa não acertou. Fica vazia se a palavra não foi jogada.
gradebook-columns = Nome, Acertou, Jogou, Erros, Atraso
scope-all = Todas as palavras
option-days = { $days ->
        [0] Sem prazo
        [one] { $days } dia
       *[other] { $days } dias
    }
option-clue-1 = Mostrar a dica
option-clue-0 = Dica custa uma vida
error-not-teacher = Só quem passou esta tarefa pode fazer isso. Veja as suas em /homework.
error-too-much-homework = Você chegou ao limite de tarefas ({ $most }). Exclua uma em /homework.
button-homework = Tarefas
button-set-homework = Passar como tarefa
button-class-race = Corrida em grupo
button-scope = { $name } · { $count } ›
button-create-link = Criar link
button-post-in-group = Postar em um grupo
button-refresh = Atualizar
button-results = Resultados
button-hw-link = Link e código QR
button-hw-again = Passar de novo
button-hw-close = Encerrar
button-hw-open = Reabrir
command-homework = Tarefas que você passou ou recebeu

## Homework: the pupil

homework-in-group = Toque abaixo para fazer a tarefa no chat privado comigo.
homework-notice = Quem passou a tarefa vai ver seu nome, seu nome no Telegram e seus resultados. Você vai aparecer como “{ $name }”. Só vale a primeira vez que você joga cada palavra.
homework-ask-name = Envie o nome que você usa na aula.
homework-so-far = Você jogou { $played } de { $size }
homework-was-late = Como foi depois do prazo, a tarefa ficou marcada como atrasada.
homework-reminder = ⏰ O prazo está acabando. Palavras que faltam: { $count }.
error-pupil-name = Envie um nome de até { $most } caracteres.
error-homework-before-forget = Você começou esta tarefa antes de apagar seus dados, e só há uma chance. Peça outro link a quem dá sua aula.
button-open-homework = Abrir a tarefa
button-start = Começar
button-next = Próxima
button-pupil-name = Mudar meu nome
button-practise-misses = Treinar as palavras que errei

## Races

race-title = 🏁 Corrida de palavras
race-lobby = Todo mundo recebe as mesmas palavras no chat privado comigo. Palavras: { $count }, tempo: { $time }. A largada é em um minuto, se duas pessoas entrarem, ou quando quem criou a corrida (líder) tocar em “Começar”.
race-joined = { $count ->
        [0] Ninguém entrou ainda. Toque em “Entrar”!
       *[other] Participantes ({ $count }): { $names }
    }
race-you-are-in = 🏁 Você entrou! Sua primeira palavra chega aqui quando a corrida começar. O grupo vai ver seu nome e seu resultado.
race-is-on = Já tem uma corrida aqui. Toque em “Entrar” na mensagem dela.
race-ends = ⏱ Termina
race-progress = Palavras jogadas: { $played } de { $all }
race-over = 🏁 Fim da corrida!
race-not-run = A corrida foi cancelada antes de começar. Você pode criar outra no grupo.
race-your-place = Sua posição: { $place } de { $count }
error-race-over = Essa corrida já acabou. Comece outra com /race no grupo.
error-race-begun = A corrida já começou. Toque em “Entrar” para participar.
error-race-empty = Ninguém entrou ainda. Toque em “Entrar” primeiro.
error-not-race-starter = Só quem criou a corrida (líder) ou é admin pode fazer isso.
button-race = Corrida
button-join-race = Entrar
button-go = Começar
button-halt = Cancelar
button-end-race = Encerrar a corrida
command-race = Apostar corrida com as mesmas palavras

## Duels

duel-ready = ⚔️ Seu duelo está pronto. Palavras: { $count }. Envie este link para uma pessoa. O duelo termina daqui a um dia, e vocês vão ver os nomes e os resultados.
duel-invite = Topa um duelo de forca? Jogamos as mesmas palavras ({ $count }) e vemos nossos nomes e resultados.
duel-joined = ⚔️ Duelo com { $name }, que vai ver seu nome e seu resultado. Palavras: { $count }.
duel-rematch = ⚔️ { $name } quer revanche! Você tem um dia para jogar.
duel-won = ⚔️ Você venceu o duelo!
duel-lost = ⚔️ { $name } venceu o duelo.
duel-draw = ⚔️ O duelo terminou empatado.
duel-running-score = Duelos vencidos: você { $won }, { $name } { $lost }
duel-not-played = ⚔️ O prazo do duelo acabou, e faltou alguém jogar. Envie /race para criar outro.
error-duel-over = Esse duelo já acabou. Crie o seu com /race.
error-duel-taken = Esse duelo já tem duas pessoas. Crie o seu com /race.
error-too-many-duels = Você chegou ao limite de duelos abertos ({ $most }). Cada um termina depois de um dia.
button-play-duel = Jogar minhas palavras

## The daily card

card-title = 📅 Palavra do dia, { $date }
card-streak = 🔥 Dias seguidos do grupo: { $days }
card-best = Destaque de ontem: { $names }
card-playing = ⏳ { $name } está jogando
card-how = Toque em “Jogar” para adivinhar no privado. Aqui vão aparecer seu nome e seus quadradinhos, sem as letras.
card-is-posted = O cartão do dia já está aqui. Envie /daily para trazê-lo ao fim do chat.
card-every-day-on = Vou postar um cartão novo todo dia neste horário.
card-every-day-off = Não vou mais postar o cartão todo dia.
card-stopped = Faz uma semana que ninguém joga, então parei de postar o cartão do dia.
error-card-old = Esse cartão é de outro dia. Toque abaixo para jogar a palavra de hoje.
button-play-card = Jogar
button-card-on = Postar todo dia (admins)
button-card-off = Parar de postar (admins)
