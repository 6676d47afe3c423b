lists = { $count ->
        [0] Você ainda não tem listas. Toque em “Nova lista” ou me envie um arquivo.
       *[other] Escolha uma lista para jogar, compartilhar ou editar.
    }
lists-of-guest = { $count ->
        [0] As listas que você abrir por um link ficarão aqui. Por enquanto, escolha uma das minhas.
       *[other] Escolha uma lista para jogar ou aprender.
    }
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
list-size = Palavras: { $count }. Qualquer pessoa com este link pode jogar:
list-troubles = { $count ->
        [0] Ninguém errou nenhuma palavra ainda.
       *[other] As que mais deram trabalho:
    }
list-trouble = { $word } – erros: { $losses } de { $games }
list-invite = Jogue forca com as palavras de “{ $name }”.
list-delete-sure = Quer excluir “{ $name }”? O link vai parar de funcionar. Os jogos em andamento continuam.
list-deleted = Lista excluída.
list-clue = Dica
list-ask-replace = As palavras novas vão substituir todas as antigas, e o link continua o mesmo.
list-ask-name = Envie um novo nome para “{ $name }”.
list-ask-guess = Meu palpite:
list-ask-words = Qual coluna tem as palavras?
list-ask-clues = Qual coluna tem as dicas?
list-ask-categories = Qual coluna tem as categorias?
list-ask-spaces = Estas linhas são frases, ou pares de palavra e dica?
list-ask-spaces-file = Ao colar de uma planilha, as colunas se perdem; é mais seguro enviar o arquivo.
list-ask-right = Salvo assim? Se não, envie a lista corrigida.
list-ask-change = O que você quer mudar?
list-ask-clue = Envie a nova dica de “{ $word }”.
list-ask-or = Se estiver certo, salve. Se não:
list-ask-joint = Cada linha é um item só, como acima, ou uma palavra com sua dica?
list-ask-across = Salvo assim, ou leio as palavras de uma linha e as dicas da seguinte?
list-first-row-drop = Se a 1ª linha só tem nomes de colunas, toque em “Abaixo de …”.
list-first-row-keep = Se a 1ª linha também tem palavras, toque em “Com …”.
list-left-out = Colunas ignoradas: { $columns }.
list-how-clues = Toque em uma palavra para corrigir a dica, ou envie a palavra, um traço e a nova dica.
list-how-trim = Toque em uma palavra para removê-la.
list-clue-corrected = Mudei a dica.
list-enriched = Palavras ampliadas sem perder o significado: { $count }.
list-crowded = Não cabe outro significado: { $words }. Para encurtar uma dica, abra a lista e veja as palavras.
list-stayed = Cada palavra tem só uma semana ou categoria, então estas ficam na primeira e não entram na tarefa da outra: { $words }.
list-undone = Desfiz a última alteração.
list-replaced = Agora “{ $name }” tem { $count } { $count ->
        [0] palavras
        [one] palavra
       *[other] palavras
    }. O link é o mesmo.
list-other-language = Li estas palavras como inglês, mas elas parecem de outro idioma: { $title }. Se for isso, toque no botão dele abaixo.
list-word-removed = Removi “{ $word }”.
list-copied = Esta é a cópia. Ela tem seu próprio link.
list-copying = Estou copiando a lista. Já envio a cópia.
list-file = Para mudar a lista, edite este arquivo, toque em “Substituir palavras” e envie-o de volta.
pick-alphabet = Qual alfabeto deve aparecer no teclado de quem joga?
list-clue-shown = Dica: visível desde o início
list-clue-hidden = Dica: custa uma vida
list-picture = Desenho: { $picture }

option-picture-own = cada pessoa escolhe

error-download = Não consegui baixar esse arquivo do Telegram. Envie de novo ou cole as palavras depois de /addwords.
error-looks-like-list = Isso não é um palpite, mas parece uma lista. Palavras encontradas: { $count }. Quer que eu salve?
error-draft-gone = Não dá mais para mudar o jeito como li essas palavras. Envie-as de novo ou edite a lista em /lists.
error-cannot-undo = Só dá para desfazer a última alteração, em até um dia. Edite a lista em /lists.
error-no-name = O nome precisa de pelo menos um caractere visível. Envie outro.
error-word-gone = Essa palavra não está mais lá. Abra a lista de novo.
error-which-word = Envie uma palavra desta lista, um traço e a nova dica, ou toque na palavra.
error-last-word = A lista precisa de pelo menos uma palavra. Se quiser, exclua a lista inteira.
error-too-many-lists = Você chegou ao limite de listas ({ $most }). Exclua uma em /lists.
error-too-many-words = Suas listas juntas podem ter { $most } palavras, e isso passaria do limite. Exclua antes uma lista em /lists.
error-changed-while-copying = A lista mudou enquanto eu copiava. Copie de novo.
error-still-copying = Ainda estou fazendo a cópia anterior. Espere ela chegar.

button-lists = Minhas listas
button-addwords = Nova lista
button-all-lists = Todas as listas
button-learn-list = Aprender esta lista
button-play-list = Jogar com esta lista
button-extend = Adicionar palavras
button-show = Ver palavras
button-rename = Renomear
button-replace = Substituir palavras
button-copy = Duplicar
button-words-trim = Remover palavra
button-words-show = Pronto
button-list-page = Abrir a lista
button-save-list = Salvar como lista
button-save-as-shown = Salvar assim
button-reread = Ler de outro jeito
button-start-over = Ler como no início
button-undo = Desfazer alteração
button-spaces-groups = Categorias
button-spaces-across = Por linhas
button-spaces-pairs = Pares
button-spaces-phrases = Frases
button-spaces-words = Palavras soltas
button-spaces-alternate = De duas em duas
button-spaces-column = Coluna de palavras: { $sample }
button-whole-lines = Uma palavra ou frase por linha
button-column-drop = Abaixo de “{ $text }”
button-column-keep = Com “{ $text }”
button-side-by-side = Lado a lado: { $sample }
button-no-clue = Sem dicas
button-no-category = Sem categorias
button-pick-categories = Escolher categorias
button-words-clues = Corrigir uma dica
button-drop-clue = Remover a dica
button-swap = Inverter palavra/dica
button-allwords = Todas
button-drop-odd = { $count ->
        [1] Ignorar “{ $text }”
       *[other] Ignorar os comentários
    }
button-first-row-drop = Ignorar a 1ª linha
button-first-row-keep = Manter a 1ª linha
button-alphabet = Alfabeto: { $name }
button-read-as = Ler como { $title }
button-role-word = Palavra
button-role-category = Categoria
button-leave = Remover das minhas listas

command-lists = Suas listas de palavras
command-addwords = Criar uma lista com suas palavras
