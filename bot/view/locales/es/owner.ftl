error-ban-owner = Lo creó alguien que gestiona el bot, y no se le puede bloquear. Toca «Retirar».
report-sent = Gracias. Guardé tu reporte para quien gestiona el bot.
error-too-many-reports = Tus últimos { $most } reportes aún están sin resolver. Podrás enviar más cuando se revisen.
report-title = 🚩 Se reportó { $kind ->
        [challenge] un reto
        [class] la clase «{ $name }»
        [homework] la tarea «{ $name }»
        [list] la lista «{ $name }»
       *[other] una palabra puesta en un chat
    }
report-word = Palabra: { $word }
report-people = Lo reportaron { $count } personas.
report-author = ID de quien lo creó:
report-no-author = Quien lo creó borró el original, así que ya no sé quién fue. «Retirar» termina esta partida y borra su mensaje.
report-help = «Retirar» elimina para siempre { $kind ->
        [class] la clase con todas sus tareas y resultados
        [homework] la tarea con sus resultados
        [list] toda la lista, con sus tareas y carreras,
       *[other] este contenido
    } y termina sus partidas. «Bloquear» además deja sin acceso a quien lo creó. Si es inofensivo, toca «Descartar».
removed = Contenido retirado. Su enlace ya no funciona y sus partidas terminaron.
report-dismissed = Reporte descartado.
reports-none = No hay reportes pendientes.
reports-waiting = 🚩 Reportes pendientes: { $count }. Toca el botón para leerlos.
banned = Contenido retirado y cuenta { $id } bloqueada. Sus otros enlaces seguirán cerrados hasta que la desbloquees.
unbanned = Se quitó el bloqueo a { $id }.
button-remove = Retirar
button-ban = Bloquear
button-next-report = Siguiente ({ $count } más)
button-reports = 🚩 Reportes ({ $count })
button-dismiss = Descartar
button-unban = Desbloquear
