"""Whether a run could work: the models, keys, numbers and public address. It dials no number."""

import asyncio
import contextlib
import os
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import Literal, cast

from offhook.assertions.judge import YesOrNo
from offhook.errors import OffhookError, ProviderError, Unreachable, UsageError
from offhook.grading.suite_checks import validate
from offhook.lines.line import AudioLine, EitherLine, HeldTextLine
from offhook.lines.phone.account import read_account, read_port, read_public_url
from offhook.lines.phone.advice import UPGRADE
from offhook.lines.phone.rest import TwilioApi
from offhook.lines.phone.serving import app_for, prove_address, serving
from offhook.lines.phone.switchboard import Switchboard
from offhook.providers.chat import Chat
from offhook.runner.allowance import limits_of
from offhook.runner.orders import Order
from offhook.runner.speech import Speech
from offhook.runner.targets import find_target, kind_of
from offhook.runner.targets.phone import number_to_dial, own_numbers
from offhook.runner.trigger import trigger_for
from offhook.suite.models import configured_model, judges_model, warm_up
from offhook.suite.suite import Suite

_ANSWER_WITHIN_S = 60


@dataclass(frozen=True)
class Result:
    subject: str
    state: Literal["ok", "warning", "problem", "skipped"]
    message: str


class _Warning(Exception):
    """It works today."""


async def examine(suite: Suite, to: str | None) -> AsyncIterator[Result]:
    """Phone calls are looked into when `to` is a number, or anything has been set up for them."""
    yield await _try("suite", partial(_suite, suite))
    yield await _try("speech", partial(_speech, suite))
    yield await _try("language model", partial(_language_model, suite))
    if suite.judge.name or os.environ.get("OFFHOOK_JUDGE_MODEL"):
        yield await _try("judge", partial(_judge, suite))
    if to and not to.startswith("tel:"):
        yield await _try("line", partial(_line, suite, to))
        return
    if not (to or suite.phone.allowed_numbers or os.environ.get("OFFHOOK_PUBLIC_URL")):
        yield Result("phone calls", "skipped", "Not set up. Give --to tel:+… to see what they need.")
        return
    yield await _try("numbers to dial", partial(_numbers_to_dial, suite, to))
    if any(persona.answers for persona in suite.personas):
        yield await _try("trigger", partial(_trigger, suite))
    yield (account := await _try("Twilio account", _account))
    if account.state == "ok":
        yield await _try("calling numbers", partial(_calling_numbers, suite))
    else:
        yield Result("calling numbers", "skipped", "They can be checked once the account works.")
    yield await _try("public address", _public_address)


async def _try(subject: str, look: Callable[[], Awaitable[str]]) -> Result:
    try:
        return Result(subject, "ok", await look())
    except _Warning as warning:
        return Result(subject, "warning", str(warning))
    except OffhookError as error:
        return Result(subject, "problem", str(error))


async def _suite(suite: Suite) -> str:
    validate(suite)
    return f"Its personas load: {len(suite.personas)}."


async def _line(suite: Suite, to: str) -> str:
    target, kind = find_target(to, suite, []), kind_of(to, suite)
    if not kind.is_tried:
        return f"It is {kind.written}, for {kind.medium}, and the suite's settings suit it. It was not called."
    async with target.lines as dial:
        line, medium = dial(Order(suite.personas[0].name, 1, 1)), kind.medium
        if isinstance(line, EitherLine):
            if not (in_writing := await line.in_writing()):
                return f"It is {kind.written}, for audio. It answered with a stream, which was not opened."
            line, medium = in_writing, "text"
        held = cast(HeldTextLine | AudioLine, line)
        try:
            async with asyncio.timeout(_ANSWER_WITHIN_S):
                await (held.reply([]) if isinstance(held, HeldTextLine) else held.open())
        except TimeoutError as error:
            raise Unreachable(f"The agent did not answer within {_ANSWER_WITHIN_S} s.") from error
        finally:
            await held.close()
    return f"It is {kind.written}, for {medium}. It answered, and was hung up on."


async def _speech(suite: Suite) -> str:
    async with (await asyncio.to_thread(Speech, suite, 1)).ready():
        return "The recogniser is ready, and every voice speaks."


async def _language_model(suite: Suite) -> str:
    if not (chat := configured_model(suite.model)):
        return "None is named, so the caller uses its stock wordings."
    async with contextlib.aclosing(chat):
        if trouble := await warm_up(chat):
            raise ProviderError(
                f"{trouble} Check OFFHOOK_MODEL, OFFHOOK_MODEL_URL and the key, or `model:` in the suite."
            )
        return await _unless_retiring(chat)


async def _judge(suite: Suite) -> str:
    chat = judges_model(suite)
    assert chat
    question = [{"role": "user", "content": 'Reply with JSON alone: {"answer": "yes"}'}]
    async with contextlib.aclosing(chat):
        if not await asyncio.to_thread(chat.answer_as, YesOrNo.model_json_schema(), question, most_tokens=2000):
            raise ProviderError("The model's reply was empty. Check OFFHOOK_JUDGE_MODEL, or `judge:` in the suite.")
        return await _unless_retiring(chat)


async def _unless_retiring(chat: Chat) -> str:
    with contextlib.suppress(ProviderError):  # a server that answers need keep no list of its models
        if date := await chat.shutdown_date():
            raise _Warning(f"It answers, but {chat.model} shuts down on {date}. Name another model before then.")
    return "It answers."


async def _numbers_to_dial(suite: Suite, to: str | None) -> str:
    # Those without a plus sign are extensions, for SIP.
    targets = [to] if to else [f"tel:{number}" for number in suite.phone.allowed_numbers if number.startswith("+")]
    if not targets:
        raise UsageError("The suite lists none. Put your agent's number under `phone: allowed_numbers:`.")
    numbers = [number_to_dial(target, suite) for target in targets]
    limits_of(suite)
    return ", ".join(numbers)


async def _account() -> str:
    if await TwilioApi(read_account()).is_trial():
        raise ProviderError(f"It is a trial account, on which Twilio blocks media streams. {UPGRADE}")
    return "The credentials work, and it is a paid account."


async def _calling_numbers(suite: Suite) -> str:
    api = TwilioApi(read_account())
    for number in (calling := own_numbers(suite, answering=False)):
        await api.require_own(number)
    for number in (answering := own_numbers(suite, answering=True)):
        await api.routing(number)
    return ", ".join([*calling, *(f"{number} (answers)" for number in answering)])


async def _trigger(suite: Suite) -> str:
    trigger_for(suite)
    return "It is complete for every persona who answers. It was not run, since the agent would dial."


async def _public_address() -> str:
    url, switchboard = read_public_url(), Switchboard()
    async with serving(app_for(switchboard), read_port()) as port:
        await prove_address(url, port, switchboard)
    return f"{url} leads to port {port} here, websockets too."
