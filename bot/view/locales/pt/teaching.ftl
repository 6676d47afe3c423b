## Classes

command-homework = Tarefas que você passou ou recebeu
button-homework = Tarefas
command-classes = Turmas, para quem ensina ou estuda
button-classes = Turmas
classes-overview = { $count ->
        [0] Uma turma tem um só link para o ano todo. Os alunos entram uma vez e recebem as tarefas aqui, e você vê quem está atrasado e que notas dar. Se você é estudante, abra o link da sua turma.
       *[other] Escolha uma turma. Nas de 🏫 você ensina e nas de 🎒 você estuda. As de 📦 estão arquivadas.
    }
button-new-class = Nova turma
class-ask-name = Envie um nome para a turma, como “7º B Inglês”.
class-size = Estudantes: { $count }{ $absent ->
        [0] { "" }
       *[other] { " " }(ainda sem entrar: { $absent })
    }
class-empty = Passe o link ou o código QR para a turma. Se você colar a lista de chamada antes, cada um escolhe o próprio nome, e você vê quem falta entrar.
class-latest = Últimas tarefas, e quantos terminaram:
class-archived = 📦 Esta turma está arquivada. Dá para restaurá-la em “Gerenciar”.
class-joining-closed = 🔒 Ninguém pode entrar até você abrir a entrada em “Gerenciar”.
class-invite = Entre na turma “{ $name }”.
class-homework = { $count ->
        [0] Esta turma ainda não tem tarefas.
       *[other] Escolha uma tarefa. Os números mostram quantos terminaram.
    }
button-class-assign = Passar tarefa
button-room-race = 🏁 Corrida
button-behind = Quem está atrás
button-teach-again = O que revisar
button-gradebook = Boletim
button-pupils = Estudantes
button-paste-register = Colar a chamada
button-manage = Gerenciar ›
error-too-many-classes = Você já tem { $most } turmas contando as arquivadas, que é o limite. Exclua ou deixe uma em /classes.
error-class-gone = Essa turma foi excluída. Veja as suas em /classes.
error-not-class-teacher = Só quem dá aula nesta turma pode fazer isso. Veja as suas em /classes.
error-class-archived = Essa turma está arquivada. Restaure-a primeiro em “Gerenciar”.

## Managing a class

class-teachers = { $count ->
        [1] Docente: { $names }
       *[other] Docentes: { $names }
    }
button-class-rename = Renomear
button-close-joining = Fechar a entrada
button-open-joining = Abrir a entrada
button-class-renew = Novo link
button-add-teacher = Incluir docente
button-class-dismiss = Remover o outro docente
button-class-leave = Deixar a turma
button-class-archive = Arquivar
button-class-restore = Restaurar
button-class-delete = Excluir
button-class-yes = Sim
class-renew-sure = Quer criar um novo link para “{ $name }”? Os links e o código QR antigos vão parar de funcionar. Quem já entrou continua na turma.
class-archive-sure = Quer arquivar “{ $name }”? Ninguém mais entra nem faz as tarefas. Nenhuma nota muda, o boletim fica, e dá para restaurar depois.
class-deadlines-lifted = Prazos que venceram com a turma arquivada: { $count }. Tirei esses prazos para nenhuma nota mudar. Você pode marcar outros.
class-delete-sure = Quer excluir “{ $name }” com estudantes, tarefas e resultados? Não dá para desfazer. Para guardar os resultados, arquive a turma.
class-leave-sure = Quer deixar “{ $name }”? A turma e as tarefas que você passou ficam com o outro docente.
class-dismiss-sure = Quer remover o outro docente de “{ $name }”? As tarefas que essa pessoa passou ficam com você.
class-teacher-link = Envie este link só para quem vai dar aula com você. Ele vale uma vez. Essa pessoa verá todos os resultados e poderá fazer tudo, menos excluir a turma.
class-teacher-invite = Venha dar aula comigo na turma “{ $name }”.
class-teacher-offer = { $name } convidou você para também dar aula nesta turma.
button-become-teacher = Aceitar
class-teacher-added = { $name } agora dá aula nesta turma com você.
error-not-first-teacher = Só o primeiro docente da turma pode fazer isso. Peça a essa pessoa.
error-two-teachers = Uma turma pode ter dois docentes, e esta já tem. Remova o outro primeiro.
error-only-teacher = Não há outro docente. Arquive ou exclua a turma.
error-pupil-as-teacher = Você é estudante desta turma. Peça antes para removerem você.
forget-own-classes = ⚠️ Só você ensina estas turmas, então elas serão apagadas com todos os resultados. Antes, baixe cada boletim ou inclua outro docente para mantê-las.
forget-class-size = estudantes que perdem os resultados: { $count }
forget-shared-classes = Estas turmas ficam com o outro docente:
forget-attended-classes = ⚠️ Você sairá destas turmas, e seus resultados sumirão do boletim:
forget-classes-in-group = ⚠️ Você sairá das suas turmas, e as que só você ensina serão apagadas. Para ver quais, envie /forget no privado.

