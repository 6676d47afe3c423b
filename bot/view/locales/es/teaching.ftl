button-start = Empezar
note-homework = ✏️ Palabra { $number } de { $size }
homework-made-already = Esa tarea ya está asignada. Su enlace está justo debajo.
homework-will-be-late = El plazo ya venció, así que tu tarea se marcará como «con retraso».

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

homework-in-group = Toca el botón de abajo para hacerla en tu chat privado conmigo.
homework-notice = Tu profe verá tu nombre, tu nombre de Telegram y tus resultados. Aparecerás como «{ $name }». Solo cuenta la primera vez que juegas cada palabra.
homework-ask-name = Envía el nombre por el que te conoce tu profe.
homework-so-far = Palabras jugadas: { $played } de { $size }
homework-was-late = El plazo ya había vencido, así que la tarea se marcó como «con retraso».
homework-reminder = ⏰ El plazo está por vencer. Palabras que te faltan: { $count }.
error-pupil-name = Envía un nombre de hasta { $most } caracteres.
error-homework-before-forget = Empezaste esta tarea antes de borrar tus datos, y solo hay una oportunidad. Pide otro enlace a tu profe.
button-open-homework = Abrir la tarea
button-next = Siguiente
button-pupil-name = Cambiar mi nombre
button-practise-misses = Practicar las que no adiviné
