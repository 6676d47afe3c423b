### Word lists. Model-written.

## Why a text cannot be a word

word-too-short = Una palabra necesita al menos { $least } letras.
word-too-long = Una palabra puede tener { $most } letras como máximo.
word-has-digits = Una palabra no puede llevar cifras. Escribe el número con letras.
word-bad-character = La palabra no puede llevar «{ $character }» ahí. Quítalo o, si es una letra, elige el alfabeto correcto para la lista.
word-mixed-alphabets = La palabra mezcla alfabetos en «{ $character }». Escríbela de nuevo con un solo teclado y, si lleva pista, pon un guion antes.
word-loose-mark = Hay un guion o un apóstrofo fuera de lugar. Ponlo entre letras o quítalo.

## Skipped lines. Line numbers come as text, so that they print without digit grouping

reading-problem = Línea { $line }, «{ $text }»: { $why }
reading-problem-on-sheet = Hoja «{ $sheet }», línea { $line }, «{ $text }»: { $why }
reading-duplicate = La palabra ya está en la línea { $line }. En una lista, cada palabra va una sola vez.
reading-duplicate-elsewhere = La palabra ya está en la hoja «{ $sheet }», línea { $line }. En una lista, cada palabra va una sola vez.
reading-clue-too-long = Acorta la pista a { $most } caracteres.
reading-category-too-long = Acorta la categoría a { $most } caracteres.
reading-no-word = La celda de la palabra está vacía. Complétala o elimina la fila.
reading-line-break = La celda tiene varias líneas. Pon cada palabra en su propia fila.
reading-extra-cells = Esta fila tiene más columnas que la tabla. Pon la pista entre comillas rectas (").
reading-above-header = Esto está encima de los nombres de las columnas. Si es una palabra, ponla debajo.
reading-outside-table = Esto está fuera de la tabla de palabras. Si es una palabra, ponla dentro.
reading-word-or-header = Esto puede ser un título o el nombre de una columna. Si lo es, elimínalo; si es una palabra, ponla más abajo.
reading-word-or-clue = Esto puede ser una palabra o el resto de una pista. Pon cada palabra en su propia línea.
reading-line-alone = Puede ser una nota o el resto de una pista. Únelo a su pista o, si es una palabra, ponle una.
reading-sentence = Esto parece una oración. Para jugar con ella, quita el punto final.
reading-sheet-skipped = Omití esta hoja. Para que la lea, ponle las columnas Palabra y Pista.

## Guesses that may be wrong

reading-doubt-encoding = El archivo no es Unicode, así que supuse la codificación { $encoding }. Si alguna letra se ve mal, guárdalo como UTF-8: en Excel, como «CSV UTF-8»; en el Bloc de notas, en Guardar como → Codificación.
reading-doubt-columns = Tuve que deducir qué hay en cada columna, y tomé las palabras de la que tiene «{ $text }».
reading-doubt-header = Leí «{ $text }» como nombres de columnas. Si son palabras, incluye la primera fila.
reading-doubt-first-row = Leí «{ $text }» como parte de la lista. Si son nombres de columnas, omite la primera fila.
reading-doubt-title = Leí «{ $text }» como el título. Si es una palabra, ponle una pista o incluye la primera fila.
reading-doubt-section = Tomé por categorías las líneas como «{ $text }». Si son palabras, ponles pistas.
reading-doubt-joined = Uní «{ $text }» a la pista de arriba. Si es una palabra, ponle su propia pista.
reading-doubt-alternate = Leí cada par de líneas como una palabra y su pista.
reading-doubt-spaces = Una línea como «{ $text }» puede ser una frase, una palabra con su pista o palabras sueltas.
reading-doubt-joint = Una línea como «{ $text }» puede ser una palabra con su pista, pero no la leí así.
reading-doubt-dashes = Una línea como «{ $text }» tiene varias partes. Leí como pista todo lo que sigue a la primera.
reading-doubt-group = Leí «{ $text }» como una sola entrada, pero puede ser el comienzo de una categoría.
reading-doubt-nested = Leí cada elemento con sangría como la pista del anterior. Si son palabras, quita la sangría.
reading-doubt-mark = Dividí «{ $text }» en la coma o los dos puntos, aunque puede ser una sola frase.
reading-doubt-example = Omití ejemplos como «{ $text }». Para usar uno de pista, ponlo tras su palabra y un guion.
reading-doubt-comma = De «{ $text }» tomé lo que va antes de la coma. Para jugar con todo, quita la coma.
reading-doubt-language = Puede que palabras como «{ $text }» no estén en el idioma del encabezado, así que deduje su alfabeto. Revísalo.
reading-doubt-odd = { $count ->
        [1] Leí «{ $text }» como una palabra, aunque puede ser un título o un comentario.
       *[other] Leí esto como palabras, aunque pueden ser títulos o comentarios: { $text }
    }
reading-doubt-alphabet = «{ $text }» no encaja en el alfabeto de la lista y se juega con otro. Revisa el alfabeto.

## Refused lists

reading-missing = El archivo { $path } no existe. Revisa la ruta.
reading-not-a-file = { $path } es una carpeta o un dispositivo. Indica el archivo de la lista.
reading-no-access = No puedo leer { $path }. Revisa sus permisos.
reading-too-big = El archivo ocupa más de { $most } MB. Divídelo en listas más pequeñas.
reading-wrong-kind = Envía la lista en un archivo .txt, .md, .csv, .tsv, .json, .xlsx o .docx.
reading-not-text = El archivo no es de texto. Guarda la lista como .txt, .md, .csv o .xlsx.
reading-unknown-encoding = La codificación del archivo es desconocida o está dañada. Guárdalo como UTF-8.
reading-damaged-workbook = El libro de Excel está dañado o no es .xlsx. Guárdalo de nuevo como .xlsx o .csv.
reading-strict-workbook = El libro está guardado como «Strict Open XML» y no puedo leerlo. Guárdalo como «Libro de Excel» o .csv.
reading-workbook-too-big = El libro de Excel ocupa más de { $most } MB al descomprimirlo. Guarda solo las palabras como .csv.
reading-too-many-rows = El libro de Excel tiene demasiadas filas. Guarda solo las palabras como .csv.
reading-too-wide = Para leerla por filas, una tabla puede tener { $most } filas y columnas como máximo. Pon las palabras una debajo de otra.
reading-too-many-sheets = El libro de Excel tiene más de { $most } hojas. Guarda solo las palabras como .csv.
reading-too-many-styles = El libro de Excel tiene más de { $most } estilos de celda. Guarda solo las palabras como .csv.
reading-too-slow = Leer el archivo lleva más de { $most } segundos. Guarda solo las palabras como .csv.
reading-too-heavy = Leer el archivo requiere más de { $most } MB de memoria. Guarda solo las palabras como .csv.
reading-busy = Estoy con otros archivos y no pude terminar el tuyo; cada uno tiene { $most } segundos como máximo. Guarda solo las palabras como .csv o reintenta en un minuto.
reading-too-many-words = La lista tiene más de { $most } palabras. Divídela en listas más pequeñas.
reading-too-many-problems = Hay más de { $most } líneas que no puedo usar. Comprueba que sea una lista de palabras.
reading-empty = La lista no tiene palabras que pueda usar. Escribe una palabra por línea.
reading-empty-file = { $path } no tiene palabras que pueda usar. Escribe una palabra por línea.
reading-export-sheet = No puedo leer este tipo de hoja de cálculo. Guárdala como .xlsx o .csv.
reading-export-document = No puedo leer este tipo de documento. Guárdalo como .docx o .txt.
reading-export-pdf = No puedo leer un PDF. Copia sus palabras o exporta el original, y envía la lista como texto, .docx o .xlsx.
reading-export-anki = No puedo leer un paquete de Anki. En Anki, elige Archivo → Exportar → Notas en texto plano (.txt).
reading-export-image = No puedo leer las palabras de una imagen. Escríbelas, pégalas o guárdalas como .txt o .xlsx.
reading-damaged-document = El documento está dañado o no es .docx. Guárdalo de nuevo como .docx o .txt.
reading-document-too-big = El documento ocupa más de { $most } MB al descomprimirlo. Guarda solo las palabras como .txt.
reading-damaged-json = El archivo no es un JSON válido. Revisa sus llaves, corchetes, comillas y comas, o guárdalo como .csv.
reading-unknown-alphabet = No existe el alfabeto «{ $text }». Indica el código o el nombre de un idioma, como «es» o «español».
reading-no-word-column = Ninguna columna está marcada como la de las palabras. Elige una.

## The `hangman words` commands

reading-checked = Palabras: { $words }. Problemas: { $problems }.
reading-added = Añadí «{ $word }» a { $path }.
reading-add-workbook = Los libros de Excel no se editan aquí. Añade la palabra en tu programa de hojas de cálculo.
reading-add-encoding = La codificación del archivo, { $encoding }, no admite esta entrada. Guárdalo como UTF-8.
reading-add-layout = La estructura del archivo no tiene lugar para esta entrada. Añade una columna para su categoría o su pista, o escríbela a mano.
reading-add-changed = El archivo cambió mientras tanto, así que no añadí nada. Inténtalo de nuevo.
reading-add-failed = No puedo escribir en { $path }. Revisa los permisos del archivo y de su carpeta, y el espacio libre.
reading-layout = Columnas: { $columns } ({ $samples }).
reading-layout-header = Leí la primera fila como encabezado.
reading-layout-alphabet = Alfabeto: { $code } ({ $name }).
reading-overrule = Para decidirlo, usa { $option }.
reading-overrule-spaces = Para decidirlo, usa --lines phrases (frases), pairs (pares), words (palabras) o columns (columnas).
reading-overrule-columns = Lo leí como --columns { $columns }; usa esa opción para indicar qué contiene cada columna.
reading-overrule-across = Si las palabras van en una fila, usa --lines across.
reading-bad-columns = Marca cada columna como word, clue, category o -; por ejemplo, word,-,clue.
reading-bad-first-row = Escribe drop o keep después de --first-row.
reading-bad-lines = Escribe phrases, words, pairs, groups, across, columns o alternate después de --lines.
reading-add-by-hand = Los archivos .docx y .json no se editan aquí. Añade la palabra en tu editor.
