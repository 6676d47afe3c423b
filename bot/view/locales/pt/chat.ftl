### Telegram only. Model-written.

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
note-daily = 📅 Palavra do dia: é a mesma para todo mundo, e você só joga uma vez.
note-daily-earlier = 📅 Palavra do dia { $date }. Ela ainda vale para aquele dia.
badges-earlier = Seus jogos anteriores renderam estas conquistas:
note-practice = 🔁 Treino: você já errou esta palavra antes.
note-challenge = ✉️ Desafio: você só joga uma vez, e quem enviou vai ver seu nome e seu resultado.
note-challenge-from = ✉️ Desafio de { $name }, que vai ver seu nome e seu resultado. Você só joga uma vez.
note-parked = ⏸ Seu outro jogo fica esperando. Você pode voltar a ele depois deste.
win-streak = 🔥 Vitórias seguidas: { $wins }
note-inline = Sorteei uma palavra para todo mundo aqui. Toque em uma letra.
note-inline-set = Quem enviou escolheu a palavra. Agora é com vocês: toquem em uma letra.
note-no-category = Sua categoria não existe mais, então sorteei entre todas as palavras. Escolha outra em /settings.
note-no-level = Não há palavras com a dificuldade que você escolheu, então usei outra. Mude em /settings.
give-up-sure = Quer desistir e ver a palavra?
one-game-at-a-time = Já tem um jogo em andamento aqui. Continue jogando ou desista dele para começar o novo.
capitals-accepted = Agora aceito maiúsculas aqui, e também . ? ou ! no final.
ask-for-guess = Qual é o seu palpite? Toque em uma letra ou responda a esta mensagem com uma letra ou a palavra inteira.
skip-sure = Você ainda está jogando esta palavra em outro chat, por isso não vou mostrá-la. Quer pular e começar outro jogo?
answered-here = A resposta está na minha última mensagem neste chat.
asked-by = Para { $name }:
anonymous-admin = É admin em modo anônimo? Envie /settings { $code } aqui e toque de novo.
anonymous-admin-trusted = Combinado. Quem recebeu esse código pode usar os botões de admin aqui por uma hora.
earned = Pontos:

## Help

help = Adivinhe minha palavra: toque em uma letra, ou digite uma letra ou a palavra inteira. Cada erro custa uma vida.
help-group = Adivinhem minha palavra em equipe: toquem em uma letra, respondam ao tabuleiro ou enviem /guess com o palpite. Quem cria o jogo é líder: só essa pessoa ou quem é admin pode pedir a dica ou desistir.
help-play = Modos de jogo
help-points = Pontos no grupo: +1 por letra revelada, +{ $solve } por acertar a palavra, −{ $miss } por erro.
greeting = Olá! Vamos jogar forca? Toquem em “Novo jogo”. Depois é só tocar nas letras, responder ao tabuleiro ou enviar /guess x.
private-only = Isso só funciona no chat privado comigo. Toque abaixo.
cancelled = Cancelado. Nada mudou.
privacy =
    Guardo seu ID do Telegram com suas configurações, jogos, palpites, estatísticas, os dias em que jogou, conquistas, lembrete, palavras de treino, listas e desafios. Em um grupo, guardo também seu nome, nome de usuário e pontos, que só aparecem lá.
    Um texto ou arquivo que pareça uma lista de palavras fica guardado por um dia, mesmo que você não o salve. Não guardo nenhuma outra mensagem.
    Quem cria uma lista não vê nenhum nome. Quem passa uma tarefa vê seu nome e seus resultados; em um desafio, torneio, corrida, duelo ou cartão do dia, as outras pessoas também veem. Se o bot for privado, quem cuida dele vê seu nome e quem deu acesso a você.
    /forget apaga tudo, inclusive as palavras que você escreveu; um jogo de outra pessoa com elas some após dois dias sem jogadas. Ficam só um banimento, uma denúncia ainda não resolvida e uma marca cifrada de cada chance que você usou, enquanto der para jogar aquela palavra ou tarefa.
