"""The negotiator with no audio: `--to python:negotiator.text:agent`."""

from collections.abc import Mapping

from negotiator.call import Call
from negotiator.load import Load
from negotiator.wording import Message, Model


async def agent(messages: list[Message], parameters: Mapping[str, str] | None = None) -> dict[str, object]:
    return await next_line(Call(Load.model_validate(parameters or {}), Model.from_environment()), messages)


async def next_line(call: Call, messages: list[Message]) -> dict[str, object]:
    """Nothing is kept between turns. The rules are deterministic, so the call is played again from its start."""
    turns: list[str | None] = [message["content"] for message in messages if message["role"] == "user"]
    if not messages or messages[0]["role"] == "assistant":
        turns.insert(0, None)  # nobody said hello, so it spoke first
    for turn in turns[:-1]:
        call.decide(turn)
    call.history = messages[:-1]
    reply = await call.reply(turns[-1])
    return {"content": reply.text, "hang_up": reply.hangs_up}
