note-challenge = ✉️ 도전장: 기회는 한 번이며, 출제자에게 이름과 결과가 전달됩니다.
note-challenge-from = ✉️ { $name } 님의 도전장입니다. 기회는 한 번이며, 출제자에게 이름과 결과가 전달됩니다.

challenge-ask = 친구에게 낼 단어를 보내 주세요. 뒤에 힌트를 붙여도 됩니다. 띄어 쓰는 말은 ‘-’ 기호로 힌트와 나눠 주세요: 아기 돼지 - 삼 형제예요
challenge-word = 내가 낸 단어: { $word }
challenge-signed = 친구에게는 { $name } 님의 도전장으로 표시됩니다. 이 메시지는 전달하지 말고, 아래 링크를 보내 주세요.
challenge-closed = 도전장을 마감했습니다. 링크는 이제 쓸 수 없습니다. 새 문제를 내 보세요.
challenge-sent = { $name } 님에게 도전장을 보냈습니다. 결과가 나오면 알려 드리겠습니다.
challenged-back = ✉️ { $name } 님도 도전장을 보냈습니다! 기회는 한 번입니다.
challenge-ready = 도전장을 만들었습니다: { $size }, { $clue ->
        [0] 힌트 없음
       *[other] 힌트 있음
    }. 친구에게 이 링크를 보내 주세요. { $days }일 동안 쓸 수 있습니다.
challenge-invite = 내가 낸 단어를 맞혀 볼래요? 기회는 한 번이에요.
challenge-a-group = 어느 그룹
challenge-news = { $name }: ‘{ $word }’ { $outcome ->
        [won] 성공
        [gave-up] 포기
       *[lost] 실패
    }. { $attempts }번 시도, { $mistakes }번 틀림.
challenges-closed = 도전장 { $count }개를 마감했습니다. 이제 새로 낼 수 있습니다.

error-challenge-closed = 이미 마감된 도전장입니다. /challenge 명령으로 새로 만들어 주세요.
error-challenge-gone = 마감된 도전장이거나 링크가 잘렸습니다. 새 링크를 요청해 주세요.
error-too-many-challenges = 도전장은 최대 { $most }개까지 만들 수 있습니다. 먼저 몇 개를 마감해 주세요.

button-challenge-back = 나도 도전장 보내기
button-send-back = { $name } 님에게 보내기
button-accept = 도전하기
button-close-challenge = 도전장 마감
button-challenge = 도전장
button-close-oldest = 오래된 도전장 { $count }개 마감

command-challenge = 친구에게 문제 내기
friends-challenge = ✉️ 도전장: 내가 낸 단어를 친구들이 한 번씩 풉니다.

mode-challenge = 도전장
