## Classes

command-homework = Tareas que asignaste o te asignaron
button-homework = Tareas
command-classes = Clases, para docentes y estudiantes
button-classes = Clases
classes-overview = { $count ->
        [0] Una clase tiene un solo enlace para todo el curso. Tus estudiantes se unen una vez y reciben aquí las tareas, y tú ves quién va atrasado y qué notas poner. Si eres estudiante, abre el enlace de tu profe.
       *[other] Elige una clase. En las de 🏫 enseñas y en las de 🎒 estudias. Las de 📦 están archivadas.
    }
button-new-class = Nueva clase
class-ask-name = Envía un nombre para la clase, por ejemplo «2.º B Inglés».
class-size = Estudiantes: { $count }{ $absent ->
        [0] { "" }
       *[other] { " " }(sin unirse aún: { $absent })
    }
class-empty = Da el enlace o el código QR a tus estudiantes. Si antes pegas la lista de la clase, elegirán su nombre en ella y verás quién falta por unirse.
class-latest = Últimas tareas, y cuántos las terminaron:
class-archived = 📦 Esta clase está archivada. Puedes restaurarla en «Gestionar».
class-joining-closed = 🔒 Nadie puede unirse hasta que abras el acceso en «Gestionar».
class-invite = Únete a la clase «{ $name }».
class-homework = { $count ->
        [0] Esta clase aún no tiene tareas.
       *[other] Elige una tarea. Los números indican cuántos la terminaron.
    }
button-class-assign = Asignar tarea
button-room-race = 🏁 Carrera
button-behind = Quién va atrás
button-teach-again = Qué repasar
button-gradebook = Libro de notas
button-pupils = Estudiantes
button-paste-register = Pegar la lista
button-manage = Gestionar ›
error-too-many-classes = Ya tienes { $most } clases contando las archivadas, que es el límite. Elimina o deja una en /classes.
error-class-gone = Esa clase se eliminó. Mira las tuyas en /classes.
error-not-class-teacher = Solo pueden hacerlo quienes dan esta clase. Mira las tuyas en /classes.
error-class-archived = Esa clase está archivada. Restáurala primero en «Gestionar».

## Managing a class

class-teachers = { $count ->
        [1] Docente: { $names }
       *[other] Docentes: { $names }
    }
button-class-rename = Cambiar nombre
button-close-joining = Cerrar el acceso
button-open-joining = Abrir el acceso
button-class-renew = Nuevo enlace
button-add-teacher = Añadir docente
button-class-dismiss = Quitar al otro docente
button-class-leave = Dejar la clase
button-class-archive = Archivar
button-class-restore = Restaurar
button-class-delete = Eliminar
button-class-yes = Sí
class-renew-sure = ¿Quieres crear un enlace nuevo para «{ $name }»? Los enlaces y el código QR anteriores dejarán de funcionar. Quien ya se unió sigue dentro.
class-archive-sure = ¿Quieres archivar «{ $name }»? Nadie podrá unirse ni hacer sus tareas. Ninguna nota cambia, el libro de notas se conserva y podrás restaurarla.
class-deadlines-lifted = Plazos que vencieron mientras estaba archivada: { $count }. Los quité para que ninguna nota cambie. Puedes poner otros.
class-delete-sure = ¿Quieres eliminar «{ $name }» con sus estudiantes, tareas y resultados? No se puede deshacer. Para conservar los resultados, archívala.
class-leave-sure = ¿Quieres dejar «{ $name }»? La clase y las tareas que asignaste quedan a cargo del otro docente.
class-dismiss-sure = ¿Quieres quitar al otro docente de «{ $name }»? Las tareas que asignó quedan a tu cargo.
class-teacher-link = Envía este enlace solo a tu colega. Sirve una sola vez. Verá todos los resultados y podrá hacer lo mismo que tú, salvo eliminar la clase.
class-teacher-invite = Da conmigo la clase «{ $name }».
class-teacher-offer = { $name } te invita a dar esta clase como segundo docente.
button-become-teacher = Aceptar
class-teacher-added = { $name } ahora da esta clase contigo.
error-not-first-teacher = Solo puede hacerlo el primer docente de la clase. Pídeselo.
error-two-teachers = Una clase puede tener dos docentes, y esta ya los tiene. Quita primero al otro.
error-only-teacher = No tiene más docentes. Archiva o elimina la clase.
error-pupil-as-teacher = Eres estudiante de esta clase. Pide antes a su docente que te quite.
forget-own-classes = ⚠️ Solo tú das estas clases, así que se borrarán con todos sus resultados. Antes descarga cada libro de notas, o añade otro docente para conservarlas.
forget-class-size = estudiantes que pierden sus resultados: { $count }
forget-shared-classes = Estas clases se quedan con su otro docente:
forget-attended-classes = ⚠️ Saldrás de estas clases, y tu profe perderá tus resultados:
forget-classes-in-group = ⚠️ Saldrás de tus clases, y se borrarán las que solo tú das. Para ver cuáles, envíame /forget en privado.

