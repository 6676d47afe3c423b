## Classes

command-homework = 내가 냈거나 받은 숙제
button-homework = 숙제
command-classes = 선생님과 학생을 위한 학급
button-classes = 학급
classes-overview = { $count ->
        [0] 학급을 만들면 링크 하나를 1년 내내 씁니다. 학생은 한 번만 가입하면 여기로 숙제를 받고, 선생님은 누가 뒤처졌는지와 성적을 볼 수 있습니다. 학생이라면 선생님이 준 링크를 열어 주세요.
       *[other] 학급을 골라 주세요. 🏫 가르치는 학급, 🎒 배우는 학급, 📦 보관한 학급.
    }
button-new-class = 새 학급
class-ask-name = 학급 이름을 보내 주세요. 예: 2학년 3반 영어
class-size = 학생 { $count }명{ $absent ->
        [0] { "" }
       *[other] { " " }(미가입 { $absent }명)
    }
class-empty = 학생들에게 링크나 QR 코드를 알려 주세요. 명단을 먼저 붙여 넣으면 학생이 자기 이름을 고르고, 아직 가입하지 않은 학생도 보입니다.
class-latest = 최근 숙제와 완료한 학생 수:
class-archived = 📦 보관한 학급입니다. ‘관리’에서 복원할 수 있습니다.
class-joining-closed = 🔒 가입을 막아 두었습니다. ‘관리’에서 다시 열 수 있습니다.
class-invite = ‘{ $name }’ 학급에 가입해 주세요.
class-homework = { $count ->
        [0] 이 학급에는 아직 숙제가 없습니다.
       *[other] 숙제를 골라 주세요. 숫자는 완료한 학생 수입니다.
    }
button-class-assign = 숙제 내기
button-room-race = 🏁 경주
button-behind = 뒤처진 학생
button-teach-again = 다시 가르칠 단어
button-gradebook = 성적표
button-pupils = 학생
button-paste-register = 명단 붙여 넣기
button-manage = 관리 ›
error-too-many-classes = 학급은 보관한 것을 포함해 { $most }개까지 맡을 수 있습니다. /classes 에서 하나를 지우거나 나가 주세요.
error-class-gone = 삭제된 학급입니다. 내 학급은 /classes 에서 확인해 주세요.
error-not-class-teacher = 이 학급의 선생님만 할 수 있습니다. 내 학급은 /classes 에서 확인해 주세요.
error-class-archived = 보관한 학급입니다. 먼저 ‘관리’에서 복원해 주세요.

## Managing a class

class-teachers = 선생님 { $count }명: { $names }
button-class-rename = 이름 바꾸기
button-close-joining = 가입 막기
button-open-joining = 가입 열기
button-class-renew = 새 링크
button-add-teacher = 선생님 추가
button-class-dismiss = 다른 선생님 내보내기
button-class-leave = 학급에서 나가기
button-class-archive = 보관
button-class-restore = 복원
button-class-delete = 삭제
button-class-yes = 예
class-renew-sure = ‘{ $name }’ 학급의 링크를 새로 만들까요? 이전 링크와 QR 코드는 더 이상 쓸 수 없습니다. 이미 가입한 학생은 그대로 남습니다.
class-archive-sure = ‘{ $name }’ 학급을 보관할까요? 가입과 숙제 풀이가 멈춥니다. 점수와 성적표는 그대로이며 나중에 복원할 수 있습니다.
class-deadlines-lifted = 보관하는 동안 기한 { $count }개가 지났습니다. 점수가 바뀌지 않도록 기한을 없앴으니 필요하면 새로 정해 주세요.
class-delete-sure = ‘{ $name }’ 학급을 학생, 숙제, 결과와 함께 모두 지울까요? 되돌릴 수 없습니다. 결과를 남기려면 보관해 주세요.
class-leave-sure = ‘{ $name }’ 학급에서 나갈까요? 학급과 내가 낸 숙제는 다른 선생님이 맡습니다.
class-dismiss-sure = ‘{ $name }’ 학급에서 다른 선생님을 내보낼까요? 그 선생님이 낸 숙제는 그대로 남습니다.
class-teacher-link = 이 링크는 동료 선생님에게만 보내 주세요. 한 번만 쓸 수 있습니다. 그 선생님은 모든 결과를 보고, 학급 삭제 외에는 무엇이든 할 수 있습니다.
class-teacher-invite = ‘{ $name }’ 학급을 함께 맡아 주세요.
class-teacher-offer = { $name } 님이 이 학급을 함께 맡자고 초대했습니다.
button-become-teacher = 함께 맡기
class-teacher-added = 이제 { $name } 님이 이 학급을 함께 맡습니다.
error-not-first-teacher = 학급의 첫 번째 선생님만 할 수 있습니다. 그 선생님께 부탁해 주세요.
error-two-teachers = 선생님은 학급마다 두 명까지입니다. 먼저 다른 선생님을 내보내 주세요.
error-only-teacher = 다른 선생님이 없는 학급입니다. 보관하거나 삭제해 주세요.
error-pupil-as-teacher = 이미 이 학급의 학생입니다. 먼저 선생님께 내보내 달라고 해 주세요.
forget-own-classes = ⚠️ 혼자 맡은 아래 학급은 모든 결과와 함께 지워집니다. 먼저 성적표를 내려받거나, 학급을 남기려면 선생님을 추가해 주세요.
forget-class-size = 결과를 잃는 학생 { $count }명
forget-shared-classes = 아래 학급은 다른 선생님에게 남습니다.
forget-attended-classes = ⚠️ 아래 학급에서 나가게 되고, 선생님도 내 결과를 볼 수 없게 됩니다.
forget-classes-in-group = ⚠️ 모든 학급에서 나가게 되고, 혼자 맡은 학급은 지워집니다. 어느 학급인지 보려면 개인 대화에서 /forget 명령을 보내 주세요.

