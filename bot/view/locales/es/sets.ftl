### Homework, races, duels and the daily card. Model-written.

## Shared

note-homework = ✏️ Palabra { $number } de { $size }
note-race = 🏁 Palabra { $number } de { $size }
note-duel = ⚔️ Palabra { $number } de { $size }
set-score = { $solved } { $solved ->
        [one] adivinada
       *[other] adivinadas
    } de { $size }, { $mistakes } { $mistakes ->
        [one] error
       *[other] errores
    }
set-done = ¡Ya jugaste todas las palabras!
set-wait = Te enviaré el resultado cuando todos terminen.
set-words = Las palabras: { $words }
set-time-up = Se acabó el tiempo para la palabra que estabas jugando.
set-time-back = Estuve un rato sin conexión, así que ese tiempo no cuenta. ¡A seguir jugando!
set-ended = Esta palabra ya no cuenta, porque se eliminó su carrera o duelo.
set-erased = Esta carrera o duelo se canceló porque quien escribió sus palabras las borró. Puedes empezar de nuevo con otras.
homework-made-already = Esa tarea ya está asignada. Su enlace está justo debajo.
homework-will-be-late = El plazo ya venció, así que tu tarea se marcará como «con retraso».
error-teachers-race = Solo tu profe puede repetir la carrera con esas palabras. Envía /race para jugar con las del grupo.
error-race-is-on = Ya hay una carrera en curso aquí. Termínala primero y vuelve a abrir tu enlace.
error-word-count = Indica un número de palabras del 1 al { $most }; por ejemplo, /{ $command } 5.
error-set-gone = Eso se eliminó o el enlace está incompleto. Pide un enlace nuevo.
error-set-closed = Eso no se puede jugar ahora. Empieza otra partida.
error-set-done = Ya jugaste todas sus palabras. Empieza otra partida.
error-set-full = Ya hay { $most } participantes, que es el límite. Empieza tu propia partida.
error-groups-only = Eso funciona en un grupo. Usa el botón de la página de la lista y elige un grupo.
button-rematch = Revancha

## Homework: the teacher

homework-title = Tarea: { $name }
homework-size = Palabras: { $count }
homework-deadline = Fin del plazo:
homework-closed = Esta tarea está cerrada.
homework-plan = Elige las palabras, el plazo, las vidas, el dibujo y la pista. Luego toca «Crear enlace».
homework-too-many-words = Una tarea puede tener hasta { $most } palabras, así que elegiré esa cantidad al azar.
homework-pick-words = { $count ->
        [0] Esta lista no tiene categorías, así que se asignan todas sus palabras.
       *[other] ¿Quieres asignar todas las palabras o solo una categoría?
    }
homework-link = Tus estudiantes pueden escanear este código o abrir el enlace:
homework-members-only = Este bot es privado: solo puede abrir el enlace quien ya tiene acceso. Para sumar estudiantes, pide una invitación a quien lo gestiona.
homework-overview = { $count ->
        [0] Aún no hay tareas. Para crear una, abre una de tus listas y toca «Asignar como tarea».
       *[other] Elige una tarea. Las de ✏️ te las asignaron; las de 📋 las asignaste tú.
    }
homework-counts = Empezaron: { $begun }, terminaron: { $finished }
homework-forgotten = Empezaron y luego borraron sus datos: { $count }. No pueden volver a empezar.
homework-left = { $count ->
        [one] le falta { $count }
       *[other] le faltan { $count }
    }
homework-late = con retraso
homework-hardest = Palabras más difíciles
homework-word = { $word } – aciertos: { $solved } de { $played }, errores: { $mistakes }
homework-deadline-passed = ⏰ El plazo venció. Aún se aceptan entregas, que se marcarán como «con retraso».
homework-delete-sure = ¿Quieres eliminar «{ $name }» con todos sus resultados? No se puede deshacer.
homework-file = La celda de cada palabra muestra los errores cometidos, o ✗ si no se adivinó. Si está vacía, la palabra no se jugó.
gradebook-columns = Nombre, Adivinadas, Jugadas, Errores, Retraso
scope-all = Todas las palabras
option-days = { $days ->
        [0] Sin plazo
        [one] { $days } día
       *[other] { $days } días
    }