## The register and its pupils

roster = { $count ->
        [0] Ainda não há estudantes.
       *[other] Estudantes: { $count }. Toque em um nome para ver o histórico. O número é a média.
    }
roster-removed = Estas pessoas foram removidas. Os resultados ficam guardados e voltam se você as readmitir.
button-add-names = Incluir nomes
button-removed = Removidos ({ $count })
register-ask = Cole em uma mensagem os nomes da turma, um por linha. Pode deixar a numeração.
register-headings = nome nomes sobrenome e aluno alunos estudante estudantes completo n nº
register-added = Nomes incluídos: { $count }.
register-known = Já estavam na turma: { $count }.
register-repeated = ⚠️ Repetidos, e mantidos uma vez só: { $names }. Se duas pessoas têm o mesmo nome, inclua a segunda com sobrenome ou inicial.
pupil-not-joined = ainda não entrou
pupil-blocked = bloqueou o bot e não recebe mensagens
pupil-removed = fora da turma
button-remove-pupil = Remover
button-readmit = Readmitir
button-wrong-person = Pessoa errada
button-free-name = Liberar o nome
pupil-free-sure = { $account } escolheu o nome “{ $name }”. Quer liberá-lo para a pessoa certa? Vou pedir que escolha de novo, e os resultados vão junto.
pupil-ask-name = Envie o novo nome de { $name }.
pupil-told-removed = Você não faz mais parte desta turma.
pupil-told-readmitted = Você voltou para esta turma, com seus resultados.
pupil-told-freed = Parece que você escolheu o nome de outra pessoa. Escolha o seu, e seus resultados continuam valendo.
error-register-empty = Não achei nenhum nome. Cole um por linha.
error-register-file = Não leio a lista da turma de um arquivo. Copie os nomes e cole em uma mensagem. Se for uma lista de palavras, cancele e envie de novo.
error-register-line = “{ $line }…” passa de { $most } caracteres, então não incluí nenhum. Cole só os nomes, um por linha.
error-register-full = Seriam { $size } estudantes, e o limite é { $most }, então não incluí ninguém. Envie menos ou crie outra turma.
error-class-full = Esta turma já tem { $most } estudantes, que é o limite. Quem dá a aula pode remover alguém ou criar outra.
error-pupil-gone = Os dados dessa pessoa mudaram. Abra a turma de novo em /classes.
error-name-taken = Esta turma já tem “{ $name }”. Acrescente um sobrenome ou uma inicial. Se foi engano de alguém, o docente pode liberar o nome.
error-name-has-code = Esta turma já tem “{ $name }”. Se é você, entre com seu código pessoal; seu professor pode informá-lo. Se é outra pessoa, acrescente um sobrenome ou uma inicial.
error-pupil-name = Envie um nome de até { $most } caracteres.

## Joining

join-ask-name = { $count ->
        [0] Para entrar nesta turma, envie o nome que você usa na aula.
       *[other] Para entrar nesta turma, escolha seu nome. Se ele não estiver aqui, envie-o.
    }
join-confirm = Quer entrar como “{ $name }”? Depois, só quem dá a aula pode mudar o nome. Seus professores vão vê-lo, junto com seu nome no Telegram e seus resultados. Os colegas não veem suas tarefas.
join-alike = Há nomes parecidos na chamada. Se um deles for o seu, toque nele.
join-done = 🎉 Você entrou! As novas tarefas vão chegar neste chat.
own-to-do = { $count ->
        [0] Nada para fazer agora.
       *[other] Para fazer: { $count }
    }
