badges-earlier = Your earlier games have earned you these badges:
win-streak = 🔥 Win streak: { $wins }

stats-own = Your statistics
stats-group = This group’s statistics
stats-games = Games: { $games }, wins: { $wins } ({ $share })
stats-streak = Win streak: { $streak }, best: { $best }
stats-evil = 😈 Evil games: { $games }, wins: { $wins } ({ $share })
stats-chart = Wins by mistakes made:
stats-none = Nothing to count yet. Finish a game, and your wins and streaks will show here.
badges-new = { $count ->
        [one] New badge!
       *[other] New badges!
    }
badges-earned = Badges: { $count } of { $all }
badges-next = Next badges
badge-first-win = First word: win a game
badge-last-life = Close call: win on your last life
badge-comeback = Comeback: win a practice word
badge-challenge = Good sport: solve a friend’s challenge
badge-flawless = Flawless: win without a mistake
badge-bold = Mind reader: name a word that is still half hidden
badge-long-word = Long haul: solve a word of 12 letters or more
badge-ten-wins = Regular: win 10 games
badge-streak = On fire: win 5 in a row
badge-polyglot = Polyglot: win in two languages
badge-evil = Trickster: beat evil mode
badge-week = Full week: reach a daily streak of 7
badge-hundred-wins = Champion: win 100 games
badge-long-streak = Unstoppable: win 15 in a row
badge-month = Full month: reach a daily streak of 30
badge-category = Collector: solve every word of a category
top-week = This week
top-all-time = All time
top-empty = No points yet. Finish a game to get on the board.
top-own = Your place: { $place }, points: { $points }
top-unplaced = You have no place yet. Guess a letter!
top-private = Each group has its own leaderboard. Add me to one and send /top there.

button-stats = Statistics
button-top = Leaderboard

command-top = This group’s leaderboard
command-stats = Wins, streaks and badges

top-both = Leaders, this week and of all time

button-own-stats = My own statistics

usage-players = Players
usage-groups = Groups
usage-games = Finished games
usage-periods =
    Today: { $today }
    This week: { $week }
    This month: { $month }
    In all: { $total }
usage-chart = Players by day
usage-returns = Came back
usage-after-day = After a day: { $share }
usage-after-week = After a week: { $share }
usage-share = { $percent }% ({ $back } of { $all })
usage-too-early = too early to tell
usage-lists = Players’ lists
usage-list-count = Lists: { $lists }, words in them: { $words }
usage-column-mode = Mode
usage-column-month = Month
usage-column-total = In all
usage-days = A player is anyone who made a move. Days go by UTC; a week is the last 7 and a month the last 30.
