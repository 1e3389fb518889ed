"""The failures that a user is told about in one sentence, with no traceback."""


class OffhookError(Exception):
    """A failure whose message names its cause."""

    exit_status = 3


class UsageError(OffhookError):
    """Wrong usage, or a file that cannot be read."""

    exit_status = 2


class ProviderError(OffhookError):
    """A model or a hosted service of ours cannot be had, or failed."""


class Unreachable(OffhookError):
    """No conversation with the agent could be held."""


class Blameless(Unreachable):
    """The conversation cannot go on, through no fault of the agent's: a rate limit, or a gap in the suite."""


def describe(error: BaseException) -> str:
    """One line that names what went wrong, looking through the groups that task groups raise."""
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    text = " ".join(str(error).split())
    if isinstance(error, OffhookError):
        return text
    return f"{type(error).__name__}: {text}" if text else type(error).__name__