forget-sure = Quer apagar seus jogos, estatísticas, configurações, listas, desafios, tarefas com os resultados e pontos em todos os grupos? Não dá para desfazer.
forgotten = Apaguei seus dados. Comece um novo jogo quando quiser.
my-data = Isto é o que guardo sobre você, menos as palavras dos jogos em andamento, os IDs de outras pessoas, as denúncias e as marcas cifradas.

## Scores

stats-own = Suas estatísticas
stats-group = Estatísticas do grupo
stats-games = Jogos: { $games }, vitórias: { $wins }
stats-streak = Vitórias seguidas: { $streak }, recorde: { $best }
stats-evil = 😈 Jogos no modo malvado: { $games }, vitórias: { $wins }
stats-chart = Vitórias por número de erros:
stats-none = Ainda não há o que contar. Termine um jogo para ver aqui suas vitórias e sequências.
badges-new = { $count ->
        [one] Nova conquista!
       *[other] Novas conquistas!
    }
badges-earned = Conquistas: { $count } de { $all }
badges-next = Próximas conquistas
badge-first-win = Primeira palavra: vença um jogo
badge-last-life = Por um triz: vença na última vida
badge-comeback = Volta por cima: acerte uma palavra no treino
badge-challenge = Espírito esportivo: vença o desafio de alguém
badge-flawless = Impecável: vença sem errar
badge-bold = Telepata: acerte uma palavra com metade ainda escondida
badge-long-word = Haja fôlego: acerte uma palavra de 12 letras ou mais
badge-ten-wins = De casa: vença 10 jogos
badge-streak = Pegando fogo: vença 5 jogos seguidos
badge-polyglot = Poliglota: vença em dois idiomas
badge-evil = Jogo de cintura: vença o modo malvado
badge-week = Semana completa: acerte a palavra do dia por 7 dias seguidos
badge-hundred-wins = Craque: vença 100 jogos
badge-long-streak = Imbatível: vença 15 jogos seguidos
badge-month = Mês completo: acerte a palavra do dia por 30 dias seguidos
badge-category = Álbum completo: acerte todas as palavras de uma categoria
top-week = Esta semana
top-all-time = Geral
top-empty = Ninguém pontuou ainda. Termine um jogo para entrar no ranking.
top-own = Sua posição: { $place }, pontos: { $points }
top-unplaced = Você ainda não está no ranking. Tente uma letra!
top-private = Cada grupo tem seu próprio ranking. Me adicione a um grupo e envie /top lá.

## The review. Its columns are 9, 7, 6 and 6 wide

review-title = Análise: { $word }
review-telling = Sua melhor jogada foi “{ $guess }”. Ela reduziu as palavras possíveis de { $before } para { $after }.
review-costly = A jogada que mais custou foi “{ $guess }”. Tinha { $chance } de chance, enquanto “{ $better }” tinha { $best }.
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

## The daily word and practice

daily-heading = Forca { $date }: { $outcome ->
        [won] palavra descoberta{"\u000A"}Erros: { $mistakes }
       *[other] não foi desta vez
    }
daily-streak = 📅 Dias seguidos: { $days }
daily-crowd = { $winners } de { $players } { $winners ->
        [0] acertaram
        [one] acertou, média de erros: { $average }
       *[other] acertaram, média de erros: { $average }
    }.
daily-next = A próxima palavra sai em { $time }.
daily-ready = A próxima palavra já saiu: /daily
reminder = 📅 A palavra do dia está esperando você.{ $days ->
        [0] {""}
        [one] {" "}Acerte para manter sua sequência de { $days } dia.
       *[other] {" "}Acerte para manter sua sequência de { $days } dias.
    }
reminder-last = Faz uma semana que você não aparece, então este é meu último lembrete.
reminder-on = 🔔 Vou avisar todo dia neste horário, se você ainda não tiver jogado a palavra do dia.
reminder-off = 🔕 Lembretes desativados. Ative de novo quando quiser.
practice-progress = Acertos: { $wins } de { $most }. Com { $most }, a palavra sai do seu treino.
practice-empty = Ainda não há nada para treinar. As palavras que você errar voltam aqui, então jogue um pouco primeiro.
practice-later = Nada para treinar agora. A próxima palavra volta em { $time }.
time-days = { $days } { $days ->
        [0] dias
        [one] dia
       *[other] dias
    }
