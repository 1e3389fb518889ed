"""The sample clinic, started for the run."""

import contextlib
from collections.abc import AsyncIterator, Callable
from urllib.parse import urlencode

from offhook.lines.function import FunctionLine
from offhook.runner.orders import Order
from offhook.runner.targets.registry import CALLS_A_CORE, KINDS, Asked, Dial, Dialler, Target, line
from offhook.usercode import load_function

Planted = Callable[[Order], list[str]]


# It needs as much of the processor as we do.
@line("clinic", r"clinic\Z", medium="audio", calls_a_core=CALLS_A_CORE // 2, takes_faults=True)
def clinic(asked: Asked) -> Dialler:
    return _running(asked.faults, lambda order: [])


@line("clinic:text", r"clinic:text\Z", medium="text", takes_faults=True)
def clinic_in_writing(asked: Asked) -> Dialler:
    answer = load_function("offhook.clinic.text:open_clinic")(asked.faults)
    return contextlib.nullcontext(lambda order: FunctionLine(answer(f"{order.persona}/{order.seed}"), asked.to))


def sample_clinic(faults: list[str], planted: Planted = lambda order: []) -> Target:
    """`planted` gives the faults for one call alone."""
    return KINDS["clinic"].target(_running(faults, planted))


@contextlib.asynccontextmanager
async def _running(faults: list[str], planted: Planted) -> AsyncIterator[Dial]:
    from offhook.lines.dialects.twilio import Twilio
    from offhook.lines.media_socket import MediaSocketLine
    from offhook.runner.sample_clinic import running_clinic

    def query(order: Order) -> str:
        return urlencode({"seed": f"{order.persona}/{order.seed}", "fault": planted(order)}, doseq=True)

    async with running_clinic(faults) as url:
        yield lambda order: MediaSocketLine(f"{url}?{query(order)}", Twilio())
