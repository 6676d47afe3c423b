## Notes on a board

note-running = Este jogo ainda não acabou.
note-list = Lista: { $name }
word-language = { $alphabet ->
        [pt] A palavra é em português.
        [en] A palavra é em inglês.
        [ru] A palavra é em russo.
        [ko] A palavra é em coreano.
        [es] A palavra é em espanhol.
       *[other] Idioma: { $title }.
    }
note-parked = ⏸ Seu outro jogo fica esperando. Você pode voltar a ele depois deste.
note-no-category = Sua categoria não existe mais, então sorteei entre todas as palavras. Escolha outra em /settings.
note-no-level = Não há palavras com a dificuldade que você escolheu, então usei outra. Mude em /settings.
give-up-sure = Quer desistir e ver a palavra?
one-game-at-a-time = Já tem um jogo em andamento aqui. Continue jogando ou desista dele para começar o novo.
capitals-accepted = Agora aceito maiúsculas aqui, e também . ? ou ! no final.
ask-for-guess = Qual é o seu palpite? Toque em uma letra ou responda a esta mensagem com uma letra ou a palavra inteira.
skip-sure = Você ainda está jogando esta palavra em outro chat, por isso não vou mostrá-la. Quer pular e começar outro jogo?
answered-here = Respondi na minha última mensagem neste chat.
asked-by = Para { $name }:
anonymous-admin = É admin em modo anônimo? Envie /settings { $code } aqui e toque de novo.
anonymous-admin-trusted = Combinado. Quem recebeu esse código pode usar os botões de admin aqui por uma hora.
earned = Pontos:

## Help

greeting = Olá! Vamos jogar forca? Toquem em “Novo jogo”. Depois é só tocar nas letras, responder ao tabuleiro ou enviar /guess x.
welcome = 👋 Oi! Vamos jogar forca? Eu penso em uma palavra e você adivinha, letra por letra. Toque em “Novo jogo” para começar.
private-only = Isso só funciona no chat privado comigo. Toque abaixo.
cancelled = Cancelado. Nada mudou.
which-words = Em que idioma você quer as palavras?
words-chosen = Idioma das palavras: { $language }. Dá para mudar em /settings.

## The daily word and practice

button-zone = 🕒 Fuso horário: { $zone }
button-zone-done = Pronto
zone-question = 🕒 Que horas são aí?
zone-places = Salvo. Em todos estes lugares o relógio marca { $time }, mas o horário muda ao longo do ano. Se outro combina mais com o seu, toque nele.
zone-steady = { $city } · sem horário de verão
time-days = { $days } { $days ->
        [0] dias
        [one] dia
       *[other] dias
    }
time-hours = { $hours } h { $minutes } min
time-minutes = { $minutes } min

## Own lists

list-main = Principal ({ $language })
list-basic = Básica ({ $language })
list-basic-legend = 🌱 Lista básica, para iniciantes
list-and-more = … e mais { $count }

## Settings

settings-title = Configurações
settings-help = Toque em uma opção para mudá-la. A palavra e as vidas do jogo em andamento não mudam. Para jogar, envie /new.
setting-language = Idioma: { $value }
setting-list = Lista: { $value }
setting-category = Categoria: { $value }
setting-shows-category = Mostrar desde o início: { $value }
setting-difficulty = Dificuldade: { $value }
setting-lives = Vidas: { $value }
setting-picture = Desenho: { $value }
setting-capitals = Maiúsculas: { $value }
setting-admins-start = Quem cria jogos: { $value }
setting-admins-bring = Quem propõe palavras: { $value }
category-any = Todas
pick-language = Em que idioma devo falar? O das palavras depende da lista.
pick-difficulty = Escolha a dificuldade das palavras.
pick-picture = Escolha o desenho do tabuleiro.
pick-capitals = O celular põe sozinho maiúsculas e . ? ! no final. Devo aceitar esses palpites?
pick-list = Escolha uma lista de palavras.
pick-category = { $count ->
        [0] Esta lista não tem categorias. Volte para escolher outra lista.
       *[other] Escolha uma categoria.
    }