## The register and its pupils

roster = { $count ->
        [0] 아직 학생이 없습니다.
       *[other] 학생 { $count }명. 이름을 누르면 학기 기록이 나옵니다. 숫자는 평균입니다.
    }
roster-removed = 내보낸 학생입니다. 결과는 보관되며, 다시 받으면 그대로 돌아옵니다.
button-add-names = 이름 추가
button-removed = 내보낸 학생 ({ $count })
register-ask = 학생 이름을 한 줄에 하나씩 메시지로 붙여 넣어 주세요. 앞에 번호가 있어도 괜찮습니다.
register-headings = 이름 성명 번호 학생 명단
register-added = 이름 { $count }개를 추가했습니다.
register-known = 이미 학급에 있는 이름: { $count }개.
register-repeated = ⚠️ 중복되어 한 번만 넣은 이름: { $names }. 동명이인이라면 뒤에 A, B 등을 붙여 추가해 주세요.
pupil-not-joined = 아직 가입하지 않음
pupil-blocked = 봇을 차단해서 메시지를 받지 못함
pupil-removed = 학급에서 내보냄
button-remove-pupil = 내보내기
button-readmit = 다시 받기
button-wrong-person = 다른 사람임
button-free-name = 이름 비우기
pupil-free-sure = ‘{ $name }’ 이름은 { $account } 님이 골랐습니다. 원래 학생이 고를 수 있게 비울까요? 잘못 고른 학생에게는 다시 고르라고 알리며, 결과도 그 학생을 따라갑니다.
pupil-ask-name = { $name } 학생의 새 이름을 보내 주세요.
pupil-told-removed = 선생님이 이 학급에서 내보냈습니다.
pupil-told-readmitted = 이 학급에 다시 들어왔습니다. 결과도 그대로 있습니다.
pupil-told-freed = 다른 학생의 이름을 골랐다고 합니다. 내 이름을 다시 골라 주세요. 결과는 그대로 남습니다.
error-register-empty = 이름을 찾지 못했습니다. 한 줄에 하나씩 붙여 넣어 주세요.
error-register-file = 명단은 파일로 받을 수 없습니다. 이름을 복사해 메시지로 붙여 넣어 주세요. 단어장 파일이라면 취소한 뒤 다시 보내 주세요.
error-register-line = ‘{ $line }…’ 줄이 { $most }자를 넘어서 아무것도 추가하지 않았습니다. 이름만 한 줄에 하나씩 붙여 넣어 주세요.
error-register-full = 학생이 { $size }명이 되는데 한 학급은 { $most }명까지라서 추가하지 않았습니다. 줄여서 보내거나 학급을 하나 더 만들어 주세요.
error-class-full = 한 학급은 { $most }명까지인데 이미 다 찼습니다. 선생님이 자리를 비우거나 학급을 더 만들어야 합니다.
error-pupil-gone = 그사이 이 학생의 정보가 바뀌었습니다. /classes 에서 학급을 다시 열어 주세요.
error-name-taken = 이 학급에는 ‘{ $name }’ 학생이 이미 있습니다. 뒤에 번호 등을 붙여 주세요. 누가 잘못 골랐다면 선생님이 비울 수 있습니다.
error-name-has-code = 이 학급에는 ‘{ $name }’ 학생이 이미 있습니다. 본인이라면 개인 코드로 로그인하세요. 코드는 선생님이 알려 주실 수 있습니다. 다른 사람이라면 이름 뒤에 번호 등을 붙여 주세요.
error-pupil-name = 이름은 { $most }자 이내로 보내 주세요.

