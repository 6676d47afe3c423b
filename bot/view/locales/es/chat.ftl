### Telegram only. Model-written.
###
### One player is «tú» and a group is «ustedes». No wording gives a player a gender.
### game: partida, match: torneo, challenge: reto, hint: ayuda, clue: pista, starter: líder.

## Notes on a board

note-running = Esta partida sigue en curso.
note-list = Lista: { $name }
word-language = { $alphabet ->
        [es] La palabra está en español.
        [en] La palabra está en inglés.
        [pt] La palabra está en portugués.
        [ru] La palabra está en ruso.
        [ko] La palabra está en coreano.
       *[other] Idioma: { $title }.
    }
note-daily = 📅 Palabra del día: la misma para todos, una sola oportunidad.
note-daily-earlier = 📅 Palabra del día ({ $date }). Aún cuenta para esa fecha.
badges-earlier = Con tus partidas anteriores ganaste estas insignias:
note-practice = 🔁 Práctica: esta palabra se te escapó antes.
note-challenge = ✉️ Un reto: tienes una sola oportunidad, y quien lo envió verá tu nombre y tu resultado.
note-challenge-from = ✉️ Un reto de { $name }, que verá tu nombre y tu resultado. Tienes una sola oportunidad.
note-parked = ⏸ Tu otra partida te espera. Puedes volver a ella después de esta.
win-streak = 🔥 Racha de victorias: { $wins }
note-inline = Una palabra al azar para todo el chat. Toquen una letra.
note-inline-set = Quien envió esto eligió la palabra. Los demás, toquen una letra.
note-no-category = Tu categoría ya no existe, así que elegí entre todas las palabras. Elige otra en /settings.
note-no-level = Aquí no hay palabras de la dificultad que pediste, así que elegí otra. Cámbiala en /settings.
give-up-sure = ¿Quieres rendirte y ver la palabra?
one-game-at-a-time = Ya hay una partida en curso aquí. Continúala, o ríndete y empieza la nueva.
capitals-accepted = Ahora se aceptan aquí las mayúsculas y los signos . ? ! al final.
ask-for-guess = ¿Qué quieres probar? Toca una letra, o responde a este mensaje con una letra o la palabra entera.
skip-sure = Aún estás adivinando esta palabra en otro chat, así que no la mostraré. ¿Quieres saltarla y empezar otra partida?
answered-here = La respuesta está en mi último mensaje de este chat.
asked-by = Para { $name }:
anonymous-admin = ¿Eres admin en modo anónimo? Envía /settings { $code } aquí y vuelve a tocar.
anonymous-admin-trusted = Listo. Quien recibió ese código puede usar aquí los botones de admin durante una hora.
earned = Puntos:

## Help

help = Adivina mi palabra: toca una letra, o escribe una letra o la palabra entera. Cada error cuesta una vida.
help-group = Adivinen mi palabra en equipo: toquen una letra, respondan al tablero o envíen /guess con una letra o la palabra. Quien empieza la partida es su líder: solo esa persona o un admin pueden pedir la pista o rendirse.
help-play = Formas de jugar
help-points = Puntos en grupo: +1 por cada letra descubierta, +{ $solve } por adivinar la palabra, −{ $miss } por cada error.
greeting = ¡Hola! Juguemos al ahorcado. Toquen «Nueva partida» y luego toquen las letras, respondan al tablero o envíen /guess x.
private-only = Eso funciona en un chat privado conmigo. Toca el botón de abajo.
cancelled = Cancelado. No cambió nada.
privacy =
    Guardo tu ID de Telegram con tus ajustes, partidas, jugadas, estadísticas, los días en que jugaste, insignias, recordatorio, palabras de práctica, listas y retos. En un grupo también guardo tu nombre, tu nombre de usuario y tus puntos, que solo se muestran allí.
    Un texto o archivo que parezca una lista de palabras se conserva un día, aunque no lo guardes. No conservo ningún otro mensaje.
    Quien crea una lista no ve ningún nombre. En una tarea, tu profe ve tu nombre y tus resultados; en un reto, un torneo, una carrera, un duelo o la tarjeta del día, los ven los demás. Si el bot es privado, quien lo gestiona ve tu nombre y quién te dio acceso.
    /forget lo borra todo, también las palabras que escribiste; una partida ajena con ellas se borra tras dos días sin jugadas. Solo quedan un bloqueo, un reporte aún sin resolver y una marca cifrada de cada oportunidad que usaste, mientras esa palabra o tarea se pueda jugar.