time-hours = { $hours } h { $minutes } min
time-minutes = { $minutes } min

## Challenges and inline mode

challenge-ask = Envie a palavra do desafio e, se quiser, uma dica depois dela. Se for uma expressão, ponha um traço antes da dica: pão de queijo - um lanche mineiro
challenge-word = Sua palavra: { $word }
challenge-signed = O desafio vai em nome de { $name }. Não mostre esta mensagem a ninguém: envie só o link abaixo.
challenge-closed = O desafio foi encerrado, e o link não funciona mais. Você pode criar outro.
challenge-sent = Enviei seu desafio para { $name }. Depois conto como foi.
challenged-back = ✉️ { $name } desafiou você de volta! Você só joga uma vez.
inline-add-clue = Para incluir uma dica, digite: palavra - dica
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
inline-random = Forca com palavra sorteada
inline-set = Forca com “{ $word }”

## Own lists

list-ask = Cole suas palavras, uma por linha, com a dica (se houver) depois de um traço. Ou envie um arquivo: Excel, Word, CSV, texto ou exportado do Anki ou do Quizlet.
list-unnamed = Minhas palavras
list-took = { $count ->
        [0] Nenhuma palavra nova em “{ $name }”.
        [one] Adicionei { $count } palavra a “{ $name }”.
       *[other] Adicionei { $count } palavras a “{ $name }”.
    }{ $known ->
        [0] {""}
       *[other] {" "}Já na lista: { $known }.
    }
list-skipped = Ficaram de fora: { $count }
list-more-skipped = Outras linhas que ficaram de fora: { $lines }
lists = { $count ->
        [0] Você ainda não tem listas. Toque em “Nova lista” ou me envie um arquivo.
       *[other] Escolha uma lista para jogar, compartilhar ou editar.
    }
list-size = Palavras: { $count }. Qualquer pessoa com este link pode jogar:
list-troubles = { $count ->
        [0] Ninguém errou nenhuma palavra ainda.
       *[other] As que mais deram trabalho:
    }
list-trouble = { $word } – derrotas: { $losses } de { $games }, erros: { $misses }
list-invite = Jogue forca com as palavras de “{ $name }”.
list-delete-sure = Quer excluir “{ $name }”? O link vai parar de funcionar. Os jogos em andamento continuam.
list-deleted = Lista excluída.
list-main = Principal ({ $language })
list-basic = Básica ({ $language })
list-clue = Dica
list-ask-replace = As palavras novas vão substituir todas as antigas, e o link continua o mesmo.
list-ask-name = Envie um novo nome para “{ $name }”.
list-replaced = Agora “{ $name }” tem { $count } { $count ->
        [0] palavras
        [one] palavra
       *[other] palavras
    }. O link é o mesmo.
list-corrected = Dicas corrigidas: { $count }.
list-and-more = … e mais { $count }
list-check = Ficou tudo certo? Se não, ajuste com os botões abaixo.
list-other-language = Li estas palavras como inglês, mas elas parecem de outro idioma: { $title }. Se for isso, toque no botão dele abaixo.
list-how-to-fix = Para corrigir uma dica, volte, toque em “Adicionar palavras” e envie a palavra com a dica nova.
list-word-removed = Removi “{ $word }”.
list-copied = Esta é a cópia. Ela tem seu próprio link.
list-copying = Estou copiando a lista. Já envio a cópia.
list-file = Para mudar a lista, edite este arquivo, toque em “Substituir palavras” e envie-o de volta.
pick-alphabet = Qual alfabeto deve aparecer no teclado de quem joga?
list-picture = Desenho: { $picture }

## Settings

settings-title = Configurações
settings-help = Toque em uma opção para escolher. A palavra e as vidas do jogo em andamento não mudam.
settings-category = Categoria: { $name }
category-any = Todas
pick-list = Escolha uma lista de palavras.
pick-category = { $count ->
        [0] Esta lista não tem categorias. Volte para escolher outra lista.
       *[other] Escolha uma categoria.
    }
