note-inline = Una palabra al azar para todo el chat.
note-inline-set = Quien envió esto eligió la palabra para los demás.

inline-add-clue = Para añadir una pista, escribe: palabra - pista
inline-random = Ahorcado con una palabra al azar
inline-set = Ahorcado con «{ $word }»

error-inline-too-long = Es demasiado largo para enviarlo así. Usa /challenge en nuestro chat privado.

mode-inline = Otro chat
