watch-on = Vou avisar você uma vez, quando abrir a próxima partida ou corrida aqui. Toque de novo para cancelar.
watch-off = Tudo bem, não vou avisar.
watch-private = Vou avisar você aqui uma vez, quando seu grupo abrir a próxima partida ou corrida. Que tal um jogo enquanto isso?
watch-news = { $kind ->
        [race] 🏁 Uma corrida de palavras
       *[other] 🎯 Uma partida
    } já vai começar em “{ $group }”. Venha participar!
error-too-many-watchers = O grupo chegou ao limite de pessoas esperando aviso ({ $most }). Fique de olho no chat.
button-watch = 🔔 Me avise na próxima vez
button-open-group = Abrir o grupo
