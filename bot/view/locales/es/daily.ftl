note-daily = 📅 Palabra del día { $number }: la misma para todos, una sola oportunidad.
note-daily-earlier = 📅 Palabra del día { $number }. Su día ya pasó, pero tu partida cuenta como jugada a tiempo.
note-daily-late = 📅 Palabra anterior { $number }: una sola oportunidad, y no afecta a tu racha.

daily-heading = Ahorcado { $number }: { $outcome ->
        [won] la adiviné, errores: { $mistakes }
       *[other] no la adiviné
    }
daily-first = 👥 Nadie más la ha jugado todavía.
daily-place = 👥 La { $winners ->
        [one] adivinó
       *[other] adivinaron
    } { $winners } de { $players }. Tu puesto: { $place }
daily-solvers = 👥 La { $winners ->
        [one] adivinó
       *[other] adivinaron
    } { $winners } de { $players }.
daily-streak = 🔥 Racha diaria: { $days }
daily-late = Es de otro día: tu racha sigue igual.
daily-next = ⏳ Próxima palabra
daily-next-in = en { $time }
daily-next-utc = (medianoche UTC)
daily-ready = Ya hay una palabra nueva: /daily
daily-midnight = 🕒 Tu reloj marca las { $time }. La palabra del día cambia a medianoche, en tu hora local.
daily-midnight-utc = 🕒 La palabra del día cambia a medianoche UTC. Puedes elegir tu zona horaria en /settings.
daily-past = ¿Te saltaste un día? Elige una de las últimas { $days } palabras; la primera es la de ayer. Cada una se juega una sola vez y no afecta a tu racha.
error-daily-gone = Solo se pueden jugar la palabra de hoy y las { $days } anteriores. Envía /daily para jugar la de hoy.
reminder = 📅 La palabra del día te espera.{ $days ->
        [0] {""}
        [one] {" "}Adivínala para alargar tu racha de { $days } día.
       *[other] {" "}Adivínala para alargar tu racha de { $days } días.
    }
reminder-last = Llevas una semana sin jugar, así que este es mi último recordatorio.
reminder-on = 🔔 Te avisaré a esta hora los días en que tengas pendiente la palabra del día o algún repaso.
reminder-off = 🔕 No habrá más recordatorios. Puedes volver a activarlos cuando quieras.

button-daily = Palabra del día
button-daily-streak = 📅 Palabra del día{ $days ->
        [0] {""}
       *[other] {" "}· 🔥 { $days }
    }
button-remind-on = 🔔 Avisarme a diario
button-past-words = Días anteriores
button-daily-zone = 🕒 Mi zona horaria
button-remind-off = 🔕 Desactivar recordatorios
setting-reminder-on = 🔔 Recordatorio diario: Sí
setting-reminder-off = 🔕 Recordatorio diario: No

command-daily = La palabra del día, la misma para todos

card-title = 📅 Palabra del día { $number }
card-streak = 🔥 Racha del grupo: { $days }
card-best = Mejor resultado de ayer: { $names }
card-playing = ⏳ { $name } está jugando
card-how = Toca «Jugar» para adivinarla en privado. Aquí se verán tu nombre y tus cuadritos, pero ninguna letra.
card-is-posted = La tarjeta del día ya está aquí. Envía /daily para verla al final del chat.
card-words-tomorrow = Guardado. Alguien ya empezó la palabra de hoy, así que el cambio llega con la tarjeta de mañana.
card-every-day-on = Publicaré una tarjeta nueva cada día a esta hora.
card-every-day-off = Ya no publicaré la tarjeta cada día.
card-stopped = Hace una semana que nadie juega, así que dejé de publicar la tarjeta del día.
error-card-old = Esa tarjeta es de otro día. Toca el botón de abajo para jugar la palabra de hoy.
button-play-card = Jugar
button-card-on = Publicar cada día (admins)
button-card-off = No publicar cada día (admins)

mode-daily = Del día
mode-daily-late = Anteriores
