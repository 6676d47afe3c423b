lists = { $count ->
        [0] 아직 단어장이 없습니다. 단어를 추가하거나 파일을 보내 주세요.
       *[other] 게임하거나 공유하거나 고칠 단어장을 골라 주세요.
    }
lists-of-guest = { $count ->
        [0] 링크로 연 단어장이 여기에 표시됩니다. 지금은 기본 단어장 중에서 골라 주세요.
       *[other] 게임하거나 학습할 단어장을 골라 주세요.
    }
list-ask = 단어를 한 줄에 하나씩 붙여 넣어 주세요. 힌트는 ‘-’ 기호 뒤에 씁니다. 엑셀, 워드, CSV, 텍스트 파일이나 Anki, Quizlet에서 내보낸 파일을 보내도 됩니다.
list-unnamed = 내 단어장
list-took = ‘{ $name }’에 단어 { $count }개를 넣었습니다.{ $known ->
        [0] {""}
       *[other] {" "}{ $known }개는 이미 있었습니다.
    }
list-skipped = 건너뜀: { $count }개
list-more-skipped = 그 밖의 줄: { $lines }
list-size = 단어 { $count }개. 이 링크가 있으면 누구나 풀 수 있습니다:
list-troubles = { $count ->
        [0] 아직 틀린 단어가 없습니다.
       *[other] 가장 많이 틀린 단어:
    }
list-trouble = { $word } – { $games }번 중 { $losses }번 실패
list-invite = ‘{ $name }’ 단어장으로 행맨을 해 보세요.
list-delete-sure = ‘{ $name }’ 단어장을 지울까요? 링크는 쓸 수 없게 되고, 진행 중인 게임은 계속됩니다.
list-deleted = 단어장을 지웠습니다.
list-clue = 힌트
list-ask-replace = 기존 단어는 모두 새 단어로 바뀌고, 링크는 그대로 유지됩니다.
list-ask-name = ‘{ $name }’ 단어장의 새 이름을 보내 주세요.
list-ask-guess = 이렇게 추측했습니다:
list-ask-words = 단어가 있는 열은 어느 것인가요?
list-ask-clues = 힌트가 있는 열은 어느 것인가요?
list-ask-categories = 분류가 있는 열은 어느 것인가요?
list-ask-spaces = 각 줄이 한 구절인가요, 단어와 힌트인가요?
list-ask-spaces-file = 스프레드시트에서 붙여 넣으면 칸 구분이 사라지니, 파일로 보내는 편이 안전합니다.
list-ask-right = 이대로 저장할까요? 아니라면 고친 목록을 보내 주세요.
list-ask-change = 무엇을 바꿀까요?
list-ask-clue = ‘{ $word }’의 새 힌트를 보내 주세요.
list-ask-or = 맞으면 저장해 주세요. 아니라면:
list-ask-joint = 각 줄이 위처럼 한 단어인가요, 단어와 힌트인가요?
list-ask-across = 이대로 저장할까요, 한 행은 단어로 다음 행은 힌트로 읽을까요?
list-first-row-drop = 첫 줄이 열 이름이라면 ‘… 아래’ 버튼을 눌러 주세요.
list-first-row-keep = 첫 줄도 단어라면 ‘… 포함’ 버튼을 눌러 주세요.
list-left-out = 읽지 않은 열: { $columns }
list-how-clues = 힌트를 고칠 단어를 누르거나, ‘단어 - 새 힌트’ 형식으로 보내 주세요.
list-how-trim = 지울 단어를 눌러 주세요.
list-clue-corrected = 힌트를 바꿨습니다.
list-enriched = 기존 뜻은 그대로 두고 내용을 더한 단어: { $count }개.
list-crowded = 새 뜻을 넣을 자리가 없습니다: { $words }. 단어장을 열고 단어 보기에서 힌트를 줄여 주세요.
list-stayed = 단어 하나에는 주차나 분류가 하나뿐입니다. 다음 단어는 처음 나온 곳에 남고, 뒤쪽 숙제에는 들어가지 않습니다: { $words }.
list-undone = 마지막 변경을 되돌렸습니다.
list-replaced = ‘{ $name }’의 단어는 이제 { $count }개이며 링크는 그대로입니다.
list-other-language = 영어 단어로 읽었지만 다른 언어로 보입니다: { $title }. 맞다면 아래 버튼을 눌러 주세요.
list-word-removed = ‘{ $word }’ 단어를 뺐습니다.
list-copied = 복사본입니다. 링크도 따로 있습니다.
list-copying = 복사하는 중입니다. 곧 복사본을 보내 드립니다.
list-file = 단어장을 바꾸려면 이 파일을 고친 뒤 ‘단어 교체’를 누르고 보내 주세요.
pick-alphabet = 글자판에 어느 문자를 보여 줄까요?
list-clue-shown = 힌트: 처음부터 표시
list-clue-hidden = 힌트: 목숨 1개 필요
list-picture = 그림: { $picture }

