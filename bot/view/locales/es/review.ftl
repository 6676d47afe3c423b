## The review. Its columns are 9, 7, 6 and 6 wide

review-title = Análisis: { $word }
review-telling = Tu mejor intento fue «{ $guess }»: redujo las palabras posibles de { $before } a { $after }.
review-costly = El intento que te salió más caro fue «{ $guess }». Su probabilidad era del { $chance }, y la de «{ $better }», del { $best }.
review-good-start = Acertaste con tu primer intento, «{ $guess }».
review-unlucky = «{ $guess }» fue un buen intento, con una probabilidad del { $chance }. Fue pura mala suerte.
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

error-nothing-to-review = No hay ninguna partida terminada que analizar. Termina una primero.

button-review = Análisis
button-review-moves = Jugada a jugada

command-review = Ver cómo jugaste la última partida
