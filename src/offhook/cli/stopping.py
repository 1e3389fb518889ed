"""The signals that ask a command to stop, so that it can hang up first."""

import asyncio
import contextlib
import signal
from collections.abc import Callable, Iterator

_NAMES = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")  # no platform has them all


@contextlib.contextmanager
def on_stop_signal(stop: Callable[[], None]) -> Iterator[None]:
    """Calls `stop` on the running loop. A second Ctrl-C quits at once."""
    loop = asyncio.get_running_loop()

    def signalled(number: int, frame: object) -> None:
        if number == signal.SIGINT:  # a closing terminal, or a supervisor, may send the others twice
            signal.signal(number, signal.SIG_DFL)
        loop.call_soon_threadsafe(stop)

    numbers = [getattr(signal, name) for name in _NAMES if hasattr(signal, name)]
    # Under nohup, a closing terminal is no reason to stop.
    numbers = [n for n in numbers if n.name != "SIGHUP" or signal.getsignal(n) != signal.SIG_IGN]
    # Not the loop's own signal handlers, which Windows lacks.
    before = {number: signal.signal(number, signalled) for number in numbers}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
