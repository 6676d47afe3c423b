### Shared by the features that teach words.

## Typed recall

recall-prompt = Escribe la palabra.
recall-right = ✅ ¡Correcto!
recall-almost = 🟡 ¡Casi!
recall-wrong = ❌ No es correcto.
recall-shown = 💡 Esta es la palabra.
recall-accent = Ojo con las tildes.
recall-article = Falta el artículo.
recall-slip = Revisa cómo se escribe.
recall-wrong-article = Lleva otro artículo.
recall-typed = Escribiste:
recall-wanted = Se escribe:
recall-same-meaning = 👍 «{ $answer }» significa lo mismo, pero busco otra palabra.
error-answer-too-short = Escribe la palabra entera o toca un botón bajo la pregunta.
error-answer-too-long = Esa respuesta es demasiado larga. Escribe solo la palabra, en una línea.
error-previous-word = Esa era la palabra anterior, así que no cuenta como fallo. Ahora responde a la nueva pregunta.
error-no-letters = Aquí no hay pistas. Escribe la palabra o toca «No lo sé».
button-show-letters = Mostrar letras
button-do-not-know = No lo sé

## Lessons

lesson-heading = 📖 Aprender · llevas { $done } de { $size }
lesson-word-returns = Esta palabra volverá enseguida.
lesson-paused = ⏸ Guardado: llevas { $done } de { $size }. Sigue cuando quieras.
lesson-done = 🏁 ¡Sesión terminada!
lesson-new = Palabras nuevas: { $count }
lesson-reviewed = Repasadas: { $count }
lesson-won-back = Acertadas tras un fallo: { $count }
lesson-now-known = Aprendidas: +{ $count }
button-next-word = Siguiente ›
button-pause = Seguir luego
button-continue-lesson = Continuar
