"""The negotiator with no audio: `--to python:negotiator.text:agent`."""

from collections.abc import Mapping
from itertools import groupby

from negotiator.call import Call
from negotiator.load import Load
from negotiator.wording import Message, Model


async def agent(messages: list[Message], parameters: Mapping[str, str] | None = None) -> dict[str, object]:
    return await next_line(Call(Load.model_validate(parameters or {}), Model.from_environment()), messages)


async def next_line(call: Call, messages: list[Message]) -> dict[str, object]:
    """Nothing is kept between turns. The rules are deterministic, so the call is played again from its start."""
    turns: list[str | None] = [None] if not messages or messages[0]["role"] == "assistant" else []
    for role, pieces in groupby(messages, key=lambda message: message["role"]):
        if role == "user":
            turns.append(" ".join(piece["content"] for piece in pieces))
    *earlier, latest = turns
    if latest and latest == messages[-1]["content"] and call.router.is_unfinished(latest):
        return {"content": "", "hang_up": False}  # held once, for the figure to follow
    for turn in earlier:
        call.decide(turn)
    call.history = messages[:-1]
    reply = await call.reply(latest)
    return {"content": reply.text, "hang_up": reply.hangs_up}