option-clue-1 = Mostrar la pista
option-clue-0 = Pista por una vida
error-not-teacher = Solo puede hacerlo quien asignó esta tarea. Mira las tuyas en /homework.
error-too-much-homework = Ya tienes { $most } tareas, que es el límite. Elimina una en /homework.
button-homework = Tareas
button-set-homework = Asignar como tarea
button-class-race = Carrera en un grupo
button-scope = { $name } · { $count } ›
button-create-link = Crear enlace
button-post-in-group = Publicar en un grupo
button-refresh = Actualizar
button-results = Resultados
button-hw-link = Enlace y código QR
button-hw-again = Asignar de nuevo
button-hw-close = Cerrar
button-hw-open = Reabrir
command-homework = Tareas que asignaste o te asignaron

## Homework: the pupil

homework-in-group = Toca el botón de abajo para hacerla en tu chat privado conmigo.
homework-notice = Tu profe verá tu nombre, tu nombre de Telegram y tus resultados. Aparecerás como «{ $name }». Solo cuenta la primera vez que juegas cada palabra.
homework-ask-name = Envía el nombre por el que te conoce tu profe.
homework-so-far = Palabras jugadas: { $played } de { $size }
homework-was-late = El plazo ya había vencido, así que la tarea se marcó como «con retraso».
homework-reminder = ⏰ El plazo está por vencer. Palabras que te faltan: { $count }.
error-pupil-name = Envía un nombre de hasta { $most } caracteres.
error-homework-before-forget = Empezaste esta tarea antes de borrar tus datos, y solo hay una oportunidad. Pide otro enlace a tu profe.
button-open-homework = Abrir la tarea
button-start = Empezar
button-next = Siguiente
button-pupil-name = Cambiar mi nombre
button-practise-misses = Practicar las que no adiviné

## Races

race-title = 🏁 Carrera de palabras
race-lobby = Todos reciben las mismas palabras en su chat privado conmigo. Palabras: { $count }, tiempo: { $time }. Empieza en un minuto si hay al menos dos personas, o cuando quien la abrió (su líder) toque «Empezar».
race-joined = { $count ->
        [0] Aún no se ha unido nadie. ¡Toca «Unirme»!
       *[other] Participantes ({ $count }): { $names }
    }
race-you-are-in = 🏁 ¡Ya estás dentro! Tu primera palabra llegará aquí cuando empiece la carrera. El grupo verá tu nombre y tu resultado.
race-is-on = Ya hay una carrera en curso aquí. Toca «Unirme» en su mensaje.
race-ends = ⏱ Termina:
race-progress = Palabras jugadas: { $played } de { $all }
race-over = 🏁 ¡Terminó la carrera!
race-not-run = La carrera se cerró antes de empezar. Puedes abrir otra en el grupo.
race-your-place = Tu puesto: { $place } de { $count }
error-race-over = Esa carrera ya terminó. Empieza otra con /race en el grupo.
error-race-begun = La carrera ya empezó. Toca «Unirme» para participar.
error-race-empty = Aún no se ha unido nadie. Toca primero «Unirme».
error-not-race-starter = Solo puede hacerlo quien abrió la carrera (su líder) o un admin.
button-race = Carrera
button-join-race = Unirme
button-go = Empezar
button-halt = Cancelar
button-end-race = Terminar la carrera
command-race = Una carrera con amigos, con las mismas palabras

## Duels

duel-ready = ⚔️ Tu duelo está listo. Palabras: { $count }. Envía este enlace a una sola persona. Se cierra dentro de un día, y cada quien verá el nombre y el resultado de su rival.
duel-invite = Te reto a un duelo de ahorcado, con las mismas palabras para ti y para mí ({ $count }). Verás mi nombre y mi resultado, y yo, los tuyos.
duel-joined = ⚔️ Un duelo con { $name }, que verá tu nombre y tu resultado. Palabras: { $count }.
duel-rematch = ⚔️ ¡{ $name } quiere la revancha! Tienes un día para jugar.
duel-won = ⚔️ ¡Ganaste el duelo!
duel-lost = ⚔️ { $name } ganó el duelo.
duel-draw = ⚔️ El duelo terminó en empate.
duel-running-score = Duelos ganados: tú { $won }, { $name } { $lost }
duel-not-played = ⚔️ Se acabó el día del duelo y faltó alguien por jugar. Envía /race para crear otro.
error-duel-over = Ese duelo ya terminó. Crea el tuyo con /race.
error-duel-taken = Ese duelo ya tiene sus dos participantes. Crea el tuyo con /race.
error-too-many-duels = Ya tienes { $most } duelos abiertos, que es el límite. Cada uno se cierra al cabo de un día.
button-play-duel = Jugar mi parte

## The daily card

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
