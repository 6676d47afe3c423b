"""A request that is not served."""

from http import HTTPStatus


class Refused(Exception):
    """`reason` is the id of the message that tells the visitor why."""

    def __init__(self, status: HTTPStatus, reason: str, **details: str | int) -> None:
        super().__init__(reason)
        self.status = status
        self.reason = reason
        self.details = details


def malformed() -> Refused:
    return Refused(HTTPStatus.BAD_REQUEST, "error-web-request")


def signed_out() -> Refused:
    return Refused(HTTPStatus.UNAUTHORIZED, "error-web-signed-out")
