### The game itself, in Telegram and in the terminal. Model-written, but for the fixed wording.

start = 행맨 게임을 시작합니다.
length = 제시된 단어는 { $length }글자 입니다.
length-syllables = 제시된 단어는 { $length }글자입니다.
size = { $length }글자
word-so-far = 단어 :
prompt = 유추할 알파벳 또는 단어를 입력해 주세요.
prompt-jamo = 자모(ㄱ, ㅏ) 하나 또는 단어를 입력해 주세요.
prompt-plain = { prompt }
prompt-tap = 아래에서 글자를 눌러 주세요.
terminal-native-words = 한국어 단어로 하려면 명령에 { $option } 옵션을 붙여 주세요.
hit = 정답입니다.
hit-jamo = 맞았습니다!
won-jamo = 축하합니다! { $attempts }번의 시도 끝에 단어를 맞혔습니다.
start-friendly = 게임을 시작합니다.
lost-friendly = 목숨을 모두 썼습니다. 게임 실패!
miss = 오답입니다.
wrong = 틀린 답:
won = 축하합니다! { $attempts }번의 시도 끝에 단어를 맞췄습니다.
lost = 행맨이 완성되었습니다. 게임 실패!
gave-up = 게임을 포기했습니다.
group-gave-up = { $name } 님이 포기했습니다.
word-was = 정답 단어: { $word }
attempts = 시도 횟수: { $attempts }
took-category = 분류는 무료로 알려 드립니다.
took-no-category = 목숨은 줄지 않았습니다.
took-clue = 힌트를 알려 드립니다. 목숨이 하나 줄었습니다.
category = 분류: { $category }
no-category = 이 단어에는 분류가 없습니다. 다음 힌트를 보면 목숨이 하나 줄어듭니다.
clue = 힌트: { $clue }
note-evil = 😈 악마 모드: 지금까지 나온 글자에 맞는 다른 단어로 정답이 계속 바뀝니다. 목숨은 { $lives }개입니다.

## Refused moves

error-capital = 대문자는 입력할 수 없습니다.
error-closing-mark = 끝의 ‘{ $character }’ 기호를 빼고 입력해 주세요.
error-empty = 입력이 비어 있습니다. 알파벳이나 자모 하나, 또는 단어 전체를 입력해 주세요.
error-space = 그 자리에는 공백이 없습니다. 알파벳이나 자모 하나, 또는 단어 전체를 입력해 주세요.
error-mark = 그 자리에는 ‘{ $character }’ 기호가 없습니다. 글자만 입력해 주세요.
error-not-a-letter = 글자가 아닙니다: ‘{ $character }’. { $alphabet ->
        [ru] 러시아어 글자(а~я)를
        [ko] 한글 자모(ㄱ~ㅣ)를
        [en] 영어 알파벳(a~z)을
       *[other] 제시된 단어의 언어({ $title })에 있는 글자를
    } 입력해 주세요.
error-layout = 다른 언어의 글자입니다: ‘{ $character }’. { $alphabet ->
        [ru] 러시아어 자판으로
        [ko] 한글 자판으로
        [en] 영어 자판으로
       *[other] { $title } 자판으로
    } 바꿔 주세요.
error-compound = { $letter } = { $parts }. 하나씩 입력해 주세요.
error-loose-jamo = 자모 하나를 입력하거나, 단어 전체를 완성된 글자로 입력해 주세요.
error-length = 길이가 다릅니다. 제시된 단어는 { $typed }글자가 아니라 { size }입니다. { $alphabet ->
        [ko] 자모 하나(ㄱ, ㅏ)나 단어 전체를
       *[other] 다시
    } 입력해 주세요.
error-repeated = 이미 입력한 답입니다: ‘{ $guess }’. 다른 답을 입력해 주세요.
error-other-form = 같은 단어의 다른 형태라서 틀린 것으로 치지 않습니다. 제시된 칸에 맞는 형태를 맞혀 보세요.
error-game-over = 이미 끝난 게임입니다. 새 게임을 시작해 주세요.
error-no-hints = 이 단어에는 힌트가 없습니다. 글자를 입력해 주세요.
error-hint-shown = 이미 열린 힌트입니다. 글자를 입력해 주세요.
error-no-more-hints = 남은 힌트가 없습니다. 글자를 입력해 주세요.
error-category-first = 무료 힌트부터 열어 주세요.
error-last-life = 마지막 목숨은 힌트에 쓸 수 없습니다. 글자를 입력해 주세요.
error-terminal-command = 없는 명령어입니다. 글자나 단어, /hint, /giveup 중에서 입력해 주세요.
