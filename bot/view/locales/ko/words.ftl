### Word lists. The translation is model-written.

## Why a text cannot be a word

word-too-short = 단어는 자모나 알파벳이 { $least }개 이상이어야 합니다.
word-too-long = 단어는 자모나 알파벳이 { $most }개 이하여야 합니다.
word-has-digits = 단어에는 숫자를 넣을 수 없습니다. 글자로 풀어 써 주세요.
word-bad-character = 단어의 이 자리에 쓸 수 없는 문자입니다: ‘{ $character }’. 지워 주세요. 단어장의 글자라면 알파벳을 선택해 주세요.
word-mixed-alphabets = 단어에 다른 언어의 글자가 섞여 있습니다: ‘{ $character }’. 한 자판으로 다시 입력하고, 힌트는 ‘-’ 기호 뒤에 써 주세요.
word-loose-mark = 하이픈이나 아포스트로피의 위치가 잘못되었습니다. 글자 사이에 넣거나 지워 주세요.

## Skipped lines. Line numbers come as text, so that they print without digit grouping

reading-problem = { $line }번째 줄 ‘{ $text }’: { $why }
reading-problem-on-sheet = ‘{ $sheet }’ 시트 { $line }번째 줄 ‘{ $text }’: { $why }
reading-duplicate = 이미 { $line }번째 줄에 있는 단어입니다. 같은 단어는 한 번만 넣을 수 있습니다.
reading-duplicate-elsewhere = 이미 ‘{ $sheet }’ 시트 { $line }번째 줄에 있는 단어입니다. 같은 단어는 한 번만 넣을 수 있습니다.
reading-clue-too-long = 힌트를 { $most }자 이내로 줄여 주세요.
reading-category-too-long = 분류 이름을 { $most }자 이내로 줄여 주세요.
reading-no-word = 단어 칸이 비어 있습니다. 채우거나 그 행을 지워 주세요.
reading-line-break = 한 칸에 여러 줄이 있습니다. 한 행에 한 단어씩 써 주세요.
reading-extra-cells = 표의 열보다 칸이 많습니다. 힌트를 큰따옴표로 묶어 주세요.
reading-above-header = 열 이름보다 위에 있습니다. 단어라면 아래로 옮겨 주세요.
reading-outside-table = 단어 표 밖에 있는 글입니다. 단어라면 표 안으로 옮겨 주세요.
reading-word-or-header = 제목이나 열 이름일 수 있습니다. 그렇다면 지우고, 단어라면 아래로 옮겨 주세요.
reading-word-or-clue = 단어인지 힌트의 일부인지 알 수 없습니다. 한 줄에 한 단어씩 써 주세요.
reading-line-alone = 메모이거나 힌트의 뒷부분 같습니다. 힌트에 이어 쓰거나, 단어라면 힌트를 붙여 주세요.
reading-sentence = 문장으로 보입니다. 문제로 내려면 마침표를 지워 주세요.
reading-sheet-skipped = 이 시트는 건너뛰었습니다. 읽으려면 ‘단어’와 ‘힌트’ 열 이름을 넣어 주세요.

## Guesses that may be wrong