## Joining

join-ask-name = { $count ->
        [0] 이 학급에 가입하려면 선생님이 알고 있는 이름을 보내 주세요.
       *[other] 이 학급에 가입하려면 내 이름을 골라 주세요. 없으면 직접 보내 주세요.
    }
join-confirm = ‘{ $name }’ 이름으로 가입할까요? 나중에는 선생님만 이름을 바꿀 수 있습니다. 선생님은 이 이름과 텔레그램 이름, 결과를 봅니다. 다른 학생은 내 숙제를 볼 수 없습니다.
join-alike = 명단에 비슷한 이름이 있습니다. 내 이름이 있으면 그 이름을 눌러 주세요.
join-done = 🎉 가입했습니다! 새 숙제는 이 대화로 옵니다.
own-to-do = { $count ->
        [0] 지금 할 숙제가 없습니다.
       *[other] 할 숙제 { $count }개
    }
button-join-class = 가입
button-other-name = 다른 이름
button-pick-name = 내 이름 고르기
button-my-class = 내 학급과 결과
error-class-link = 더 이상 쓸 수 없는 학급 링크입니다. 선생님께 새 링크를 요청해 주세요.
error-joining-closed = 지금은 이 학급에 가입할 수 없습니다. 선생님께 가입을 열어 달라고 해 주세요.
error-in-class-already = 이미 이 학급에 있습니다. /classes 에서 열어 주세요.
error-removed-from-class = 이 학급에서 내보내진 상태입니다. 선생님만 다시 받을 수 있습니다.
error-name-just-taken = 방금 다른 학생이 고른 이름입니다. 다른 이름을 고르거나, 내 이름이라면 선생님께 알려 주세요.
error-not-in-class = 가입하지 않은 학급의 학생만 할 수 있습니다. 선생님께 학급 링크를 요청해 주세요.
error-teacher-renames = 학급에서는 선생님만 이름을 바꿀 수 있습니다. 선생님께 부탁해 주세요.

## Setting homework

button-set-homework = 숙제로 내기
button-create-link = 링크 만들기
scope-all = 모든 단어
option-days = { $days ->
        [0] 기한 없음
       *[other] { $days }일
    }
option-clue-1 = 힌트 보여 주기
option-clue-0 = 힌트는 목숨 1개
homework-made-already = 이미 만든 숙제입니다. 링크는 바로 아래에 있습니다.
homework-form = { $form ->
        [test] 시험
        [learn] 암기
       *[hangman] 행맨
    }
homework-rules = { $form ->
        [test] 뜻을 보고 단어를 입력하며, 기회는 단어마다 한 번입니다. 철자와 관사도 채점합니다.
        [learn] 모든 단어를 뜻만 보고 맞히면 끝납니다. 틀려도 감점 없이 그 단어가 다시 나옵니다.
        [race] 모두 힌트를 보면서 같은 단어를 동시에 풉니다.
       *[hangman] 단어마다 행맨을 한 판씩 하며, 첫 번째 도전만 기록됩니다.
    }
homework-accents = { $count ->
        [0] 악센트는 채점하지 않습니다.
       *[other] 악센트도 채점합니다.
    }
option-accents-1 = 악센트 채점
option-accents-0 = 악센트 무시
plan-for = { $count ->
        [0] 대상: 링크를 받은 사람
       *[other] 대상: { $names }
    }
