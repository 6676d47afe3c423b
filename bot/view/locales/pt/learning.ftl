note-practice = 🔁 Treino: você já errou esta palavra antes.

practice-progress = Acertos: { $wins } de { $most }. Com { $most }, a palavra sai do seu treino.
practice-empty = Ainda não há nada para treinar. As palavras que você errar voltam aqui, então jogue um pouco primeiro.
practice-later = Nada para treinar agora. A próxima palavra volta em { $time }.

button-practice = Treino
button-practice-next = Treinar a próxima

command-practice = Treinar as palavras que você errou