button-join-class = Entrar
button-other-name = Outro nome
button-pick-name = Escolher meu nome
button-my-class = Minha turma e meus resultados
error-class-link = Esse link de turma não funciona mais. Peça um novo a quem dá a aula.
error-joining-closed = Esta turma não está aceitando ninguém agora. Peça para abrirem a entrada.
error-in-class-already = Você já está nesta turma. Abra-a em /classes.
error-removed-from-class = Removeram você desta turma. Só quem dá a aula pode readmitir você.
error-name-just-taken = Alguém acabou de escolher esse nome. Escolha outro ou, se for o seu, avise quem dá a aula.
error-not-in-class = Isso é para uma turma em que você não está. Peça o link da turma a quem dá a aula.
error-teacher-renames = Em uma turma, só quem dá a aula muda seu nome. É só pedir.

## Setting homework

button-set-homework = Passar como tarefa
button-create-link = Criar link
scope-all = Todas as palavras
option-days = { $days ->
        [0] Sem prazo
        [one] { $days } dia
       *[other] { $days } dias
    }
option-clue-1 = Mostrar a dica
option-clue-0 = Dica custa uma vida
homework-made-already = Essa tarefa já foi criada. O link está logo abaixo.
homework-form = { $form ->
        [test] Prova
        [learn] Estudo
       *[hangman] Forca
    }
homework-rules = { $form ->
        [test] O significado aparece e é preciso digitar a palavra, com uma só tentativa. A grafia e os artigos contam.
        [learn] Termina quando cada palavra for lembrada pelo significado. Errar não tira ponto: a palavra volta.
        [race] Todo mundo joga as mesmas palavras ao mesmo tempo, com as dicas à vista.
       *[hangman] Cada palavra é um jogo da forca, e só vale a primeira tentativa.
    }
homework-accents = { $count ->
        [0] Os acentos não.
       *[other] Os acentos também.
    }
option-accents-1 = Exigir acentos
option-accents-0 = Ignorar acentos
plan-for = { $count ->
        [0] Para quem tiver o link
       *[other] Para: { $names }
    }
plan-pick-classes = Para quais turmas é? Toque em cada uma.
plan-pick-list = { $count ->
        [0] Você ainda não tem listas. Envie um arquivo ou cole suas palavras, e depois toque em “Passar como tarefa”.
       *[other] Com quais palavras?
    }
plan-pick-words = Use todas as palavras, ou toque nas categorias ou semanas que quiser.
plan-week = Semana { $number }
plan-had = já foi passado como tarefa
plan-other-spellings = Para teclados sem estas letras, a grafia alternativa também vale: { $pairs }.
plan-missed-name = Palavras erradas
plan-without-clues = ⚠️ Palavras que ficam fora da prova por não terem dica: { $count }.
plan-too-many-words = Vou sortear { $most } das palavras.
plan-board = Escolha as vidas, o desenho e a dica.
plan-sent = 📨 A tarefa está a caminho da turma. Vale para todos da lista, mesmo quem ainda não entrou, e para quem entrar antes do prazo.
button-plan-classes = Turmas ›
button-plan-words = Palavras: { $count } ›
button-plan-deadline = Prazo ›
button-plan-board = Vidas e dica ›
button-plan-missed = As palavras que a turma errou
button-other-list = Outra lista
button-link-only = Sem turma, só um link
button-plan-done = Pronto
button-plan-send = Enviar para a turma
button-open-race = Chamar a turma
race-invitation = 🏁 Vai começar uma corrida de palavras na turma { $name }!
race-invited = 🏁 Estudantes que receberam um botão para entrar: { $count }. O código abaixo também serve.
error-plan-gone = Isso já foi passado, ou ficou parado tempo demais. Veja em /classes ou /homework.
error-words-gone = Essas palavras mudaram ou foram excluídas. Escolha de novo.
error-nothing-missed = Esta turma não tem palavras erradas. Escolha uma lista.
error-test-needs-clues = A prova pergunta cada palavra pela dica, e estas não têm. Inclua traduções na lista ou escolha “Forca”.
error-too-much-homework = Você chegou ao limite de tarefas ({ $most }). Exclua uma em /homework.
error-class-homework-full = “{ $name }” já tem { $most } tarefas, que é o limite. Exclua uma ou crie outra turma.

