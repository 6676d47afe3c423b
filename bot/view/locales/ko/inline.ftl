note-inline = 모두 함께 푸는 무작위 단어입니다.
note-inline-set = 보낸 사람이 낸 단어입니다. 다른 분들이 맞혀 보세요.

inline-add-clue = 힌트를 붙이려면: 단어 - 힌트
inline-random = 무작위 단어로 행맨
inline-set = ‘{ $word }’ 단어로 행맨

error-inline-too-long = 여기서 보내기에는 너무 깁니다. 개인 대화에서 /challenge 명령을 써 주세요.

mode-inline = 인라인