saved = Salvo.
next-game = Salvo. Vale a partir do próximo jogo.
option-language-auto = Automático
option-lives-7 = 7 vidas
option-lives-5 = 5 vidas
option-capitals-off = Só minúsculas
option-capitals-on = Aceitar maiúsculas
option-difficulty-any = Todas
option-difficulty-easy = Fácil
option-difficulty-medium = Média
option-difficulty-hard = Difícil
option-picture-gallows = Forca
option-picture-snowman = ⛄ Boneco
option-picture-flower = 🌷 Flor
option-picture-own = cada pessoa escolhe
option-shows-category-off = Esconder categoria
option-shows-category-on = Mostrar categoria

## Refusals

error-no-game = Não há jogo em andamento. Comece um novo.
error-between-games = Oi! Ainda não há jogo em andamento. Eu penso em uma palavra e você adivinha, letra por letra. Toque em “Novo jogo” para começar.
error-game-parked = Não há jogo em andamento, mas o anterior está esperando você. Toque abaixo para voltar a ele.
error-too-many-games = Você chegou ao limite de jogos em espera ({ $most }). Primeiro termine este ou desista dele.
error-challenge-closed = Esse desafio já foi encerrado. Crie outro com /challenge.
error-unknown-command = Não conheço esse comando. Veja /help.
error-not-text = Isso não é uma letra. Digite uma letra ou a palavra inteira.
error-guess-or-answer = É um palpite ou a palavra que eu pedi? Se for palpite, toque em “Cancelar” e envie de novo. Se não, envie com uma dica: palavra - dica
error-outdated = Esse botão não vale mais. Envie /new para ver um tabuleiro atualizado.
error-fault = Desculpe, tive um problema aqui e nada foi alterado. Tente de novo.
error-telegram = Não consegui receber isso do Telegram. Tente de novo.
error-download = Não consegui baixar esse arquivo do Telegram. Envie de novo ou cole as palavras depois de /addwords.
error-admin-unknown = Não consegui conferir se você é admin. Tente de novo ou me promova a admin.
error-try-running = Você ainda está jogando esta palavra em outro chat, e desistir aqui mostraria a resposta. Termine lá ou comece outro jogo aqui.
error-flood = Tem muita mensagem na fila aqui. Espere um minutinho e tente de novo.
error-busy = Aqui só posso enviar poucas mensagens por minuto, e o jogo vem primeiro. Toque de novo daqui a pouco.
error-slow-down = São comandos demais para um grupo. Espere { $seconds } segundos; você pode continuar dando palpites.
error-group-tried = Este grupo já jogou essa palavra, e só vale uma vez. Peça outro desafio.
error-not-starter = Só quem criou o jogo (líder) ou é admin pode fazer isso. Após { $minutes } min sem jogadas, qualquer pessoa pode.
error-admins-only = Só admins podem mudar as configurações aqui. Peça a quem é admin.
error-not-yours = Esse botão é de outra pessoa. Envie seu próprio palpite ou comando.
error-anonymous = Não consigo saber quem você é. Envie /forget pelo seu próprio perfil.
error-just-downloaded = Acabei de enviar seus dados. Você pode pedir de novo em { $minutes } minutos.
error-nothing-to-review = Ainda não há jogo para analisar. Termine um primeiro.
error-own-word = Foi você que escolheu esta palavra. Deixe as outras pessoas adivinharem.
error-already-tried = Você já jogou esta palavra, e só vale uma vez. Comece outro jogo.
error-tried-before-forget = Você já usou sua única chance antes de apagar seus dados. Comece outro jogo.
error-challenge-gone = Esse desafio foi encerrado ou o link está incompleto. Peça um link novo.
error-too-many-challenges = Você chegou ao limite de desafios abertos ({ $most }). Encerre alguns primeiro.
error-inline-too-long = É longo demais para enviar assim. Use /challenge no chat privado comigo.
error-list-gone = Essa lista foi excluída ou o link está incompleto. Escolha outra em /settings.
error-not-owner = Só quem criou esta lista pode editá-la. Crie a sua com /addwords.
error-looks-like-list = Isso não é um palpite, mas parece uma lista. Palavras encontradas: { $count }. Quer que eu salve?
error-draft-gone = Não dá mais para mudar o jeito como li essas palavras. Envie-as de novo ou edite a lista em /lists.
error-no-name = O nome precisa de pelo menos um caractere visível. Envie outro.
error-alphabet-merges = Nesse alfabeto, duas palavras da lista ficariam iguais. Remova uma delas primeiro.
error-word-gone = Essa palavra não está mais lá. Abra a lista de novo.
error-last-word = A lista precisa de pelo menos uma palavra. Se quiser, exclua a lista inteira.
error-list-full = Seriam { $size } palavras e numa lista cabem { $most }, então não adicionei nenhuma. Envie menos ou crie outra lista em /lists.
error-too-many-lists = Você chegou ao limite de listas ({ $most }). Exclua uma em /lists.
error-too-many-words = Suas listas juntas podem ter { $most } palavras, e isso passaria do limite. Exclua antes uma lista em /lists.
error-changed-while-copying = A lista mudou enquanto eu copiava. Copie de novo.
error-still-copying = Ainda estou fazendo a cópia anterior. Espere ela chegar.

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
button-capitals = Sempre aceitar maiúsculas e . ? !
button-resume = Continuar jogando
button-switch = Desistir e começar o novo
button-skip = Pular e começar outro jogo
button-review = Análise
button-help = Menu
button-daily = Palavra do dia
button-daily-streak = 📅 Palavra do dia{ $days ->
        [0] {""}
       *[other] {" "}· 🔥 { $days }
    }
