## The review. Its columns are 9, 7, 6 and 6 wide

review-title = Análise: { $word }
review-telling = Sua melhor jogada foi “{ $guess }”. Ela reduziu as palavras possíveis de { $before } para { $after }.
review-costly = A jogada que saiu mais cara foi “{ $guess }”. Tinha { $chance } de chance, enquanto “{ $better }” tinha { $best }.
review-good-start = Você acertou logo no primeiro palpite: “{ $guess }”.
review-unlucky = “{ $guess }” foi um bom palpite, com { $chance } de chance. Só faltou sorte.
review-skill = 🧠 Habilidade: { $score } de 99, pelas suas escolhas
review-luck = 🍀 Sorte: { $score } de 99 (o normal é 50)
review-legend =
    🟩 acerto, 🟥 erro, 🟨 ajuda
    chance – a probabilidade de acertar
    resto – quantas palavras ainda eram possíveis
    ideal – uma letra com mais chance
review-no-guesses = Você não deu nenhum palpite, então não há o que avaliar. Um computador que conhece a lista { $solver ->
        [0] não teria errado nenhuma vez
        [one] teria errado { $solver } vez
       *[other] teria errado { $solver } vezes
    }. Jogue de novo!
review-columns = palpite chance resto ideal
review-category = categoria
review-verdict = Você { $player ->
        [0] não errou nada
        [one] errou { $player } vez
       *[other] errou { $player } vezes
    }. Um computador que conhece a lista { $solver ->
        [0] não erraria nenhuma vez
        [one] erraria { $solver } vez
       *[other] erraria { $solver } vezes
    }.
review-gave-up = Você desistiu { $player ->
        [0] sem ter errado
        [one] depois de { $player } erro
       *[other] depois de { $player } erros
    }. No jogo todo, um computador que conhece a lista { $solver ->
        [0] não erraria nenhuma vez
        [one] erraria { $solver } vez
       *[other] erraria { $solver } vezes
    }.
review-paid-clue = A vida que você gastou na dica não entra nessa conta.
review-unlisted = Esta palavra não está em nenhuma lista, então não tenho como avaliar seus palpites. Jogue uma palavra de uma lista para ver a análise.

error-nothing-to-review = Ainda não há jogo para analisar. Termine um primeiro.

button-review = Análise
button-review-moves = Jogada a jogada

command-review = Ver como você se saiu no último jogo
