set-done = You have played every word!
set-some-solved = { $solved } of { $size } solved with { $mistakes } { $mistakes ->
        [one] mistake
       *[other] mistakes
    }
set-none-solved = no word solved
set-wait = I will send you the result when everyone is done.
set-time-back = I was offline for a while, so you get that time back. Keep playing!
set-ended = This word no longer counts, since its race or duel has been deleted.
set-erased = This race or duel is called off, since the author of its words has erased them. You can start another.
error-set-closed = That is not open for play now. Start a new game instead.
error-set-done = You have already played every word of it. Start a new game instead.
error-set-full = It already has { $most } players, which is the limit. Start a game of your own instead.
