## The owner's figures. Model-written.

usage-players = Jogadores
usage-groups = Grupos
usage-games = Jogos terminados
usage-periods =
    Hoje: { $today }
    Na semana: { $week }
    No mês: { $month }
    Total: { $total }
usage-chart = Jogadores por dia
usage-returns = Voltaram
usage-after-day = Depois de um dia: { $share }
usage-after-week = Depois de uma semana: { $share }
usage-share = { $percent }% ({ $back } de { $all })
usage-too-early = ainda é cedo para saber
usage-lists = Listas dos jogadores
usage-list-count = Listas: { $lists }, palavras nelas: { $words }
usage-column-mode = Modo
usage-column-month = Mês
usage-column-total = Total
# At most 11 columns, so that the table fits a phone.
usage-mode = { $mode ->
    [classic] Clássico
    [daily] Do dia
    [evil] Malvado
    [practice] Treino
    [challenge] Desafio
    [race] Corrida
    [homework] Tarefa
    [duel] Duelo
    [inline] Inline
    [match] Torneio
   *[other] { $mode }
}
usage-days = Entra na conta quem fez pelo menos uma jogada. Os dias seguem o horário UTC; a semana são os últimos 7, e o mês, os últimos 30.
