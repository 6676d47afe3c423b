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


class CapitalLetter(InvalidGuess):
    """A guess with a capital. It has its own type so that a front end can offer a way out."""

    def __init__(self, lowered: str) -> None:
        super().__init__("error-capital")
        self.lowered = lowered
