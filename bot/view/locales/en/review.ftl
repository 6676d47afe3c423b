## The review. Its columns are 9, 7, 6 and 6 wide

review-title = Review: { $word }
review-telling = Your best move was “{ $guess }”. It cut the words that could fit from { $before } to { $after }.
review-costly = The move that hurt most was “{ $guess }”. It had a { $chance } chance, while “{ $better }” had { $best }.
review-good-start = Your first guess, “{ $guess }”, was a hit.
review-unlucky = “{ $guess }” was a fair try with a { $chance } chance. You were just unlucky.
review-skill = 🧠 Skill: { $score } of 99, for how well you chose
review-luck = 🍀 Luck: { $score } of 99, where 50 is usual
review-legend =
    🟩 a hit, 🟥 a miss, 🟨 a hint
    chance – how likely the guess was to hit
    words – how many words could still fit
    tip – a letter with a better chance
review-no-guesses = You made no guess, so there is nothing to score. A computer that knows the list would have made { $solver } { $solver ->
        [one] mistake
       *[other] mistakes
    }. Play again!
review-columns = guess chance words tip
review-category = category
review-verdict = You made { $player } { $player ->
        [one] mistake
       *[other] mistakes
    }. A computer that knows the list would have made { $solver }.
review-gave-up = You gave up after { $player } { $player ->
        [one] mistake
       *[other] mistakes
    }. A computer that knows the list would have made { $solver } in the whole game.
review-paid-clue = The life that you spent on the clue is not counted here.
review-unlisted = This word is in no list, so I have nothing to compare your guesses with. Play a word from a list to get a review.

error-nothing-to-review = There is no finished game to review. Finish one first.

button-review = Review
button-review-moves = Move by move

command-review = See how well you played the last game