## Deadlines

homework-deadline = Prazo: { $when }
homework-no-deadline = Sem prazo
deadline-ask-day = Escolha um dia ou digite qualquer data e hora, como “15 de janeiro 18:00” ou “sexta às 18h”.
deadline-ask-hour = { $day }: até que horas? Escolha ou digite, como 17:30.
deadline-which = Dá para entender isso de mais de um jeito. Qual você quer dizer?
deadline-moved = 📅 Salvo. Vou avisar quem não terminou, e o atraso conta só pelo novo prazo.
deadline-not-moved = Só muda para esta turma. Continua igual em: { $names }.
button-move-too = 📅 Igual para { $name }
error-date = Não entendi essa data. Digite como “15 de janeiro 18:00” ou toque em um botão acima.
error-deadline-past = Esse prazo já passou. Escolha um mais adiante.
error-deadline-far = Faltam mais de { $years } anos para essa data. Confira o ano.
date-today = hoje
date-tomorrow = amanhã
date-after-tomorrow = depois de amanhã
date-in-days = em # dias, em # dia, daqui a # dias, # dias
date-in-a-week = em uma semana, daqui a uma semana
date-in-weeks = em # semanas, em # semana, daqui a # semanas, daqui a # semana, # semanas
date-numbers = um/uma, dois/duas, três, quatro, cinco, seis, sete, oito, nove, dez
date-ordinal = dia #, #º
date-next = próxima, próximo, que vem
date-noon = meio-dia, ao meio-dia
date-midnight = meia-noite, 12 da noite
date-am = da manhã
date-pm = da tarde, da noite
date-oclock = h, horas
date-filler = às, até, de, dia, na, no, feira, esta, º

## The page of one homework

homework-title = { $form ->
        [test] Prova: { $name }
        [learn] Estudo: { $name }
        [race] Corrida: { $name }
       *[hangman] Tarefa: { $name }
    }
homework-size = Palavras: { $count }
homework-closed = Esta tarefa foi encerrada por quem a passou.
homework-link = Peça à turma que escaneie este código ou abra o link:
homework-members-only = Este bot é privado: só quem já tem acesso consegue abrir o link. Para trazer mais estudantes, peça um convite a quem cuida dele.
homework-overview = { $count ->
        [0] Ainda não há tarefas. Se você é estudante, abra o link da turma e entre. Se você ensina, crie uma turma ou abra uma das suas listas e toque em “Passar como tarefa”.
       *[other] Escolha uma tarefa. As de 📋 você passou; as outras você recebeu.
    }
homework-counts = Começaram: { $begun }, terminaram: { $finished }
homework-finished = Terminaram: { $finished } de { $count }
homework-forgotten = Começaram e depois apagaram os dados: { $count }.
homework-erased-try = apagou os dados e precisa que você dê outra tentativa
homework-group-not-begun = Não começaram ({ $count })
homework-group-not-finished = Não terminaram ({ $count })
homework-group-finished = Terminaram ({ $count })
homework-group-excused = Com dispensa ({ $count })
homework-score = { $form ->
        [learn] lembradas: { $solved } de { $size }
       *[test] acertos: { $solved } de { $size }
    }
homework-left = { $count ->
        [0] não falta nenhuma
        [one] falta { $count }
       *[other] faltam { $count }
    }
homework-late = com atraso
homework-try = tentativa { $number }
homework-try-pending = ainda não terminou a tentativa { $number }
homework-missing = não entregue
homework-excused = dispensa
homework-not-begun = não começou
homework-unfinished = incompleta
homework-left-unfinished = não terminada a tempo, conta como { $share }
homework-hardest = Palavras mais difíceis
homework-word = { $word } – { $share } erraram ({ $missed } de { $tried })
homework-word-solved = { $word } – todos acertaram, erros: { $mistakes }
homework-deadline-passed = ⏰ O prazo acabou. As tarefas ainda serão aceitas, mas marcadas como atrasadas.
homework-all-done = 🎉 Todo mundo que entrou na turma já terminou.
homework-reminded = 🔔 Lembretes enviados: { $count }. Você pode lembrar de novo daqui a um dia.
homework-more = “Passar de novo” leva as mesmas palavras a qualquer turma. “Encerrar” para a tarefa: o que estiver incompleto conta como não entregue e baixa a média.
homework-just-closed = 🔒 O que está incompleto agora conta como não entregue. “Reabrir” desfaz isso.
homework-delete-sure = Quer excluir “{ $name }” com todos os resultados? Não dá para desfazer.
tries-pick-pupil = { $count ->
        [0] Ainda não há ninguém aqui.
       *[other] Escolha alguém para ver os erros ou mudar o que conta.
    }
