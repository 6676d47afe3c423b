### Access and moderation. Model-written.

owner-link = Falar com quem cuida do bot
error-by-invitation = Este bot é privado. Peça um link de convite a quem cuida dele, ou um link de tarefa a quem dá sua aula.
error-group-not-invited = Este bot é privado. Peça um convite a quem cuida dele. Depois, me remova deste grupo e me adicione de novo.
error-banned = Quem cuida do bot bloqueou esta conta ou este chat. Se achar que foi engano, fale com essa pessoa.
error-ban-owner = Quem criou isso é responsável pelo bot, e não dá para banir essa conta. Toque em “Remover”.
report-sent = Agradeço o aviso. Guardei sua denúncia para quem cuida do bot.
error-too-many-reports = Suas últimas { $most } denúncias ainda não foram resolvidas. Depois disso, você poderá enviar outras.
report-title = 🚩 Denúncia: { $kind ->
        [challenge] um desafio
        [homework] a tarefa “{ $name }”
        [list] a lista “{ $name }”
       *[other] uma palavra enviada em um chat
    }
report-word = Palavra: { $word }
report-people = Denunciado por { $count } pessoas.
report-author = ID de quem criou:
report-no-author = Quem criou apagou o original, então não sei mais quem foi. “Remover” encerra este jogo e apaga a mensagem dele.
report-help = “Remover” exclui de vez { $kind ->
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
button-report = 🚩 Denunciar
button-remove = Remover
button-ban = Banir
button-next-report = Próxima (mais { $count })
button-reports = 🚩 Denúncias ({ $count })
button-dismiss = Descartar
button-unban = Desfazer o banimento
button-own-stats = Minhas estatísticas
