"""The receptionist as a text agent, which a run loads by name like any `python:` target."""

from collections.abc import Awaitable, Callable
from typing import Any

from offhook.clinic.receptionist import Clinic

Agent = Callable[[list[dict[str, str]]], Awaitable[dict[str, Any]]]


def open_clinic(faults: list[str]) -> Callable[[str], Agent]:
    """A function that takes a call's seed, and gives the agent for that call."""
    clinic = Clinic(faults)

    def answer(seed: str) -> Agent:
        receptionist = clinic.answer(seed)

        async def agent(conversation: list[dict[str, str]]) -> dict[str, Any]:
            reply = receptionist.respond(conversation[-1]["content"]) if conversation else receptionist.greet()
            return {"content": reply.text, "hang_up": reply.hangs_up}

        return agent

    return answer
