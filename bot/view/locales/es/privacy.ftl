privacy =
    Guardo tu ID de Telegram con tus ajustes, partidas, jugadas, estadísticas, los días en que jugaste, insignias, recordatorio, las palabras que estudias, listas y retos. En un grupo también guardo tu nombre, tu nombre de usuario y tus puntos, que solo se muestran allí.
    Un texto o archivo que parezca una lista de palabras se conserva un día, aunque no lo guardes. No conservo ningún otro mensaje.
    Quien crea una lista no ve ningún nombre. En una clase o una tarea, tus profes ven tu nombre, tus resultados y tus respuestas de examen; en un reto, un partido, una carrera, un duelo o la tarjeta del día, los ven los demás. Si el bot es privado, quien lo gestiona ve tu nombre y quién te dio acceso.
    /forget lo borra todo, también las palabras que escribiste; una partida ajena con ellas se borra tras dos días sin jugadas. Solo quedan un bloqueo, un reporte aún sin resolver y una marca cifrada de cada oportunidad que usaste, mientras esa palabra o tarea se pueda jugar. Una clase con otro docente queda a su cargo, con sus tareas.
forget-sure = ¿Quieres borrar tus partidas, estadísticas, ajustes, listas, retos, tareas con sus resultados y puntos en todos los grupos? No se puede deshacer.
forgotten = Borré tus datos. Empieza otra partida cuando quieras.
my-data = Esto es lo que guardo sobre ti, salvo las palabras de las partidas sin terminar, los ID de otras personas, los reportes y las marcas cifradas.

error-anonymous = No puedo saber quién eres. Envía /forget desde tu propia cuenta.
error-just-downloaded = Acabo de enviarte tus datos. Puedes pedirlos otra vez en { $minutes } minutos.

button-privacy = Privacidad
button-my-data = Descargar mis datos
button-forget = Borrar mis datos
button-forget-sure = Sí, borrar

command-privacy = Qué datos tuyos guardo
command-forget = Borrar tus datos
