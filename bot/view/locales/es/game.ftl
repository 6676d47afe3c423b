### The game itself, in Telegram and in the terminal. Model-written.

start = ¡Juguemos al ahorcado!
length = La palabra tiene { $length } { $length ->
        [one] letra
       *[other] letras
    }.
length-syllables = La palabra tiene { $length } { $length ->
        [one] sílaba
       *[other] sílabas
    }.
size = { $length } { $alphabet ->
        [ko] { $length ->
                [one] sílaba
               *[other] sílabas
            }
       *[other] { $length ->
                [one] letra
               *[other] letras
            }
    }
word-so-far = Palabra:
prompt = Prueba una letra o la palabra entera:
prompt-jamo = { prompt }
prompt-plain = Prueba una letra:
prompt-tap = Toca una letra:
terminal-native-words = Para jugar con palabras en español, añade { $option } al comando.
hit = ¡Acertaste!
hit-jamo = { hit }
won-jamo = ¡Ganaste!
start-friendly = ¡A jugar!
lost-friendly = ¡Perdiste!
miss = Fallaste: error { $mistakes } de { $lives }.
wrong = Errores:
won = ¡Ganaste!
lost = ¡Perdiste!
gave-up = Te rendiste.
group-gave-up = { $name } se rindió.
word-was = La palabra era: { $word }
attempts = Intentos: { $attempts }
took-category = Aquí tienes la categoría. Es gratis.
took-no-category = Esta ayuda no costó nada.
took-clue = Aquí tienes la pista. Costó una vida.
category = Categoría: { $category }
no-category = Esta palabra no tiene categoría. La siguiente ayuda es la pista, que cuesta una vida.
clue = Pista: { $clue }
note-evil = 😈 Modo malvado: voy cambiando la palabra, pero siempre encaja con las letras que ya probaste. Vidas: { $lives }.

## Refused moves

error-capital = No se permiten mayúsculas. Escribe en minúsculas.
error-closing-mark = Quita el «{ $character }» del final y envía solo letras.
error-empty = No escribiste nada. Envía una letra o la palabra entera.
error-space = Ahí no va un espacio. Envía una sola letra o la palabra entera.
error-mark = Ahí no va «{ $character }». Envía solo letras.
error-not-a-letter = «{ $character }» no es una letra. Envía { $alphabet ->
        [es] una letra del español, entre «a» y «z»
        [en] una letra del inglés, entre «a» y «z»
        [pt] una letra del portugués, entre «a» y «z»
        [ru] una letra del ruso, entre «а» y «я»
        [ko] una letra del coreano, entre «ㄱ» y «ㅣ»
       *[other] una letra del alfabeto de la palabra ({ $title })
    }.
error-layout = «{ $character }» es de otro alfabeto. Cambia tu teclado al { $alphabet ->
        [es] español
        [en] inglés
        [pt] portugués
        [ru] ruso
        [ko] coreano
       *[other] idioma de la palabra ({ $title })
    }.
error-compound = { $letter } es { $parts }. Prueba sus partes una por una.
error-loose-jamo = Envía una sola letra, o la palabra entera con sílabas completas.
error-length = La palabra tiene { size }, no { $typed }. Inténtalo de nuevo.
error-repeated = Ya probaste «{ $guess }». Prueba otra.
error-other-form = Esa es otra forma de la palabra, así que no cuenta como fallo. Adivina la del tablero.
error-game-over = Esa partida ya terminó. Empieza otra.
error-no-hints = Esta palabra no tiene categoría ni pista. Prueba una letra.
error-hint-shown = Esa ayuda ya está a la vista. Prueba una letra.
error-no-more-hints = No quedan más ayudas. Prueba una letra.
error-category-first = Pide primero la categoría, que es gratis.
error-last-life = La pista te costaría tu última vida. Prueba una letra.
error-terminal-command = No conozco ese comando. Escribe una letra, la palabra, /hint o /giveup.