plan-pick-classes = 어느 학급에 낼까요? 해당하는 학급을 모두 눌러 주세요.
plan-pick-list = { $count ->
        [0] 아직 단어장이 없습니다. 파일을 보내거나 단어를 붙여 넣은 뒤 ‘숙제로 내기’를 눌러 주세요.
       *[other] 어떤 단어로 할까요?
    }
plan-pick-words = 모든 단어를 고르거나, 원하는 분류나 주차를 눌러 주세요.
plan-week = { $number }주차
plan-had = 이미 숙제로 낸 부분
plan-other-spellings = 자판에 없을 수 있는 글자는 흔히 쓰는 대체 표기도 정답입니다: { $pairs }.
plan-missed-name = 틀린 단어
plan-without-clues = ⚠️ 힌트가 없어 시험에서 빠지는 단어: { $count }개.
plan-too-many-words = 단어 중 { $most }개를 무작위로 뽑습니다.
plan-board = 목숨, 그림, 힌트를 골라 주세요.
plan-sent = 📨 학생들에게 보내고 있습니다. 명단에 있는 학생은 가입 전이어도 해야 하고, 기한 전에 가입하는 학생도 마찬가지입니다.
button-plan-classes = 학급 ›
button-plan-words = 단어 { $count }개 ›
button-plan-deadline = 기한 ›
button-plan-board = 목숨과 힌트 ›
button-plan-missed = 이 학급이 틀린 단어
button-other-list = 다른 단어장
button-link-only = 학급 없이 링크만
button-plan-done = 완료
button-plan-send = 학생에게 보내기
button-open-race = 학급 초대하기
race-invitation = 🏁 { $name } 학급에서 곧 단어 경주가 시작됩니다!
race-invited = 🏁 학생 { $count }명에게 참가 버튼을 보냈습니다. 아래 코드로도 참가할 수 있습니다.
error-plan-gone = 이미 냈거나 너무 오래된 화면입니다. /classes 또는 /homework 에서 확인해 주세요.
error-words-gone = 그사이 단어가 바뀌었거나 삭제되었습니다. 단어를 다시 골라 주세요.
error-nothing-missed = 이 학급은 틀린 단어가 없습니다. 단어장을 골라 주세요.
error-test-needs-clues = 시험은 힌트를 보고 단어를 쓰는 방식인데, 이 단어들에는 힌트가 없습니다. 단어장에 뜻을 넣거나 ‘행맨’을 골라 주세요.
error-too-much-homework = 숙제는 최대 { $most }개까지 낼 수 있습니다. /homework 에서 하나를 지워 주세요.
error-class-homework-full = ‘{ $name }’ 학급의 숙제가 최대인 { $most }개입니다. 하나를 지우거나 새 학급을 만들어 주세요.

## Deadlines

homework-deadline = 기한: { $when }
homework-no-deadline = 기한 없음
deadline-ask-day = 날짜를 고르거나 원하는 날짜와 시각을 입력해 주세요. 예: ‘1월 15일 18:00’, ‘금요일 오후 6시’
deadline-ask-hour = { $day }, 몇 시까지로 할까요? 고르거나 17:30처럼 입력해 주세요.
deadline-which = 여러 가지로 읽을 수 있습니다. 어느 쪽인가요?
deadline-moved = 📅 저장했습니다. 아직 끝내지 않은 학생에게 알리며, 늦었는지는 새 기한으로만 따집니다.
deadline-not-moved = 이 학급의 기한만 바꿨습니다. 그대로인 학급: { $names }.
button-move-too = 📅 { $name }에도 적용
error-date = 날짜를 알아보지 못했습니다. ‘1월 15일 18:00’처럼 입력하거나 위의 버튼을 눌러 주세요.
error-deadline-past = 이미 지난 기한입니다. 더 나중으로 골라 주세요.
error-deadline-far = { $years }년도 더 남은 날짜입니다. 연도를 확인해 주세요.
date-today = 오늘
date-tomorrow = 내일
date-after-tomorrow = 모레
date-in-days = #일 후, #일 뒤
date-in-a-week = 일주일 후, 일주일 뒤
date-in-weeks = #주 후, #주 뒤, #주일 후, #주일 뒤, # 주 후, # 주 뒤
date-numbers = 일/한, 이/두, 삼/세, 사/네, 오/다섯, 육/여섯, 칠/일곱, 팔/여덟, 구/아홉, 십/열
date-ordinal = #일
date-next = 다음 주, 다음주, 다음
date-noon = 정오
date-midnight = 자정, 밤 12시
date-am = 오전, 아침
date-pm = 오후, 저녁, 밤
date-oclock = 정각
date-filler = 까지, 이번 주, 이번주, 에

