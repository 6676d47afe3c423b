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
note-parked = ⏸ Tu otra partida te espera. Puedes volver a ella después de esta.
note-no-category = Tu categoría ya no existe, así que elegí entre todas las palabras. Elige otra en /settings.
note-no-level = Aquí no hay palabras de la dificultad que pediste, así que elegí otra. Cámbiala en /settings.
give-up-sure = ¿Quieres rendirte y ver la palabra?
one-game-at-a-time = Ya hay una partida en curso aquí. Continúala, o ríndete y empieza la nueva.
capitals-accepted = Ahora se aceptan aquí las mayúsculas y los signos . ? ! al final.
ask-for-guess = ¿Qué quieres probar? Toca una letra, o responde a este mensaje con una letra o la palabra entera.
skip-sure = Aún estás adivinando esta palabra en otro chat, así que no la mostraré. ¿Quieres saltarla y empezar otra partida?
answered-here = Te respondí en mi último mensaje de este chat.
asked-by = Para { $name }:
anonymous-admin = ¿Eres admin en modo anónimo? Envía /settings { $code } aquí y vuelve a tocar.
anonymous-admin-trusted = Listo. Quien recibió ese código puede usar aquí los botones de admin durante una hora.
earned = Puntos:

## Help

greeting = ¡Hola! Juguemos al ahorcado. Toquen «Nueva partida» y luego toquen las letras, respondan al tablero o envíen /guess x.
welcome = 👋 ¡Hola! ¿Jugamos al ahorcado? Yo pienso una palabra y tú la adivinas letra por letra. Toca «Nueva partida» para empezar.
private-only = Eso solo funciona en un chat privado conmigo. Toca el botón de abajo.
cancelled = Cancelado. No cambió nada.
which-words = ¿En qué idioma quieres las palabras?
words-chosen = Idioma de las palabras: { $language }. Puedes cambiarlo en /settings.

## The daily word and practice

button-zone = 🕒 Zona horaria: { $zone }
button-zone-done = Listo
zone-question = 🕒 ¿Qué hora es donde estás?
zone-places = Guardado. En todos estos lugares el reloj marca { $time }, pero no cambian la hora igual. Si otro encaja mejor con el tuyo, tócalo.
zone-steady = { $city } · sin cambio de hora
time-days = { $days } { $days ->
        [one] día
       *[other] días
    }
time-hours = { $hours } h { $minutes } min
time-minutes = { $minutes } min

## Own lists

list-main = Principal ({ $language })
list-basic = Básica ({ $language })
list-basic-legend = 🌱 Lista básica, para principiantes
list-and-more = … y { $count } más

## Settings

settings-title = Ajustes
settings-help = Toca un ajuste para cambiarlo. La partida en curso conserva su palabra y sus vidas. Para jugar, envía /new.
setting-language = Idioma: { $value }
setting-list = Lista: { $value }
setting-category = Categoría: { $value }
setting-shows-category = Mostrarla desde el inicio: { $value }
setting-difficulty = Dificultad: { $value }
setting-lives = Vidas: { $value }
setting-picture = Dibujo: { $value }
setting-capitals = Mayúsculas: { $value }
setting-admins-start = Quién empieza partidas: { $value }
setting-admins-bring = Quién propone palabras: { $value }
category-any = Todas
pick-language = ¿En qué idioma te hablo? El de las palabras depende de la lista.
pick-difficulty = Elige la dificultad de las palabras.
pick-picture = Elige el dibujo del tablero.
pick-capitals = El teléfono pone por su cuenta mayúsculas y signos . ? ! al final. ¿Acepto esos intentos?
pick-list = Elige una lista de palabras.
pick-category = { $count ->
        [0] Esta lista no tiene categorías. Vuelve atrás para elegir otra lista.
       *[other] Elige una categoría.
    }
saved = Guardado.
next-game = Guardado. Se aplica desde la próxima partida.
option-language-auto = El de Telegram
option-capitals-off = No permitidas
option-capitals-on = Permitidas
option-capitals-auto = Salvo en partida normal
option-difficulty-any = Cualquiera
option-difficulty-easy = Fácil
option-difficulty-medium = Media
option-difficulty-hard = Difícil
option-picture-gallows = Horca
option-picture-snowman = ⛄ Muñeco de nieve
option-picture-flower = 🌷 Flor
option-shows-category-off = No
option-shows-category-on = Sí

## Refusals