## The register and its pupils

roster = { $count ->
        [0] Aún no hay estudiantes.
       *[other] Estudiantes: { $count }. Toca un nombre para ver su curso. El número es su promedio.
    }
roster-removed = Quitaste a estas personas de la clase. Sus resultados se conservan y vuelven si las readmites.
button-add-names = Añadir nombres
button-removed = Fuera ({ $count })
register-ask = Pega en un mensaje los nombres de tus estudiantes, uno por línea. No importa si van numerados.
register-headings = nombre nombres apellido apellidos y alumno alumnos estudiante estudiantes completo n nº
register-added = Nombres añadidos: { $count }.
register-known = Ya estaban en la clase: { $count }.
register-repeated = ⚠️ Estaban repetidos y quedan una sola vez: { $names }. Si dos personas se llaman igual, añade la segunda con su apellido o inicial.
pupil-not-joined = aún no se ha unido
pupil-blocked = bloqueó el bot y no recibe mensajes
pupil-removed = fuera de la clase
button-remove-pupil = Quitar
button-readmit = Readmitir
button-wrong-person = No es esa persona
button-free-name = Liberar el nombre
pupil-free-sure = { $account } eligió el nombre «{ $name }». ¿Quieres liberarlo para la persona correcta? Le pediré que elija de nuevo, y conservará sus resultados.
pupil-ask-name = Envía el nuevo nombre de { $name }.
pupil-told-removed = Tu profe te ha quitado de esta clase.
pupil-told-readmitted = Vuelves a estar en esta clase, con tus resultados.
pupil-told-freed = Tu profe dice que elegiste el nombre de otra persona. Elige el tuyo y conservarás tus resultados.
error-register-empty = No encontré ningún nombre. Pega uno por línea.
error-register-file = No puedo leer la lista de clase de un archivo. Copia los nombres y pégalos en un mensaje. Si son palabras, cancela y envíalo otra vez.
error-register-line = «{ $line }…» pasa de { $most } caracteres, así que no añadí ninguno. Pega solo los nombres, uno por línea.
error-register-full = Serían { $size } estudiantes y una clase admite { $most }, así que no añadí ninguno. Envía menos o crea otra clase.
error-class-full = Esta clase ya tiene { $most } estudiantes, que es el límite. Su docente puede quitar a alguien o crear otra.
error-pupil-gone = Los datos de esa persona han cambiado. Vuelve a abrir la clase en /classes.
error-name-taken = En esta clase ya está «{ $name }». Añade un apellido o una inicial. Si alguien lo eligió por error, su docente puede liberarlo.
error-name-has-code = En esta clase ya está «{ $name }». Si eres tú, entra con tu código personal; tu profe te lo puede dar. Si eres otra persona, añade un apellido o una inicial.
error-pupil-name = Envía un nombre de hasta { $most } caracteres.

## Joining

join-ask-name = { $count ->
        [0] Para unirte a esta clase, envía el nombre por el que te conoce tu profe.
       *[other] Para unirte a esta clase, elige tu nombre. Si no está, envíalo.
    }
join-confirm = ¿Quieres unirte como «{ $name }»? Después solo tu profe podrá cambiar el nombre. Tus profes lo verán, junto con tu nombre de Telegram y tus resultados. El resto de la clase no verá tus tareas.
join-alike = En la lista hay nombres parecidos. Si uno es el tuyo, tócalo.
join-done = 🎉 ¡Ya estás dentro! Las nuevas tareas llegarán a este chat.
own-to-do = { $count ->
        [0] No tienes nada pendiente.
       *[other] Pendientes: { $count }
    }
