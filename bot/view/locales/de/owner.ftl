error-ban-owner = Das stammt von der Bot-Leitung, die sich nicht sperren lässt. Tippe stattdessen auf „Entfernen“.
report-sent = Danke. Ich habe deine Meldung für die Bot-Leitung gespeichert.
error-too-many-reports = Die Bot-Leitung hat deine letzten { $most } Meldungen noch nicht bearbeitet. Danach kannst du wieder etwas melden.
report-title = 🚩 Gemeldet: { $kind ->
        [challenge] eine Challenge
        [class] die Klasse „{ $name }“
        [homework] die Hausaufgabe „{ $name }“
        [list] die Liste „{ $name }“
       *[other] ein Wort aus einem Chat
    }
report-word = Wort: { $word }
report-people = Von { $count } Personen gemeldet.
report-author = Verfasst von ID:
report-no-author = Die Quelle wurde gelöscht, deshalb weiß ich nicht mehr, von wem das stammt. „Entfernen“ beendet dieses Spiel und löscht seine Nachricht.
report-help = „Entfernen“ löscht { $kind ->
        [class] die Klasse samt Hausaufgaben und Ergebnissen
        [homework] die Hausaufgabe samt Ergebnissen
        [list] die ganze Liste samt ihren Hausaufgaben und Rennen
       *[other] das
    } endgültig und beendet die Spiele dazu. „Sperren“ schließt außerdem die Person aus, von der es stammt. Ist es harmlos, tippe auf „Verwerfen“.
removed = Entfernt. Der Link gilt nicht mehr, und die Spiele dazu sind beendet.
report-dismissed = Verworfen.
reports-none = Es gibt keine offene Meldung.
reports-waiting = 🚩 Offene Meldungen: { $count }. Tippe unten, um sie zu lesen.
banned = Entfernt, und { $id } ist gesperrt. Die anderen Links dieser Person gelten nicht, bis du die Sperre aufhebst.
unbanned = Die Sperre für { $id } ist aufgehoben.
button-remove = Entfernen
button-ban = Sperren
button-next-report = Weiter (noch { $count })
button-reports = 🚩 Meldungen ({ $count })
button-dismiss = Verwerfen
button-unban = Sperre aufheben
