note-run = As palavras vão ficando mais difíceis, e suas vidas têm que durar até o fim. Cada uma das { $words } primeiras que você acertar devolve { $back } vidas.
run-other-list = Palavras desta maratona: { $name }.
run-no-lives-back = Agora as vidas não voltam mais.
run-word = 🏃 Palavra { $number } · { $level } · Pontos: { $score }
run-score = ⭐ Pontos: { $score } (+{ $points })
run-lives = ❤️ Vidas: { $lives }{ $back ->
        [0] {""}
       *[other] {" "}(+{ $back })
    }
run-over = 🏁 Fim da maratona: { $result }
run-shared = Maratona de forca: { $result }
run-result = { $score } { $score ->
        [0] pontos
        [one] ponto
       *[other] pontos
    }, { $words } { $words ->
        [0] palavras
        [one] palavra
       *[other] palavras
    }
run-new-best = 🎉 Novo recorde pessoal!
run-best = 🏃 Sua melhor maratona: { $score } { $score ->
        [one] ponto
       *[other] pontos
    }
run-place = 🏆 Nesta semana: { $place }º de { $players }, com { $score } { $score ->
        [one] ponto
       *[other] pontos
    }

run-week-title = Melhores maratonas da semana · { $name }
run-week-empty = Ninguém pontuou desde segunda-feira. O primeiro lugar está livre!
run-you = Você
run-anonymous = Anônimo
run-name-hidden = Seu nome está oculto. Se você mostrar, todo mundo que usa este bot vai ver “{ $name }” aqui.
run-name-shown = Todo mundo que usa este bot vê você aqui como “{ $name }”.
error-run-list = A maratona só usa as minhas listas de palavras. Envie /run para começar uma.

button-run = Maratona
button-run-again = Nova maratona
button-run-play = Jogar
button-run-week = Recordes da semana
button-run-show-name = Mostrar meu nome
button-run-hide-name = Ocultar meu nome
command-run = Maratona: palavras cada vez mais difíceis com as mesmas vidas

mode-run = Maratona
