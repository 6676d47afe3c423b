### Word lists. Model-written.

## Why a text cannot be a word

word-too-short = A palavra precisa ter pelo menos { $least } { $least ->
        [one] letra
       *[other] letras
    }.
word-too-long = A palavra pode ter no máximo { $most } letras.
word-has-digits = A palavra não pode ter algarismos. Escreva o número por extenso.
word-bad-character = A palavra não pode ter “{ $character }” nessa posição. Remova o caractere ou, se for uma letra, escolha o alfabeto certo para a lista.
word-mixed-alphabets = A palavra mistura alfabetos em “{ $character }”. Digite de novo com um só teclado e, se houver dica, ponha um traço antes dela.
word-loose-mark = Há um hífen ou apóstrofo fora do lugar. Coloque-o entre letras ou remova-o.

## Skipped lines. Line numbers come as text, so that they print without digit grouping

reading-problem = Linha { $line }, “{ $text }”: { $why }
reading-problem-on-sheet = Aba “{ $sheet }”, linha { $line }, “{ $text }”: { $why }
reading-duplicate = A palavra já está na linha { $line }. Cada palavra entra só uma vez na lista.
reading-duplicate-elsewhere = A palavra já está na aba “{ $sheet }”, linha { $line }. Cada palavra entra só uma vez na lista.
reading-clue-too-long = Encurte a dica para até { $most } caracteres.
reading-category-too-long = Encurte a categoria para até { $most } caracteres.
reading-no-word = A célula da palavra está vazia. Preencha-a ou exclua a linha.
reading-line-break = A célula tem várias linhas. Ponha cada palavra em uma linha da tabela.
reading-extra-cells = A linha tem mais células do que a tabela tem colunas. Ponha a dica entre aspas.
reading-above-header = Isto está acima dos nomes das colunas. Se for uma palavra, mova para baixo deles.
reading-outside-table = Isto está fora da tabela. Se for uma palavra, mova para dentro dela.
reading-word-or-header = Isto pode ser um título ou o nome de uma coluna. Se for, exclua; se for uma palavra, mova para baixo.
reading-word-or-clue = Isto pode ser uma palavra ou o resto de uma dica. Escreva uma palavra por linha.
reading-line-alone = Pode ser uma observação ou o resto de uma dica. Junte à dica ou, se for uma palavra, dê uma dica a ela.
reading-sentence = Isto parece uma frase. Para jogar com ela, tire o ponto final.
reading-sheet-skipped = Esta aba ficou de fora. Para que eu a leia, crie nela as colunas Palavra e Dica.

## Guesses that may be wrong

reading-doubt-encoding = O arquivo não é Unicode, então supus a codificação { $encoding }. Se alguma letra parecer errada, salve-o em UTF-8: no Excel, como “CSV UTF-8”; no Bloco de Notas, em Salvar como → Codificação.
reading-doubt-columns = Tive que adivinhar qual coluna é qual, e peguei as palavras da que tem “{ $text }”.
reading-doubt-header = Li “{ $text }” como nomes de colunas. Se forem palavras, mantenha a 1ª linha.
reading-doubt-first-row = Li “{ $text }” como parte da lista. Se forem nomes de colunas, ignore a 1ª linha.
reading-doubt-title = Li “{ $text }” como título. Se for uma palavra, dê uma dica a ela ou mantenha a 1ª linha.
reading-doubt-section = Entendi que linhas como “{ $text }” são categorias. Se forem palavras, dê dicas a elas.
reading-doubt-joined = Juntei “{ $text }” à dica de cima. Se for uma palavra, dê a ela sua própria dica.
reading-doubt-alternate = Li cada par de linhas como uma palavra e sua dica.
reading-doubt-spaces = Uma linha como “{ $text }” pode ser uma frase, uma palavra com sua dica ou palavras soltas.
reading-doubt-joint = Uma linha como “{ $text }” pode ser uma palavra com sua dica, mas não a li assim.
reading-doubt-dashes = Uma linha como “{ $text }” tem várias partes. Li como dica tudo o que vem depois da primeira.
reading-doubt-group = Li “{ $text }” como um item só, mas pode ser o começo de uma categoria.
reading-doubt-nested = Li cada item com recuo como a dica do item de cima. Se forem palavras, tire o recuo.
reading-doubt-mark = Dividi “{ $text }” na vírgula ou nos dois-pontos, mas pode ser uma frase só.
reading-doubt-example = Ignorei exemplos como “{ $text }”. Para usar um como dica, ponha-o depois da palavra e de um traço.
reading-doubt-comma = De “{ $text }”, peguei só a parte antes da vírgula. Para jogar com tudo, tire a vírgula.
reading-doubt-language = Palavras como “{ $text }” podem não estar no idioma do cabeçalho, então tive que adivinhar o alfabeto. Confira se acertei.
reading-doubt-odd = { $count ->
        [1] Li “{ $text }” como palavra, embora possa ser um título ou um comentário.
       *[other] Li isto como palavras, embora possam ser títulos ou comentários: { $text }
    }
reading-doubt-alphabet = “{ $text }” não combina com o alfabeto da lista e vai usar outro. Confira o alfabeto.

## Refused lists