forget-sure = ¿Quieres borrar tus partidas, estadísticas, ajustes, listas, retos, tareas con sus resultados y puntos en todos los grupos? No se puede deshacer.
forgotten = Borré tus datos. Empieza otra partida cuando quieras.
my-data = Esto es lo que guardo sobre ti, salvo las palabras de las partidas sin terminar, los ID de otras personas, los reportes y las marcas cifradas.

## Scores

stats-own = Tus estadísticas
stats-group = Estadísticas del grupo
stats-games = Partidas: { $games }, victorias: { $wins }
stats-streak = Racha de victorias: { $streak }, récord: { $best }
stats-evil = 😈 Partidas en modo malvado: { $games }, victorias: { $wins }
stats-chart = Victorias por número de errores:
stats-none = Aún no hay estadísticas. Termina una partida y verás aquí tus victorias y rachas.
badges-new = { $count ->
        [one] ¡Nueva insignia!
       *[other] ¡Nuevas insignias!
    }
badges-earned = Insignias: { $count } de { $all }
badges-next = Próximas insignias
badge-first-win = Primera palabra: gana una partida
badge-last-life = Por un pelo: gana con tu última vida
badge-comeback = Remontada: adivina una palabra de práctica
badge-challenge = Reto superado: adivina la palabra de un reto
badge-flawless = Impecable: gana sin ningún error
badge-bold = Telepatía: adivina una palabra con la mitad aún oculta
badge-long-word = Maratón: adivina una palabra de 12 letras o más
badge-ten-wins = Habitual: gana 10 partidas
badge-streak = En racha: gana 5 partidas seguidas
badge-polyglot = Bilingüe: gana en dos idiomas
badge-evil = Pura astucia: gana en el modo malvado
badge-week = Semana completa: adivina la palabra del día 7 días seguidos
badge-hundred-wins = Leyenda: gana 100 partidas
badge-long-streak = Imparable: gana 15 partidas seguidas
badge-month = Mes completo: adivina la palabra del día 30 días seguidos
badge-category = Coleccionista: adivina todas las palabras de una categoría
top-week = Esta semana
top-all-time = Desde siempre
top-empty = Aún no hay puntos. Termina una partida para entrar en la clasificación.
top-own = Tu puesto: { $place }, puntos: { $points }
top-unplaced = Aún no estás en la clasificación. ¡Prueba una letra!
top-private = Cada grupo tiene su propia clasificación. Añádeme a uno y envía /top allí.

## The review. Its columns are 9, 7, 6 and 6 wide

review-title = Análisis: { $word }
review-telling = Tu mejor intento fue «{ $guess }»: redujo las palabras posibles de { $before } a { $after }.
review-costly = El intento que te salió más caro fue «{ $guess }». Su probabilidad era del { $chance }, y la de «{ $better }», del { $best }.
review-good-start = Acertaste con tu primer intento, «{ $guess }».
review-unlucky = «{ $guess }» fue un buen intento, con una probabilidad del { $chance }. Solo tuviste mala suerte.
review-skill = 🧠 Habilidad: { $score } de 99, según lo bien que elegiste
review-luck = 🍀 Suerte: { $score } de 99; lo normal es 50
review-legend =
    🟩 acierto, 🟥 error, 🟨 ayuda
    prob. – probabilidad de acertar
    resto – cuántas palabras aún eran posibles
    mejor – una letra con más probabilidad
review-no-guesses = No hiciste ningún intento, así que no hay nada que puntuar. Un programa que conoce la lista { $solver ->
        [0] no habría cometido ningún error
        [one] habría cometido { $solver } error
       *[other] habría cometido { $solver } errores
    }. ¡Juega otra vez!
review-columns = intento prob. resto mejor
review-category = categoría
review-verdict = { $player ->
        [0] No cometiste ningún error
        [one] Cometiste { $player } error
       *[other] Cometiste { $player } errores
    }. Un programa que conoce la lista { $solver ->
        [0] no habría cometido ninguno
       *[other] habría cometido { $solver }
    }.
review-gave-up = Te rendiste { $player ->
        [0] sin ningún error
        [one] con { $player } error
       *[other] con { $player } errores
    }. Un programa que conoce la lista { $solver ->
        [0] no habría cometido ninguno
       *[other] habría cometido { $solver }
    } en toda la partida.
review-paid-clue = Aquí no cuenta la vida que gastaste en la pista.
review-unlisted = Esta palabra no está en ninguna lista, así que no tengo con qué comparar tus intentos. Juega con una palabra de una lista para ver un análisis.

