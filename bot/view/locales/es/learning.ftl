learn-title = 📖 Aprender palabras
learn-intro = { $lists ->
        [0] Aprende unas diez palabras cada vez, y te las vuelvo a preguntar antes de que las olvides. Elige una lista incluida o crea la tuya.
       *[other] Toca una lista para empezar.
            🟩 aprendidas 🟨 en curso ⬜ nuevas
    }
learn-known = Sabes { $known } de { $size }
learn-due = { $count } por repasar
learn-next = Próximo repaso en { $time }.
learn-later = Ya viste todas las palabras de esta lista y aún no toca repasar. La próxima vuelve en { $time }.
learn-continue = Continuar: { $name }
learn-practice-due = Práctica · { $count } por repasar
learn-shipped = Elige una lista. Cada palabra se explica en su propio idioma.
learn-list-gone = Esta lista se eliminó. Elige otra en /learn.
learn-stopped = No te recordaré más esa lista. Tu progreso se conserva.
learn-reminder = 📖 Tienes { $count } { $count ->
        [one] palabra
       *[other] palabras
    } por repasar.

practice-heading = 🔁 Práctica · llevas { $done } de { $size }
practice-empty = Aún no hay nada que practicar. Aquí vuelven las palabras que no adivinas, así que juega primero una partida.
practice-later = Por ahora no hay nada que practicar. La próxima palabra vuelve en { $time }.

button-learn = Aprender
button-learn-more = Otra sesión
button-learn-shipped = Listas incluidas
button-progress = Mi progreso
button-stop-learning = Dejar de aprender esta lista
button-review-words = Repasar palabras
button-practice = Práctica

command-learn = Aprender una lista y ver tu progreso
command-practice = Practicar las palabras que no adivinaste

mode-learn = Aprender
mode-practice = Práctica
