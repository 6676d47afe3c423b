note-race = 🏁 Palabra { $number } de { $size }
note-duel = ⚔️ Palabra { $number } de { $size }
set-words = Las palabras: { $words }
set-time-up = Se acabó el tiempo para la palabra que estabas jugando.
error-teachers-race = Solo tu profe puede repetir la carrera con esas palabras. Envía /race para jugar con las del grupo.
error-race-is-on = Ya hay una carrera en curso aquí. Termínala primero y vuelve a abrir tu enlace.
error-groups-only = Eso funciona en un grupo. Usa el botón de la página de la lista y elige un grupo.

button-class-race = Carrera en un grupo

race-title = 🏁 Carrera de palabras
race-lobby = Todos reciben las mismas palabras en su chat privado conmigo. Palabras: { $count }, tiempo: { $time }. Empieza en un minuto si hay al menos dos personas, o cuando quien la abrió (su líder) toque «Empezar».
race-you-are-in = 🏁 ¡Ya estás dentro! Tu primera palabra llegará aquí cuando empiece la carrera. El grupo verá tu nombre y tu resultado.
race-room-lobby = Todos reciben las mismas palabras en su dispositivo, y el marcador aparece aquí. Palabras: { $count }, tiempo: { $time }. Toca «Empezar» cuando estén todos.
race-room-joined = { $count ->
        [0] Aún no se ha unido nadie.
       *[other] Participantes ({ $count }): { $names }
    }
race-room-you-are-in = 🏁 ¡Ya estás dentro! Tu primera palabra llegará aquí cuando tu profe dé la salida. Tu nombre y tu resultado saldrán en el marcador.
race-is-on = Ya hay una carrera en curso aquí. Toca «Unirme» en su mensaje.
race-progress = Palabras jugadas: { $played } de { $all }
race-over = 🏁 ¡Terminó la carrera!
race-no-winner = Nadie acertó ninguna palabra, así que no hay puestos.
race-unfinished = sin terminar
race-time = { $time }
race-order = { $by_time ->
        [0] Deciden las palabras adivinadas y luego los errores en ellas.
       *[other] Deciden las palabras adivinadas, luego los errores en ellas y luego el tiempo.
    }
race-not-run = La carrera se cerró antes de empezar.
race-your-place = Tu puesto: { $place } de { $count }
error-race-over = Esa carrera ya terminó. Únete a la siguiente o empieza tu propia partida.
error-race-begun = La carrera ya empezó. Toca «Unirme» para participar.
error-race-empty = Aún no se ha unido nadie. Empieza cuando haya alguien.
error-not-race-starter = Solo puede hacerlo quien abrió la carrera (su líder) o un admin.
button-race = Carrera
button-end-race = Terminar la carrera
command-race = Una carrera con amigos, con las mismas palabras
friends-race = 🏁 Carrera: en grupo, las mismas palabras a la vez y contra reloj.

duel-ready = ⚔️ Tu duelo está listo. Palabras: { $count }. Envía este enlace a una sola persona. Se cierra dentro de un día, y cada quien verá el nombre y el resultado de su rival.
duel-invite = Te reto a un duelo de ahorcado, con las mismas palabras para ti y para mí ({ $count }). Verás mi nombre y mi resultado, y yo, los tuyos.
duel-joined = ⚔️ Un duelo con { $name }, que verá tu nombre y tu resultado. Palabras: { $count }.
duel-rematch = ⚔️ ¡{ $name } quiere la revancha! Tienes un día para jugar.
duel-won = ⚔️ ¡Ganaste el duelo!
duel-lost = ⚔️ { $name } ganó el duelo.
duel-draw = ⚔️ El duelo terminó en empate.
duel-running-score = Duelos ganados: tú { $won }, { $name } { $lost }
duel-not-played = ⚔️ Se acabó el día del duelo y faltó alguien por jugar. Envía /duel para crear otro.
error-duel-over = Ese duelo ya terminó. Crea el tuyo con /duel.
error-duel-taken = Ese duelo ya tiene sus dos participantes. Crea el tuyo con /duel.
error-too-many-duels = Ya tienes { $most } duelos abiertos, que es el límite. Cada uno se cierra al cabo de un día.
button-play-duel = Jugar mis palabras
button-duel = Duelo
command-duel = Un duelo con alguien, con las mismas palabras
friends-duel = ⚔️ Duelo: tú y otra persona, las mismas palabras y un día para jugar.

mode-race = Carrera
mode-duel = Duelo