## The daily word and practice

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
practice-progress = La adivinaste { $wins } de { $most } veces. Al llegar a { $most }, sale de tu práctica.
practice-empty = Aún no hay nada que practicar. Aquí vuelven las palabras que no adivinas, así que juega primero una partida.
practice-later = Por ahora no hay nada que practicar. La próxima palabra vuelve en { $time }.
time-days = { $days } { $days ->
        [one] día
       *[other] días
    }
time-hours = { $hours } h { $minutes } min
time-minutes = { $minutes } min

## Challenges and inline mode

challenge-ask = Envía la palabra para tus amigos y, si quieres, una pista a continuación. Si es una frase, pon un guion antes de la pista: oso polar - vive en el hielo
challenge-word = Tu palabra: { $word }
challenge-signed = Tus amigos verán que el reto es de { $name }. No compartas este mensaje: envíales el enlace de abajo.
challenge-closed = El reto está cerrado y su enlace ya no funciona. Puedes crear otro.
challenge-sent = Le envié tu reto a { $name }. Ya te contaré cómo le va.
challenged-back = ✉️ ¡{ $name } te devuelve el reto! Tienes una sola oportunidad.
inline-add-clue = Para añadir una pista, escribe: palabra - pista
challenge-ready = Tu reto está listo: { $size }, { $clue ->
        [0] sin pista
       *[other] con pista
    }. Envía este enlace a tus amigos. Funciona durante { $days } { $days ->
        [one] día
       *[other] días
    }.
challenge-invite = ¿Puedes adivinar mi palabra? Tienes una sola oportunidad.
challenge-a-group = Un grupo
challenge-news = { $name } { $outcome ->
        [won] adivinó
        [gave-up] se rindió con
       *[lost] no adivinó
    } tu palabra «{ $word }». Intentos: { $attempts }, errores: { $mistakes }.
challenges-closed = Retos cerrados: { $count }. Ya puedes crear otro.
inline-random = Ahorcado con una palabra al azar
inline-set = Ahorcado con «{ $word }»

## Own lists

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
lists = { $count ->
        [0] Aún no tienes listas. Toca «Nueva lista» o envíame un archivo.
       *[other] Elige una lista para jugar, compartirla o cambiarla.
    }
list-size = Palabras: { $count }. Cualquiera puede jugar con este enlace:
list-troubles = { $count ->
        [0] Todavía nadie ha fallado con estas palabras.
       *[other] Las más difíciles:
    }
list-trouble = { $word } – derrotas: { $losses } de { $games }, errores: { $misses }
list-invite = Juega al ahorcado con las palabras de «{ $name }».
list-delete-sure = ¿Quieres eliminar «{ $name }»? Su enlace dejará de funcionar. Las partidas en curso continuarán.
list-deleted = Lista eliminada.
list-main = Principal ({ $language })
list-basic = Básica ({ $language })
list-clue = Pista
list-ask-replace = Las palabras nuevas reemplazarán a todas las anteriores, y el enlace seguirá siendo el mismo.
list-ask-name = Envía un nombre nuevo para «{ $name }».
list-replaced = «{ $name }» tiene ahora { $count } { $count ->
        [one] palabra
       *[other] palabras
    } y conserva su enlace.
list-corrected = Pistas corregidas: { $count }.
list-and-more = … y { $count } más
list-check = ¿Está todo bien? Si no, corrígelo con los botones de abajo.
list-other-language = Leí estas palabras como si fueran inglés, pero parecen de otro idioma: { $title }. Si es así, toca su botón abajo.
list-how-to-fix = Para corregir una pista, vuelve atrás, toca «Añadir palabras» y envía la palabra con su nueva pista.
list-word-removed = Quité «{ $word }».
list-copied = Esta es la copia. Tiene su propio enlace.
list-copying = Estoy copiando la lista. Enseguida te envío la copia.
list-file = Para cambiar la lista, edita este archivo, toca «Reemplazar palabras» y envíamelo.
pick-alphabet = ¿Qué alfabeto debe tener el teclado del juego?
list-picture = Dibujo: { $picture }

## Settings

settings-title = Ajustes
settings-help = Toca una opción para elegirla. La partida en curso conserva su palabra y sus vidas.
settings-category = Categoría: { $name }
category-any = Todas
pick-list = Elige una lista de palabras.
pick-category = { $count ->
        [0] Esta lista no tiene categorías. Vuelve atrás para elegir otra lista.
       *[other] Elige una categoría.
    }