## The page of one homework

homework-title = { $form ->
        [test] 시험: { $name }
        [learn] 암기: { $name }
        [race] 경주: { $name }
       *[hangman] 숙제: { $name }
    }
homework-size = 단어 { $count }개
homework-closed = 마감된 숙제입니다.
homework-link = 학생은 이 코드를 찍거나 링크를 열면 됩니다:
homework-members-only = 비공개 봇이라서 이미 들어와 있는 사람만 링크를 열 수 있습니다. 새 학생을 받으려면 운영자에게 초대를 요청해 주세요.
homework-overview = { $count ->
        [0] 아직 숙제가 없습니다. 학생이라면 선생님이 준 링크를 열어 가입해 주세요. 선생님이라면 학급을 만들거나, 내 단어장을 열고 ‘숙제로 내기’를 눌러 주세요.
       *[other] 숙제를 골라 주세요. 📋 표시는 내가 낸 숙제, 나머지는 받은 숙제입니다.
    }
homework-counts = 시작 { $begun }명, 완료 { $finished }명
homework-finished = 완료: { $count }명 중 { $finished }명
homework-forgotten = 시작한 뒤 정보를 지운 학생: { $count }명.
homework-erased-try = 정보를 지워서 기회를 다시 주어야 함
homework-group-not-begun = 시작 안 함 ({ $count })
homework-group-not-finished = 하는 중 ({ $count })
homework-group-finished = 완료 ({ $count })
homework-group-excused = 면제 ({ $count })
homework-score = { $form ->
        [learn] { $size }개 중 { $solved }개 암기
       *[test] { $size }개 중 { $solved }개 정답
    }
homework-left = { $count }개 남음
homework-late = 늦음
homework-try = { $number }차 도전
homework-try-pending = { $number }차 도전은 아직 안 끝남
homework-missing = 미제출
homework-excused = 면제
homework-not-begun = 시작 안 함
homework-unfinished = 미완료
homework-left-unfinished = 제때 끝내지 못해 { $share } 반영
homework-hardest = 가장 어려웠던 단어
homework-word = { $word } – { $share } 틀림 ({ $tried }명 중 { $missed }명)
homework-word-solved = { $word } – 모두 성공, { $mistakes }번 틀림
homework-deadline-passed = ⏰ 기한이 지났습니다. 늦게 낸 숙제도 받으며 ‘늦음’으로 표시합니다.
homework-all-done = 🎉 가입한 학생이 모두 끝냈습니다.
homework-reminded = 🔔 { $count }명에게 알림을 보냈습니다. 하루 뒤에 다시 보낼 수 있습니다.
homework-more = ‘다시 내기’는 같은 단어를 원하는 학급에 냅니다. ‘마감’하면 더 풀 수 없고, 끝내지 못한 숙제는 미제출이 되어 평균이 내려갑니다.
homework-just-closed = 🔒 끝내지 못한 숙제는 이제 미제출입니다. ‘다시 열기’로 되돌릴 수 있습니다.
homework-delete-sure = ‘{ $name }’ 숙제와 결과를 모두 지울까요? 되돌릴 수 없습니다.
tries-pick-pupil = { $count ->
        [0] 아직 학생이 없습니다.
       *[other] 학생을 고르면 틀린 단어를 보거나 반영할 점수를 바꿀 수 있습니다.
    }
tries-pick-homework = { $count ->
        [0] 아직 받은 숙제가 없습니다.
       *[other] 숙제를 고르면 틀린 단어를 보거나, 기회를 더 주거나, 면제할 수 있습니다.
    }
