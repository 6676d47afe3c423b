match-title = 🎯 Partido
match-private = Los partidos se juegan en grupo, por turnos y en un mismo tablero. Añádeme a un grupo y envía /match allí.
match-rules = Jueguen por turnos en un mismo tablero. Quien acierta sigue; quien falla pasa el turno. En tu turno, toda palabra del largo correcto cuenta como intento.
match-lobby = Palabras: { $count }. Cada turno dura { $seconds } { $seconds ->
        [one] segundo
       *[other] segundos
    }.
match-by-players = Habrá palabras suficientes para que cada quien abra una.
match-own-words = ✍️ Se turnan para poner la palabra, y quien la pone gana puntos si nadie la adivina.
match-begins = ⏱ Si hay dos o más, empieza
match-in-seconds = en { $seconds } s
match-you-are-in = ¡Ya estás dentro! El tablero te avisará cuando sea tu turno.
match-you-left = Saliste del partido.
match-is-on = Ya hay un partido en curso aquí. Envía /match para verlo al final del chat.
match-turn = 👉 Es tu turno,
match-turn-ends = ⏱ El turno termina
note-match = 🎯 Palabra { $number } de { $size }
match-set-by = la puso { $name }
match-silent = ⌛ { $name } se quedó sin tiempo.
match-dropped = 💤 { $name } dejó pasar dos turnos seguidos y queda fuera.
match-left = 👋 { $name } salió del partido.
match-new-clock = Estuve un momento sin conexión, así que el tiempo empieza de nuevo.
match-leave-sure = Vuelve a tocar para salir del partido. No podrás entrar de nuevo.
match-end-sure = Vuelve a tocar para terminar el partido para todos.
match-give-up-sure = Eso terminaría todo el partido, no solo esta palabra. Si es lo que quieres, toca abajo o envía /giveup otra vez.
match-setter = ✍️ Te toca poner la palabra,
match-send-word = Envíamela por privado. Tú no juegas esta palabra, y ganas puntos si nadie la adivina.
match-setter-ends = ⏱ Si no, la elegiré yo
match-no-word = ⌛ { $name } no envió ninguna palabra, así que la elegí yo.
match-ask-word = ✍️ Tienes un minuto para enviarme tu palabra para el partido. Puedes añadir una pista después de un guion: oso polar - vive en el hielo
match-word-sure = ¿Esa es tu palabra para el partido? Toca abajo para usarla o envía otra.
match-word-taken = Tu palabra «{ $word }» ya está en el tablero. ¡Vuelve al grupo a ver si la adivinan!
match-word-not-needed = Ya no hace falta tu palabra. Vuelve al grupo para ver cómo va el partido.
match-standings = Clasificación tras la palabra { $number } de { $size }
match-out = Fuera del partido, y por eso al final:
match-over = 🏆 ¡Terminó el partido!
match-too-few = Un partido necesita al menos dos personas.
match-not-played = El partido se cerró antes de empezar. Toca el botón de abajo para abrir otro.
option-seconds = { $seconds ->
        [15] ⚡ { $seconds } s
        [60] 🐢 { $seconds } s
       *[other] { $seconds } s
    }
error-not-your-turn = No es tu turno en el partido. No perdiste nada; espera a que el tablero te avise.
error-match-not-in = No estás en este partido. Puedes unirte al próximo.
error-match-your-word = Tú pusiste esta palabra, así que no la juegas. ¡A ver si los demás la adivinan!
error-match-joined = Ya te uniste. Espera a que empiece el partido.
error-match-join-first = Eso lo eligen quienes juegan. Toca primero «Unirme».
error-match-full = El partido ya tiene { $most } participantes, que es el límite. Puedes unirte al próximo.
error-match-begun = El partido ya empezó. Puedes unirte al próximo.
error-match-too-few = Un partido necesita al menos dos personas. Espera a que alguien más toque «Unirme».
error-match-over = Ese partido ya terminó. Empieza otro con /match.
error-match-is-on = Hay un partido en curso y aún falta su próxima palabra. Envía /match para verlo.
error-match-lobby = Aquí está por empezar un partido. Envía /match para ver quién juega y unirte.
error-match-not-setter = Ahora no necesito tu palabra. Vuelve al grupo para ver de quién es el turno.
error-not-match-starter = Solo puede hacerlo quien abrió el partido (su líder) o un admin.
error-match-give-up = Solo el líder del partido o un admin puede terminarlo. Para dejar de jugar, toca «Salir» debajo del tablero.
button-match = Partido
button-leave-match = Salir
button-end-match = Terminar
button-own-words = Con nuestras palabras
button-fair-words = ⚖️ Igualar: { $count } palabras
button-bot-picks = Que elija el bot
button-send-word = { $name }: envía tu palabra
command-match = Un partido por turnos, para grupos
friends-match = 🎯 Partido: en grupo, por turnos en un mismo tablero.

mode-match = Partido
