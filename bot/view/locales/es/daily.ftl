note-daily = 📅 Palabra del día: la misma para todos, una sola oportunidad.
note-daily-earlier = 📅 Palabra del día ({ $date }). Aún cuenta para esa fecha.

daily-heading = Ahorcado { $date }: { $outcome ->
        [won] palabra adivinada{"\u000A"}Errores: { $mistakes }
       *[other] palabra sin adivinar
    }
daily-streak = 📅 Racha diaria: { $days }
daily-crowd = La { $winners ->
        [one] adivinó
       *[other] adivinaron
    } { $winners } de { $players }{ $winners ->
        [0] {""}
       *[other] . Promedio de errores: { $average }
    }.
daily-next = La próxima palabra llega en { $time }.
daily-ready = Ya hay una palabra nueva: /daily
reminder = 📅 La palabra del día te espera.{ $days ->
        [0] {""}
        [one] {" "}Adivínala para mantener tu racha de { $days } día.
       *[other] {" "}Adivínala para mantener tu racha de { $days } días.
    }
reminder-last = Llevas una semana sin jugar, así que este es mi último recordatorio.
reminder-on = 🔔 Te avisaré cada día a esta hora, salvo que ya hayas jugado la palabra del día.
reminder-off = 🔕 No habrá más recordatorios. Puedes volver a activarlos cuando quieras.

button-daily = Palabra del día
button-daily-streak = 📅 Palabra del día{ $days ->
        [0] {""}
       *[other] {" "}· 🔥 { $days }
    }
button-remind-on = 🔔 Avisarme cada día a esta hora
button-remind-off = 🔕 Desactivar recordatorios

command-daily = La palabra del día, la misma para todos

card-title = 📅 Palabra del día, { $date }
card-streak = 🔥 Racha del grupo: { $days }
card-best = Mejor resultado de ayer: { $names }
card-playing = ⏳ { $name } está jugando
card-how = Toca «Jugar» para adivinarla en privado. Aquí se verán tu nombre y tus cuadritos, pero ninguna letra.
card-is-posted = La tarjeta del día ya está aquí. Envía /daily para verla al final del chat.
card-every-day-on = Publicaré una tarjeta nueva cada día a esta hora.
card-every-day-off = Ya no publicaré la tarjeta cada día.
card-stopped = Hace una semana que nadie juega, así que dejé de publicar la tarjeta del día.
error-card-old = Esa tarjeta es de otro día. Toca el botón de abajo para jugar la palabra de hoy.
button-play-card = Jugar
button-card-on = Publicar cada día (admins)
button-card-off = No publicar cada día (admins)