button-join-class = Unirme
button-other-name = Otro nombre
button-pick-name = Elegir mi nombre
button-my-class = Mi clase y mis resultados
error-class-link = Ese enlace de clase ya no funciona. Pide uno nuevo a tu profe.
error-joining-closed = Esta clase no admite a nadie ahora. Pide a tu profe que abra el acceso.
error-in-class-already = Ya estás en esta clase. Ábrela en /classes.
error-removed-from-class = Te quitaron de esta clase. Solo tu profe puede readmitirte.
error-name-just-taken = Alguien acaba de elegir ese nombre. Elige otro, o avisa a tu profe si es el tuyo.
error-not-in-class = Eso es para una clase en la que no estás. Pide a tu profe el enlace de la clase.
error-teacher-renames = En una clase, solo tu profe puede cambiarte el nombre. Pídeselo.

## Setting homework

button-set-homework = Asignar como tarea
button-create-link = Crear enlace
scope-all = Todas las palabras
option-days = { $days ->
        [0] Sin plazo
        [one] { $days } día
       *[other] { $days } días
    }
option-clue-1 = Mostrar la pista
option-clue-0 = Pista por una vida
homework-made-already = Esa tarea ya está asignada. Su enlace está justo debajo.
homework-form = { $form ->
        [test] Examen
        [learn] Estudio
       *[hangman] Ahorcado
    }
homework-rules = { $form ->
        [test] Se muestra el significado y hay que escribir la palabra, con un solo intento. Cuentan la ortografía y los artículos.
        [learn] Termina al recordar cada palabra a partir de su significado. Fallar no resta: la palabra vuelve a salir.
        [race] Todos juegan a la vez las mismas palabras, con las pistas a la vista.
       *[hangman] Cada palabra es una partida de ahorcado, y solo cuenta el primer intento.
    }
homework-accents = { $count ->
        [0] Las tildes no.
       *[other] Las tildes también.
    }
option-accents-1 = Con tildes
option-accents-0 = Ignorar tildes
plan-for = { $count ->
        [0] Para quien tenga el enlace
       *[other] Para: { $names }
    }
plan-pick-classes = ¿Para qué clases es? Toca cada una.
plan-pick-list = { $count ->
        [0] Aún no tienes listas. Envíame un archivo o pega tus palabras, y luego toca «Asignar como tarea».
       *[other] ¿Con qué palabras?
    }
plan-pick-words = Usa todas las palabras, o toca las categorías o semanas que quieras.
plan-week = Semana { $number }
plan-had = ya se asignó como tarea
plan-other-spellings = Para los teclados sin estas letras, también vale la grafía alternativa: { $pairs }.
plan-missed-name = Palabras falladas
plan-without-clues = ⚠️ Palabras que quedan fuera del examen por no tener pista: { $count }.
plan-too-many-words = Elegiré { $most } de las palabras al azar.
plan-board = Elige las vidas, el dibujo y la pista.
plan-sent = 📨 Ya va de camino a tus estudiantes. La deben todos los de la lista, aunque no se hayan unido, y quien se una antes del plazo.
button-plan-classes = Clases ›
button-plan-words = Palabras: { $count } ›
button-plan-deadline = Plazo ›
button-plan-board = Vidas y pista ›
button-plan-missed = Las palabras que falló la clase
button-other-list = Otra lista
button-link-only = Sin clase, solo un enlace
button-plan-done = Listo
button-plan-send = Enviar a la clase
button-open-race = Invitar a la clase
race-invitation = 🏁 ¡Va a empezar una carrera de palabras en { $name }!
race-invited = 🏁 Estudiantes a quienes envié un botón para unirse: { $count }. También sirve el código de abajo.
error-plan-gone = Eso ya se asignó, o pasó demasiado tiempo. Mira en /classes o /homework.
error-words-gone = Esas palabras cambiaron o se eliminaron. Vuelve a elegirlas.
error-nothing-missed = Esta clase no tiene palabras falladas. Elige una lista.
error-test-needs-clues = Un examen pregunta cada palabra por su pista, y estas no tienen. Añade traducciones a la lista o elige «Ahorcado».
error-too-much-homework = Ya tienes { $most } tareas, que es el límite. Elimina una en /homework.
error-class-homework-full = «{ $name }» ya tiene { $most } tareas, que es el límite. Elimina una o crea otra clase.

