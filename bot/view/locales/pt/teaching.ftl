button-start = Começar
note-homework = ✏️ Palavra { $number } de { $size }
homework-made-already = Essa tarefa já foi criada. O link está logo abaixo.
homework-will-be-late = O prazo acabou, então sua tarefa vai ficar marcada como atrasada.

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

homework-in-group = Toque abaixo para fazer a tarefa no chat privado comigo.
homework-notice = Quem passou a tarefa vai ver seu nome, seu nome no Telegram e seus resultados. Você vai aparecer como “{ $name }”. Só vale a primeira vez que você joga cada palavra.
homework-ask-name = Envie o nome que você usa na aula.
homework-so-far = Você jogou { $played } de { $size }
homework-was-late = Como foi depois do prazo, a tarefa ficou marcada como atrasada.
homework-reminder = ⏰ O prazo está acabando. Palavras que faltam: { $count }.
error-pupil-name = Envie um nome de até { $most } caracteres.
error-homework-before-forget = Você começou esta tarefa antes de apagar seus dados, e só há uma chance. Peça outro link a quem dá sua aula.
button-open-homework = Abrir a tarefa
button-next = Próxima
button-pupil-name = Mudar meu nome
button-practise-misses = Treinar as palavras que errei
