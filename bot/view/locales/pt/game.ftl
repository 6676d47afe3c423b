### The game itself, in Telegram and in the terminal. Brazilian Portuguese, model-written.
### The plural category `one` includes 0, so a count that can be 0 has a [0] variant first.

start = Vamos jogar forca!
length = A palavra tem { $length } { $length ->
        [one] letra
       *[other] letras
    }.
length-syllables = A palavra tem { $length } { $length ->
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
word-so-far = Palavra:
prompt = Tente uma letra ou a palavra inteira:
prompt-jamo = { prompt }
prompt-plain = Tente uma letra:
prompt-tap = Toque em uma letra:
terminal-native-words = Para jogar com palavras em português, acrescente { $option } ao comando.
hit = Acertou!
hit-jamo = { hit }
won-jamo = Você venceu!
start-friendly = Vamos jogar!
lost-friendly = Não foi desta vez!
miss = Não deu. Erro { $mistakes } de { $lives }.
wrong = Erros:
won = Você venceu!
lost = Você perdeu!
gave-up = Você desistiu.
group-gave-up = { $name } desistiu.
word-was = A palavra era: { $word }
attempts = Tentativas: { $attempts }
took-category = Aqui está a categoria. Saiu de graça.
took-no-category = Esta ajuda não custou nada.
took-clue = Aqui está a dica. Custou uma vida.
category = Categoria: { $category }
no-category = Esta palavra não tem categoria. A próxima ajuda é a dica, que custa uma vida.
clue = Dica: { $clue }
note-evil = 😈 Modo malvado: eu fico trocando a palavra, mas ela sempre combina com as letras que você já tentou. Vidas: { $lives }.

## Refused moves

error-capital = Letras maiúsculas não valem. Use minúsculas.
error-closing-mark = Tire o “{ $character }” do final e envie só letras.
error-empty = Não veio nada. Envie uma letra ou a palavra inteira.
error-space = Tem um espaço sobrando. Envie uma letra ou a palavra inteira.
error-mark = Tem um “{ $character }” sobrando. Envie só letras.
error-not-a-letter = “{ $character }” não é uma letra. Envie { $alphabet ->
        [pt] uma letra de a até z
        [ru] uma letra do russo, de а até я
        [ko] uma letra do coreano, de ㄱ até ㅣ
        [en] uma letra do inglês, de a até z
        [es] uma letra do espanhol, de a até z ou ñ
       *[other] uma letra do alfabeto da palavra ({ $title })
    }.
error-layout = “{ $character }” é de outro alfabeto. Mude o teclado para { $alphabet ->
        [pt] português
        [ru] russo
        [ko] coreano
        [en] inglês
        [es] espanhol
       *[other] o idioma da palavra ({ $title })
    }.
error-compound = { $letter } é { $parts }. Tente uma parte de cada vez.
error-loose-jamo = Envie uma letra ou a palavra inteira em sílabas completas.
error-length = Tamanho errado: a palavra tem { size }, não { $typed }. Tente de novo.
error-repeated = Você já tentou “{ $guess }”. Dê outro palpite.
error-other-form = Essa é outra forma da palavra, então não conta como erro. Adivinhe a que está no tabuleiro.
error-game-over = Esse jogo já acabou. Comece outro.
error-no-hints = Esta palavra não tem categoria nem dica. Tente uma letra.
error-hint-shown = Essa ajuda já está na tela. Tente uma letra.
error-no-more-hints = As ajudas acabaram. Tente uma letra.
error-category-first = Peça primeiro a categoria, que é grátis.
error-last-life = A dica custaria sua última vida. Tente uma letra.
error-terminal-command = Não conheço esse comando. Digite um palpite, /hint ou /giveup.