tries-pick-homework = { $count ->
        [0] Ainda não recebeu nenhuma tarefa.
       *[other] Escolha uma tarefa para ver os erros, dar outra tentativa ou dispensar.
    }
tries-explained = A nova tentativa substitui esta nota quando for concluída. A planilha guarda as duas.
tries-given = 🔁 Já enviei a nova tentativa.
excuse-explained = “Dispensar” deixa esta tarefa fora da média.
excuse-done = Não precisa fazer esta tarefa, e ela não conta em nenhuma média.
button-hw-remind = 🔔 Enviar lembrete ({ $count })
button-hw-deadline = Prazo
button-hw-tries = Respostas, refazer, dispensa
button-hw-answers = Respostas
button-hw-retry = Dar outra tentativa
button-excuse = Dispensar
button-unexcuse = Voltar a contar
button-other-homework = Outras tarefas
button-hw-preview = Testar a tarefa
button-post-in-group = Postar em um grupo
button-refresh = Atualizar
button-results = Resultados
button-hw-link = Link e código QR
button-hw-again = Passar de novo
button-hw-close = Encerrar
button-hw-open = Reabrir
error-not-teacher = Só quem passou esta tarefa pode fazer isso. Veja as suas em /homework.
error-reopen-first = Esta tarefa está encerrada. Reabra primeiro.
error-reminded = É no máximo um lembrete por dia. Tente de novo em { $hours } h.
error-nobody-to-remind = Não há mais ninguém para lembrar. Toque em “Atualizar”.
error-try-unused = Ainda há uma tentativa sem usar. Envie um lembrete.
error-too-many-tries = Já foram { $most } tentativas, que é o limite. Passe a tarefa de novo.

## Homework as a pupil meets it

homework-new = 📚 Você tem uma tarefa nova.
homework-moved = 📅 O prazo desta tarefa mudou.
homework-nudge = 🔔 Lembrete: esta tarefa ainda está esperando você.
homework-another-try = 🔁 Você ganhou outra tentativa.
homework-reminder = ⏰ O prazo está acabando. Palavras que faltam: { $count }.
homework-in-group = Toque abaixo para fazer a tarefa no chat privado comigo.
homework-notice = Quem passou a tarefa vai ver seu nome, seu nome no Telegram e seus resultados. Você vai aparecer como “{ $name }”.
homework-will-be-late = O prazo acabou, então sua tarefa vai ficar marcada como atrasada.
homework-ask-name = Envie o nome que você usa na aula.
note-homework = ✏️ Palavra { $number } de { $size }
homework-so-far = { $form ->
        [learn] Palavras da tarefa lembradas: { $played } de { $size }
       *[hangman] Você jogou { $played } de { $size }
    }
homework-done = Você terminou esta tarefa!
homework-was-late = Como foi depois do prazo, a tarefa ficou marcada como atrasada.
button-start = Começar
button-open-homework = Abrir a tarefa
button-next = Próxima
button-pupil-name = Mudar meu nome
button-practise-misses = Treinar as palavras que errei
error-homework-closed = Esta tarefa foi encerrada. Veja as que estão abertas em /homework.
error-homework-archived = Esta turma está arquivada, então não dá para fazer as tarefas.
error-homework-before-forget = Você começou esta tarefa antes de apagar seus dados, e só há uma tentativa. Peça outra a quem dá sua aula.

## Results

behind = { $count ->
        [0] Ninguém está atrás. 🎉
       *[other] Estão atrás: { $count }
    }