saved = Guardado.
next-game = Guardado. Se aplica desde la próxima partida.
option-language-auto = Automático
option-lives-7 = 7 vidas
option-lives-5 = 5 vidas
option-capitals-off = Solo minúsculas
option-capitals-on = Aceptar mayúsculas
option-difficulty-any = Todas
option-difficulty-easy = Fácil
option-difficulty-medium = Media
option-difficulty-hard = Difícil
option-picture-gallows = Horca
option-picture-snowman = ⛄ Muñeco
option-picture-flower = 🌷 Flor
option-picture-own = el de cada persona
option-shows-category-off = Ocultar categoría
option-shows-category-on = Mostrar categoría

## Refusals

error-no-game = No hay ninguna partida en curso. Empieza una.
error-between-games = ¡Hola! Aún no hay ninguna partida. Yo pienso una palabra y tú la adivinas letra por letra. Toca «Nueva partida» para jugar.
error-game-parked = No hay ninguna partida en curso, pero la anterior te espera. Toca el botón de abajo para volver a ella.
error-too-many-games = Ya tienes { $most } partidas sin terminar, que es el límite. Primero termina esta o ríndete.
error-challenge-closed = Ese reto ya está cerrado. Crea otro con /challenge.
error-unknown-command = No conozco ese comando. Consulta /help.
error-not-text = Eso no es una letra. Escribe una letra o la palabra entera.
error-guess-or-answer = ¿Es un intento o la palabra que te pedí? Si es un intento, toca «Cancelar» y envíalo de nuevo. Si no, envíala con una pista: palabra - pista
error-outdated = Ese botón ya no funciona. Envía /new para ver un tablero nuevo.
error-fault = Lo siento, tuve un problema y no cambió nada. Inténtalo de nuevo.
error-telegram = No pude obtener eso de Telegram. Inténtalo de nuevo.
error-download = No pude descargar ese archivo de Telegram. Envíalo de nuevo, o pega las palabras después de /addwords.
error-admin-unknown = No pude comprobar si eres admin. Inténtalo de nuevo o hazme admin.
error-try-running = Aún estás adivinando esta palabra en otro chat, y si te rindes aquí, se verá. Termínala allí o empieza aquí otra partida.
error-flood = Hay demasiados mensajes en espera aquí. Dame un minuto y vuelve a intentarlo.
error-busy = Aquí solo puedo enviar unos pocos mensajes por minuto, y la partida va primero. Vuelve a tocar en un momento.
error-slow-down = Son demasiados comandos tuyos para un grupo. Espera { $seconds } segundos; puedes seguir adivinando.
error-group-tried = Este grupo ya usó su única oportunidad con esa palabra. Pidan otro reto.
error-not-starter = Solo puede hacerlo quien empezó la partida (su líder) o un admin, o cualquiera tras { $minutes } { $minutes ->
        [one] minuto
       *[other] minutos
    } sin jugadas.
error-admins-only = Aquí solo los admins pueden cambiar los ajustes. Pídeselo a un admin.
error-not-yours = Ese botón es para otra persona. Envía tu propio intento o comando.
error-anonymous = No puedo saber quién eres. Envía /forget desde tu propia cuenta.
error-just-downloaded = Acabo de enviarte tus datos. Puedes pedirlos otra vez en { $minutes } minutos.
error-nothing-to-review = No hay ninguna partida terminada que analizar. Termina una primero.
error-own-word = Tú pusiste esta palabra, así que les toca adivinarla a los demás.
error-already-tried = Ya usaste tu única oportunidad con esta palabra. Empieza otra partida.
error-tried-before-forget = Ya usaste tu única oportunidad antes de borrar tus datos. Empieza otra partida.
error-challenge-gone = Ese reto está cerrado o el enlace está incompleto. Pide un enlace nuevo.
error-too-many-challenges = Ya tienes { $most } retos abiertos, que es el límite. Cierra algunos primero.
error-inline-too-long = Es demasiado largo para enviarlo así. Usa /challenge en nuestro chat privado.
error-list-gone = Esa lista se eliminó o el enlace está incompleto. Elige otra en /settings.
error-not-owner = Solo quien creó esta lista puede cambiarla. Crea la tuya con /addwords.
error-looks-like-list = Eso no es un intento, pero parece una lista. Palabras encontradas: { $count }. ¿La guardo?
error-draft-gone = Ya no puedo cambiar cómo leí esas palabras. Envíalas de nuevo o edita la lista en /lists.
error-no-name = El nombre necesita al menos un carácter visible. Envía otro.
error-alphabet-merges = Con ese alfabeto, dos palabras de la lista serían iguales. Quita primero una de ellas.
error-word-gone = Esa palabra ya no está. Vuelve a abrir la lista.
error-last-word = Una lista necesita al menos una palabra. Si ya no la quieres, elimina la lista.
error-list-full = Serían { $size } palabras y en una lista caben { $most }, así que no añadí ninguna. Envía menos o crea otra lista en /lists.
error-too-many-lists = Ya tienes { $most } listas, que es el límite. Elimina una en /lists.
error-too-many-words = Entre todas tus listas caben { $most } palabras, y con esto serían más. Elimina antes una lista en /lists.
error-changed-while-copying = La lista cambió mientras la copiaba. Vuelve a copiarla.
error-still-copying = Todavía estoy haciendo tu copia anterior. Espera a que llegue.

