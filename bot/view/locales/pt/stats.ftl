badges-earlier = Seus jogos anteriores renderam estas conquistas:
win-streak = 🔥 Vitórias seguidas: { $wins }

stats-own = Suas estatísticas
stats-group = Estatísticas do grupo
stats-games = Jogos: { $games }, vitórias: { $wins } ({ $share })
stats-streak = Vitórias seguidas: { $streak }, recorde: { $best }
stats-evil = 😈 Jogos no modo malvado: { $games }, vitórias: { $wins } ({ $share })
stats-chart = Vitórias por número de erros:
stats-none = Ainda não há estatísticas. Termine um jogo para ver aqui suas vitórias e sequências.
badges-new = { $count ->
        [one] Nova conquista!
       *[other] Novas conquistas!
    }
badges-earned = Conquistas: { $count } de { $all }
badges-next = Próximas conquistas
badge-first-win = Primeira palavra: vença um jogo
badge-last-life = Por um triz: vença na última vida
badge-comeback = Volta por cima: acerte uma palavra no treino
badge-challenge = Espírito esportivo: vença o desafio de alguém
badge-flawless = Impecável: vença sem errar
badge-bold = Telepata: acerte uma palavra com metade ainda escondida
badge-long-word = Haja fôlego: acerte uma palavra de 12 letras ou mais
badge-ten-wins = De casa: vença 10 jogos
badge-streak = Pegando fogo: vença 5 jogos seguidos
badge-polyglot = Poliglota: vença em dois idiomas
badge-evil = Jogo de cintura: vença o modo malvado
badge-week = Semana completa: alcance uma sequência diária de 7
badge-hundred-wins = Craque: vença 100 jogos
badge-long-streak = Imbatível: vença 15 jogos seguidos
badge-month = Mês completo: alcance uma sequência diária de 30
badge-category = Álbum completo: acerte todas as palavras de uma categoria
top-week = Esta semana
top-all-time = Geral
top-empty = Ninguém pontuou ainda. Termine um jogo para entrar no ranking.
top-own = Sua posição: { $place }, pontos: { $points }
top-unplaced = Você ainda não está no ranking. Tente uma letra!
top-private = Cada grupo tem seu próprio ranking. Me adicione a um grupo e envie /top lá.

button-stats = Estatísticas
button-top = Ranking

command-top = Ranking do grupo
command-stats = Vitórias, sequências e conquistas

top-both = Ranking da semana e geral

button-own-stats = Minhas estatísticas

usage-players = Jogadores
usage-groups = Grupos
usage-games = Jogos terminados
usage-periods =
    Hoje: { $today }
    Na semana: { $week }
    No mês: { $month }
    Total: { $total }
usage-chart = Jogadores por dia
usage-returns = Voltaram
usage-after-day = Depois de um dia: { $share }
usage-after-week = Depois de uma semana: { $share }
usage-share = { $percent }% ({ $back } de { $all })
usage-too-early = ainda é cedo para saber
usage-lists = Listas dos jogadores
usage-list-count = Listas: { $lists }, palavras nelas: { $words }
usage-column-mode = Modo
usage-column-month = Mês
usage-column-total = Total
usage-days = Entra na conta quem fez pelo menos uma jogada. Os dias seguem o horário UTC; a semana são os últimos 7, e o mês, os últimos 30.