## Deadlines

homework-deadline = Plazo: { $when }
homework-no-deadline = Sin plazo
deadline-ask-day = Elige un día o escribe cualquier fecha y hora, como «15 de enero 18:00» o «viernes a las 18».
deadline-ask-hour = { $day }: ¿hasta qué hora? Elige una o escríbela, por ejemplo 17:30.
deadline-which = Eso se puede entender de varias formas. ¿A cuál te refieres?
deadline-moved = 📅 Guardado. Aviso a quienes no han terminado, y el retraso se cuenta solo según el nuevo plazo.
deadline-not-moved = Solo cambia para esta clase. Sigue igual en: { $names }.
button-move-too = 📅 Igual para { $name }
error-date = No pude entender esa fecha. Escríbela como «15 de enero 18:00» o toca un botón de arriba.
error-deadline-past = Ese plazo ya pasó. Elige uno posterior.
error-deadline-far = Faltan más de { $years } años para esa fecha. Revisa el año.
date-today = hoy
date-tomorrow = mañana
date-after-tomorrow = pasado mañana
date-in-days = en # días, en # día, dentro de # días, # días
date-in-a-week = en una semana, dentro de una semana
date-in-weeks = en # semanas, en # semana, dentro de # semanas, dentro de # semana, # semanas
date-numbers = un/una, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez
date-ordinal = el #, del #, día #
date-next = próximo, que viene
date-noon = mediodía, al mediodía
date-midnight = medianoche, 12 de la noche
date-am = de la mañana, a. m.
date-pm = de la tarde, de la noche, p. m.
date-oclock = h, horas
date-filler = a las, a la, el, de, del, día, hasta, este

## The page of one homework

homework-title = { $form ->
        [test] Examen: { $name }
        [learn] Estudio: { $name }
        [race] Carrera: { $name }
       *[hangman] Tarea: { $name }
    }
homework-size = Palabras: { $count }
homework-closed = Esta tarea está cerrada.
homework-link = Tus estudiantes pueden escanear este código o abrir el enlace:
homework-members-only = Este bot es privado: solo puede abrir el enlace quien ya tiene acceso. Para sumar estudiantes, pide una invitación a quien lo gestiona.
homework-overview = { $count ->
        [0] Aún no hay tareas. Si eres estudiante, abre el enlace de tu profe y únete. Si enseñas, crea una clase o abre una de tus listas y toca «Asignar como tarea».
       *[other] Elige una tarea. Las de 📋 las asignaste tú; las demás te las asignaron.
    }
homework-counts = Empezaron: { $begun }, terminaron: { $finished }
homework-finished = Terminaron: { $finished } de { $count }
homework-forgotten = Empezaron y luego borraron sus datos: { $count }.
homework-erased-try = borró sus datos y necesita que le des otro intento
homework-group-not-begun = Sin empezar ({ $count })
homework-group-not-finished = Sin terminar ({ $count })
homework-group-finished = Terminaron ({ $count })
homework-group-excused = Con exención ({ $count })
homework-score = { $form ->
        [learn] recordadas: { $solved } de { $size }
       *[test] aciertos: { $solved } de { $size }
    }
homework-left = { $count ->
        [one] le falta { $count }
       *[other] le faltan { $count }
    }
homework-late = con retraso
homework-try = intento { $number }
homework-try-pending = aún no termina el intento { $number }
homework-missing = sin entregar
homework-excused = exención
homework-not-begun = sin empezar
homework-unfinished = incompleta
homework-left-unfinished = no se terminó a tiempo, cuenta como { $share }
homework-hardest = Palabras más difíciles
homework-word = { $word } – la falló el { $share } ({ $missed } de { $tried })
homework-word-solved = { $word } – todos la acertaron, errores: { $mistakes }
homework-deadline-passed = ⏰ El plazo venció. Aún se aceptan entregas, que se marcarán como «con retraso».
homework-all-done = 🎉 Ya terminaron todos los que se unieron a la clase.
homework-reminded = 🔔 Recordatorios enviados: { $count }. Podrás enviar otro dentro de un día.
homework-more = «Asignar de nuevo» da las mismas palabras a cualquier clase. «Cerrar» detiene la tarea: lo incompleto cuenta como sin entregar y baja el promedio.
homework-just-closed = 🔒 Lo incompleto cuenta ahora como sin entregar. «Reabrir» lo deshace.
homework-delete-sure = ¿Quieres eliminar «{ $name }» con todos sus resultados? No se puede deshacer.
tries-pick-pupil = { $count ->
        [0] Aún no hay estudiantes aquí.
       *[other] Elige a alguien para ver sus fallos o cambiar lo que cuenta.
    }