saved = Salvo.
next-game = Salvo. Vale a partir do próximo jogo.
option-language-auto = O do Telegram
option-capitals-off = Não permitidas
option-capitals-on = Permitidas
option-capitals-auto = Menos no jogo normal
option-difficulty-any = Qualquer
option-difficulty-easy = Fácil
option-difficulty-medium = Média
option-difficulty-hard = Difícil
option-picture-gallows = Forca
option-picture-snowman = ⛄ Boneco de neve
option-picture-flower = 🌷 Flor
option-shows-category-off = Não
option-shows-category-on = Sim

## Refusals

error-no-game = Não há jogo em andamento. Comece um novo.
error-between-games = Não há jogo em andamento. Toque em “Novo jogo” e eu penso em uma palavra.
error-game-parked = Não há jogo em andamento, mas o anterior está esperando você. Toque abaixo para voltar a ele.
error-between-words = Essa palavra já acabou, mas ainda há outras. Toque em “Próxima palavra” para continuar.
error-old-board = Esse jogo já acabou. Jogue no tabuleiro mais recente ou envie /new para vê-lo de novo.
error-too-many-games = Você chegou ao limite de jogos em espera ({ $most }). Primeiro termine este ou desista dele.
error-unknown-command = Não conheço esse comando. Veja /help.
error-not-text = Isso não é uma letra. Digite uma letra ou a palavra inteira.
error-guess-or-answer = É um palpite ou a palavra que eu pedi? Se for palpite, toque em “Cancelar” e envie de novo. Se não, envie com uma dica: palavra - dica
error-outdated = Esse botão não vale mais. Envie /new para ver um tabuleiro atualizado.
error-fault = Desculpe, tive um problema aqui e nada foi alterado. Tente de novo.
error-telegram = O Telegram não me enviou os dados necessários. Tente de novo.
error-admin-unknown = Não consegui conferir se você é admin. Tente de novo ou me promova a admin.
error-try-running = Você ainda está jogando esta palavra em outro chat, e desistir aqui mostraria a resposta. Termine lá ou comece outro jogo aqui.
error-flood = Tem muita mensagem na fila aqui. Espere um minutinho e tente de novo.
error-busy = Aqui só posso enviar poucas mensagens por minuto, e o jogo vem primeiro. Toque de novo daqui a pouco.
error-slow-down = Você enviou muitos comandos seguidos. Espere { $seconds } segundos; enquanto isso, pode continuar dando palpites.
error-group-tried = Este grupo já jogou essa palavra, e só vale uma vez. Peça outro desafio.
error-not-starter = Só quem criou o jogo (líder) ou é admin pode fazer isso. Após { $minutes } min sem jogadas, qualquer pessoa pode.
error-admins-only = Só admins podem mudar as configurações aqui. Peça a quem é admin.
error-not-yours = Esse botão é de outra pessoa. Envie seu próprio palpite ou comando.
error-own-word = Foi você que escolheu esta palavra. Deixe as outras pessoas adivinharem.
error-already-tried = Você já jogou esta palavra, e só vale uma vez. Comece outro jogo.
error-tried-before-forget = Você já usou sua única chance antes de apagar seus dados. Comece outro jogo.
error-list-gone = Essa lista foi excluída ou o link está incompleto. Escolha outra em /settings.
error-not-owner = Só quem criou esta lista pode editá-la. Crie a sua com /addwords.
error-alphabet-merges = Nesse alfabeto, duas palavras da lista ficariam iguais. Remova uma delas primeiro.
error-list-full = Seriam { $size } palavras e numa lista cabem { $most }, então não adicionei nenhuma. Envie menos ou crie outra lista em /lists.

## Buttons

