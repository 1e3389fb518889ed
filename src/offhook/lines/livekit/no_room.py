"""Noticing that an agent has reached for its room or its job, which it does not have here."""

import contextvars
import logging
from collections.abc import Callable

from offhook.errors import Blameless

NO_KEYS = (
    "The caller pressed a key, which reaches a LiveKit agent only through a room. "
    "Call it over SIP, or give the persona `behaviours: {presses_keys: 0}`."
)
_NO_ROOM = (
    "The agent uses its job or its room, and has neither here. Guard that code with "
    "`get_job_context(required=False)` and hang up with `session.shutdown()`, or call the agent over SIP."
)
_LIVEKITS_WORDS = ("no job context found", "not started with a room")  # of a plain RuntimeError

_listener: contextvars.ContextVar[Callable[[Blameless], None]] = contextvars.ContextVar("no_room")


def for_want_of_a_room(error: BaseException | None) -> Blameless | None:
    if not (isinstance(error, RuntimeError) and any(words in str(error) for words in _LIVEKITS_WORDS)):
        return None
    failure = Blameless(_NO_ROOM)
    failure.__cause__ = error
    return failure


def watch(listener: Callable[[Blameless], None]) -> None:
    """For the tasks that start from this context. LiveKit only logs what a tool or a hook raises, and goes on."""
    _listener.set(listener)
    logging.getLogger("livekit.agents").addFilter(_tell)


def _tell(record: logging.LogRecord) -> bool:
    failure = for_want_of_a_room(record.exc_info[1] if record.exc_info else None)
    if failure and (listener := _listener.get(None)):
        listener(failure)
    return True