tries-pick-homework = { $count ->
        [0] Aún no ha tenido tareas.
       *[other] Elige una tarea para ver los fallos, dar otro intento o eximir de ella.
    }
tries-explained = El nuevo intento sustituye esta nota cuando se termina. La hoja conserva ambos.
tries-given = 🔁 Ya le envié otro intento.
excuse-explained = «Eximir» deja esta tarea fuera de su promedio.
excuse-done = No debe esta tarea, y no cuenta en ningún promedio.
button-hw-remind = 🔔 Enviar recordatorio ({ $count })
button-hw-deadline = Plazo
button-hw-tries = Respuestas, reintento, exención
button-hw-answers = Respuestas
button-hw-retry = Dar otro intento
button-excuse = Eximir
button-unexcuse = Volver a contarla
button-other-homework = Otras tareas
button-hw-preview = Probarla yo
button-post-in-group = Publicar en un grupo
button-refresh = Actualizar
button-results = Resultados
button-hw-link = Enlace y código QR
button-hw-again = Asignar de nuevo
button-hw-close = Cerrar
button-hw-open = Reabrir
error-not-teacher = Solo puede hacerlo quien asignó esta tarea. Mira las tuyas en /homework.
error-reopen-first = Esta tarea está cerrada. Reábrela primero.
error-reminded = Solo reciben un recordatorio al día. Vuelve a intentarlo en { $hours } h.
error-nobody-to-remind = No queda nadie a quien avisar. Toca «Actualizar».
error-try-unused = Todavía tiene un intento sin usar. Mejor envíale un recordatorio.
error-too-many-tries = Ya tuvo { $most } intentos, que es el límite. Asigna la tarea de nuevo.

## Homework as a pupil meets it

homework-new = 📚 Tienes una tarea nueva.
homework-moved = 📅 Tu profe cambió el plazo.
homework-nudge = 🔔 Tu profe te recuerda esta tarea.
homework-another-try = 🔁 Tu profe te dio otro intento.
homework-reminder = ⏰ El plazo está por vencer. Palabras que te faltan: { $count }.
homework-in-group = Toca el botón de abajo para hacerla en tu chat privado conmigo.
homework-notice = Tu profe verá tu nombre, tu nombre de Telegram y tus resultados. Aparecerás como «{ $name }».
homework-will-be-late = El plazo ya venció, así que tu tarea se marcará como «con retraso».
homework-ask-name = Envía el nombre por el que te conoce tu profe.
note-homework = ✏️ Palabra { $number } de { $size }
homework-so-far = { $form ->
        [learn] Palabras de la tarea recordadas: { $played } de { $size }
       *[hangman] Palabras jugadas: { $played } de { $size }
    }
homework-done = ¡Terminaste esta tarea!
homework-was-late = El plazo ya había vencido, así que la tarea se marcó como «con retraso».
button-start = Empezar
button-open-homework = Abrir la tarea
button-next = Siguiente
button-pupil-name = Cambiar mi nombre
button-practise-misses = Practicar las que no adiviné
error-homework-closed = Esta tarea está cerrada. Mira las que siguen abiertas en /homework.
error-homework-archived = Esta clase está archivada, así que sus tareas no se pueden hacer.
error-homework-before-forget = Empezaste esta tarea antes de borrar tus datos, y solo hay un intento. Pide otro a tu profe.

## Results

behind = { $count ->
        [0] Nadie va atrás. 🎉
       *[other] Van atrás: { $count }
    }
behind-rule = Aquí sale quien no se ha unido, promedia menos del { $low } o debe una tarea vencida. Las tareas sin plazo cuentan tras una semana.
teach-again = { $count ->
        [0] No hay palabras falladas que repasar.
       *[other] Palabras para repasar: { $count }
    }