error-no-game = No hay ninguna partida en curso. Empieza una.
error-between-games = No hay ninguna partida en curso. Toca «Nueva partida» y pienso una palabra.
error-game-parked = No hay ninguna partida en curso, pero la anterior te espera. Toca el botón de abajo para volver a ella.
error-between-words = Esa palabra ya terminó, pero quedan más. Toca «Siguiente palabra» para seguir.
error-old-board = Esa partida ya terminó. Juega en el último tablero, o envía /new para volver a verlo.
error-too-many-games = Llegaste al límite de { $most } partidas sin terminar. Primero termina esta o ríndete.
error-unknown-command = No conozco ese comando. Consulta /help.
error-not-text = Eso no es una letra. Escribe una letra o la palabra entera.
error-guess-or-answer = ¿Es un intento o la palabra que te pedí? Si es un intento, toca «Cancelar» y envíalo de nuevo. Si no, envíala con una pista: palabra - pista
error-outdated = Ese botón ya no funciona. Envía /new para ver un tablero nuevo.
error-fault = Lo siento, tuve un problema y no cambió nada. Inténtalo de nuevo.
error-telegram = Telegram no me dio los datos que necesito. Inténtalo de nuevo.
error-admin-unknown = No pude comprobar si eres admin. Inténtalo de nuevo o hazme admin.
error-try-running = Aún estás adivinando esta palabra en otro chat, y si te rindes aquí, se verá. Termínala allí o empieza aquí otra partida.
error-flood = Hay demasiados mensajes en espera aquí. Dame un minuto y vuelve a intentarlo.
error-busy = Aquí solo puedo enviar unos pocos mensajes por minuto, y la partida va primero. Vuelve a tocar en un momento.
error-slow-down = Enviaste demasiados comandos seguidos. Espera { $seconds } segundos; mientras tanto, puedes seguir adivinando.
error-group-tried = Este grupo ya usó su única oportunidad con esa palabra. Pidan otro reto.
error-not-starter = Solo puede hacerlo quien empezó la partida (su líder) o un admin, o cualquiera tras { $minutes } { $minutes ->
        [one] minuto
       *[other] minutos
    } sin jugadas.
error-admins-only = Aquí solo los admins pueden cambiar los ajustes. Pídeselo a un admin.
error-not-yours = Ese botón es para otra persona. Envía tu propio intento o comando.
error-own-word = Tú pusiste esta palabra, así que les toca adivinarla a los demás.
error-already-tried = Ya usaste tu única oportunidad con esta palabra. Empieza otra partida.
error-tried-before-forget = Ya usaste tu única oportunidad antes de borrar tus datos. Empieza otra partida.
error-list-gone = Esa lista se eliminó o el enlace está incompleto. Elige otra en /settings.
error-not-owner = Solo quien creó esta lista puede cambiarla. Crea la tuya con /addwords.
error-alphabet-merges = Con ese alfabeto, dos palabras de la lista serían iguales. Quita primero una de ellas.
error-list-full = Serían { $size } palabras y en una lista caben { $most }, así que no añadí ninguna. Envía menos o crea otra lista en /lists.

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
button-play-refused = Probar lo que escribí
button-capitals = Aceptar siempre mayúsculas y . ? !
button-resume = Continuar
button-switch = Rendirme y empezar la nueva
button-skip = Saltarla y empezar otra partida
button-back-to-game = Volver a mi partida
button-next-in-series = Siguiente palabra ›
button-join = Usar «{ $text }» como palabra
button-download = Descargar
button-delete = Eliminar
button-delete-sure = Sí, eliminar
button-native-words = Palabras en español
button-settings = Ajustes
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
command-settings = Idioma, vidas, dibujo y palabras
description = Adivina la palabra antes de que se complete el ahorcado. Juega por tu cuenta o en grupo, en varios idiomas, con una palabra del día, partidos, retos para tus amigos y tus propias listas de palabras. Toca «Iniciar» para jugar.
short-description = El ahorcado: adivina la palabra, por tu cuenta o con amigos.

solved-by = ¡{ $name } la adivinó!
toast-points = Puntos: { $points }
place-new = puesto { $place } esta semana
place-up = ⬆️ puesto { $place } esta semana
place-down = ⬇️ puesto { $place } esta semana
finish-this-game-first = Ya hay una partida en curso aquí. Termínala primero, o pide a quien la empezó que se rinda.
label-for-starter = { $label } (líder)
label-for-admins = { $label } (admins)
settings-for-host = Puedes elegir el idioma y las palabras del grupo hasta que un admin cambie los ajustes.
settings-for-member = Un admin puede cambiarlos enviando /settings.
option-admins-start-off = Todos
option-admins-start-on = Admins
option-admins-bring-off = Todos
option-admins-bring-on = Admins
error-admins-start = Aquí solo los admins pueden empezar partidas. Pídeselo a un admin.
error-admins-bring = Aquí solo los admins pueden proponer listas, retos o palabras propias. Pídeselo a un admin.

## Matches

lobby-stale = Estuve mucho tiempo sin conexión y ya es tarde para empezar.
error-word-over = Esa palabra ya se jugó, así que tu intento no cuenta. Espera el siguiente tablero.

## Shared

set-score = { $solved } de { $size } palabras, { $mistakes ->
        [0] sin errores
        [one] con { $mistakes } error
       *[other] con { $mistakes } errores
    }
error-word-count = Indica un número de palabras del 1 al { $most }; por ejemplo, /{ $command } 5.
error-set-gone = El enlace está incompleto o ya no funciona. Pide uno nuevo.
button-rematch = Revancha

## Homework: the pupil


## Races

race-joined = { $count ->
        [0] Aún no se ha unido nadie. ¡Toca «Unirme»!
       *[other] Participantes ({ $count }): { $names }
    }
contest-ends = ⏱ Termina:
button-join-race = Unirme
button-go = Empezar
button-halt = Cancelar

owner-link = Escribir a quien gestiona el bot
error-by-invitation = Este bot es privado. Pide un enlace de invitación a quien lo gestiona, o el enlace de una tarea a tu profe.
error-group-not-invited = Este bot es privado. Pide una invitación a quien lo gestiona; luego quítame de este grupo y vuelve a añadirme.
error-banned = Quien gestiona el bot bloqueó esta cuenta o este chat. Escríbele si crees que es un error.
button-report = 🚩 Reportar
