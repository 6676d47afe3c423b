## The owner's figures. Model-written

usage-players = Jugadores
usage-groups = Grupos
usage-games = Partidas terminadas
usage-periods =
    Hoy: { $today }
    Esta semana: { $week }
    Este mes: { $month }
    En total: { $total }
usage-chart = Jugadores por día
usage-returns = Volvieron
usage-after-day = Tras un día: { $share }
usage-after-week = Tras una semana: { $share }
usage-share = { $percent }% ({ $back } de { $all })
usage-too-early = aún es pronto para saberlo
usage-lists = Listas de los jugadores
usage-list-count = Listas: { $lists }, palabras en ellas: { $words }
usage-column-mode = Modo
usage-column-month = Mes
usage-column-total = Total
# At most 11 columns, so that the table fits a phone.
usage-mode = { $mode ->
    [classic] Clásico
    [daily] Del día
    [evil] Malvado
    [practice] Práctica
    [challenge] Reto
    [race] Carrera
    [homework] Tarea
    [duel] Duelo
    [inline] Otro chat
    [match] Torneo
   *[other] { $mode }
}
usage-days = Cuenta como jugador quien hizo alguna jugada. Los días van en UTC; una semana son los últimos 7, y un mes, los últimos 30.