tries-explained = 다시 풀기를 끝내면 그 점수로 바뀝니다. 표에는 둘 다 남습니다.
tries-given = 🔁 학생에게 다시 풀 기회를 보냈습니다.
excuse-explained = ‘면제’하면 이 숙제는 학생의 평균에서 빠집니다.
excuse-done = 이 학생은 이 숙제를 하지 않아도 되며, 평균에도 반영하지 않습니다.
button-hw-remind = 🔔 알림 보내기 ({ $count })
button-hw-deadline = 기한
button-hw-tries = 답안 · 재도전 · 면제
button-hw-answers = 답안 · 재도전
button-hw-retry = 기회 한 번 더 주기
button-excuse = 면제
button-unexcuse = 면제 취소
button-other-homework = 다른 숙제
button-hw-preview = 직접 풀어 보기
button-post-in-group = 그룹에 올리기
button-refresh = 새로 고침
button-results = 결과
button-hw-link = 링크와 QR 코드
button-hw-again = 다시 내기
button-hw-close = 마감
button-hw-open = 다시 열기
error-not-teacher = 이 숙제를 낸 사람만 할 수 있습니다. 내 숙제는 /homework 에서 확인해 주세요.
error-reopen-first = 마감한 숙제입니다. 먼저 다시 열어 주세요.
error-reminded = 알림은 하루에 한 번만 보낼 수 있습니다. { $hours }시간 뒤에 다시 눌러 주세요.
error-nobody-to-remind = 알림을 보낼 학생이 없습니다. ‘새로 고침’을 눌러 주세요.
error-try-unused = 이 학생에게는 아직 쓰지 않은 기회가 있습니다. 알림을 보내 주세요.
error-too-many-tries = 기회는 { $most }번까지 줄 수 있습니다. 숙제를 다시 내 주세요.

## Homework as a pupil meets it

homework-new = 📚 새 숙제가 있습니다.
homework-moved = 📅 선생님이 기한을 바꿨습니다.
homework-nudge = 🔔 선생님이 이 숙제를 잊지 말라고 하십니다.
homework-another-try = 🔁 선생님이 기회를 한 번 더 주셨습니다.
homework-reminder = ⏰ 기한이 얼마 남지 않았습니다. 남은 단어는 { $count }개입니다.
homework-in-group = 아래 버튼을 눌러 개인 대화에서 풀어 주세요.
homework-notice = 선생님이 이름, 텔레그램 이름, 결과를 봅니다. 표시될 이름: ‘{ $name }’.
homework-will-be-late = 기한이 지나서 ‘늦음’으로 표시됩니다.
homework-ask-name = 선생님이 알고 있는 이름을 보내 주세요.
note-homework = ✏️ { $size }개 중 { $number }번째 단어
homework-so-far = { $form ->
        [learn] 숙제 단어 { $size }개 중 { $played }개 암기
       *[hangman] { $size }개 중 { $played }개 완료
    }
homework-done = 숙제를 끝냈습니다!
homework-was-late = 기한이 지나서 ‘늦음’으로 표시됩니다.
button-start = 시작
button-open-homework = 숙제 열기
button-next = 다음
button-pupil-name = 이름 바꾸기
button-practise-misses = 놓친 단어 복습
error-homework-closed = 마감된 숙제입니다. 할 수 있는 숙제는 /homework 에서 확인해 주세요.
error-homework-archived = 보관된 학급이라 숙제를 풀 수 없습니다.
error-homework-before-forget = 정보를 지우기 전에 이 숙제를 시작했고, 기회는 한 번뿐입니다. 선생님께 한 번 더 부탁해 보세요.

## Results

behind = { $count ->
        [0] 뒤처진 학생이 없습니다. 🎉
       *[other] 뒤처진 학생 { $count }명
    }
behind-rule = 가입하지 않았거나, 평균이 { $low } 미만이거나, 기한이 지난 숙제가 남은 학생이 나옵니다. 기한 없는 숙제는 일주일 뒤부터 따집니다.
teach-again = { $count ->
        [0] 다시 가르칠 단어가 없습니다.
       *[other] 다시 가르칠 단어 { $count }개
    }
teach-again-rule = 학생마다 가장 최근 결과만 반영하므로, 익힌 단어는 목록에서 빠집니다.
term-title = 학기 기록
term-average = 평균 { $average }
term-missing = 미제출 { $count }개
term-undone = 일주일 넘게 안 한 숙제 { $count }개
term-late = 늦음 { $count }개
term-weakest = 약한 단어

## The workbook