button-new = Novo jogo
button-again = Jogar de novo
button-letters = Letras
button-category = Categoria (grátis)
button-clue = Dica (−1 ❤️)
button-giveup = Desistir
button-giveup-sure = Sim, desistir
button-keep-playing = Continuar jogando
button-lower = Tentar “{ $guess }”
button-play-refused = Tentar o que escrevi
button-capitals = Sempre aceitar maiúsculas e . ? !
button-resume = Continuar jogando
button-switch = Desistir e começar o novo
button-skip = Pular e começar outro jogo
button-back-to-game = Voltar ao seu jogo
button-next-in-series = Próxima palavra ›
button-join = Usar “{ $text }” como palavra
button-download = Baixar
button-delete = Excluir
button-delete-sure = Sim, excluir
button-native-words = Palavras em português
button-settings = Configurações
button-share = Compartilhar
button-group = Jogar em grupo
button-inline = Jogar em outro chat
button-private = Abrir o chat privado
button-cancel = Cancelar
button-back = ‹ Voltar
button-more = Mais ›

## The command menu and the bot’s profile

command-start = Começar a jogar
command-new = Começar um jogo ou mostrar o atual
command-guess = Tentar uma letra ou a palavra: /guess x
command-hint = Ver a categoria e, depois, a dica
command-giveup = Desistir e ver a palavra
command-settings = Idioma, vidas, desenho e palavras
description = Jogo da forca: adivinhe a palavra antes que o desenho fique pronto. Jogue por conta própria ou em grupo, em vários idiomas, com palavra do dia, partidas por turnos, desafios para a turma e suas próprias listas de palavras. Toque em “Começar” para jogar.
short-description = Jogo da forca: adivinhe a palavra, por conta própria ou com a turma.

solved-by = { $name } acertou a palavra!
toast-points = Pontos: { $points }
place-new = { $place }º lugar na semana
place-up = ⬆️ { $place }º lugar na semana
place-down = ⬇️ { $place }º lugar na semana
finish-this-game-first = Já tem um jogo em andamento aqui. Termine-o primeiro ou peça a quem o criou para desistir.
label-for-starter = { $label } (líder)
label-for-admins = { $label } (admins)
settings-for-host = Enquanto os admins não mudarem as configurações, você pode escolher o idioma e as palavras aqui.
settings-for-member = Admins podem mudar estas opções enviando /settings.
option-admins-start-off = Todos
option-admins-start-on = Admins
option-admins-bring-off = Todos
option-admins-bring-on = Admins
error-admins-start = Só admins podem criar jogos aqui. Peça a quem é admin.
error-admins-bring = Aqui só admins podem propor listas, desafios ou palavras próprias. Peça a quem é admin.

## Matches

lobby-stale = Fiquei muito tempo fora do ar, e agora já é tarde para começar.
error-word-over = Essa palavra já foi jogada, então seu palpite não contou. Espere o próximo tabuleiro.

## Shared

set-score = Acertou { $solved } de { $size }, { $mistakes ->
        [0] sem erros
        [one] com { $mistakes } erro
       *[other] com { $mistakes } erros
    }
error-word-count = Informe um número de palavras de 1 a { $most }, como /{ $command } 5.
error-set-gone = O link está incompleto ou não vale mais. Peça um novo.
button-rematch = Revanche

## Homework: the pupil


## Races

race-joined = { $count ->
        [0] Ninguém entrou ainda. Toque em “Entrar”!
       *[other] Participantes ({ $count }): { $names }
    }
contest-ends = ⏱ Termina
button-join-race = Entrar
button-go = Começar
button-halt = Cancelar

owner-link = Falar com quem cuida do bot
error-by-invitation = Este bot é privado. Peça um link de convite a quem cuida dele, ou o link da tarefa ao seu professor ou professora.
error-group-not-invited = Este bot é privado. Peça um convite a quem cuida dele. Depois, me remova deste grupo e me adicione de novo.
error-banned = Quem cuida do bot bloqueou esta conta ou este chat. Se achar que foi engano, fale com essa pessoa.
button-report = 🚩 Denunciar
