## The owner's figures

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
# At most 11 columns, so that the table fits a phone.
usage-mode = { $mode ->
    [classic] Classic
    [daily] Daily word
    [evil] Evil
    [practice] Practice
    [challenge] Challenge
    [race] Race
    [homework] Homework
    [duel] Duel
    [inline] Inline
    [match] Match
   *[other] { $mode }
}
usage-days = A player is anyone who made a move. Days go by UTC; a week is the last 7 and a month the last 30.
