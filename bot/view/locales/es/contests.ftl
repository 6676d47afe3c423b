set-done = ¡Ya jugaste todas las palabras!
set-some-solved = { $solved } de { $size } palabras, { $mistakes ->
        [0] sin errores
        [one] con { $mistakes } error
       *[other] con { $mistakes } errores
    } en { $solved ->
        [one] la acertada
       *[other] las acertadas
    }
set-none-solved = ninguna palabra acertada
set-wait = Te enviaré el resultado cuando todos terminen.
set-time-back = Estuve un rato sin conexión, así que ese tiempo no cuenta. ¡A seguir jugando!
set-ended = Esta palabra ya no cuenta, porque se eliminó su carrera o duelo.
set-erased = Esta carrera o duelo se canceló porque quien escribió sus palabras las borró. Puedes empezar de nuevo con otras.
error-set-closed = Ese juego no está disponible ahora. Empieza otra partida.
error-set-done = Ya jugaste todas esas palabras. Empieza otra partida.
error-set-full = Ya no hay lugar: el límite es de { $most } participantes. Empieza tu propia partida.
