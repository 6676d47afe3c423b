watch-on = Ich schreibe dir einmal, sobald hier das nächste Match oder Rennen ansteht. Tippe noch einmal, um das abzubestellen.
watch-off = Gut, ich schreibe dir nicht.
watch-private = Ich schreibe dir hier einmal, sobald in deiner Gruppe das nächste Match oder Rennen ansteht. Bis dahin ein Spiel?
watch-news = { $kind ->
        [race] 🏁 In „{ $group }“ beginnt gleich ein Wortrennen.
       *[other] 🎯 In „{ $group }“ beginnt gleich ein Match.
    } Mach mit!
error-too-many-watchers = Hier warten schon { $most } Leute auf eine Nachricht, mehr geht nicht. Behalte lieber den Chat im Auge.
button-watch = 🔔 Nächstes Mal Bescheid sagen
button-open-group = Gruppe öffnen
