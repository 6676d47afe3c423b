note-challenge = ✉️ Un reto: tienes una sola oportunidad, y quien lo envió verá tu nombre y tu resultado.
note-challenge-from = ✉️ Un reto de { $name }, que verá tu nombre y tu resultado. Tienes una sola oportunidad.

challenge-ask = Envía la palabra para tus amigos y, si quieres, una pista a continuación. Si es una frase, pon un guion antes de la pista: oso polar - vive en el hielo
challenge-word = Tu palabra: { $word }
challenge-signed = Tus amigos verán que el reto es de { $name }. No compartas este mensaje: envíales el enlace de abajo.
challenge-closed = El reto está cerrado y su enlace ya no funciona. Puedes crear otro.
challenge-sent = Le envié tu reto a { $name }. Ya te contaré cómo le va.
challenged-back = ✉️ ¡{ $name } te devuelve el reto! Tienes una sola oportunidad.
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

error-challenge-closed = Ese reto ya está cerrado. Crea otro con /challenge.
error-challenge-gone = Ese reto está cerrado o el enlace está incompleto. Pide un enlace nuevo.
error-too-many-challenges = Ya tienes { $most } retos abiertos, que es el límite. Cierra algunos primero.

button-challenge-back = Devolver el reto
button-send-back = Enviárselo a { $name }
button-accept = Aceptar el reto
button-close-challenge = Cerrar el reto
button-challenge = Reto
button-close-oldest = { $count ->
        [one] Cerrar el reto más antiguo
       *[other] Cerrar los { $count } retos más antiguos
    }

command-challenge = Retar a tus amigos con una palabra
friends-challenge = ✉️ Reto: tú eliges la palabra y tus amigos tienen una oportunidad.

mode-challenge = Reto
