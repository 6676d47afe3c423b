watch-on = Te avisaré una sola vez, cuando se abra aquí el próximo partido o carrera. Vuelve a tocar para cancelar.
watch-off = De acuerdo, no te avisaré.
watch-private = Te avisaré aquí una sola vez, cuando tu grupo abra el próximo partido o carrera. ¿Jugamos una partida mientras tanto?
watch-news = { $kind ->
        [race] 🏁 Una carrera de palabras
       *[other] 🎯 Un partido
    } está por empezar en «{ $group }». ¡Únete!
error-too-many-watchers = Solo puedo avisar a { $most } personas, y ya no hay lugar. Revisa el chat de vez en cuando.
button-watch = 🔔 Avisarme la próxima vez
button-open-group = Abrir el grupo