reading-doubt-encoding = 유니코드 파일이 아니어서 { $encoding } 인코딩으로 읽었습니다. 글자가 깨져 보이면 UTF-8로 저장해 주세요. Excel에서는 ‘CSV UTF-8’을, 메모장에서는 다른 이름으로 저장 → 인코딩을 고르면 됩니다.
reading-doubt-columns = 각 열의 내용을 추측해서 ‘{ $text }’ 열을 단어로 읽었습니다.
reading-doubt-header = ‘{ $text }’ 행을 열 이름으로 보았습니다. 단어라면 첫 행을 포함해 주세요.
reading-doubt-first-row = ‘{ $text }’ 행도 단어로 읽었습니다. 열 이름이라면 첫 행을 빼 주세요.
reading-doubt-title = ‘{ $text }’ 줄을 제목으로 보았습니다. 단어라면 힌트를 달거나 첫 행을 포함해 주세요.
reading-doubt-section = ‘{ $text }’ 같은 줄을 분류로 보았습니다. 단어라면 힌트를 달아 주세요.
reading-doubt-joined = ‘{ $text }’ 줄을 위의 힌트에 이어 붙였습니다. 단어라면 힌트를 따로 달아 주세요.
reading-doubt-alternate = 두 줄씩 묶어 단어와 힌트로 읽었습니다.
reading-doubt-spaces = ‘{ $text }’ 같은 줄은 한 구절일 수도, 단어와 힌트일 수도, 여러 단어일 수도 있습니다.
reading-doubt-joint = ‘{ $text }’ 같은 줄은 단어와 힌트일 수도 있지만, 그렇게 읽지 않았습니다.
reading-doubt-dashes = ‘{ $text }’ 같은 줄은 여러 부분으로 되어 있습니다. 첫 부분 뒤는 모두 힌트로 읽었습니다.
reading-doubt-group = ‘{ $text }’ 줄을 한 단어로 읽었지만, 분류의 시작일 수도 있습니다.
reading-doubt-nested = 들여 쓴 항목을 위 단어의 힌트로 읽었습니다. 단어라면 들여쓰기를 없애 주세요.
reading-doubt-mark = ‘{ $text }’ 줄을 쉼표나 콜론에서 나눴지만, 한 구절일 수도 있습니다.
reading-doubt-example = ‘{ $text }’ 같은 예문은 뺐습니다. 힌트로 쓰려면 단어와 ‘ - ’ 기호 뒤에 적어 주세요.
reading-doubt-comma = ‘{ $text }’에서 쉼표 앞부분만 읽었습니다. 전체를 쓰려면 쉼표를 지워 주세요.
reading-doubt-language = 머리글과 언어가 다를 수 있는 단어가 있어 알파벳을 추측했습니다: ‘{ $text }’. 알파벳을 확인해 주세요.
reading-doubt-odd = { $count ->
        [1] 제목이나 메모일 수도 있는 글을 단어로 읽었습니다: ‘{ $text }’.
       *[other] 제목이나 메모일 수도 있는 글을 단어로 읽었습니다: { $text }
    }
reading-doubt-alphabet = 단어장의 알파벳에 맞지 않아 다른 알파벳으로 출제되는 단어가 있습니다: ‘{ $text }’. 알파벳을 확인해 주세요.

## Refused lists

reading-missing = { $path } 파일이 없습니다. 경로를 확인해 주세요.
reading-not-a-file = { $path } 경로는 폴더나 장치입니다. 단어장 파일을 지정해 주세요.
reading-no-access = { $path } 파일을 읽을 수 없습니다. 권한을 확인해 주세요.
reading-too-big = 파일이 { $most }MB를 넘습니다. 더 작은 단어장으로 나눠 주세요.
reading-wrong-kind = 단어장을 .txt, .md, .csv, .tsv, .json, .xlsx 또는 .docx 파일로 보내 주세요.
reading-not-text = 텍스트 파일이 아닙니다. .txt, .md, .csv 또는 .xlsx 형식으로 저장해 주세요.
reading-unknown-encoding = 파일의 인코딩을 알 수 없거나 손상되었습니다. UTF-8로 저장해 주세요.
reading-damaged-workbook = 통합 문서가 손상되었거나 .xlsx 형식이 아닙니다. .xlsx 또는 .csv로 다시 저장해 주세요.
reading-strict-workbook = ‘Strict Open XML’ 형식의 통합 문서는 읽을 수 없습니다. ‘Excel 통합 문서’ 또는 .csv로 저장해 주세요.
reading-workbook-too-big = 통합 문서의 압축을 풀면 { $most }MB를 넘습니다. 단어만 .csv로 저장해 주세요.
reading-too-many-rows = 통합 문서에 행이 너무 많습니다. 단어만 .csv로 저장해 주세요.
reading-too-wide = 가로로 읽을 표는 행과 열이 { $most }개까지입니다. 단어를 세로로 적어 주세요.
reading-too-many-sheets = 시트가 { $most }개를 넘습니다. 단어만 .csv로 저장해 주세요.
reading-too-many-styles = 셀 스타일이 { $most }개를 넘습니다. 단어만 .csv로 저장해 주세요.
reading-too-slow = 파일을 읽는 데 { $most }초가 넘게 걸립니다. 단어만 .csv로 저장해 주세요.
reading-too-heavy = 파일을 읽는 데 메모리가 { $most }MB 넘게 필요합니다. 단어만 .csv로 저장해 주세요.
reading-busy = 다른 파일을 읽느라 바빠서 끝까지 읽지 못했습니다. 파일 하나에는 최대 { $most }초만 씁니다. 단어만 .csv로 저장하거나 1분 뒤에 다시 보내 주세요.
reading-too-many-words = 단어가 { $most }개를 넘습니다. 더 작은 단어장으로 나눠 주세요.
reading-too-many-problems = 쓸 수 없는 줄이 { $most }개를 넘습니다. 단어장이 맞는지 확인해 주세요.
reading-empty = 단어장에 쓸 수 있는 단어가 없습니다. 한 줄에 한 단어씩 써 주세요.
reading-empty-file = { $path } 파일에 쓸 수 있는 단어가 없습니다. 한 줄에 한 단어씩 적어 주세요.
reading-export-sheet = 이 형식의 스프레드시트는 읽을 수 없습니다. .xlsx 또는 .csv로 저장해 주세요.
reading-export-document = 이 형식의 문서는 읽을 수 없습니다. .docx 또는 .txt로 저장해 주세요.
reading-export-pdf = PDF는 읽을 수 없습니다. 단어를 복사해 붙여 넣거나 원본을 .docx 또는 .xlsx로 저장해 주세요.
reading-export-anki = Anki 꾸러미는 읽을 수 없습니다. Anki의 ‘파일 → 내보내기’에서 노트를 일반 텍스트(.txt)로 저장해 주세요.
reading-export-image = 사진 속 단어는 읽을 수 없습니다. 직접 입력하거나 .txt 또는 .xlsx로 저장해 주세요.
reading-damaged-document = 문서가 손상되었거나 .docx 형식이 아닙니다. .docx 또는 .txt로 다시 저장해 주세요.
reading-document-too-big = 문서의 압축을 풀면 { $most }MB를 넘습니다. 단어만 .txt로 저장해 주세요.
reading-damaged-json = 올바른 JSON 파일이 아닙니다. 괄호, 따옴표, 쉼표를 확인하거나 .csv로 저장해 주세요.
reading-unknown-alphabet = 없는 알파벳입니다: ‘{ $text }’. es, Spanish처럼 언어 코드나 이름을 써 주세요.
reading-no-word-column = 단어 열이 없습니다. 하나를 선택해 주세요.

