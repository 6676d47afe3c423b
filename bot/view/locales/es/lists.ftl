lists = { $count ->
        [0] Aún no tienes listas. Toca «Nueva lista» o envíame un archivo.
       *[other] Elige una lista para jugar, compartirla o cambiarla.
    }
lists-of-guest = { $count ->
        [0] Aquí estarán las listas que abras con un enlace. Por ahora, elige una de las mías.
       *[other] Elige una lista para jugar o aprender.
    }
list-ask = Pega tus palabras, una por línea; si llevan pista, ponla después de un guion. O envía un archivo de Excel, Word, CSV o texto, o uno exportado de Anki o Quizlet.
list-unnamed = Mis palabras
list-took = Añadí { $count } { $count ->
        [one] palabra
       *[other] palabras
    } a «{ $name }».{ $known ->
        [0] {""}
        [one] {" "}Ya estaba en la lista: { $known }.
       *[other] {" "}Ya estaban en la lista: { $known }.
    }
list-skipped = Omitidas: { $count }
list-more-skipped = Otras líneas omitidas: { $lines }
list-size = Palabras: { $count }. Cualquiera puede jugar con este enlace:
list-troubles = { $count ->
        [0] Todavía nadie ha fallado con estas palabras.
       *[other] Las más difíciles:
    }
list-trouble = { $word } – fallada: { $losses } de { $games }
list-invite = Juega al ahorcado con las palabras de «{ $name }».
list-delete-sure = ¿Quieres eliminar «{ $name }»? Su enlace dejará de funcionar. Las partidas en curso continuarán.
list-deleted = Lista eliminada.
list-clue = Pista
list-ask-replace = Las palabras nuevas reemplazarán a todas las anteriores, y el enlace seguirá siendo el mismo.
list-ask-name = Envía un nombre nuevo para «{ $name }».
list-ask-guess = Así lo entiendo:
list-ask-words = ¿Qué columna tiene las palabras?
list-ask-clues = ¿Qué columna tiene las pistas?
list-ask-categories = ¿Qué columna tiene las categorías?
list-ask-spaces = ¿Estas líneas son frases, o pares de palabra y pista?
list-ask-spaces-file = Al pegar desde una hoja de cálculo se pierden las columnas; es más seguro enviar el archivo.
list-ask-right = ¿La guardo así? Si no, envía la lista corregida.
list-ask-change = ¿Qué quieres cambiar?
list-ask-clue = Envía la nueva pista de «{ $word }».
list-ask-or = Si está bien, guárdala. Si no:
list-ask-joint = ¿Cada línea es una sola entrada, como se ve, o una palabra con su pista?
list-ask-across = ¿La guardo así, o leo las palabras de una fila y sus pistas de la siguiente?
list-first-row-drop = Si la primera fila solo nombra las columnas, toca «Bajo …».
list-first-row-keep = Si la primera fila también tiene palabras, toca «Con …».
list-left-out = Columnas omitidas: { $columns }.
list-how-clues = Toca una palabra para corregir su pista, o envía la palabra, un guion y la nueva pista.
list-how-trim = Toca una palabra para quitarla.
list-clue-corrected = Cambié la pista.
list-enriched = Palabras ampliadas sin perder su significado: { $count }.
list-crowded = No cabe otro significado: { $words }. Para acortar una pista, abre la lista y mira sus palabras.
list-stayed = Cada palabra tiene una sola semana o categoría, así que estas se quedan en la primera y no entran en la tarea de la otra: { $words }.
list-undone = Deshice el último cambio.
list-replaced = «{ $name }» tiene ahora { $count } { $count ->
        [one] palabra
       *[other] palabras
    } y conserva su enlace.
list-other-language = Leí estas palabras como si fueran inglés, pero parecen de otro idioma: { $title }. Si es así, toca su botón abajo.
list-word-removed = Quité «{ $word }».
list-copied = Esta es la copia. Tiene su propio enlace.
list-copying = Estoy copiando la lista. Enseguida te envío la copia.
list-file = Para cambiar la lista, edita este archivo, toca «Reemplazar palabras» y envíamelo.
pick-alphabet = ¿Qué alfabeto debe tener el teclado del juego?
list-clue-shown = Pista: visible desde el inicio
list-clue-hidden = Pista: cuesta una vida
list-picture = Dibujo: { $picture }

option-picture-own = el de cada persona

error-download = No pude descargar ese archivo de Telegram. Envíalo de nuevo, o pega las palabras después de /addwords.
error-looks-like-list = Eso no es un intento, pero parece una lista. Palabras encontradas: { $count }. ¿La guardo?
error-draft-gone = Ya no puedo cambiar cómo leí esas palabras. Envíalas de nuevo o edita la lista en /lists.
error-cannot-undo = Solo se puede deshacer el último cambio, durante un día. Edita la lista en /lists.
error-no-name = El nombre necesita al menos un carácter visible. Envía otro.
error-word-gone = Esa palabra ya no está. Vuelve a abrir la lista.
error-which-word = Envía una palabra de esta lista, un guion y su nueva pista, o toca la palabra.
error-last-word = Una lista necesita al menos una palabra. Si ya no la quieres, elimina la lista.
error-too-many-lists = Ya tienes { $most } listas, que es el límite. Elimina una en /lists.
error-too-many-words = Entre todas tus listas caben { $most } palabras, y con esto serían más. Elimina antes una lista en /lists.
error-changed-while-copying = La lista cambió mientras la copiaba. Vuelve a copiarla.
error-still-copying = Todavía estoy haciendo tu copia anterior. Espera a que llegue.

button-lists = Mis listas
button-addwords = Nueva lista
button-all-lists = Todas las listas
button-learn-list = Aprender esta lista
button-play-list = Jugar con esta lista
button-extend = Añadir palabras
button-show = Ver palabras
button-rename = Cambiar nombre
button-replace = Reemplazar palabras
button-copy = Duplicar
button-words-trim = Quitar una palabra
button-words-show = Listo
button-list-page = Abrir la lista
button-save-list = Guardar como lista
button-save-as-shown = Guardar así
button-reread = Leer de otro modo
button-start-over = Leer como al principio
button-undo = Deshacer cambio
button-spaces-groups = Categorías
button-spaces-across = Por filas
button-spaces-pairs = Pares
button-spaces-phrases = Frases
button-spaces-words = Palabras sueltas
button-spaces-alternate = De dos en dos
button-spaces-column = Columna de palabras: { $sample }
button-whole-lines = Una palabra o frase por línea
button-column-drop = Bajo «{ $text }»
button-column-keep = Con «{ $text }»
button-side-by-side = Pares: { $sample }
button-no-clue = Sin pistas
button-no-category = Sin categorías
button-pick-categories = Elegir categorías
button-words-clues = Corregir una pista
button-drop-clue = Quitar la pista
button-swap = Invertir palabra/pista
button-allwords = Todas
button-drop-odd = { $count ->
        [1] Omitir «{ $text }»
       *[other] Omitir los comentarios
    }
button-first-row-drop = Omitir la 1.ª fila
button-first-row-keep = Incluir la 1.ª fila
button-alphabet = Alfabeto: { $name }
button-read-as = Leerlas como { $title }
button-role-word = Palabra
button-role-category = Categoría
button-leave = Quitar de mis listas

command-lists = Tus listas de palabras
command-addwords = Crear una lista con tus palabras
