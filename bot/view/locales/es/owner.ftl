### Access and moderation. Model-written.

owner-link = Escribir a quien gestiona el bot
error-by-invitation = Este bot es privado. Pide un enlace de invitación a quien lo gestiona, o el enlace de una tarea a tu profe.
error-group-not-invited = Este bot es privado. Pide una invitación a quien lo gestiona; luego quítame de este grupo y vuelve a añadirme.
error-banned = Quien gestiona el bot bloqueó esta cuenta o este chat. Escríbele si crees que es un error.
error-ban-owner = Lo creó alguien que gestiona el bot, y no se le puede bloquear. Toca «Retirar».
report-sent = Gracias. Ya avisé a quien gestiona el bot.
report-title = 🚩 Se reportó { $kind ->
        [challenge] un reto
        [homework] la tarea «{ $name }»
        [list] la lista «{ $name }»
       *[other] una palabra puesta en un chat
    }
report-word = Palabra: { $word }
report-author = ID de quien lo creó:
report-no-author = Quien lo creó borró el original, así que ya no sé quién fue. «Retirar» termina esta partida y borra su mensaje.
report-help = «Retirar» elimina para siempre { $kind ->
        [homework] la tarea con sus resultados
        [list] toda la lista, con sus tareas y carreras,
       *[other] este contenido
    } y termina sus partidas. «Bloquear» además deja sin acceso a quien lo creó. Si es inofensivo, no hagas nada.
removed = Contenido retirado. Su enlace ya no funciona y sus partidas terminaron.
banned = Contenido retirado y cuenta { $id } bloqueada. Sus otros enlaces seguirán cerrados hasta que la desbloquees.
unbanned = Se quitó el bloqueo a { $id }.
button-report = 🚩 Reportar
button-remove = Retirar
button-ban = Bloquear
button-unban = Desbloquear
button-own-stats = Mis estadísticas
