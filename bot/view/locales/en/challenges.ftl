note-challenge = ✉️ A challenge: you get one try, and the sender will see your name and result.
note-challenge-from = ✉️ A challenge from { $name }, who will see your name and result. You get one try.

challenge-ask = Send the word for your friends, and a clue after it if you like. For a phrase, put a dash before the clue: ice cream - a cold dessert
challenge-word = Your word: { $word }
challenge-signed = Friends will see that it is from { $name }. Keep this message to yourself, and send them the link below.
challenge-closed = The challenge is closed, and its link no longer works. You can set a new one.
challenge-sent = I sent your challenge to { $name }, and will tell you how it goes.
challenged-back = ✉️ { $name } challenges you back! You get one try.
challenge-ready = Your challenge is ready: { $size }, { $clue ->
        [0] no clue
       *[other] with a clue
    }. Send friends this link. It works for { $days } days.
challenge-invite = Can you guess my word? You get one try.
challenge-a-group = A group
challenge-news = { $name } { $outcome ->
        [won] solved
        [gave-up] gave up on
       *[lost] did not guess
    } your word “{ $word }”. Attempts: { $attempts }, mistakes: { $mistakes }.
challenges-closed = Challenges closed: { $count }. You can set a new one.

error-challenge-closed = That challenge is already closed. Set a new one with /challenge.
error-challenge-gone = That challenge is closed, or the link is incomplete. Ask for a new link.
error-too-many-challenges = You have { $most } open challenges, which is the limit. Close some first.

button-challenge-back = Challenge back
button-send-back = Send it to { $name }
button-accept = Play the challenge
button-close-challenge = Close the challenge
button-challenge = Challenge
button-close-oldest = Close the { $count } oldest challenges

command-challenge = Set a word for friends
friends-challenge = ✉️ Challenge: you pick a word, and friends get one try at it.

mode-challenge = Challenge
