### Word lists.

## Why a text cannot be a word

word-too-short = Ein Wort braucht mindestens { $least } Buchstaben.
word-too-long = Ein Wort darf höchstens { $most } Buchstaben haben.
word-has-digits = Ein Wort darf keine Ziffern enthalten. Schreib die Zahl aus.
word-bad-character = „{ $character }“ ist hier in einem Wort nicht erlaubt. Entferne es oder wähle, wenn es ein Buchstabe ist, das passende Alphabet für die Liste.
word-mixed-alphabets = Das Wort mischt bei „{ $character }“ zwei Alphabete. Schreib es mit einer einzigen Tastatur neu und setz vor einen Hinweis einen Strich.
word-loose-mark = Ein Bindestrich oder Apostroph steht an der falschen Stelle. Setz ihn zwischen Buchstaben oder entferne ihn.

## Skipped lines. Line numbers come as text, so that they print without digit grouping

reading-problem = Zeile { $line }, „{ $text }“: { $why }
reading-problem-on-sheet = Blatt „{ $sheet }“, Zeile { $line }, „{ $text }“: { $why }
reading-duplicate = Das Wort steht schon in Zeile { $line }. Eine Liste enthält jedes Wort nur einmal.
reading-duplicate-elsewhere = Das Wort steht schon auf Blatt „{ $sheet }“ in Zeile { $line }. Eine Liste enthält jedes Wort nur einmal.
reading-clue-too-long = Kürze den Hinweis auf { $most } Zeichen.
reading-category-too-long = Kürze die Kategorie auf { $most } Zeichen.
reading-no-word = Die Zelle für das Wort ist leer. Füll sie aus oder lösch die Zeile.
reading-line-break = Die Zelle hat mehrere Zeilen. Gib jedem Wort eine eigene Tabellenzeile.
reading-extra-cells = Die Zeile hat mehr Zellen, als die Tabelle Spalten hat. Setz den Hinweis in Anführungszeichen.
reading-above-header = Das steht über den Spaltennamen. Ist es ein Wort, verschieb es darunter.
reading-outside-table = Das steht außerhalb der Worttabelle. Ist es ein Wort, verschieb es in die Tabelle.
reading-word-or-header = Das könnte ein Titel oder Spaltenname sein. Dann lösch es. Ist es ein Wort, verschieb es nach unten.
reading-word-or-clue = Das könnte ein Wort oder der Rest eines Hinweises sein. Schreib jedes Wort in eine eigene Zeile.
reading-line-alone = Das kann eine Anmerkung oder der Rest eines Hinweises sein. Häng es an seinen Hinweis an oder gib ihm einen, falls es ein Wort ist.
reading-sentence = Das sieht nach einem Satz aus. Um ihn zu spielen, entferne den Punkt.
reading-sheet-skipped = Dieses Blatt wurde übersprungen. Damit ich es lese, gib ihm die Spalten „Wort“ und „Hinweis“.

## Guesses that may be wrong