## The `hangman words` commands

reading-checked = 단어 { $words }개, 문제 { $problems }개.
reading-added = { $path }에 추가했습니다: ‘{ $word }’
reading-add-workbook = 통합 문서는 여기서 수정할 수 없습니다. 스프레드시트 프로그램에서 추가해 주세요.
reading-add-encoding = 이 항목은 파일의 { $encoding } 인코딩으로 저장할 수 없습니다. 파일을 UTF-8로 저장해 주세요.
reading-add-layout = 이 파일의 형식에는 이 항목을 넣을 수 없습니다. 분류나 힌트 열을 만들거나 직접 추가해 주세요.
reading-add-changed = 그사이 파일이 바뀌어 추가하지 않았습니다. 다시 시도해 주세요.
reading-add-failed = { $path } 파일에 쓸 수 없습니다. 파일과 폴더의 권한, 남은 공간을 확인해 주세요.
reading-layout = 열: { $columns } ({ $samples }).
reading-layout-header = 첫 행은 머리글로 읽었습니다.
reading-layout-alphabet = 알파벳: { $code } ({ $name }).
reading-overrule = 직접 정하려면 { $option } 옵션을 써 주세요.
reading-overrule-spaces = 직접 정하려면 --lines 뒤에 phrases(구절), pairs(단어와 힌트), words(각각 단어), columns(열) 중 하나를 써 주세요.
reading-overrule-columns = 지금은 --columns { $columns } 설정으로 읽었습니다. 이 옵션으로 역할을 바꿀 수 있습니다.
reading-overrule-across = 단어가 가로로 놓여 있으면 --lines across를 쓰세요.
reading-bad-columns = word,-,clue처럼 각 열을 word, clue, category, - 중 하나로 지정해 주세요.
reading-bad-first-row = --first-row 뒤에 drop 또는 keep을 써 주세요.
reading-bad-lines = --lines 뒤에 phrases, words, pairs, groups, across, columns, alternate 중 하나를 써 주세요.
reading-add-by-hand = .docx와 .json 파일은 여기서 수정할 수 없습니다. 편집기에서 추가해 주세요.
