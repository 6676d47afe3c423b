learn-title = 📖 Aprender palavras
learn-intro = { $lists ->
        [0] Aprenda umas dez palavras por vez, e eu pergunto cada uma de novo antes que você esqueça. Escolha uma lista pronta ou crie a sua.
       *[other] Toque em uma lista para começar.
            🟩 aprendidas 🟨 em estudo ⬜ novas
    }
learn-known = Você sabe { $known } de { $size }
learn-due = { $count } para revisar
learn-next = Próxima revisão em { $time }.
learn-later = Você já viu todas as palavras desta lista e ainda não é hora de revisar. A próxima volta em { $time }.
learn-continue = Continuar: { $name }
learn-practice-due = Treino · { $count } para revisar
learn-shipped = Escolha uma lista. Cada palavra é explicada no próprio idioma.
learn-list-gone = Esta lista foi excluída. Escolha outra em /learn.
learn-stopped = Não vou mais lembrar você dessa lista. Seu progresso fica guardado.
learn-reminder = 📖 Você tem { $count } { $count ->
        [one] palavra
       *[other] palavras
    } para revisar.

practice-heading = 🔁 Treino · já foram { $done } de { $size }
practice-empty = Ainda não há nada para treinar. As palavras que você errar voltam aqui, então jogue um pouco primeiro.
practice-later = Nada para treinar agora. A próxima palavra volta em { $time }.

button-learn = Aprender
button-learn-more = Outra sessão
button-learn-shipped = Listas prontas
button-progress = Meu progresso
button-stop-learning = Parar de aprender esta lista
button-review-words = Revisar palavras
button-practice = Treino

command-learn = Aprender uma lista e ver seu progresso
command-practice = Treinar as palavras que você errou

mode-learn = Aprender
mode-practice = Treino