reading-doubt-encoding = Die Datei ist nicht in Unicode, deshalb habe ich die Codepage { $encoding } angenommen. Sehen Buchstaben falsch aus, speichere sie als UTF-8: in Excel als „CSV UTF-8“, im Editor über Speichern unter → Codierung.
reading-doubt-columns = Ich musste die Spalten erraten und habe die Wörter aus der mit „{ $text }“ genommen.
reading-doubt-header = Ich habe „{ $text }“ als Spaltennamen gelesen. Sind es Wörter, behalte die erste Zeile.
reading-doubt-first-row = Ich habe „{ $text }“ als Teil der Liste gelesen. Sind es Spaltennamen, lass die erste Zeile weg.
reading-doubt-title = Ich habe „{ $text }“ als Titel gelesen. Ist es ein Wort, gib ihm einen Hinweis oder behalte die erste Zeile.
reading-doubt-section = Ich habe Zeilen wie „{ $text }“ als Kategorien gelesen. Sind es Wörter, gib ihnen Hinweise.
reading-doubt-joined = Ich habe „{ $text }“ an den Hinweis darüber angehängt. Ist es ein Wort, gib ihm einen eigenen Hinweis.
reading-doubt-alternate = Ich habe je zwei Zeilen als Wort und Hinweis gelesen.
reading-doubt-spaces = Eine Zeile wie „{ $text }“ kann eine Wendung sein, ein Wort mit Hinweis oder mehrere einzelne Wörter.
reading-doubt-joint = Eine Zeile wie „{ $text }“ kann ein Wort mit Hinweis sein, aber so habe ich sie nicht gelesen.
reading-doubt-dashes = Eine Zeile wie „{ $text }“ hat mehrere Teile. Alles nach dem ersten habe ich als Hinweis gelesen.
reading-doubt-group = Ich habe „{ $text }“ als einen Eintrag gelesen. Damit kann auch eine Kategorie beginnen.
reading-doubt-nested = Ich habe jeden eingerückten Punkt als Hinweis zum Punkt darüber gelesen. Sind es Wörter, entferne den Einzug.
reading-doubt-mark = Ich habe „{ $text }“ am Komma oder Doppelpunkt geteilt, obwohl es eine Wendung sein kann.
reading-doubt-example = Beispiele wie „{ $text }“ habe ich weggelassen. Soll eines der Hinweis sein, setz es nach einem Strich hinter sein Wort.
reading-doubt-comma = Von „{ $text }“ habe ich den Teil vor dem Komma genommen. Um alles zu spielen, entferne das Komma.
reading-doubt-language = Wörter wie „{ $text }“ sind vielleicht nicht in der Sprache der Kopfzeile, deshalb habe ich ihr Alphabet geraten. Prüf es bitte.
reading-doubt-odd = { $count ->
        [1] Ich habe „{ $text }“ als Wort gelesen, obwohl es eine Überschrift oder eine Bemerkung sein kann.
       *[other] Das habe ich als Wörter gelesen, obwohl es Überschriften oder Bemerkungen sein können: { $text }
    }
reading-doubt-alphabet = „{ $text }“ passt nicht zum Alphabet der Liste und wird in einem anderen gespielt. Prüf das Alphabet.

## Refused lists

