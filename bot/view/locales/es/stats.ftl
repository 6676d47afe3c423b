badges-earlier = Con tus partidas anteriores ganaste estas insignias:
win-streak = 🔥 Racha de victorias: { $wins }

stats-own = Tus estadísticas
stats-group = Estadísticas del grupo
stats-games = Partidas: { $games }, victorias: { $wins } ({ $share })
stats-streak = Racha de victorias: { $streak }, récord: { $best }
stats-evil = 😈 Partidas en modo malvado: { $games }, victorias: { $wins } ({ $share })
stats-chart = Victorias por número de errores:
stats-none = Aún no hay estadísticas. Termina una partida y verás aquí tus victorias y rachas.
badges-new = { $count ->
        [one] ¡Nueva insignia!
       *[other] ¡Nuevas insignias!
    }
badges-earned = Insignias: { $count } de { $all }
badges-next = Próximas insignias
badge-first-win = Primera palabra: gana una partida
badge-last-life = Por un pelo: gana con tu última vida
badge-comeback = Remontada: adivina una palabra de práctica
badge-challenge = Reto superado: adivina la palabra de un reto
badge-flawless = Impecable: gana sin ningún error
badge-bold = Telepatía: adivina una palabra con la mitad aún oculta
badge-long-word = Maratón: adivina una palabra de 12 letras o más
badge-ten-wins = De la casa: gana 10 partidas
badge-streak = En racha: gana 5 partidas seguidas
badge-polyglot = Bilingüe: gana en dos idiomas
badge-evil = Pura astucia: gana en el modo malvado
badge-week = Semana completa: logra una racha diaria de 7
badge-hundred-wins = Leyenda: gana 100 partidas
badge-long-streak = Imparable: gana 15 partidas seguidas
badge-month = Mes completo: logra una racha diaria de 30
badge-category = Coleccionista: adivina todas las palabras de una categoría
top-week = Esta semana
top-all-time = Clasificación general
top-empty = Aún no hay puntos. Termina una partida para entrar en la clasificación.
top-own = Tu puesto: { $place }, puntos: { $points }
top-unplaced = Aún no estás en la clasificación. ¡Prueba una letra!
top-private = Cada grupo tiene su propia clasificación. Añádeme a uno y envía /top allí.

button-stats = Estadísticas
button-top = Clasificación

command-top = La clasificación del grupo
command-stats = Victorias, rachas e insignias

top-both = Clasificación semanal y general

button-own-stats = Mis estadísticas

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
usage-days = Cuenta como jugador quien hizo alguna jugada. Los días van en UTC; una semana son los últimos 7, y un mes, los últimos 30.
