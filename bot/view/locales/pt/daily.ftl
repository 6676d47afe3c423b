note-daily = 📅 Palavra do dia { $number }: é a mesma para todo mundo, e você só joga uma vez.
note-daily-earlier = 📅 Palavra do dia { $number }. O dia dela já passou, mas seu jogo conta como feito no prazo.
note-daily-late = 📅 Palavra anterior { $number }: você só joga uma vez, e ela não mexe na sua sequência.

daily-heading = Forca { $number }: { $outcome ->
        [won] acertei, erros: { $mistakes }
       *[other] não foi desta vez
    }
daily-first = 👥 Ninguém mais jogou ainda.
daily-place = 👥 { $winners } de { $players } { $winners ->
        [one] acertou
       *[other] acertaram
    }. Sua posição: { $place }º
daily-solvers = 👥 { $winners } de { $players } { $winners ->
        [0] acertaram
        [one] acertou
       *[other] acertaram
    }.
daily-streak = 🔥 Sequência diária: { $days }
daily-late = É de outro dia: sua sequência não muda.
daily-next = ⏳ Próxima palavra
daily-next-in = em { $time }
daily-next-utc = (meia-noite UTC)
daily-ready = Já saiu uma palavra nova: /daily
daily-midnight = 🕒 Seu relógio marca { $time }. A palavra do dia muda à meia-noite do seu horário.
daily-midnight-utc = 🕒 A palavra do dia muda à meia-noite UTC. Você pode escolher seu fuso em /settings.
daily-past = Perdeu um dia? Escolha uma das últimas { $days } palavras; a primeira é a de ontem. Você joga cada uma só uma vez, e sua sequência não muda.
error-daily-gone = Só dá para jogar a palavra de hoje e as { $days } anteriores. Envie /daily para jogar a de hoje.
reminder = 📅 A palavra do dia está esperando você.{ $days ->
        [0] {""}
        [one] {" "}Acerte para aumentar sua sequência de { $days } dia.
       *[other] {" "}Acerte para aumentar sua sequência de { $days } dias.
    }
reminder-last = Faz uma semana que você não aparece, então este é meu último lembrete.
reminder-on = 🔔 Vou avisar neste horário, nos dias em que a palavra do dia ou alguma revisão estiver esperando.
reminder-off = 🔕 Lembretes desativados. Ative de novo quando quiser.

button-daily = Palavra do dia
button-daily-streak = 📅 Palavra do dia{ $days ->
        [0] {""}
       *[other] {" "}· 🔥 { $days }
    }
button-remind-on = 🔔 Lembrete diário
button-past-words = Dias anteriores
button-daily-zone = 🕒 Meu fuso horário
button-remind-off = 🔕 Desativar lembretes
setting-reminder-on = 🔔 Lembrete diário: Sim
setting-reminder-off = 🔕 Lembrete diário: Não

command-daily = Palavra do dia, a mesma para todo mundo

card-title = 📅 Palavra do dia { $number }
card-streak = 🔥 Sequência do grupo: { $days }
card-best = Destaque de ontem: { $names }
card-playing = ⏳ { $name } está jogando
card-how = Toque em “Jogar” para adivinhar no privado. Aqui vão aparecer seu nome e seus quadradinhos, sem as letras.
card-is-posted = O cartão do dia já está aqui. Envie /daily para trazê-lo ao fim do chat.
card-words-tomorrow = Salvo. Alguém já começou a palavra de hoje, então a mudança vale a partir do cartão de amanhã.
card-every-day-on = Vou postar um cartão novo todo dia neste horário.
card-every-day-off = Não vou mais postar o cartão todo dia.
card-stopped = Faz uma semana que ninguém joga, então parei de postar o cartão do dia.
error-card-old = Esse cartão é de outro dia. Toque abaixo para jogar a palavra de hoje.
button-play-card = Jogar
button-card-on = Postar todo dia (admins)
button-card-off = Parar de postar (admins)

mode-daily = Do dia
mode-daily-late = Anteriores