reading-missing = Die Datei { $path } gibt es nicht. Prüf den Pfad.
reading-not-a-file = { $path } ist ein Ordner oder ein Gerät. Gib die Datei mit der Wortliste an.
reading-no-access = { $path } lässt sich nicht lesen. Prüf die Zugriffsrechte.
reading-too-big = Die Datei ist größer als { $most } MB. Teil sie in kleinere Listen auf.
reading-wrong-kind = Schick die Liste als Datei im Format .txt, .md, .csv, .tsv, .json, .xlsx oder .docx.
reading-not-text = Die Datei enthält keinen Text. Speichere die Liste als .txt, .md, .csv oder .xlsx.
reading-unknown-encoding = Die Codierung der Datei ist unbekannt oder beschädigt. Speichere sie als UTF-8.
reading-damaged-workbook = Die Arbeitsmappe ist beschädigt oder keine .xlsx-Datei. Speichere sie neu als .xlsx oder .csv.
reading-strict-workbook = Die Arbeitsmappe ist als „Strict Open XML“ gespeichert, das kann ich nicht lesen. Speichere sie als „Excel-Arbeitsmappe“ oder .csv.
reading-workbook-too-big = Die Arbeitsmappe ist entpackt größer als { $most } MB. Speichere nur die Wörter als .csv.
reading-too-many-rows = Die Arbeitsmappe hat zu viele Zeilen. Speichere nur die Wörter als .csv.
reading-too-wide = Zeilenweise lese ich höchstens { $most } Zeilen und Spalten. Schreib die Wörter stattdessen untereinander.
reading-too-many-sheets = Die Arbeitsmappe hat mehr als { $most } Blätter. Speichere nur die Wörter als .csv.
reading-too-many-styles = Die Arbeitsmappe hat mehr als { $most } Zellformate. Speichere nur die Wörter als .csv.
reading-too-slow = Das Lesen der Datei dauert länger als { $most } Sekunden. Speichere nur die Wörter als .csv.
reading-too-heavy = Das Lesen der Datei braucht mehr als { $most } MB Speicher. Speichere nur die Wörter als .csv.
reading-busy = Ich bin mit anderen Dateien beschäftigt und habe deine nicht in { $most } Sekunden geschafft. Speichere nur die Wörter als .csv oder versuch es in einer Minute wieder.
reading-too-many-words = Die Liste hat mehr als { $most } Wörter. Teil sie in kleinere Listen auf.
reading-too-many-problems = Mehr als { $most } Zeilen sind unbrauchbar. Prüf, ob das eine Wortliste ist.
reading-empty = Die Liste enthält keine brauchbaren Wörter. Schreib ein Wort pro Zeile.
reading-empty-file = { $path } enthält keine brauchbaren Wörter. Schreib ein Wort pro Zeile.
reading-export-sheet = Diese Art Tabelle kann ich nicht lesen. Speichere sie als .xlsx oder .csv.
reading-export-document = Diese Art Dokument kann ich nicht lesen. Speichere es als .docx oder .txt.
reading-export-pdf = Schick die Liste als Text, .docx oder .xlsx, denn PDF kann ich nicht lesen. Kopiere die Wörter heraus oder exportiere das Original.
reading-export-anki = Ein Anki-Paket kann ich nicht lesen. Wähle in Anki Datei → Exportieren und dann Notizen als Text (.txt).
reading-export-image = Aus einem Bild kann ich keine Wörter lesen. Schreib sie ab, füge sie ein oder speichere sie als .txt oder .xlsx.
reading-damaged-document = Das Dokument ist beschädigt oder keine .docx-Datei. Speichere es neu als .docx oder .txt.
reading-document-too-big = Das Dokument ist entpackt größer als { $most } MB. Speichere nur die Wörter als .txt.
reading-damaged-json = Die Datei ist kein gültiges JSON. Prüf Klammern, Anführungszeichen und Kommas oder speichere sie als .csv.
reading-unknown-alphabet = Ein Alphabet „{ $text }“ gibt es nicht. Gib das Kürzel oder den Namen einer Sprache an, etwa es oder Spanisch.
reading-no-word-column = Keine Spalte ist als Wort markiert. Wähle eine aus.

## The `hangman words` commands

reading-checked = Wörter: { $words }. Probleme: { $problems }.
reading-added = „{ $word }“ steht jetzt in { $path }.
reading-add-workbook = Arbeitsmappen werden hier nicht bearbeitet. Füge das Wort in deinem Tabellenprogramm hinzu.
reading-add-encoding = Die Codierung der Datei, { $encoding }, kann diesen Eintrag nicht darstellen. Speichere die Datei als UTF-8.
reading-add-layout = Im Aufbau der Datei ist kein Platz für diesen Eintrag. Ergänze eine Spalte für Kategorie oder Hinweis oder trag ihn von Hand ein.
reading-add-changed = Die Datei hat sich inzwischen geändert, deshalb wurde nichts hinzugefügt. Versuch es noch einmal.
reading-add-failed = { $path } lässt sich nicht schreiben. Prüf die Zugriffsrechte von Datei und Ordner und den freien Speicherplatz.
reading-layout = Spalten: { $columns } ({ $samples }).
reading-layout-header = Die erste Zeile wurde als Kopfzeile gelesen.
reading-layout-alphabet = Alphabet: { $code } ({ $name }).
reading-overrule = Mit { $option } legst du es fest.
reading-overrule-spaces = Leg es mit --lines fest: phrases (Wendungen), pairs (Paare), words (Wörter) oder columns (Spalten).
reading-overrule-columns = Ich habe es als --columns { $columns } gelesen. Mit dieser Option wählst du andere Rollen.
reading-overrule-across = Stehen die Wörter in einer Zeile, nimm --lines across.
reading-bad-columns = Nenne jede Spalte word, clue, category oder -, etwa word,-,clue.
reading-bad-first-row = Schreib drop oder keep hinter --first-row.
reading-bad-lines = Schreib nach --lines phrases, words, pairs, groups, across, columns oder alternate.
reading-add-by-hand = Dateien im Format .docx oder .json werden hier nicht bearbeitet. Füge das Wort in deinem Editor hinzu.