reading-missing = O arquivo { $path } não existe. Confira o caminho.
reading-not-a-file = { $path } é uma pasta ou um dispositivo. Informe o arquivo da lista.
reading-no-access = Não consigo ler { $path }. Confira as permissões.
reading-too-big = O arquivo tem mais de { $most } MB. Divida-o em listas menores.
reading-wrong-kind = Envie a lista em um arquivo .txt, .md, .csv, .tsv, .json, .xlsx ou .docx.
reading-not-text = O arquivo não é de texto. Salve a lista como .txt, .md, .csv ou .xlsx.
reading-unknown-encoding = A codificação do arquivo é desconhecida ou está corrompida. Salve-o em UTF-8.
reading-damaged-workbook = A planilha está corrompida ou não é .xlsx. Salve de novo como .xlsx ou .csv.
reading-strict-workbook = A planilha foi salva como “Strict Open XML”, que não consigo ler. Salve como “Pasta de Trabalho do Excel” ou .csv.
reading-workbook-too-big = Descompactada, a planilha passa de { $most } MB. Salve só as palavras como .csv.
reading-too-many-rows = A planilha tem linhas demais. Salve só as palavras como .csv.
reading-too-wide = Para ser lida por linhas, uma tabela pode ter no máximo { $most } linhas e colunas. Coloque as palavras uma embaixo da outra.
reading-too-many-sheets = A planilha tem mais de { $most } abas. Salve só as palavras como .csv.
reading-too-many-styles = A planilha tem mais de { $most } estilos de célula. Salve só as palavras como .csv.
reading-too-slow = A leitura do arquivo leva mais de { $most } s. Salve só as palavras como .csv.
reading-too-heavy = A leitura do arquivo exige mais de { $most } MB de memória. Salve só as palavras como .csv.
reading-busy = Estou lendo outros arquivos e não terminei o seu; cada um tem no máximo { $most } s. Salve só as palavras como .csv ou tente de novo em um minuto.
reading-too-many-words = A lista tem mais de { $most } palavras. Divida-a em listas menores.
reading-too-many-problems = Mais de { $most } linhas têm problemas. Confira se isto é mesmo uma lista de palavras.
reading-empty = A lista não tem nenhuma palavra válida. Escreva uma palavra por linha.
reading-empty-file = { $path } não tem nenhuma palavra válida. Escreva uma palavra por linha.
reading-export-sheet = Não consigo ler esse tipo de planilha. Salve como .xlsx ou .csv.
reading-export-document = Não consigo ler esse tipo de documento. Salve como .docx ou .txt.
reading-export-pdf = Envie a lista como texto, .docx ou .xlsx: não consigo ler PDF. Copie as palavras dele ou exporte o original.
reading-export-anki = Não consigo ler pacotes do Anki. No Anki, escolha Arquivo → Exportar → Notas em Texto Simples (.txt).
reading-export-image = Não consigo ler palavras em imagens. Digite ou cole as palavras, ou salve-as como .txt ou .xlsx.
reading-damaged-document = O documento está corrompido ou não é .docx. Salve de novo como .docx ou .txt.
reading-document-too-big = Descompactado, o documento passa de { $most } MB. Salve só as palavras como .txt.
reading-damaged-json = O arquivo não é um JSON válido. Confira chaves, colchetes, aspas e vírgulas, ou salve como .csv.
reading-unknown-alphabet = Não conheço o alfabeto “{ $text }”. Informe o código ou o nome de um idioma, como pt ou português.
reading-no-word-column = Nenhuma coluna está marcada como “Palavra”. Escolha uma.

## The `hangman words` commands

reading-checked = Palavras: { $words }. Problemas: { $problems }.
reading-added = Adicionei “{ $word }” a { $path }.
reading-add-workbook = Não dá para editar planilhas aqui. Adicione a palavra no seu programa de planilhas.
reading-add-encoding = A codificação do arquivo, { $encoding }, não aceita este item. Salve o arquivo em UTF-8.
reading-add-layout = A estrutura do arquivo não tem lugar para este item. Crie uma coluna para a categoria ou a dica, ou adicione-o à mão.
reading-add-changed = O arquivo mudou nesse meio-tempo, então nada foi adicionado. Tente de novo.
reading-add-failed = Não consigo gravar { $path }. Confira as permissões do arquivo e da pasta, e o espaço livre.
reading-layout = Colunas: { $columns } ({ $samples }).
reading-layout-header = A 1ª linha foi lida como cabeçalho.
reading-layout-alphabet = Alfabeto: { $code } ({ $name }).
reading-overrule = Para decidir, use { $option }.
reading-overrule-spaces = Para decidir, use --lines phrases (frases), pairs (pares), words (palavras) ou columns (colunas).
reading-overrule-columns = Li como --columns { $columns }; use essa opção para dizer o que há em cada coluna.
reading-overrule-across = Se as palavras ficam em uma linha, use --lines across.
reading-bad-columns = Identifique cada coluna como word, clue, category ou -, por exemplo: word,-,clue.
reading-bad-first-row = Escreva drop ou keep depois de --first-row.
reading-bad-lines = Escreva phrases, words, pairs, groups, across, columns ou alternate depois de --lines.
reading-add-by-hand = Não dá para editar arquivos .docx ou .json aqui. Adicione a palavra no seu editor.
