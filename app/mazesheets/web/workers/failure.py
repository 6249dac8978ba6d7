"""The ways in which a good request can fail."""

from mazesheets.words import N_


class JobFailed(Exception):
    """The request was good, but the server could not do it now."""

    def __init__(self, message: str, status: int, retry_seconds: int | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.status = status
        self.headers = {"Retry-After": str(retry_seconds)} if retry_seconds else {}


def busy() -> JobFailed:
    return JobFailed(N_("The server is busy. Try again in a moment."), 503, retry_seconds=2)


def lost() -> JobFailed:
    message = N_("The worker making this stopped unexpectedly. Try again.")
    return JobFailed(message, 503, retry_seconds=1)


def too_long() -> JobFailed:
    return JobFailed(N_("This took too long. Ask for less at a time."), 504)


def abandoned() -> JobFailed:
    return JobFailed("The client left.", 499)
