note-run = Las palabras son cada vez más difíciles y las vidas tienen que durarte hasta el final. Con cada una de las { $words } primeras que aciertes recuperas { $back } vidas.
run-other-list = Palabras de este maratón: { $name }.
run-no-lives-back = Ya no recuperas vidas.
run-word = 🏃 Palabra { $number } · { $level } · Puntos: { $score }
run-score = ⭐ Puntos: { $score } (+{ $points })
run-lives = ❤️ Vidas: { $lives }{ $back ->
        [0] {""}
       *[other] {" "}(+{ $back })
    }
run-over = 🏁 Fin del maratón: { $result }
run-shared = Maratón de ahorcado: { $result }
run-result = { $score } { $score ->
        [one] punto
       *[other] puntos
    }, { $words } { $words ->
        [one] palabra
       *[other] palabras
    }
run-new-best = 🎉 ¡Nuevo récord personal!
run-best = 🏃 Tu mejor maratón: { $score } { $score ->
        [one] punto
       *[other] puntos
    }
run-place = 🏆 Esta semana: puesto { $place } de { $players }, con { $score } { $score ->
        [one] punto
       *[other] puntos
    }

run-week-title = Mejores maratones de la semana · { $name }
run-week-empty = Nadie ha sumado puntos desde el lunes. ¡Estrena la tabla!
run-you = Tú
run-anonymous = Anónimo
run-name-hidden = Tu nombre está oculto. Si lo muestras, cualquiera que use este bot verá aquí «{ $name }».
run-name-shown = Cualquiera que use este bot te ve aquí como «{ $name }».
error-run-list = El maratón solo se juega con mis listas de palabras. Envía /run para empezar uno.

button-run = Maratón
button-run-again = Otro maratón
button-run-play = Jugar
button-run-week = Récords semanales
button-run-show-name = Mostrar mi nombre
button-run-hide-name = Ocultar mi nombre
command-run = Maratón: palabras cada vez más difíciles con las mismas vidas

mode-run = Maratón