button-remind-on = 🔔 Lembrar todo dia neste horário
button-remind-off = 🔕 Desativar lembretes
button-back-to-game = Voltar ao seu jogo
button-challenge-back = Desafiar de volta
button-send-back = Enviar para { $name }
button-accept = Aceitar o desafio
button-join = Usar “{ $text }” como palavra
button-close-challenge = Encerrar o desafio
button-menu-play = Modos de jogo ›
button-menu-more = Mais ›
button-evil = Modo malvado
button-practice = Treino
button-practice-next = Treinar a próxima
button-challenge = Desafio
button-close-oldest = { $count ->
        [one] Encerrar o desafio mais antigo
       *[other] Encerrar os { $count } mais antigos
    }
button-lists = Minhas listas
button-addwords = Nova lista
button-all-lists = Todas as listas
button-play-list = Jogar com esta lista
button-extend = Adicionar palavras
button-show = Ver palavras
button-rename = Renomear
button-replace = Substituir palavras
button-copy = Duplicar
button-download = Baixar
button-words-trim = Remover palavra
button-words-show = Pronto
button-list-page = Abrir a lista
button-save-list = Salvar como lista
button-swap = Inverter palavra/dica
button-allwords = Todas são palavras
button-first-row-drop = Ignorar a 1ª linha
button-first-row-keep = Manter a 1ª linha
button-alphabet = Alfabeto: { $name }
button-read-as = Ler como { $title }
button-role-word = Palavra
button-role-clue = Dica
button-role-category = Categoria
button-delete = Excluir
button-delete-sure = Sim, excluir
button-leave = Remover das minhas listas
button-native-words = Palavras em português
button-stats = Estatísticas
button-top = Ranking
button-settings = Configurações
button-privacy = Privacidade
button-my-data = Baixar meus dados
button-forget = Apagar meus dados
button-forget-sure = Sim, apagar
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
command-daily = Palavra do dia, a mesma para todo mundo
command-evil = Modo malvado: a palavra fica mudando
command-practice = Treinar as palavras que você errou
command-challenge = Desafiar alguém com uma palavra sua
command-lists = Suas listas de palavras
command-addwords = Criar uma lista com suas palavras
command-review = Ver como você se saiu no último jogo
command-top = Ranking do grupo
command-stats = Vitórias, sequências e conquistas
command-settings = Idioma, vidas, desenho e palavras
command-help = Como jogar
command-privacy = O que eu guardo sobre você
command-forget = Apagar seus dados
description = Jogo da forca: adivinhe a palavra antes que o desenho fique pronto. Jogue por conta própria ou em grupo, em vários idiomas, com palavra do dia, torneios, desafios para a turma e suas próprias listas de palavras. Toque em “Começar” para jogar.
short-description = Jogo da forca: adivinhe a palavra, por conta própria ou com a turma.