teach-again-rule = Solo cuenta el último intento de cada estudiante, así que una palabra desaparece cuando la aprenden.
term-title = El curso hasta ahora
term-average = promedio { $average }
term-missing = { $count } sin entregar
term-undone = { $count } sin hacer tras una semana
term-late = { $count } con retraso
term-weakest = Palabras más flojas

## The workbook

gradebook-file = La primera hoja tiene las notas y los promedios de todos, con una leyenda debajo. Después hay una hoja por tarea.
gradebook-totals = Promedio, Promedio de lo entregado, Sin entregar, Con retraso
gradebook-facts = Tipo, Asignada, Plazo
gradebook-columns = Nombre, Nota, Aciertos, Errores, Estado, Última respuesta
gradebook-date-format = dd/mm/yy hh:mm
gradebook-class-average = Promedio de la clase
gradebook-missed-by = La falló el
gradebook-finished = entregada
gradebook-not-counted = no cuenta
gradebook-cells = { $form ->
        [test] La celda de cada palabra tiene lo que se escribió. ✗ es un fallo, y ≈ es un fallo solo por una tilde, un artículo o una letra.
        [learn] La celda de cada palabra muestra cuántas veces se falló antes de recordarla. Si está vacía, aún no se recordó.
       *[hangman] La celda de cada palabra muestra los errores cometidos, o ✗ si no se adivinó. Si está vacía, la palabra no se jugó.
    }
gradebook-too-large = Solo las últimas { $count } tareas tienen hoja aquí. Descarga las anteriores desde su propia página.
error-gradebook-slow = Tardé demasiado en preparar ese libro. Inténtalo en un minuto o descarga cada tarea desde su página.
legend = Leyenda
legend-score = La parte de las palabras adivinadas, bien escritas o recordadas.
legend-late = Terminada después del plazo. Cuenta completa.
legend-try = Diste otro intento. Cuenta cuando se termina.
legend-missing = Sin empezar, y ya vencida o cerrada. Cuenta como 0%.
legend-unfinished = Empezada, pero vencida o cerrada. También queda sin entregar, y cuenta tal como está.
legend-in-time = Aún hay tiempo, igual que en una celda vacía. Todavía no cuenta.
legend-excused = Le eximiste de esta tarea, y no cuenta.
legend-not-set = Venció antes de que su nombre estuviera en la lista de la clase, y no cuenta.
legend-average = De todo lo que cuenta, y cada tarea pesa lo mismo.

mode-homework = Tarea
mode-study = Memorizar

## Pupils in a browser

button-codes = Códigos personales
button-code = Código personal
button-print-codes = Hoja para imprimir
button-renew-codes = Códigos nuevos para todos
button-renew-code = Código nuevo
codes = Estudiantes que juegan en el navegador: { $count }. Cada uno tiene un código personal para entrar desde otro dispositivo. Imprime la hoja y da a cada uno su tira.
codes-columns = Estudiante, Abre esta dirección, Escribe este código
codes-file = Imprímela y córtala en tiras. Quien tenga un código puede trabajar como ese estudiante.
codes-renew-sure = ¿Dar códigos nuevos a todos? Se cerrará su sesión en todas partes hasta que se los entregues. Sus resultados se conservan.
codes-renewed = Todos tienen un código nuevo. Vuelve a imprimir la hoja.
code-of-pupil = Con este código entra desde cualquier dispositivo. Si alguien más lo conoce, toca Código nuevo, que además cierra su sesión en todas partes.
classes-of-guest = { $count ->
        [0] Aún no estás en ninguna clase. Abre el enlace de tu profe.
       *[other] Elige una clase.
    }
join-confirm-in-browser = ¿Quieres unirte como «{ $name }»? Después solo tu profe podrá cambiar el nombre. Tus profes lo verán, junto con tus resultados. El resto de la clase no verá tus tareas.
join-code-notice = Tus profes también guardan tu código personal, por si lo pierdes.
join-done-in-browser = 🎉 ¡Ya estás dentro! Las tareas nuevas aparecerán en esta página.
homework-notice-in-browser = Tu profe verá tu nombre y tus resultados. Aparecerás como «{ $name }».
