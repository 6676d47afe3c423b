note-challenge = ✉️ Desafio: você só joga uma vez, e quem enviou vai ver seu nome e seu resultado.
note-challenge-from = ✉️ Desafio de { $name }, que vai ver seu nome e seu resultado. Você só joga uma vez.

challenge-ask = Envie a palavra do desafio e, se quiser, uma dica depois dela. Se for uma expressão, ponha um traço antes da dica: pão de queijo - um lanche mineiro
challenge-word = Sua palavra: { $word }
challenge-signed = O desafio vai em nome de { $name }. Não mostre esta mensagem a ninguém: envie só o link abaixo.
challenge-closed = O desafio foi encerrado, e o link não funciona mais. Você pode criar outro.
challenge-sent = Enviei seu desafio para { $name }. Depois conto como foi.
challenged-back = ✉️ { $name } desafiou você de volta! Você só joga uma vez.
challenge-ready = Seu desafio está pronto: { $size }, { $clue ->
        [0] sem dica
       *[other] com dica
    }. Envie este link para quem quiser. Ele vale por { $days } { $days ->
        [one] dia
       *[other] dias
    }.
challenge-invite = Consegue adivinhar minha palavra? Só vale jogar uma vez.
challenge-a-group = Um grupo
challenge-news = { $name } { $outcome ->
        [won] acertou a
        [gave-up] desistiu da
       *[lost] não acertou a
    } sua palavra “{ $word }”. Tentativas: { $attempts }, erros: { $mistakes }.
challenges-closed = Desafios encerrados: { $count }. Você já pode criar outro.

error-challenge-closed = Esse desafio já foi encerrado. Crie outro com /challenge.
error-challenge-gone = Esse desafio foi encerrado ou o link está incompleto. Peça um link novo.
error-too-many-challenges = Você chegou ao limite de desafios abertos ({ $most }). Encerre alguns primeiro.

button-challenge-back = Desafiar de volta
button-send-back = Enviar para { $name }
button-accept = Aceitar o desafio
button-close-challenge = Encerrar o desafio
button-challenge = Desafio
button-close-oldest = { $count ->
        [one] Encerrar o desafio mais antigo
       *[other] Encerrar os { $count } mais antigos
    }

command-challenge = Desafiar alguém com uma palavra sua
friends-challenge = ✉️ Desafio: você escolhe a palavra, e cada pessoa joga uma vez.

mode-challenge = Desafio
