"""From `--to tel:…` to real calls. Twilio's SDK and the server are imported only once a number has passed the rules."""

import contextlib
from collections.abc import AsyncIterator, Callable
from typing import TYPE_CHECKING

from offhook.errors import UsageError
from offhook.lines.dialling_rules import refuse_emergency, require_diallable
from offhook.lines.line import AudioLine
from offhook.lines.phone.account import calling_number, read_account, read_port, read_public_url
from offhook.runner.orders import Order
from offhook.runner.targets.registry import Asked, Dialler, line
from offhook.suite.phone import is_international, plain_number
from offhook.suite.suite import Suite

if TYPE_CHECKING:
    from offhook.lines.phone.switchboard import Switchboard


@line("tel:+…", r"tel:.", medium="audio", is_phone=True)
def phone(asked: Asked) -> Dialler:
    return phone_lines(asked.to, asked.suite)


def refuse_forbidden_number(to: str, suite: Suite) -> None:
    """For a command to call before it reads `.env`."""
    if to.startswith("tel:"):
        number_to_dial(to, suite)


def number_to_dial(to: str, suite: Suite) -> str:
    """Raises `UsageError` unless the rules allow it. It looks at no credentials."""
    written = to.removeprefix("tel:")
    refuse_emergency(written)
    if not is_international(number := plain_number(written)):
        raise UsageError(f"Cannot dial {to!r}. Give a plus sign and the country code, as in tel:+15551230100.")
    require_diallable(number, suite.phone.allowed_numbers)
    return number


def own_numbers(suite: Suite, *, answering: bool) -> list[str]:
    """Those of the personas who answer, or of those who call."""
    return sorted({calling_number(persona) for persona in suite.personas if persona.answers == answering})


def phone_lines(
    to: str, suite: Suite, served: "tuple[Switchboard, int] | None" = None
) -> contextlib.AbstractAsyncContextManager[Callable[[Order], AudioLine]]:
    """`served` is a switchboard that is already listening, and its port. Without it, one is started for the run."""
    from offhook.runner.trigger import trigger_for

    number = number_to_dial(to, suite)
    account, public_url, own_port = read_account(), read_public_url(), read_port()
    ours = {persona.name: calling_number(persona) for persona in suite.personas}
    trigger = trigger_for(suite)
    if number in (answered_on := own_numbers(suite, answering=True)):
        raise UsageError(f"Cannot answer on {number}, which is the agent's own. Give --to the number it calls from.")

    from offhook.lines.phone.answering import AnsweringPhoneLine
    from offhook.lines.phone.line import PhoneLine, Trunk
    from offhook.lines.phone.number import borrowed
    from offhook.lines.phone.rest import TwilioApi
    from offhook.lines.phone.serving import app_for, prove_address, serving
    from offhook.lines.phone.switchboard import Switchboard

    @contextlib.asynccontextmanager
    async def lines() -> AsyncIterator[Callable[[Order], AudioLine]]:
        switchboard, port = served or (Switchboard(), own_port)
        async with contextlib.AsyncExitStack() as stack:
            if not served:
                await stack.enter_async_context(serving(app_for(switchboard), port))
            await prove_address(public_url, port, switchboard)
            api = TwilioApi(account)
            trunk = Trunk(api, switchboard, public_url, await api.is_trial())
            for each in own_numbers(suite, answering=False):
                await api.require_own(each)
            lent = {each: await stack.enter_async_context(borrowed(trunk, each, number)) for each in answered_on}
            placed: list[PhoneLine] = []

            def dial(order: Order) -> AudioLine:
                if trigger and (summons := trigger.summons(order)):
                    placed.append(AnsweringPhoneLine(trunk, lent[ours[order.persona]], summons, suite.time_limit_s))
                else:
                    placed.append(PhoneLine(trunk, number, ours[order.persona], suite.time_limit_s))
                return placed[-1]

            try:
                yield dial
            finally:
                for call in placed:
                    await call.close()

    return lines()