option-picture-own = 각자 고른 그림

error-download = 텔레그램에서 파일을 내려받지 못했습니다. 다시 보내거나 /addwords 뒤에 단어를 붙여 넣어 주세요.
error-looks-like-list = 추측은 아니지만 단어 목록으로 보입니다. 단어 { $count }개를 찾았습니다. 단어장으로 저장할까요?
error-draft-gone = 이제는 읽는 방식을 바꿀 수 없습니다. 단어를 다시 보내거나 /lists 에서 고쳐 주세요.
error-cannot-undo = 마지막 변경만 하루 안에 되돌릴 수 있습니다. /lists 에서 단어장을 고쳐 주세요.
error-no-name = 이름에는 보이는 글자가 하나 이상 필요합니다. 다시 보내 주세요.
error-word-gone = 이미 없는 단어입니다. 단어장을 다시 열어 주세요.
error-which-word = 이 목록의 단어 하나를 ‘단어 - 새 힌트’ 형식으로 보내거나, 단어를 눌러 주세요.
error-last-word = 단어장에는 단어가 하나 이상 있어야 합니다. 대신 단어장을 삭제해 주세요.
error-too-many-lists = 단어장은 최대 { $most }개까지 만들 수 있습니다. /lists 에서 하나를 지워 주세요.
error-too-many-words = 단어장 전체에 단어를 { $most }개까지 넣을 수 있습니다. 먼저 /lists 에서 단어장을 하나 지워 주세요.
error-changed-while-copying = 복사하는 동안 단어장이 바뀌었습니다. 다시 복사해 주세요.
error-still-copying = 아직 이전 복사본을 만드는 중입니다. 잠시 기다려 주세요.

button-lists = 내 단어장
button-addwords = 새 단어장
button-all-lists = 모든 단어장
button-learn-list = 이 단어장 학습하기
button-play-list = 이 단어장으로 게임하기
button-extend = 단어 추가
button-show = 단어 보기
button-rename = 이름 바꾸기
button-replace = 단어 교체
button-copy = 복사
button-words-trim = 단어 빼기
button-words-show = 완료
button-list-page = 단어장 열기
button-save-list = 단어장으로 저장
button-save-as-shown = 이대로 저장
button-reread = 다르게 읽기
button-start-over = 처음처럼 읽기
button-undo = 되돌리기
button-spaces-groups = 분류
button-spaces-across = 가로로 읽기
button-spaces-pairs = 단어와 힌트
button-spaces-phrases = 구절
button-spaces-words = 각각 단어
button-spaces-alternate = 두 줄씩 묶기
button-spaces-column = 단어 열: { $sample }
button-whole-lines = 한 줄에 단어나 구절 하나
button-column-drop = ‘{ $text }’ 아래
button-column-keep = ‘{ $text }’ 포함
button-side-by-side = 나란한 쌍: { $sample }
button-no-clue = 힌트 없음
button-no-category = 분류 없음
button-pick-categories = 분류 고르기
button-words-clues = 힌트 고치기
button-drop-clue = 힌트 지우기
button-swap = 단어 ⇄ 힌트
button-allwords = 모든 열
button-drop-odd = { $count ->
        [1] 빼기: { $text }
       *[other] 메모 모두 빼기
    }
button-first-row-drop = 첫 줄 빼기
button-first-row-keep = 첫 줄 넣기
button-alphabet = 문자: { $name }
button-read-as = { $title } 단어로 읽기
button-role-word = 단어
button-role-category = 분류
button-leave = 내 단어장에서 빼기

command-lists = 내 단어장
command-addwords = 내 단어로 단어장 만들기
