note-daily = 📅 Palavra do dia: é a mesma para todo mundo, e você só joga uma vez.
note-daily-earlier = 📅 Palavra do dia { $date }. Ela ainda vale para aquele dia.

daily-heading = Forca { $date }: { $outcome ->
        [won] palavra descoberta{"\u000A"}Erros: { $mistakes }
       *[other] não foi desta vez
    }
daily-streak = 📅 Dias seguidos: { $days }
daily-crowd = { $winners } de { $players } { $winners ->
        [0] acertaram
        [one] acertou, média de erros: { $average }
       *[other] acertaram, média de erros: { $average }
    }.
daily-next = A próxima palavra sai em { $time }.
daily-ready = A próxima palavra já saiu: /daily
reminder = 📅 A palavra do dia está esperando você.{ $days ->
        [0] {""}
        [one] {" "}Acerte para manter sua sequência de { $days } dia.
       *[other] {" "}Acerte para manter sua sequência de { $days } dias.
    }
reminder-last = Faz uma semana que você não aparece, então este é meu último lembrete.
reminder-on = 🔔 Vou avisar todo dia neste horário, se você ainda não tiver jogado a palavra do dia.
reminder-off = 🔕 Lembretes desativados. Ative de novo quando quiser.

button-daily = Palavra do dia
button-daily-streak = 📅 Palavra do dia{ $days ->
        [0] {""}
       *[other] {" "}· 🔥 { $days }
    }
button-remind-on = 🔔 Lembrar todo dia neste horário
button-remind-off = 🔕 Desativar lembretes

command-daily = Palavra do dia, a mesma para todo mundo

card-title = 📅 Palavra do dia, { $date }
card-streak = 🔥 Dias seguidos do grupo: { $days }
card-best = Destaque de ontem: { $names }
card-playing = ⏳ { $name } está jogando
card-how = Toque em “Jogar” para adivinhar no privado. Aqui vão aparecer seu nome e seus quadradinhos, sem as letras.
card-is-posted = O cartão do dia já está aqui. Envie /daily para trazê-lo ao fim do chat.
card-every-day-on = Vou postar um cartão novo todo dia neste horário.
card-every-day-off = Não vou mais postar o cartão todo dia.
card-stopped = Faz uma semana que ninguém joga, então parei de postar o cartão do dia.
error-card-old = Esse cartão é de outro dia. Toque abaixo para jogar a palavra de hoje.
button-play-card = Jogar
button-card-on = Postar todo dia (admins)
button-card-off = Parar de postar (admins)
