privacy =
    Guardo seu ID do Telegram com suas configurações, jogos, palpites, estatísticas, os dias em que jogou, conquistas, lembrete, as palavras que você estuda, listas e desafios. Em um grupo, guardo também seu nome, nome de usuário e pontos, que só aparecem lá.
    Um texto ou arquivo que pareça uma lista de palavras fica guardado por um dia, mesmo que você não o salve. Não guardo nenhuma outra mensagem.
    Quem cria uma lista não vê nenhum nome. Em uma turma ou tarefa, seus professores veem seu nome, seus resultados e suas respostas de prova; em um desafio, partida, corrida, duelo ou cartão do dia, as outras pessoas também veem. Se o bot for privado, quem cuida dele vê seu nome e quem deu acesso a você.
    /forget apaga tudo, inclusive as palavras que você escreveu; um jogo de outra pessoa com elas some após dois dias sem jogadas. Ficam só um banimento, uma denúncia ainda não resolvida e uma marca cifrada de cada chance que você usou, enquanto der para jogar aquela palavra ou tarefa. Uma turma com outro docente fica com ele, junto com as tarefas.
forget-sure = Quer apagar seus jogos, estatísticas, configurações, listas, desafios, tarefas com os resultados e pontos em todos os grupos? Não dá para desfazer.
forgotten = Apaguei seus dados. Comece um novo jogo quando quiser.
my-data = Isto é o que guardo sobre você, menos as palavras dos jogos em andamento, os IDs de outras pessoas, as denúncias e as marcas cifradas.

error-anonymous = Não consigo saber quem você é. Envie /forget pelo seu próprio perfil.
error-just-downloaded = Acabei de enviar seus dados. Você pode pedir de novo em { $minutes } minutos.

button-privacy = Privacidade
button-my-data = Baixar meus dados
button-forget = Apagar meus dados
button-forget-sure = Sim, apagar

command-privacy = O que eu guardo sobre você
command-forget = Apagar seus dados