## Buttons

button-new = Nueva partida
button-again = Jugar otra vez
button-letters = Letras
button-category = Categoría (gratis)
button-clue = Pista (−1 ❤️)
button-giveup = Rendirme
button-giveup-sure = Sí, me rindo
button-keep-playing = Seguir jugando
button-lower = Probar «{ $guess }»
button-capitals = Aceptar siempre mayúsculas y . ? !
button-resume = Continuar
button-switch = Rendirme y empezar la nueva
button-skip = Saltarla y empezar otra partida
button-review = Análisis
button-help = Menú
button-daily = Palabra del día
button-daily-streak = 📅 Palabra del día{ $days ->
        [0] {""}
       *[other] {" "}· 🔥 { $days }
    }
button-remind-on = 🔔 Avisarme cada día a esta hora
button-remind-off = 🔕 Desactivar recordatorios
button-back-to-game = Volver a mi partida
button-challenge-back = Devolver el reto
button-send-back = Enviárselo a { $name }
button-accept = Aceptar el reto
button-join = Usar «{ $text }» como palabra
button-close-challenge = Cerrar el reto
button-menu-play = Formas de jugar ›
button-menu-more = Más ›
button-evil = Modo malvado
button-practice = Práctica
button-practice-next = Practicar otra palabra
button-challenge = Reto
button-close-oldest = { $count ->
        [one] Cerrar el reto más antiguo
       *[other] Cerrar los { $count } retos más antiguos
    }
button-lists = Mis listas
button-addwords = Nueva lista
button-all-lists = Todas las listas
button-play-list = Jugar con esta lista
button-extend = Añadir palabras
button-show = Ver palabras
button-rename = Cambiar nombre
button-replace = Reemplazar palabras
button-copy = Duplicar
button-download = Descargar
button-words-trim = Quitar una palabra
button-words-show = Listo
button-list-page = Abrir la lista
button-save-list = Guardar como lista
button-swap = Invertir palabra/pista
button-allwords = Todas son palabras
button-first-row-drop = Omitir la 1.ª fila
button-first-row-keep = Incluir la 1.ª fila
button-alphabet = Alfabeto: { $name }
button-read-as = Leerlas como { $title }
button-role-word = Palabra
button-role-clue = Pista
button-role-category = Categoría
button-delete = Eliminar
button-delete-sure = Sí, eliminar
button-leave = Quitar de mis listas
button-native-words = Palabras en español
button-stats = Estadísticas
button-top = Clasificación
button-settings = Ajustes
button-privacy = Privacidad
button-my-data = Descargar mis datos
button-forget = Borrar mis datos
button-forget-sure = Sí, borrar
button-share = Compartir
button-group = Jugar en un grupo
button-inline = Jugar en otro chat
button-private = Abrir el chat privado
button-cancel = Cancelar
button-back = ‹ Atrás
button-more = Más ›

## The command menu and the bot’s profile

command-start = Empezar a jugar
command-new = Empezar una partida o ver la actual
command-guess = Probar una letra o la palabra: /guess x
command-hint = Pedir la categoría y luego la pista
command-giveup = Rendirte y ver la palabra
command-daily = La palabra del día, la misma para todos
command-evil = Modo malvado: la palabra va cambiando
command-practice = Practicar las palabras que no adivinaste
command-challenge = Retar a tus amigos con una palabra
command-lists = Tus listas de palabras
command-addwords = Crear una lista con tus palabras
command-review = Ver cómo jugaste la última partida
command-top = La clasificación del grupo
command-stats = Victorias, rachas e insignias
command-settings = Idioma, vidas, dibujo y palabras
command-help = Cómo se juega
command-privacy = Qué datos tuyos guardo
command-forget = Borrar tus datos
description = Adivina la palabra antes de que se complete el ahorcado. Juega por tu cuenta o en grupo, en varios idiomas, con una palabra del día, torneos, retos para tus amigos y tus propias listas de palabras. Toca «Iniciar» para jugar.
short-description = El ahorcado: adivina la palabra, por tu cuenta o con amigos.