behind-rule = Aparece aqui quem não entrou, tem média abaixo de { $low } ou deve uma tarefa vencida. Tarefas sem prazo contam depois de uma semana.
teach-again = { $count ->
        [0] Não há palavras erradas para revisar.
       *[other] Palavras para revisar: { $count }
    }
teach-again-rule = Só vale a última tentativa de cada estudante, então a palavra sai da lista quando a turma aprende.
term-title = O período até agora
term-average = média { $average }
term-missing = sem entregar: { $count }
term-undone = { $count } por fazer há uma semana ou mais
term-late = { $count } com atraso
term-weakest = Palavras mais difíceis

## The workbook

gradebook-file = A primeira aba tem as notas e as médias de todos, com uma legenda embaixo. Depois vem uma aba para cada tarefa.
gradebook-totals = Média, Média das entregues, Não entregues, Com atraso
gradebook-facts = Tipo, Passada em, Prazo
gradebook-columns = Nome, Nota, Acertos, Erros, Situação, Última resposta
gradebook-date-format = dd/mm/yy hh:mm
gradebook-class-average = Média da turma
gradebook-missed-by = Erraram
gradebook-finished = entregue
gradebook-not-counted = não conta
gradebook-cells = { $form ->
        [test] A célula de cada palavra traz o que foi digitado. ✗ é erro, e ≈ é erro só de acento, de artigo ou de uma letra.
        [learn] A célula de cada palavra mostra quantas vezes a pessoa errou antes de lembrar. Fica vazia se ainda não lembrou.
       *[hangman] A célula de cada palavra mostra o número de erros, ou ✗ se a pessoa não acertou. Fica vazia se a palavra não foi jogada.
    }
gradebook-too-large = Só as últimas { $count } tarefas têm aba aqui. Baixe as anteriores na página de cada uma.
error-gradebook-slow = Demorei demais para montar essa planilha. Tente daqui a um minuto ou baixe cada tarefa na página dela.
legend = Legenda
legend-score = A parte das palavras adivinhadas, escritas certo ou lembradas.
legend-late = Terminada depois do prazo. Vale por inteiro.
legend-try = Você deu outra tentativa. Ela vale quando for concluída.
legend-missing = Não começada, e já vencida ou encerrada. Conta como 0%.
legend-unfinished = Começada, mas vencida ou encerrada. Também fica como não entregue, e conta como está.
legend-in-time = Ainda há tempo, como na célula vazia. Por enquanto não conta.
legend-excused = Você dispensou a pessoa desta tarefa, e ela não conta.
legend-not-set = Venceu antes de o nome estar na lista da turma, e não conta.
legend-average = De tudo o que conta, com o mesmo peso para cada tarefa.

mode-homework = Tarefa
mode-study = Memorizar

## Pupils in a browser

button-codes = Códigos pessoais
button-code = Código pessoal
button-print-codes = Folha para imprimir
button-renew-codes = Códigos novos para todos
button-renew-code = Código novo
codes = Estudantes que jogam no navegador: { $count }. Cada um tem um código pessoal para entrar em outro aparelho. Imprima a folha e entregue a cada um a sua tira.
codes-columns = Estudante, Abra este endereço, Digite este código
codes-file = Imprima e corte em tiras. Quem tiver um código pode entrar como esse estudante.
codes-renew-sure = Dar códigos novos a todos? Eles sairão de todos os aparelhos até você entregar os novos. Os resultados ficam.
codes-renewed = Todos têm um código novo. Imprima a folha de novo.
code-of-pupil = Com este código, o estudante entra em qualquer aparelho. Se mais alguém souber, toque em Código novo, o que também o desconecta de todos os aparelhos.
classes-of-guest = { $count ->
        [0] Você ainda não está em nenhuma turma. Abra o link do seu professor.
       *[other] Escolha uma turma.
    }
join-confirm-in-browser = Quer entrar como “{ $name }”? Depois, só quem dá a aula pode mudar o nome. Seus professores vão vê-lo, junto com seus resultados. Os colegas não veem suas tarefas.
join-code-notice = Seus professores também guardam seu código pessoal, caso você o perca.
join-done-in-browser = 🎉 Você entrou! As novas tarefas vão aparecer nesta página.
homework-notice-in-browser = Quem passou a tarefa vai ver seu nome e seus resultados. Você vai aparecer como “{ $name }”.
