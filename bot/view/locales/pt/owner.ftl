error-ban-owner = Quem criou isso é responsável pelo bot, e não dá para banir essa conta. Toque em “Remover”.
report-sent = Valeu pelo aviso! Quem cuida do bot vai ver sua denúncia.
error-too-many-reports = Suas últimas { $most } denúncias ainda estão pendentes. Você poderá enviar outras quando forem analisadas.
report-title = 🚩 Denúncia: { $kind ->
        [challenge] um desafio
        [class] a turma “{ $name }”
        [homework] a tarefa “{ $name }”
        [list] a lista “{ $name }”
       *[other] uma palavra enviada em um chat
    }
report-word = Palavra: { $word }
report-people = Denunciado por { $count } pessoas.
report-author = ID de quem criou:
report-no-author = Quem criou apagou o original, então não sei mais quem foi. “Remover” encerra este jogo e apaga a mensagem dele.
report-help = “Remover” exclui de vez { $kind ->
        [class] a turma com todas as tarefas e resultados
        [homework] a tarefa e seus resultados
        [list] a lista inteira, com suas tarefas e corridas,
       *[other] esse conteúdo
    } e encerra os jogos relacionados. “Banir” também bloqueia quem criou. Se for inofensivo, toque em “Descartar”.
removed = Conteúdo removido. O link não funciona mais, e os jogos foram encerrados.
report-dismissed = Denúncia descartada.
reports-none = Não há denúncias pendentes.
reports-waiting = 🚩 Denúncias pendentes: { $count }. Toque abaixo para ler.
banned = Conteúdo removido e conta { $id } banida. Os outros links dela ficam bloqueados até você desfazer o banimento.
unbanned = A conta { $id } não está mais banida.
button-remove = Remover
button-ban = Banir
button-next-report = Próxima (mais { $count })
button-reports = 🚩 Denúncias ({ $count })
button-dismiss = Descartar
button-unban = Desfazer o banimento
