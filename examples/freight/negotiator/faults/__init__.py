"""Each incident as a subclass of the part that broke. The healthy negotiator imports nothing from here.

`python:negotiator.faults:agent` switches on the fault that a call's `incident` parameter names.
"""

from collections.abc import Mapping

from negotiator.call import Call
from negotiator.faults import dealing, routing
from negotiator.load import Load
from negotiator.text import next_line
from negotiator.wording import Message


def faulty_call(incident: str | None, load: Load) -> Call:
    if incident in routing.ROUTERS:
        return Call(load, router=routing.ROUTERS[incident])
    if incident in dealing.BRAINS:
        return Call(load, brain=dealing.BRAINS[incident])
    if incident in dealing.CALLS:
        return dealing.CALLS[incident](load)
    known = ", ".join([*routing.ROUTERS, *dealing.BRAINS, *dealing.CALLS])
    raise ValueError(f"The parameter `incident` is {incident!r}. It should be one of: {known}.")


async def agent(messages: list[Message], parameters: Mapping[str, str]) -> dict[str, object]:
    return await next_line(faulty_call(parameters.get("incident"), Load.model_validate(parameters)), messages)
