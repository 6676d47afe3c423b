"""Refusals. They name a cause; the sentence for it is in the message catalogues."""


class Refusal(ValueError):
    """Input that changes nothing. `reason` is the id of a message, `details` its arguments."""

    def __init__(self, reason: str, **details: str | int) -> None:
        super().__init__(reason)
        self.reason = reason
        self.details = details


class InvalidWord(Refusal):
    """Text that cannot be a secret word."""


class InvalidGuess(Refusal):
    """A move that the rules do not allow. It costs no life and no attempt."""


class UntidyGuess(InvalidGuess):
    """A guess whose meaning is plain, so that a front end can offer to play `lowered` instead.

    `lowered` is folded to the alphabet's keys, while `spelling` keeps the player's accents.
    """

    def __init__(self, reason: str, lowered: str, spelling: str, **details: str | int) -> None:
        super().__init__(reason, **details)
        self.lowered = lowered
        self.spelling = spelling


class CapitalLetter(UntidyGuess):
    def __init__(self, lowered: str, spelling: str) -> None:
        super().__init__("error-capital", lowered, spelling)