gradebook-file = 첫 시트에는 학생별 점수와 평균, 그 아래에 범례가 있습니다. 이어서 숙제마다 시트가 하나씩 있습니다.
gradebook-totals = 평균, 제출한 숙제 평균, 미제출, 늦음
gradebook-facts = 종류, 낸 날, 기한
gradebook-columns = 이름, 점수, 정답, 틀린 횟수, 상태, 마지막 답
gradebook-date-format = yyyy-mm-dd hh:mm
gradebook-class-average = 학급 평균
gradebook-missed-by = 틀린 학생 비율
gradebook-finished = 완료
gradebook-not-counted = 반영 안 함
gradebook-cells = { $form ->
        [test] 단어 칸에는 학생이 입력한 답이 있습니다. ✗ 표시는 오답, ≈ 표시는 악센트나 관사, 한 글자만 틀린 오답입니다.
        [learn] 단어 칸의 숫자는 맞히기 전까지 틀린 횟수입니다. 아직 맞히지 못했으면 빈칸입니다.
       *[hangman] 단어 칸의 숫자는 틀린 횟수입니다. 맞히지 못했으면 ✗, 풀지 않았으면 빈칸입니다.
    }
gradebook-too-large = 최근 숙제 { $count }개만 시트가 있습니다. 그 전 숙제는 각 숙제 화면에서 내려받아 주세요.
error-gradebook-slow = 파일을 만드는 데 너무 오래 걸렸습니다. 1분 뒤에 다시 시도하거나, 숙제 화면에서 하나씩 내려받아 주세요.
legend = 범례
legend-score = 맞히거나 암기한 단어의 비율입니다.
legend-late = 기한이 지난 뒤에 끝냈습니다. 점수는 그대로 반영합니다.
legend-try = 기회를 더 준 숙제입니다. 다시 끝내면 그 점수를 반영합니다.
legend-missing = 시작하지 않은 채 기한이 지났거나 마감되었습니다. 0%로 계산합니다.
legend-unfinished = 하던 중에 기한이 지났거나 마감되었습니다. 미제출이며, 푼 만큼만 반영합니다.
legend-in-time = 빈칸과 마찬가지로 아직 기한이 남았습니다. 아직 반영하지 않습니다.
legend-excused = 면제한 숙제라서 반영하지 않습니다.
legend-not-set = 이름이 학급 명단에 오르기 전에 끝난 숙제라서 반영하지 않습니다.
legend-average = 반영하는 모든 숙제를 같은 비중으로 계산합니다.

mode-homework = 숙제
mode-study = 암기 숙제

## Pupils in a browser

button-codes = 개인 코드
button-code = 개인 코드
button-print-codes = 인쇄용 파일
button-renew-codes = 모두 새 코드로
button-renew-code = 새 코드
codes = 브라우저로 참여하는 학생: { $count }명. 학생마다 다른 기기에서 로그인할 때 쓰는 개인 코드가 있습니다. 인쇄해서 각자에게 자기 것만 나눠 주세요.
codes-columns = 학생, 접속 주소, 입력할 코드
codes-file = 인쇄해서 한 줄씩 잘라 주세요. 코드를 아는 사람은 누구나 그 학생으로 들어올 수 있습니다.
codes-renew-sure = 모두에게 새 코드를 줄까요? 모든 기기에서 로그아웃되어 새 코드를 받아야 다시 들어올 수 있습니다. 결과는 그대로 남습니다.
codes-renewed = 모두 새 코드로 바꿨습니다. 다시 인쇄해 주세요.
code-of-pupil = 학생은 이 코드로 어느 기기에서나 로그인할 수 있습니다. 다른 사람이 알게 되었다면 ‘새 코드’를 누르세요. 모든 기기에서 로그아웃됩니다.
classes-of-guest = { $count ->
        [0] 아직 가입한 학급이 없습니다. 선생님이 준 링크를 열어 주세요.
       *[other] 학급을 고르세요.
    }
join-confirm-in-browser = ‘{ $name }’ 이름으로 가입할까요? 나중에는 선생님만 이름을 바꿀 수 있습니다. 선생님은 이 이름과 결과를 봅니다. 다른 학생은 내 숙제를 볼 수 없습니다.
join-code-notice = 개인 코드를 잃어버릴 때를 대비해 선생님도 코드를 볼 수 있습니다.
join-done-in-browser = 🎉 가입했습니다! 새 숙제는 이 페이지에 나타납니다.
homework-notice-in-browser = 선생님이 이름과 결과를 봅니다. 표시될 이름: ‘{ $name }’.
