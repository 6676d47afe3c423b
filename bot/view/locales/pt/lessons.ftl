### Shared by the features that teach words.

## Typed recall

recall-prompt = Digite a palavra.
recall-right = ✅ Certo!
recall-almost = 🟡 Quase!
recall-wrong = ❌ Não é isso.
recall-shown = 💡 A palavra é esta.
recall-accent = Atenção aos acentos.
recall-article = Faltou o artigo.
recall-slip = Confira a grafia.
recall-wrong-article = O artigo é outro.
recall-typed = Você digitou:
recall-wanted = O certo é:
recall-same-meaning = 👍 “{ $answer }” significa o mesmo, mas procuro outra palavra.
error-answer-too-short = Digite a palavra inteira ou toque em um botão abaixo da pergunta.
error-answer-too-long = Essa resposta é longa demais. Digite só a palavra, em uma linha.
error-previous-word = Essa era a palavra anterior, então não conta como erro. Agora responda à nova pergunta.
error-no-letters = Aqui não há dicas. Digite a palavra ou toque em “Não sei”.
button-show-letters = Mostrar letras
button-do-not-know = Não sei

## Lessons

lesson-heading = 📖 Aprender · já foram { $done } de { $size }
lesson-word-returns = Esta palavra volta daqui a pouco.
lesson-paused = ⏸ Salvo: já foram { $done } de { $size }. Continue quando quiser.
lesson-done = 🏁 Sessão concluída!
lesson-new = Palavras novas: { $count }
lesson-reviewed = Revisadas: { $count }
lesson-won-back = Acertadas depois de um erro: { $count }
lesson-now-known = Aprendidas: +{ $count }
button-next-word = Próxima ›
button-pause = Terminar depois
button-continue-lesson = Continuar
