note-inline = Sorteei uma palavra para todo mundo aqui.
note-inline-set = Quem enviou escolheu a palavra. Agora é com vocês.

inline-add-clue = Para incluir uma dica, digite: palavra - dica
inline-random = Forca com palavra sorteada
inline-set = Forca com “{ $word }”

error-inline-too-long = É longo demais para enviar assim. Use /challenge no chat privado comigo.

mode-inline = Inline
