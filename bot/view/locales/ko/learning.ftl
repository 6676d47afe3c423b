note-practice = 🔁 복습: 전에 놓친 단어입니다.

practice-progress = 이 단어를 { $most }번 중 { $wins }번 맞혔습니다. 다 채우면 복습에서 빠집니다.
practice-empty = 복습할 단어가 없습니다. 놓친 단어가 여기에 모이니 먼저 게임을 해 보세요.
practice-later = 지금은 복습할 단어가 없습니다. 다음 단어는 { $time } 뒤에 돌아옵니다.

button-practice = 복습
button-practice-next = 다음 단어 복습

command-practice = 놓친 단어 복습
